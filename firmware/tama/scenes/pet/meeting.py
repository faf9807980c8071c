"""What the pet has for its owner after a Feed or a Play: a greeting, cards, and the day's coins."""

from tama import const
from tama.pet.life import RETIRED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.scenes.news import Card
    from tama.world import World

_ABSENCE_MIN = const(480)  # game time
_UNTOLD = (1, 3)  # `Keeps.hope`, for a wish that is new or granted
_CAME = const(2)  # in `Keeps.called`
_CALL_DAYS = const(3)  # a friend drops in on every third day with a visit
_UNREAD_MS = const(3500)  # a card that is pressed away with more than this to go comes back


class Meeting:
    """It has `begun` from a Feed or a Play until there is nothing left to tell.

    A granted wish begins one too. Nobody may be looking, so it is not `caring`: it only thanks.
    A `card` covers the pet screen without being a screen, so every button does its job.
    """

    def __init__(self, world: "World") -> None:
        self._world = world
        self._minutes = world.life.pet.age_min()  # when they last met
        self.begun = self.caring = self.missed = False
        self.tipped = False  # it has come to its tip, of which one is enough
        self.earned = 0
        self.card: Card | None = None
        self.shown_ms = 0  # of the latest card; 0 if this meeting has had none

    def press(self, caring: bool) -> None:
        self.put_away()
        self.begun = self.caring = caring
        self.tipped, self.shown_ms = False, 0
        if caring:
            minutes = self._world.life.pet.age_min()
            self.missed |= minutes - self._minutes >= _ABSENCE_MIN
            self._minutes = minutes

    def friend_is_due(self) -> bool:
        """One takes a whole meeting with no wish to tell of, as the heap has no room for both."""
        life = self._world.life
        keeps = life.keeps
        untold = self.earned or keeps.news or keeps.hope in _UNTOLD
        if untold or self.shown_ms or keeps.called & _CAME:
            return False
        known = bool(keeps.friends) or RETIRED in [each["cause"] for each in life.memorial]
        return self.caring and known and keeps.wished == keeps.days and not keeps.days % _CALL_DAYS

    def advance(self, real_ms: int) -> None:
        self.shown_ms += real_ms
        if self.card and self.shown_ms >= self.card.length_ms:
            self.put_away()

    def put_away(self) -> None:
        card, self.card = self.card, None
        if card and self.shown_ms >= card.length_ms - _UNREAD_MS:
            card.done()
            self._world.save_soon()

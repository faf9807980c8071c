"""What the pet has for its owner after a Feed or a Play: a greeting, news, and the day's coins."""

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.world import World

_ABSENCE_MIN = const(480)  # game time
_CARD_MS = const(5000)
_READ_MS = const(1500)  # a card that is pressed away sooner comes back


class Meeting:
    """It has `begun` from a Feed or a Play until there is nothing left to tell.

    A `card` of news covers the pet screen without being a screen, so every button does its job.
    """

    def __init__(self, world: "World") -> None:
        self._world = world
        self._minutes = world.life.pet.age_min()  # when they last met
        self._coins = world.life.keeps.coins
        self.begun = self.missed = False
        self.earned = 0
        self.card: Any = None
        self.shown_ms = 0

    def press(self, caring: bool) -> None:
        if self.card:
            self._put_away()
        self.begun = caring
        if caring:
            minutes = self._world.life.pet.age_min()
            self.missed |= minutes - self._minutes >= _ABSENCE_MIN
            self._minutes = minutes

    def count_coins(self) -> None:
        coins = self._world.life.keeps.coins
        self.earned += coins - self._coins
        self._coins = coins

    def tell_news(self) -> None:
        """Bring up the card of the oldest news, which there must be."""
        from tama.scenes.news import Card

        self._item = self._world.life.keeps.news[0]
        self.card = Card(self._world, *self._item)
        self.shown_ms = 0

    def advance(self, real_ms: int) -> None:
        self.shown_ms += real_ms
        if self.shown_ms >= _CARD_MS:
            self._put_away()

    def _put_away(self) -> None:
        self.card = None
        news = self._world.life.keeps.news
        if self.shown_ms >= _READ_MS and self._item in news:
            news.remove(self._item)
            self._world.save_soon()

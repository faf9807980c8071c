"""The news of a friend, or a retired ancestor, who has come by without being called."""

from tama import const
from tama.chance import Chance
from tama.gfx import guest as guests
from tama.gfx.canvas import latin1
from tama.pet import guestbook
from tama.phrases import drop_in as words
from tama.pictures import friends as art
from tama.scenes.news import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.life import Life

_CAME = const(2)  # in `Keeps.called`
_GREETINGS = const(4)


def card(life: "Life") -> "Card | None":
    """None if the pet knows nobody."""
    known = guestbook.load(life) + guests.ancestors(life)
    if not known:
        return None
    chance = Chance(life.keeps.days)
    guest = known[chance.below(len(known))]

    def done() -> None:
        life.keeps.called |= _CAME
        guestbook.welcome(life, guest, False)

    lines = words.TITLE, words.CAME, words.GREETINGS + chance.below(_GREETINGS)
    return Card(guests.dress(guest), art.LETTER, lines, done, name=latin1(guest[1]))

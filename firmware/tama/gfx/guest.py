"""Those who may come to visit, and how they look. `tama.pet.guestbook` says what a guest is."""

from tama import bundle, const
from tama.gfx import mascot
from tama.pet import guestbook
from tama.pet.life import RETIRED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.guestbook import Guest
    from tama.pet.life import Life

FILE = "/data/guest-%d.bin"  # a friend's drawn creature, by its owner; only the page writes one

# In place of a count of visits, which only friends have.
NEIGHBOUR = const(0)
_ANCESTOR = const(-1)
_WREATH = const(7)  # of the hats


def ancestors(life: "Life") -> "list[Guest]":
    """The ancestors who retired."""
    entries = life.memorial[:]
    if life.longest and life.longest not in entries:
        entries.append(life.longest)
    return [
        (guestbook.card(0, entry["form"], -1, _WREATH), entry["name"], _ANCESTOR)
        for entry in entries
        if entry["cause"] == RETIRED
    ]


def dress(guest: "Guest", hat: "int | None" = None) -> mascot.Mascot:
    """As it looks, or as it would in another `hat`."""
    owner, form, eyes, own_hat = guestbook.looks(guest[0])
    path = "" if guest[2] == NEIGHBOUR else bundle.CREATURE if guest[2] < 0 else FILE % owner
    eyes += mascot.KEPT if eyes >= 0 else 0
    return mascot.Mascot(form, own_hat if hat is None else hat, 0, eyes, -1, path)

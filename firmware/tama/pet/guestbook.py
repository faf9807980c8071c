"""The guest book. Between uses it is one string, which takes little memory: a line for each guest.

A `card` is one number for an owner and a pet's looks. A guest is a card, a name, and how often that
friend has come.
"""

from tama import const
from tama.pet.diary import FORMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.life import Life

    Guest = tuple[int, str, int]

SLOTS = const(6)
_LOOKS_BITS = const(10)  # of a card, under the owner's 16
_MOST_VISITS = const(999)


def card(owner: int, form: str, eyes: int, hat: int) -> int:
    """`eyes` are those of one of ADULTS, by its place. -1 is plain eyes, or no hat."""
    return owner << _LOOKS_BITS | (FORMS.index(form) * 9 + eyes + 1) * 9 + hat + 1


def looks(card: int) -> "tuple[int, str, int, int]":
    """The arguments that made this card. Raises IndexError if none could."""
    owner, rest = divmod(card, 1 << _LOOKS_BITS)
    return owner, FORMS[rest // 81], rest // 9 % 9 - 1, rest % 9 - 1


def load(life: "Life") -> "list[Guest]":
    """A line that makes no sense is left out."""
    book = []
    for line in life.keeps.friends.split("\n")[:SLOTS]:
        try:
            card, count, name = line.split(" ", 2)
            if 0 <= looks(int(card))[0] <= 0xFFFF and 0 < int(count) <= _MOST_VISITS:
                book.append((int(card), name[:8], int(count)))
        except (ValueError, IndexError):
            pass
    return book


def as_text(book: "list[Guest]") -> str:
    return "\n".join(["%d %d %s" % (card, count, name) for card, name, count in book])


def find(book: "list[Guest]", card: int) -> int:
    """The place of that owner's pet, or else the book's length."""
    return [each[0] >> _LOOKS_BITS for each in book + [(card, "", 0)]].index(card >> _LOOKS_BITS)


def welcome(life: "Life", guest: "Guest", called: bool) -> "Guest":
    """Tell of a visit. A friend's is counted, with its looks and name, if the book has room.

    Neighbours and ancestors have no count above 0. One who was not `called` has dropped in.
    """
    card, name, count = guest
    if count > 0:
        book = load(life)
        place = find(book, card)
        guest = card, name, min(book[place][2] + 1, _MOST_VISITS) if place < len(book) else 1
        book[place : place + 1] = [guest]
        life.keeps.friends = as_text(book[:SLOTS])
    life.announce("friend", {"guest": name, "form": looks(card)[1], "called": called})
    return guest

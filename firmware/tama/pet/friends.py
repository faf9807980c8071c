"""The codes and messages by which pets call each other, and the guest book.

A `card` is one number for an owner and a pet's looks. A guest is a card, a name, and how often that
friend has come. People keep their codes and mix their releases, so version 1 must always be read.
"""

from binascii import crc32

from tama import const
from tama.pet.diary import ADULTS, FORMS, TEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.life import Life

    Guest = tuple[int, str, int]

SIGNS = "23456789CFHJLRWX"  # without A, B, G, S, T or Z, which pass for digits
NOBODY = const(-1)  # in place of a card: the code or the message is wrong
NEWER = const(-2)  # a later release made it
SLOTS = const(6)  # of the book

_VERSION = const(1)
_CARD_BITS = const(26)  # the owner's 16, then the looks
_LOOKS_BITS = const(10)
_LOOKS = const(891)  # 11 forms, each with one of 8 pairs of eyes and 8 hats, or none
_CODE_LENGTH = const(8)
_NAME_LENGTH = const(8)
_MOST_VISITS = const(999)
_PAID = const(1)  # in `Keeps.called`
_COINS = const(5)


def card(owner: int, form: str, eyes: int, hat: int) -> int:
    """`eyes` are those of one of ADULTS, by its place. -1 is plain eyes, or no hat."""
    return owner << _LOOKS_BITS | (FORMS.index(form) * 9 + eyes + 1) * 9 + hat + 1


def looks(card: int) -> "tuple[int, str, int, int]":
    """The arguments that made this card."""
    owner, rest = divmod(card, 1 << _LOOKS_BITS)
    return owner, FORMS[rest // 81], rest // 9 % 9 - 1, rest % 9 - 1


def of(life: "Life") -> int:
    """The present pet's card."""
    diary = life.diary
    eyes = diary.adult() if diary.form == TEEN else diary.parent
    for form in (diary.form, diary.eyes):
        if form in ADULTS:
            eyes = form
    place = ADULTS.index(eyes) if eyes in ADULTS else -1
    return card(life.keeps.owner, diary.form, place, life.keeps.hat)


def _checksum(number: int) -> int:
    """The CRC-4 of seven signs. It differs for any one wrong sign, or two swapped neighbours."""
    rest = 0
    for shift in range(24, -1, -4):
        rest = (rest ^ number >> shift & 15) << 1
        rest ^= (rest >> 4) * 0b10011
    return rest


def code(card: int) -> str:
    number = _VERSION << _CARD_BITS | card
    signs = [SIGNS[number >> shift & 15] for shift in range(24, -1, -4)]
    return "".join(signs) + SIGNS[_checksum(number)]


def decode(code: str) -> int:
    """Its card, or NOBODY or NEWER."""
    if len(code) != _CODE_LENGTH or code.strip(SIGNS):
        return NOBODY
    number = 0
    for sign in code[:-1]:
        number = number << 4 | SIGNS.index(sign)
    version, card = divmod(number, 1 << _CARD_BITS)
    if code[-1] != SIGNS[_checksum(number)] or not version:
        return NOBODY
    if version > _VERSION:
        return NEWER
    return card if card % (1 << _LOOKS_BITS) < _LOOKS else NOBODY


def _plain(text: str) -> str:
    """A name as the font has it, with nothing in it that could end a line."""
    name = [mark if " " <= mark <= "~" or 160 < ord(mark) < 256 else "?" for mark in text]
    return "".join(name[:_NAME_LENGTH]).strip() or "?"


def encode(card: int, name: str) -> bytes:
    """The message for a cable or a link: a version, the code, the name in Latin-1, and a CRC."""
    line = b"tama1 " + bytes([ord(mark) for mark in code(card) + _plain(name)])
    return line + ("%08x" % crc32(line)).encode()


def unpack(line: bytes) -> "tuple[int, str]":
    """A message's card and name. The card is NOBODY unless the message is whole."""
    text = "".join([chr(mark) for mark in line[6:-8]])
    card, name = decode(text[:_CODE_LENGTH]), text[_CODE_LENGTH:]
    return (card, name) if card >= 0 and encode(card, name) == line else (NOBODY, "")


def load(life: "Life") -> "list[Guest]":
    """The book. Between uses it is one string, which takes little memory: a line for each."""
    book = []
    for line in str(life.keeps.friends).split("\n"):
        card, count = decode(line[:8]), line[9:12]
        if card >= 0 and count and not count.strip("0123456789") and int(count):
            book.append((card, _plain(line[13:]), int(count)))
    return book[:SLOTS]


def as_text(book: "list[Guest]") -> str:
    return "\n".join(["%s %03d %s" % (code(card), count, name) for card, name, count in book])


def find(book: "list[Guest]", card: int) -> int:
    """The place of that owner's pet, or else the book's length."""
    return [each[0] >> _LOOKS_BITS for each in book + [(card, "", 0)]].index(card >> _LOOKS_BITS)


def add(life: "Life", card: int, name: str) -> "Guest":
    """Count a friend's visit, and note its looks and name. A full book takes no newcomer."""
    book = load(life)
    place = find(book, card)
    guest = card, name, min(book[place][2] + 1, _MOST_VISITS) if place < len(book) else 1
    book[place : place + 1] = [guest]
    life.keeps.friends = as_text(book[:SLOTS])
    return guest


def announce(life: "Life", guest: "Guest", called: bool) -> None:
    """One who was not `called` has dropped in."""
    life.announce("friend", {"guest": guest[1], "form": looks(guest[0])[1], "called": called})


def earn(life: "Life") -> int:
    """Pay for a call, if it is the first of the game day. Returns the coins."""
    coins = 0 if life.keeps.called & _PAID else _COINS
    life.keeps.called |= _PAID
    life.earn(coins, "friends")
    return coins


def favourite(book: "list[Guest]") -> "Guest":
    """The best friend: the first of those who came most often. There must be one."""
    return max(book, key=lambda guest: guest[2])

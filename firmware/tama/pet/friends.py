"""The codes and messages by which pets call each other. Each carries a card: see `guestbook`.

People keep their codes and mix their releases, so version 1 must always be read.
"""

from binascii import crc32

from tama import const
from tama.pet import guestbook
from tama.pet.diary import ADULTS, TEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.guestbook import Guest
    from tama.pet.life import Life

SIGNS = "23456789CFHJLRWX"  # without A, B, G, S, T or Z, which pass for digits
NOBODY = const(-1)  # in place of a card: the code or the message is wrong
NEWER = const(-2)  # a later release made it

_VERSION = const(1)
_CARD_BITS = const(26)  # the owner's 16, then the looks
_LOOKS_BITS = const(10)
_LOOKS = const(891)  # 11 forms, each with one of 8 pairs of eyes and 8 hats, or none
_CODE_LENGTH = const(8)
_NAME_LENGTH = const(8)
_PAID = const(1)  # in `Keeps.called`
_COINS = const(5)


def of(life: "Life") -> int:
    """The present pet's card."""
    diary = life.diary
    eyes = diary.adult() if diary.form == TEEN else diary.parent
    for form in (diary.form, diary.eyes):
        if form in ADULTS:
            eyes = form
    place = ADULTS.index(eyes) if eyes in ADULTS else -1
    return guestbook.card(life.keeps.owner, diary.form, place, life.keeps.hat)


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


def earn(life: "Life") -> int:
    """Pay for a call, if it is the first of the game day. Returns the coins."""
    coins = 0 if life.keeps.called & _PAID else _COINS
    life.keeps.called |= _PAID
    life.earn(coins, "friends")
    return coins


def favourite(book: "list[Guest]") -> "Guest":
    """The best friend: the first of those who came most often. There must be one."""
    return max(book, key=lambda guest: guest[2])

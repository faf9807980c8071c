"""The data of a link by which one page's pet calls on another's.

It is a version, the length of the pet's message in one byte, and that message, as on the cable.
If the pet is a drawn creature, its present form follows, as `creatures.encode` writes it. People
keep their links, so version 1 must always be read.
"""

from tama.pet import friends, guestbook
from tama_host.portable import creatures
from tama_host.portable.links import Damaged, Newer

KIND = "friend"  # of its link

_VERSION = 1


def encode(card: int, name: str, creature: creatures.Creature | None) -> bytes:
    message = friends.encode(card, name)
    drawn = creatures.encode(creature.only(guestbook.looks(card)[1])) if creature else b""
    return bytes([_VERSION, len(message)]) + message + drawn


def decode(data: bytes) -> tuple[int, str, creatures.Creature | None]:
    """The arguments of `encode`. Raises Damaged or Newer."""
    if data and data[0] > _VERSION:
        raise Newer("a newer tama made the link")
    end = 2 + sum(data[1:2])
    card, name = friends.unpack(data[2:end])
    if card < 0 or data[0] != _VERSION:
        raise Damaged("the friend's message makes no sense")
    return card, name, creatures.decode(data[end:]) if data[end:] else None

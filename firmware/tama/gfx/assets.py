"""Pictures, phrases and poses by number, read from the assets' archive a group at a time.

`tama.pictures` and `tama.phrases` give the numbers names. Frames and listed phrases have numbers
in a row, so `props.APPLE + 1` is the second frame. A number holds its group, and under that its
place in the group.

A group stays in `loaded` from its first use until `tama.stage` unloads it.
"""

import framebuf

from tama import bundle, const
from tama.gfx.shapes import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GROUP = const(1 << 12)  # this many numbers make a group
_PLACE_BITS = const(12)
_PLACES = const(0xFFF)
_FIRST_GROUP = const(512)
OF_PHRASES = const(1)  # this bit of a group's number

loaded: "dict[int, list[Any]]" = {}
_archive = _phrases = bundle.assets()
_language = "en"


def get(number: int) -> "Any":
    """A phrase's bytes in the chosen language, or a picture to blit.

    Only a group's first use allocates. A picture is a bare FrameBuffer, half the size of a Sprite.
    """
    return (loaded.get(number >> _PLACE_BITS) or _load(number >> _PLACE_BITS))[number & _PLACES]


def group(number: int) -> "list[Any]":
    """The group that holds this number. One of pictures ends with the width and height of each."""
    return loaded.get(number >> _PLACE_BITS) or _load(number >> _PLACE_BITS)


def width(number: int) -> int:
    sizes: bytearray = group(number)[-1]
    return sizes[2 * (number & _PLACES)]


def height(number: int) -> int:
    sizes: bytearray = group(number)[-1]
    return sizes[2 * (number & _PLACES) + 1]


def take(number: int, count: int = 1) -> "tuple[Sprite, ...]":
    """Pictures in a row as Sprites, for the caller to keep. Their group does not stay loaded."""
    place = number & _PLACES
    return tuple(read(str(number >> _PLACE_BITS), place, count))


def take_phrases(numbers: "tuple[int, ...]") -> "list[bytes]":
    """A few phrases in the present language. Their groups are not loaded."""
    return [
        read("%d.%s" % (each >> _PLACE_BITS, _language), each & _PLACES, 1, _phrases)[0]
        for each in numbers
    ]


def speak(language: str, archive: "bundle.Archive | None" = None) -> None:
    """From now on, phrases are in the language with this code. A pack's has its own `archive`."""
    global _language, _phrases
    if language != _language:
        _language, _phrases = language, archive or _archive
        for number in list(loaded):
            if number & OF_PHRASES:
                _load(number)


def read(
    name: str, first: int = 0, count: int = _PLACES, archive: bundle.Archive = _archive
) -> "list[Any]":
    """The Sprites and plain bytes of a group, or `count` from place `first` on, read anew."""
    return [
        Sprite(wide, _height(wide, data), data) if wide else data
        for place, (wide, data) in enumerate(archive.items(name))
        if first <= place < first + count
    ]


def _height(wide: int, data: bytes) -> int:
    return len(data) // ((wide + 3) // 4)


def _load(number: int) -> "list[Any]":
    if number < _FIRST_GROUP:
        raise TypeError("a number is no text or picture; write it with str() or canvas.number")
    if number & OF_PHRASES:
        items = [text for _, text in _phrases.items("%d.%s" % (number, _language))]
    else:
        items, sizes = [], bytearray()
        for wide, data in _archive.items(str(number)):
            high = wide and _height(wide, data)
            items.append(wide and framebuf.FrameBuffer(data, wide, high, framebuf.GS2_HMSB))
            sizes.append(wide)
            sizes.append(high)
        items.append(sizes)
    loaded[number] = items
    return items

"""Pictures, phrases and poses by number, read from the assets' archive a group at a time.

`tama.pictures` and `tama.phrases` give the numbers names. Frames and listed phrases have numbers
in a row, so `props.APPLE + 1` is the second frame. A number holds its group, and under that its
place in the group. `tama_host.portable.archives` describes a group's bytes.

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
_OF_PHRASES = const(1)  # this bit of a group's number

loaded: "dict[int, list[Any]]" = {}
_archive = _phrases = bundle.Archive(bundle.ASSETS)
_language = "en"


def get(number: int) -> "Any":
    """A phrase's bytes in the chosen language, or a picture to blit.

    Only a group's first use allocates. A picture is a bare FrameBuffer, half the size of a Sprite.
    """
    return (loaded.get(number >> _PLACE_BITS) or _load(number >> _PLACE_BITS))[number & _PLACES]


def width(number: int) -> int:
    return _sizes(number)[2 * (number & _PLACES)]


def height(number: int) -> int:
    return _sizes(number)[2 * (number & _PLACES) + 1]


def take(number: int, count: int = 1) -> "tuple[Sprite, ...]":
    """Pictures in a row as Sprites, for the caller to keep. Their group does not stay loaded."""
    place = number & _PLACES
    return tuple(read(str(number >> _PLACE_BITS), place, place + count))


def speak(language: str, archive: "bundle.Archive | None" = None) -> None:
    """From now on, phrases are in the language with this code. A pack's has its own `archive`."""
    global _language, _phrases
    if language != _language:
        _language, _phrases = language, archive or _archive
        for group in list(loaded):
            if group & _OF_PHRASES:
                _load(group)


def read(
    name: str, first: int = 0, end: int = _PLACES, archive: bundle.Archive = _archive
) -> "list[Any]":
    """The Sprites and plain bytes of a group, or those from place `first` to `end`, read anew."""
    items = _items(name, archive)[first:end]
    return [Sprite(wide, high, data) if wide else bytes(data) for wide, high, data in items]


def _items(name: str, archive: bundle.Archive = _archive) -> "list[tuple[int, int, memoryview]]":
    data, items, start = memoryview(archive.read(name)), [], 0
    while start < len(data):
        wide, size = data[start], data[start + 1] | data[start + 2] << 8
        start += 3 + size
        items.append((wide, wide and size // ((wide + 3) // 4), data[start - size : start]))
    return items


def _load(group: int) -> "list[Any]":
    """A group of pictures gets their widths and heights as its last item."""
    items: list[Any]
    if group < _FIRST_GROUP:
        raise TypeError("a number is no text or picture; write it with str() or canvas.number")
    if group & _OF_PHRASES:
        items = bytes(_phrases.read("%d.%s" % (group, _language))).split(b"\0")
    else:
        items, sizes = [], bytearray()
        for wide, high, data in _items(str(group)):
            items.append(wide and framebuf.FrameBuffer(data, wide, high, framebuf.GS2_HMSB))
            sizes.append(wide)
            sizes.append(high)
        items.append(sizes)
    loaded[group] = items
    return items


def _sizes(number: int) -> bytearray:
    get(number)
    sizes: bytearray = loaded[number >> _PLACE_BITS][-1]
    return sizes

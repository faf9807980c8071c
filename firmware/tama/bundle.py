"""Reads archives: the assets, to which a build adds its bytecode, a language, a drawn creature.

A file for each member would take a 4 KB block and several slow look-ups. An archive holds:

    the size of a page, in two bytes
    the index, in PAGES pages: a line break, a member's name and a colon, then its ENTRY
    the members

A name's CRC picks its page, so the index is never in memory. A member that is no bytecode is a
group: a row of items, each with a width in one byte, a size in two, and that many bytes. An item is
a sprite's pixels, at two bits each, unless its width is 0. Items are read one by one, as a
fragmented heap may have no gap for a whole group. `tama_host.portable.archives` writes archives.
"""

import io
import os
import struct
from binascii import crc32

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

NAME = "/modules.bin"
CREATURE = "/data/creature.bin"  # the bodies that the owner drew in the page, if any
PAGES = const(64)
ENTRY = "<3I"  # where the member starts, its size and its CRC; a folder has no size

PLACE = "/.t"  # short, as MicroPython keeps the path of every module that it has loaded
_NOT_FOUND = const(2)
_LARGEST_COPY = const(6000)
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)

_archive: "Archive | None" = None


class Archive:
    """The file stays open, because opening one takes 1 KB in one piece."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.file = open(path, "rb")  # noqa: SIM115
        self._page = bytearray(int.from_bytes(self.file.read(2), "little"))
        self._name = ""  # the last that was looked up: an import asks for the same one four times
        self._entry: tuple[int, ...] = ()

    def items(self, name: str) -> "Iterator[tuple[int, Any]]":
        """The width and the bytes of each. Raises ImportError for a missing or damaged group."""
        left, file, head = self._seek(name), self.file, bytearray(3)
        while left > 0:
            file.readinto(head)
            size = head[1] | head[2] << 8
            left -= 3 + size
            if head[0]:  # a FrameBuffer needs a bytearray
                pixels = bytearray(size)
                file.readinto(pixels)
                yield head[0], pixels
            else:
                yield 0, file.read(size)

    def _seek(self, name: str, copy: "io.BytesIO | None" = None) -> int:
        """Check a member, and go to its start. Returns its size."""
        start, size, crc = self._find(name) or (0, 0, -1)
        self.file.seek(start)
        # Garbage left among the modules would fragment the heap, so the page is the only buffer.
        piece, found = memoryview(self._page), 0
        for left in range(size, 0, -len(piece)):
            if left < len(piece):
                piece = piece[:left]
            if not self.file.readinto(piece):
                break
            found = crc32(piece, found)
            if copy:
                copy.write(piece)
        if found != crc:  # MicroPython would run damaged bytecode, and might lock up
            raise ImportError(self._path + " is damaged; run `tama flash`")
        (copy or self.file).seek(0 if copy else start)
        return size

    def _find(self, name: str) -> "tuple[int, ...]":
        if name != self._name:
            key = b"\n" + name.encode() + b":"
            page = self._page
            self.file.seek(2 + crc32(key) % PAGES * len(page))
            self.file.readinto(page)
            at = page.find(key)
            self._entry = struct.unpack_from(ENTRY, page, at + len(key)) if at >= 0 else ()
            self._name = name
        return self._entry


def assets() -> Archive:
    global _archive
    _archive = _archive or Archive(__file__.rsplit("bundle", 1)[0] + "assets.bin")
    return _archive


def mount(folder: str) -> str:
    """Returns the place where the bundle's modules and the folder's own files both show."""
    global _archive
    import vfs

    try:
        vfs.umount(PLACE)  # the package is being imported a second time
    except OSError:
        pass
    _archive = _Bundle(folder)
    vfs.mount(_archive, PLACE)
    return PLACE


class _Lent(io.IOBase):
    """An open file that `import` cannot close."""

    def __init__(self, file: "Any") -> None:
        self.readinto = file.readinto

    def ioctl(self, *_: object) -> int:
        return 0


class _Bundle(Archive):
    """The bytecode as a filesystem, as far as `import` needs one. A loose .py still comes first."""

    def __init__(self, folder: str) -> None:
        super().__init__(folder + NAME)
        self._folder = folder
        self._loose = os.listdir(folder)

    def mount(self, *_: object) -> None:
        pass

    umount = mount

    def ilistdir(self, path: str) -> "Any":
        return os.ilistdir(self._folder + path)

    def stat(self, path: str) -> "Any":
        stem, _, kind = path.partition(".")
        if kind in ("", "py", "mpy") and self._find(stem):
            if kind != "py":
                return _FILE if self._entry[1] else _FOLDER
            if path.split("/")[1] not in self._loose:
                raise OSError(_NOT_FOUND)
        return os.stat(self._folder + path)

    def open(self, path: str, mode: str) -> "Any":
        if not (path.endswith(".mpy") and self._find(path[:-4])):
            return open(self._folder + path, mode)
        bytecode = None  # unless there is room for a copy, it is read from the flash as it loads
        try:
            if self._entry[1] <= _LARGEST_COPY:
                bytecode = io.BytesIO(self._entry[1])  # closing it frees its memory at once
        except MemoryError:
            pass
        self._seek(path[:-4], bytecode)
        return bytecode or _Lent(self.file)

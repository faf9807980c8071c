"""Lets `import` find the package's modules in one file, which only a build has.

A file for each module would take a 4 KB block and several slow look-ups. The file holds:

    the size of a page, in two bytes
    the index, in PAGES pages: a line, a module's path and a colon, then its ENTRY
    the modules' bytecode

A path's CRC picks its page, so the index is never in memory.
"""

import io
import os
import struct
from binascii import crc32

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAME = "/modules.bin"
PAGES = const(32)
ENTRY = "<3I"  # where the bytecode starts, its size and its CRC; zeros for a folder

_PLACE = "/.t"  # short, as MicroPython keeps the path of every module that it has loaded
_NOT_FOUND = const(2)
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


def mount(folder: str) -> str:
    """Returns the place where the bundle's modules and the folder's own files both show."""
    import vfs

    try:
        vfs.umount(_PLACE)  # the package is being imported a second time
    except OSError:
        pass
    vfs.mount(_Bundle(folder), _PLACE)
    return _PLACE


class _Lent(io.IOBase):
    """An open file that `import` cannot close. Opening another would take 1 KB in one piece."""

    def __init__(self, file: "Any") -> None:
        self.readinto = file.readinto

    def ioctl(self, *_: object) -> int:
        return 0


class _Bundle:
    """A filesystem, as far as `import` needs one. As ever, a .py comes before bytecode."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._loose = os.listdir(folder)
        self._file = open(folder + NAME, "rb")  # noqa: SIM115
        # Garbage left among the modules would break up the heap, so all reading goes through this.
        self._page = bytearray(int.from_bytes(self._file.read(2), "little"))
        self._stem = ""  # an import asks for the same module four times
        self._entry: tuple[int, ...] = ()

    def mount(self, *_: object) -> None:
        pass

    umount = mount

    def ilistdir(self, path: str) -> "Any":
        return os.ilistdir(self._folder + path)

    def stat(self, path: str) -> "Any":
        stem, _, kind = path.partition(".")
        if kind in ("", "py", "mpy") and self._find(stem):
            if kind != "py":
                return _FILE if self._entry[0] else _FOLDER
            if path.split("/")[1] not in self._loose:
                raise OSError(_NOT_FOUND)
        return os.stat(self._folder + path)

    def open(self, path: str, mode: str) -> "Any":
        if not (path.endswith(".mpy") and self._find(path[:-4])):
            return open(self._folder + path, mode)
        start, size, crc = self._entry
        self._file.seek(start)
        try:
            bytecode = io.BytesIO(size)  # closing it frees its memory at once
        except MemoryError:  # no gap in the heap is that large, so it is read as it loads
            return _Lent(self._file)
        piece, found = memoryview(self._page), 0
        for left in range(size, 0, -len(piece)):
            if left < len(piece):
                piece = piece[:left]
            self._file.readinto(piece)
            found = crc32(piece, found)
            bytecode.write(piece)
        if found != crc:  # MicroPython would run it, and might lock up
            raise ImportError(self._folder + NAME + " is damaged; run `tama flash`")
        bytecode.seek(0)
        return bytecode

    def _find(self, stem: str) -> "tuple[int, ...]":
        if stem != self._stem:
            key = b"\n" + stem.encode() + b":"
            page = self._page
            self._file.seek(2 + crc32(key) % PAGES * len(page))
            self._file.readinto(page)
            at = page.find(key)
            self._entry = struct.unpack_from(ENTRY, page, at + len(key)) if at >= 0 else ()
            self._stem = stem
        return self._entry

"""Reads archives: the assets, a drawn creature, and the bytecode that only a build has.

A file for each member would take a 4 KB block and several slow look-ups. An archive holds:

    the size of a page, in two bytes
    the index, in PAGES pages: a line break, a member's name and a colon, then its ENTRY
    the members

A name's CRC picks its page, so the index is never in memory. `tama_host.portable.archives`
writes archives.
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
ASSETS = __file__.rsplit("bundle", 1)[0] + "assets.bin"
CREATURE = "/data/creature.bin"  # the bodies that the owner drew in the page, if any
PAGES = const(32)
ENTRY = "<3I"  # where the member starts, its size and its CRC; a folder has no size

_PLACE = "/.t"  # short, as MicroPython keeps the path of every module that it has loaded
_NOT_FOUND = const(2)
_LARGEST = const(1 << 17)  # a damaged index may give any size
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


class Archive:
    """The file stays open, because opening one takes 1 KB in one piece."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.file = open(path, "rb")  # noqa: SIM115
        self._page = bytearray(int.from_bytes(self.file.read(2), "little"))
        self._name = ""  # the last that was looked up: an import asks for the same one four times
        self._entry: tuple[int, ...] = ()

    def read(self, name: str) -> bytearray:
        """Raises ImportError if the member is missing or damaged."""
        start, size, crc = self._find(name) or (0, 0, -1)
        data = bytearray(min(size, _LARGEST))
        self.file.seek(start)
        self.file.readinto(data)
        self._check(crc32(data), crc)
        return data

    def _check(self, found: int, crc: int) -> None:
        if found != crc:
            raise ImportError(self._path + " is damaged; run `tama flash`")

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
        start, size, crc = self._entry
        self.file.seek(start)
        try:
            bytecode = io.BytesIO(size)  # closing it frees its memory at once
        except MemoryError:  # no gap in the heap is that large, so it is read as it loads
            return _Lent(self.file)
        # Garbage left among the modules would fragment the heap, so the page is the only buffer.
        piece, found = memoryview(self._page), 0
        for left in range(size, 0, -len(piece)):
            if left < len(piece):
                piece = piece[:left]
            self.file.readinto(piece)
            found = crc32(piece, found)
            bytecode.write(piece)
        self._check(found, crc)  # MicroPython would run damaged bytecode, and might lock up
        bytecode.seek(0)
        return bytecode

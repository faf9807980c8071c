"""The simulator's flash: files in memory, copied to a folder if one is given.

The memory is the truth: a copy that someone deletes from the folder stops nothing.
"""

import errno
import io
import os
import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from tama_host.build import for_board

_FILE, _FOLDER = 0x8000, 0x4000


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class _Writer(io.BytesIO):
    """As on littlefs, what is written appears when the file is closed."""

    def __init__(self, commit: Callable[[bytes], None]) -> None:
        super().__init__()
        self._commit = commit

    def close(self) -> None:
        if not self.closed:
            data = self.getvalue()
            super().close()
            self._commit(data)


class Flash:
    """`before_change(path)` runs ahead of every change; a test may raise OSError from it."""

    def __init__(self, firmware: dict[str, Path], folder: Path | None = None) -> None:
        self.firmware = firmware
        self.files: dict[str, bytes] = {}
        self.before_change: Callable[[str], None] = lambda path: None
        self.check_supply: Callable[[], None] = lambda: None
        self.powered = False
        self._folders = {"/"}
        self._folder = folder
        for path in firmware:
            self._add_parents(path)
        if folder and folder.is_dir():
            for file in folder.rglob("*"):
                if file.is_file():
                    name = "/" + file.relative_to(folder).as_posix()
                    self.files[name] = file.read_bytes()
                    self._add_parents(name)

    def _add_parents(self, path: str) -> None:
        while (path := posixpath.dirname(path)) not in self._folders:
            self._folders.add(path)

    def read(self, path: str) -> bytes | None:
        if path in self.files:
            return self.files[path]
        if path not in self.firmware:
            return None
        return for_board(path, self.firmware[path])

    def write(self, path: str, data: bytes) -> None:
        self.files[path] = data
        self._add_parents(path)
        if self._folder:
            file = self._folder / path[1:]
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)

    def is_file(self, path: str) -> bool:
        return path in self.files or path in self.firmware

    # What follows is the firmware's `open` and `os`.

    def _changing(self, path: str) -> None:
        if not self.powered:
            raise _error(errno.EIO)
        if posixpath.dirname(path) not in self._folders:
            raise _error(errno.ENOENT)
        self.check_supply()
        self.before_change(path)

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        path = _absolute(path)
        if path in self._folders:
            raise _error(errno.EISDIR)
        stream: io.BytesIO
        if "r" in mode:
            data = self.read(path)
            if data is None:
                raise _error(errno.ENOENT)
            stream = io.BytesIO(data)
        else:

            def commit(data: bytes) -> None:
                self._changing(path)
                self.write(path, data)

            kept = self.files.get(path, b"") if "a" in mode else b""
            commit(kept)
            stream = _Writer(commit)
            stream.write(kept)
        return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", newline="")

    def stat(self, path: str) -> tuple[int, ...]:
        path = _absolute(path)
        if path in self._folders:
            return (_FOLDER, *[0] * 9)
        data = self.read(path)
        if data is None:
            raise _error(errno.ENOENT)
        return (_FILE, 0, 0, 0, 0, 0, len(data), 0, 0, 0)

    def listdir(self, path: str = "/") -> list[str]:
        path = _absolute(path)
        if path not in self._folders:
            raise _error(errno.ENOENT)
        everything = {*self.files, *self.firmware, *self._folders} - {"/"}
        return sorted(posixpath.basename(p) for p in everything if posixpath.dirname(p) == path)

    def mkdir(self, path: str) -> None:
        path = _absolute(path)
        if path in self._folders or self.is_file(path):
            raise _error(errno.EEXIST)
        self._changing(path)
        self._folders.add(path)

    def remove(self, path: str) -> None:
        path = _absolute(path)
        if path not in self.files:
            raise _error(errno.ENOENT)
        self._changing(path)
        del self.files[path]
        if self._folder:
            (self._folder / path[1:]).unlink(missing_ok=True)

    def rename(self, old: str, new: str) -> None:
        old, new = _absolute(old), _absolute(new)
        if old not in self.files:
            raise _error(errno.ENOENT)
        self._changing(new)
        if self._folder:
            try:
                (self._folder / old[1:]).replace(self._folder / new[1:])
            except FileNotFoundError:
                self.write(new, self.files[old])
        self.files[new] = self.files.pop(old)


def _absolute(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))

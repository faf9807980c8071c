"""The files of a board whose program is stopped, reached by running code on it."""

import binascii
import json
from collections.abc import Awaitable, Callable
from typing import Any

from tama_host.portable import layout
from tama_host.portable.marks import sha256
from tama_host.portable.trouble import Trouble

_CHUNK_BYTES = 3072
_CHUNKS_A_FLUSH = 8  # littlefs keeps only what was flushed, and each flush rewrites a sector

# Runs on the board. Paths in it are absolute, and "" is the root. With no search path, `import`
# takes the built-in module whatever files the board has. The blanks show that it is still working.
HELPERS = """
import sys
def built_in(name):
    usual = sys.path[:]
    sys.path.clear()
    try:
        return __import__(name)
    finally:
        sys.path.extend(usual)
binascii, hashlib, json, os = map(built_in, ("binascii", "hashlib", "json", "os"))
def say(value):
    print(json.dumps(value))
def entries(folder):
    try:
        return [(folder + "/" + e[0], e[1] == 0x4000) for e in os.ilistdir(folder or "/")]
    except OSError as error:
        if error.errno not in (2, 20):
            raise
        return []
def size(path):
    try:
        return os.stat(path)[6]
    except OSError as error:
        if error.errno not in (2, 20):
            raise
def digest(path):
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(2048):
            total.update(chunk)
            print(end=" ")
    return binascii.hexlify(total.digest()).decode()
def survey(folder):
    for path, is_folder in entries(folder):
        say((path, None if is_folder else digest(path)))
        if is_folder:
            survey(path)
def weigh(folder):
    for entry in os.ilistdir(folder):
        path = folder + "/" + entry[0]
        if entry[1] == 0x4000:
            weigh(path)
        else:
            say((path, entry[3]))
def dump(path, limit):
    with open(path, "rb") as file:
        while limit and (chunk := file.read(min(limit, 768))):
            limit -= len(chunk)
            print(binascii.b2a_base64(chunk).decode(), end="")
def make_parents(path):
    end = 0
    while (end := path.find("/", end + 1)) > 0:
        if size(path[:end]) is None:
            os.mkdir(path[:end])
"""


class Remote:
    """`run` executes code on a board that has the `HELPERS`, and gives what it printed."""

    def __init__(self, run: Callable[[str], Awaitable[str]]) -> None:
        self.run = run

    async def names(self, folder: str) -> list[str]:
        """The paths directly inside a folder; "" is the root."""
        return [path for path, _ in await self._value(f"entries({folder!r})")]

    async def survey(self, folder: str) -> dict[str, str | None]:
        """The SHA-256 of each file under a folder, and None for each folder."""
        return await self._pairs(f"survey({folder!r})")

    async def sizes(self, folder: str) -> dict[str, int]:
        """The size of each file under a folder."""
        return await self._pairs(f"if entries({folder!r}): weigh({folder!r})")

    async def digest(self, path: str) -> str | None:
        code = f"None if size({path!r}) is None else digest({path!r})"
        digest: str | None = await self._value(code)
        return digest

    async def free_bytes(self) -> int:
        status = await self._value("os.statvfs('/')")
        return int(status[1] * status[4])

    # mpremote's fs_readfile has no limit on the size. Its fs_writefile cannot carry on after a cut,
    # and spells bytecode out in escapes, which take two thirds more than base64.
    async def read(self, path: str, limit_bytes: int) -> bytes | None:
        """A file's first `limit_bytes`, or None if there is no such file."""
        if await self._value(f"size({path!r})") is None:
            return None
        lines = await self.run(f"dump({path!r}, {limit_bytes})")
        return b"".join(map(binascii.a2b_base64, lines.split()))

    async def read_whole(self, path: str) -> bytes:
        """A file that is about to be replaced, so the copy is checked."""
        data = await self.read(path, await self._value(f"size({path!r})")) or b""
        if sha256(data) != await self.digest(path):
            message = f"{path} was misread, so nothing was replaced; try another cable"
            raise Trouble("garbled", message)
        return data

    async def make_parents(self, path: str) -> None:
        await self.run(f"make_parents({path!r})")

    async def write(
        self, path: str, data: bytes, sent: Callable[[int], None] | None = None, mode: str = "wb"
    ) -> None:
        """Write a file in a folder that exists. `sent` is told the size of each piece."""
        code = f"file = open({path!r}, {mode!r})\n"
        for count, start in enumerate(range(0, len(data) or 1, _CHUNK_BYTES), 1):
            chunk = data[start : start + _CHUNK_BYTES]
            code += f"file.write(binascii.a2b_base64({binascii.b2a_base64(chunk).strip()!r}))\n"
            if start + _CHUNK_BYTES >= len(data):
                code += "file.close()"
            elif count % _CHUNKS_A_FLUSH == 0:
                code += "file.flush()"
            await self.run(code)
            code = ""
            if sent:
                sent(len(chunk))

    async def backup_place(self, path: str) -> str:
        """The first of main_backup1.py, main_backup2.py... that is free or holds the same."""
        folder, stem, suffix = layout.split(path)
        fitting, number = (None, await self.digest(path)), 1
        while await self.digest(place := f"{folder}{stem}_backup{number}{suffix}") not in fitting:
            number += 1
        return place

    async def _value(self, expression: str) -> Any:
        return json.loads(await self.run(f"say({expression})"))

    async def _pairs(self, code: str) -> dict[str, Any]:
        lines = await self.run(code)
        return dict(json.loads(line) for line in lines.split("\n") if line)

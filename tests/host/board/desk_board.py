"""A board without a chip: CPython runs the link's code, over a real littlefs of a Pico W's size."""

import binascii
import builtins
import contextlib
import functools
import hashlib
import io
import json
from types import SimpleNamespace

from littlefs import LittleFS, LittleFSError, UserContext

from tama import VERSION, pins
from tama_host import cli
from tama_host.board import link
from tama_host.portable import remote
from tama_host.sim.breadboard import Breadboard
from tama_host.sim.clock import VirtualClock
from tama_host.sim.shims import machine

PICO_BYTES = 1408 * 1024
PICO_W_BYTES = 848 * 1024


class PowerCut(BaseException):
    pass


class _Flash(UserContext):
    """Several times quicker, as it prepares no log."""

    def read(self, _, block, offset, size):
        return self.buffer[block * 4096 + offset : block * 4096 + offset + size]

    def prog(self, _, block, offset, data):
        self.buffer[block * 4096 + offset : block * 4096 + offset + len(data)] = data
        return 0

    def erase(self, _, block):
        return self.prog(_, block, 0, b"\xff" * 4096)


def _as_micropython(call):
    @functools.wraps(call)
    def wrapped(*arguments):
        try:
            return call(*arguments)
        except LittleFSError as error:
            raise OSError(-error.code, "littlefs") from None

    return wrapped


class DeskBoard(link.Board):
    def __init__(self, files, size_bytes=PICO_W_BYTES):
        self.port, self.boot_trouble = "desk", ""
        self.identity = link.Identity("micropython", (1, 27, 0), "rp2", "Pico W", 6)
        self.changes = self.bytes_taken = 0  # to the flash, since the power came on
        self.cut_at = None  # the change that the power does not last for
        self.breadboard = Breadboard(VirtualClock(), pins.STANDARD)
        self._mount(bytearray(b"\xff" * size_bytes))
        self.put(files)

    def put(self, files):
        for path, data in files.items():
            self.make_parents(path)
            with self._volume.open(path, "wb") as file:
                file.write(data)

    def files(self):
        return {path: self._content(path) for path, digest in self.survey("").items() if digest}

    def used_bytes(self):
        return self._volume.used_block_count * 4096

    def power_cycle(self):
        """Whatever was not flushed is lost."""
        self._mount(bytearray(self._disk))

    def tama(self, monkeypatch, *arguments):
        """The exit status of a command on this board."""
        monkeypatch.setattr(link, "connect", lambda _: contextlib.nullcontext(self))
        return cli.main(list(map(str, arguments)))

    def start_game(self):
        return {"event": "screen"}

    def run(self, code):
        self._printed = io.StringIO()
        try:
            exec(code, self._names)
        except OSError as error:
            raise link.BoardError(f"OSError: {error.errno}") from None
        return self._printed.getvalue().strip()

    def _content(self, path):
        with self._volume.open(path, "rb") as file:
            return file.read()

    def _mount(self, disk):
        self._disk, self.changes, self.bytes_taken, self.cut_at = disk, 0, 0, None
        blocks = len(disk) // 4096
        volume = self._volume = LittleFS(
            _Flash(buffer=disk),
            block_size=4096,
            block_count=blocks,
            read_size=32,
            prog_size=256,
            cache_size=1024,
            lookahead_size=32,
        )

        def change(call):
            def counted(*arguments):
                if self.changes == self.cut_at:
                    raise PowerCut
                self.changes += 1
                return call(*arguments)

            return _as_micropython(counted)

        def open_file(path, mode):
            file = volume.open(path, mode, buffering=0)
            if mode == "rb":
                return file

            def write(data):
                self.bytes_taken += len(data)
                file.write(data)

            return SimpleNamespace(write=change(write), flush=file.flush, close=change(file.close))

        def entries(folder):
            kinds = {1: 0x8000, 2: 0x4000}
            return [(e.name, kinds[e.type], 0, e.size) for e in volume.scandir(folder)]

        os = SimpleNamespace(
            ilistdir=_as_micropython(entries),
            stat=_as_micropython(lambda path: (0,) * 6 + (volume.stat(path).size,)),
            statvfs=lambda _: (4096, 4096, blocks, 0, blocks - volume.used_block_count),
            mkdir=change(volume.mkdir),
            rename=change(volume.rename),
            remove=change(volume.remove),
            rmdir=change(volume.remove),
        )
        modules = {
            "os": os,
            "sys": SimpleNamespace(path=[]),
            "tama": SimpleNamespace(VERSION=VERSION),
            "machine": machine.create(self.breadboard),
            "binascii": binascii,
            "hashlib": hashlib,
            "json": json,
        }
        replaced = {
            "open": _as_micropython(open_file),
            "print": lambda *words, **how: print(*words, **how, file=self._printed),
            "__import__": lambda name, *_: modules[name],
        }
        self._names = {"__builtins__": vars(builtins) | replaced}
        self.run(remote.HELPERS)

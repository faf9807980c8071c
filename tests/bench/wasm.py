"""The page's Pico, under Node, as a `Device`. Its MicroPython has 32-bit words, as a Pico's has."""

import contextlib
import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import pytest

from tama_host.device import Device, Signal
from tama_host.errors import UserError
from tama_host.web import contents, engine

_WALL_CLOCK = [1_894_006_800, 0]  # 9:00 on a day in 2030, and the offset from UTC

# The collector keeps whatever any word seems to point at. At the low addresses where this build
# puts its heap, pixels and bytecode often seem to, and that hides up to 4 KB. So the heap is moved
# up to where a Pico has its own, by taking the memory below it first.
_INIT = b'Module.ccall("mp_js_init"'
_SKIP_LOW_MEMORY = b"Module._malloc(0x20000000),"

_BARE = "import gc, micropython, sys, tama_host.web.runtime.bridge"
# The firmware's modules that the page's runtime imports. They count as the firmware's.
_SHARED = """
from tama import clockset, firstrun, pins, savefile
from tama.scenes import registry
"""
# The page's Pico is always on USB. This adds what the firmware needs to run on batteries.
_RUNTIME = """
from tama_host.web.runtime import asyncio, machine, pico, time
machine.freq = lambda hz=0: 125_000_000
machine.lightsleep = time.sleep_ms
asyncio.ThreadSafeFlag.state = False
"""
# Unlike the page, it has no screen reader, and keeps the screen that sets the clock.
_POWER_ON = f"""
screens = registry.SCREENS[:]
sys.modules["main"] = sys  # holds the firmware back
pico.power_on("", [], 0)
machine.wall, registry.SCREENS[:] = {_WALL_CLOCK}, screens
del sys.modules["main"]
import main
"""


def qstr_tables_kb(qstrs: int) -> float:
    """Each of MicroPython's tables is twice the size of the last, and a qstr takes 7 bytes."""
    room = 10
    while room < qstrs:
        room += room + 10
    return 7 * room / 1024


class WasmDevice(Device):
    """It powers up once, with a clock chip, and has only buttons, light and the USB cable."""

    def __init__(self, node: subprocess.Popen[str], files: dict[str, bytes]) -> None:
        super().__init__()
        self._node = node
        self._now_ms = 0.0
        self.fit_clock()  # so that a tour knows of it; the page has a model of its own
        self._own = (0.0, 0)
        self._run(_BARE, files | contents._runtime())
        bare = self.memory()
        self._run(_SHARED)
        shared = self.memory()
        self._run(_RUNTIME)
        self._own = tuple(a + c - b for a, b, c in zip(bare, shared, self.memory(), strict=True))

    @property
    def now_ms(self) -> float:
        return self._now_ms

    def power_on(self) -> None:
        self._run(_POWER_ON)

    def wait(self, real_ms: float) -> None:
        self._now_ms += real_ms
        end_us = int(self._now_ms * 1000)
        # This MicroPython collects its garbage only between calls, so each call is kept short.
        while self._run(f"if asyncio.turn({end_us}, 100) <= {end_us}: print()")[-1:] == [""]:
            pass
        self._run(f"time.now_us = max(time.now_us, {end_us})")

    def usb(self, on: bool) -> None:
        self._run(f"machine.Pin(24)._wire.drive({int(on)})")

    def memory(self) -> tuple[float, int]:
        """The KB of heap that the firmware holds, without the qstr tables, and its qstrs."""
        self._run("gc.collect()")
        used_kb = int(self._run("print(gc.mem_alloc())")[-1]) / 1024
        qstrs = int(re.findall(r"n_qstr=(\d+)", self._run("micropython.qstr_info()")[-1])[0])
        own_kb, own_qstrs = self._own
        return used_kb - qstr_tables_kb(qstrs) - own_kb, qstrs - own_qstrs

    def _put(self, wire: str, signal: Signal) -> None:
        self._run(f"pico.drive({wire!r}, {signal is False})")

    def _run(self, code: str, files: Mapping[str, bytes] = {}) -> list[str]:
        texts = {path: contents.as_text(data) for path, data in files.items()}
        print(json.dumps({"files": texts, "code": code}), file=self._node.stdin, flush=True)
        answer = self._node.stdout.readline()
        assert answer, f"MicroPython stopped at {code}: {self.console[-20:]}"
        lines = json.loads(answer)
        self.received("".join(f"{line}\n" for line in lines).encode())
        return lines

    def _not_modelled(self, *_: object) -> None:
        raise NotImplementedError

    power_off = stall = interrupt = read_file = write_file = _not_modelled


@contextlib.contextmanager
def wasm_device(files: dict[str, bytes]) -> Iterator[WasmDevice]:
    """Unpowered, with these files on its disk. Skips the test if a tool is absent."""
    if not shutil.which("node"):
        pytest.skip("NO NODE: put `node` on PATH, to count the heap and the qstrs")
    try:
        micropython = engine.fetch()
    except UserError as error:
        pytest.skip(f"NO WEBASSEMBLY BUILD OF MICROPYTHON: {error}")
    with tempfile.TemporaryDirectory() as folder:
        assert _INIT in micropython.script
        script = micropython.script.replace(_INIT, _SKIP_LOW_MEMORY + _INIT)
        Path(folder, "micropython.mjs").write_bytes(script)
        Path(folder, "micropython.wasm").write_bytes(micropython.wasm)
        command = ["node", Path(__file__).with_suffix(".mjs"), folder]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:
            yield WasmDevice(node, files)

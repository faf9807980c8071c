"""Measures the shipped firmware on the emulated chip, from outside.

A boot.py adds four things on spare pins: a heap reading on request, and marks when a frame begins,
when a press is taken up and when a screen or a part of one loads. The firmware's own files are
unchanged.
"""

import itertools
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

from tama import savefile
from tama_host.chip import ChipDevice
from tama_host.chip.processor import CLOCK_HZ
from tests.chips import installed_chip
from tests.forks import in_a_fork
from tests.support import state

VOLTS = 3.0
MORNING = datetime(2030, 1, 7, 9)

_ASK_PIN, _MARK_PIN, _FRAME_PIN, _STAGE_PIN = 0, 1, 2, 3
STACK_KB = 8
_STACK_TOP = 0x20042000
_READ, _COLLECT, _LET_GO, _COUNT_QSTRS = range(4)  # the requests in the mailbox
_MAILBOX = 0x4005800C  # the watchdog's scratch registers

_BOOT = f"""
import gc, io, micropython
from machine import Pin, mem32

def answer(_, request={_MAILBOX}, used={_MAILBOX + 4}, free={_MAILBOX + 8}):
    if mem32[request] == {_LET_GO}:
        held.close()  # which frees it
    if mem32[request] == {_COLLECT}:
        gc.collect()
    if mem32[request] == {_COUNT_QSTRS}:
        micropython.qstr_info()
    mem32[used], mem32[free] = gc.mem_alloc(), gc.mem_free()

Pin({_ASK_PIN}, Pin.IN, Pin.PULL_UP).irq(answer, Pin.IRQ_FALLING)
"""
_MARKS = f"""
from tama.gfx.canvas import Canvas
from tama.stage import Stage
from tama_drivers.pcd8544 import PCD8544

def backlight(lcd, on, high, real=PCD8544.backlight, mark=Pin({_MARK_PIN}, Pin.OUT)):
    mark.toggle()
    real(lcd, on, high)

def clear(canvas, real=Canvas.clear, mark=Pin({_FRAME_PIN}, Pin.OUT)):
    mark.toggle()
    real(canvas)

def marked(real, mark=Pin({_STAGE_PIN}, Pin.OUT)):
    def call(*arguments):
        mark.toggle()
        real(*arguments)
    return call

Stage.open, Stage.load_part = marked(Stage.open), marked(Stage.load_part)
Canvas.clear = clear  # the first thing that a frame draws
PCD8544.backlight = backlight  # the first thing that a press does
"""


def fit_parts(chip: ChipDevice) -> None:
    """A clock chip and batteries."""
    chip.fit_clock(MORNING)
    chip.cells(VOLTS)


class Probe:
    """Boots `chip`, in a lit room, from the save that `tests.support.state` makes.

    `fit` connects optional parts to it first.
    """

    def __init__(
        self,
        pet: dict[str, Any] | None = None,
        files: dict[str, bytes] | None = None,
        held_back_kb: int = 0,
        fit: Callable[[ChipDevice], object] = lambda chip: None,
        **fields: Any,
    ) -> None:
        # With memory held back, only the heap is measured, and the marks would count against it.
        boot = _BOOT + (f"held = io.BytesIO({held_back_kb * 1024})" if held_back_kb else _MARKS)
        save = savefile.encode(state(pet, **fields))
        self.chip = installed_chip(
            {
                "/boot.py": boot.encode(),
                savefile.SAVE: save,
                **(files or {}),
            }
        )
        fit(self.chip)
        self.chip.light(True)
        self.chip.boot()
        self._mcu = self.chip._processor.rp2040
        self.while_sending = False  # the moment of the next press

    def settle(self) -> None:
        """Wait until the processor rests, after a load or a save."""
        self._wait_for(lambda: self._mcu.core.waiting, 2000)

    def change_ms(self, button: str, hold_ms: int = 0) -> float:
        """From the edge until the next screen itself is whole on the panel, then lets go.

        For a screen that opens on a hold, from the moment when that is long enough.
        """
        chip, gpio = self.chip, self._mcu.gpio
        marks: list[tuple[str, float]] = []
        pins = {"load": _STAGE_PIN, "frame": _FRAME_PIN, "bus": chip.wiring["lcd_ce"]}
        removers = [
            gpio[pin].add_listener(lambda *_, kind=kind: marks.append((kind, chip.now_ms)))
            for kind, pin in pins.items()
        ]

        def shown() -> list[float]:
            """The ends of the frames that were drawn after the last load."""
            kinds = [kind for kind, _ in marks]
            if "load" not in kinds:
                return []
            rest = marks[len(kinds) - kinds[::-1].index("load") :]
            rest = itertools.dropwhile(lambda mark: mark[0] != "frame", rest)
            return [at_ms for kind, at_ms in rest if kind == "bus"][1:]

        started_ms = chip.now_ms + hold_ms
        chip.down(button)
        chip.wait(hold_ms + 25)
        chip.up(button)
        if not self._wait_for(lambda: bool(shown()), 3000):
            raise AssertionError(f"{button} did not leave the screen: {chip.console[-20:]}")
        for remove in removers:
            remove()
        return shown()[0] - started_ms

    def busy_percent(self, real_ms: float) -> float:
        before = self.chip.cycles
        self.chip.wait(real_ms)
        return 100 * (self.chip.cycles - before) / (CLOCK_HZ * real_ms / 1000)

    def longest_busy_ms(self, real_ms: int) -> int:
        """The longest stretch in this time without a rest. A press may wait for all of it."""
        resting = [self.chip.wait(1) or self._mcu.core.waiting for _ in range(real_ms)]
        return max(len(list(run)) for rests, run in itertools.groupby(resting) if not rests)

    def frames_per_second(self, real_ms: float) -> float:
        """Counts only frames that changed a pixel."""
        selections, frames = [], set()  # a frame is sent with CE low throughout
        ce = self._mcu.gpio[self.chip.wiring["lcd_ce"]]
        remove = ce.add_listener(lambda level, _: selections.append(level))
        self._watch(lambda: frames.add(len(selections)), lambda: self.chip.wait(real_ms))
        remove()
        return len(frames) * 1000 / real_ms

    def press_latency_ms(self, button: str, limit_ms: float = 1000, dawn: bool = False) -> float:
        """From the edge to the first pixel changed after the press was taken up, then lets go.

        The edge comes at one of the two worst moments, in turn: as the firmware begins to draw
        another frame, or to send it. With `dawn` that frame is a heavy one: the light has come on.
        """
        chip = self.chip
        if dawn:
            chip.light(False)
            chip.wait(700)
            self._wait_for(lambda: self._mcu.core.waiting, 100)
            chip.light(True)
        frames, marks, seen_ms = [], [], []
        remove = self._mcu.gpio[_FRAME_PIN].add_listener(lambda level, _: frames.append(level))
        self._wait_for(lambda: bool(frames), 1100)  # a still screen draws none
        remove()
        if self.while_sending:
            self._wait_for(lambda: not chip.lcd._ce or self._mcu.core.waiting, 50)
        self.while_sending = not self.while_sending
        started_ms = chip.now_ms
        remove = self._mcu.gpio[_MARK_PIN].add_listener(lambda level, _: marks.append(level))

        def changed() -> None:
            if marks:
                seen_ms.append(chip.now_ms)

        chip.down(button)
        if not self._watch(changed, lambda: self._wait_for(lambda: bool(seen_ms), limit_ms)):
            raise AssertionError(f"{button} changed nothing on the screen {chip.screen_name}")
        remove()
        chip.wait(40)
        chip.up(button)
        chip.wait(40)
        return seen_ms[0] - started_ms

    def deepest_stack_kb(self) -> float:
        """Since power-up. The RAM starts as zeros, so the lowest word in use shows it."""
        words = range(_STACK_TOP - STACK_KB * 1024, _STACK_TOP, 4)
        return (_STACK_TOP - next(at for at in words if self._mcu.read_uint32(at))) / 1024

    def free_heap_kb(self) -> float:
        """After a collection, which is done in a copy: it would tidy the heap for the game."""
        self.settle()
        return in_a_fork(lambda: self._heap(_COLLECT)[1]) / 1024

    def qstrs(self) -> int:
        """All that have been loaded since power-up."""
        self._heap(_COUNT_QSTRS)
        self.chip.wait(20)
        return int(re.findall(r"n_qstr=(\d+)", "".join(self.chip.console))[-1])

    def let_go(self) -> None:
        """Give back what was held back."""
        self._heap(_LET_GO)

    def allocated_bytes(self, real_ms: float) -> int:
        """Heap taken in this time. A save collects the garbage, so keep saves out of it."""
        before = self._used_at_rest()
        self.chip.wait(real_ms)
        return abs(self._used_at_rest() - before)

    def _used_at_rest(self) -> int:
        # A function with many variables borrows heap while it runs, so take the least of a few.
        return min(self._heap(_READ)[0] for _ in range(4))

    def _heap(self, request: int) -> tuple[int, int]:
        mcu = self._mcu
        self._wait_for(lambda: mcu.core.waiting, 30)
        mcu.write_uint32(_MAILBOX, request)
        mcu.write_uint32(_MAILBOX + 8, 0)
        mcu.gpio[_ASK_PIN].set_input_value(False)
        if not self._wait_for(lambda: mcu.read_uint32(_MAILBOX + 8) > 0, 2000):
            raise AssertionError("no answer from the probe")
        mcu.gpio[_ASK_PIN].set_input_value(True)
        return mcu.read_uint32(_MAILBOX + 4), mcu.read_uint32(_MAILBOX + 8)

    def _watch(self, on_change: Callable[[], None], action: Callable[[], Any]) -> Any:
        chip = self.chip
        shown = bytes(chip.lcd.ram)

        def on_byte() -> None:
            nonlocal shown
            if chip.lcd.ram != shown:
                shown = bytes(chip.lcd.ram)
                on_change()

        chip.on_lcd_byte = on_byte
        try:
            return action()
        finally:
            chip.on_lcd_byte = None

    def _wait_for(self, condition: Callable[[], bool], limit_ms: float) -> bool:
        end_ms = self.chip.now_ms + limit_ms
        while not condition():
            if self.chip.now_ms > end_ms:
                return False
            self.chip.wait(0.1)
        return True

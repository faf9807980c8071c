"""The simulated device: runs the real main.py whenever the host lets time pass."""

import random
import sys
import traceback
from collections.abc import Callable, Mapping
from itertools import chain, islice
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from greenlet import getcurrent, greenlet

from tama import const, pins
from tama_host import paths
from tama_host.device import Device, Event, Pulses, Signal
from tama_host.lcd import Lcd
from tama_host.parts.sensor_switch import WIRE
from tama_host.portable import neopixel, unsimulated
from tama_host.sim.breadboard import Breadboard
from tama_host.sim.clock import VirtualClock
from tama_host.sim.flash import Flash
from tama_host.sim.interpreter import Interpreter
from tama_host.sim.overhearing import overhear, overhear_crashes
from tama_host.sim.processor import MODELS
from tama_host.sim.shims import framebuf, gc, machine
from tama_host.sim.shims.asyncio import Asyncio
from tama_host.sim.shims.serial import POLLOUT, Port
from tama_host.sim.shims.time import Time

if TYPE_CHECKING:
    from tama_host.portable.gpio import Use

_LEAP_GAME_MS = 300_000  # no longer than the time between saves
_NOISY_LEAP_GAME_MS = 60_000  # well under the quiet minutes, so that noise keeps the pet awake
_RUN_UP_MS = 2500  # past the longest hold, a sensor's bridged gap and the save after a press
_TUNE_REST_US = 1_000_000  # a silence this long is the end of a tune
_LANDING_MS = 1500
_UART_BUFFER = 256  # bytes, in MicroPython's rp2 port


class Simulator(Device):
    """With a `folder`, the flash is kept there. `first_tick_ms` is `ticks_ms` at power-up.

    `pace` and `language` are for a first pet: see `Device`. For `display`, see `fit_display`.
    `model` is a key of `MODELS`, and `micropython` the version that the firmware is told of.
    `seed`, up to 65,535, is the board's random one: the owner's identity, and the first name.
    Off the cable only a crash reaches `console`, but `events` still grows: they are overheard.
    """

    def __init__(
        self,
        folder: Path | None = None,
        wiring: Mapping[str, int] = pins.STANDARD,
        first_tick_ms: int = 0,
        pace: str | None = "classic",
        language: str | None = None,
        display: str | None = None,
        model: str = "Pico",
        micropython: tuple[int, int, int] = (1, 27, 0),
        seed: int = 0,
    ) -> None:
        super().__init__(wiring, pace, language)
        if display:
            self.fit_display(display)
        self.clock = VirtualClock()
        # It has `tone_hz` and `on_tone`.
        self.board = Breadboard(self.clock, self.wiring, self.supply, model)
        self.board.on_cable = lambda data: self.on_cable(data)
        self.board.find_oled = lambda: self.oled
        self.board.find_rtc = lambda: self.rtc
        if WIRE in wiring:
            self.board.wire(WIRE).on_output = self.sensor_power.switch
        self._implementation = SimpleNamespace(
            name="micropython", version=(*micropython, ""), _machine=MODELS[model]
        )
        self.flash = Flash(paths.device_sources(), folder)
        self.flash.check_supply = self.supply.check_write
        self.flash.files.update(self.first_run_files)  # for this run only: not into the folder
        self.port = Port(self.clock, self.received)
        self.on_power: Callable[[Interpreter], None] = lambda interpreter: None
        self._first_tick_ms = first_tick_ms
        self._seed = seed
        self._firmware: greenlet | None = None
        self._changed_us = 0
        self._tune_ends_us = 0
        self._untold: list[Event] = []
        self._pulsing: dict[str, bool] = {}
        self.clock.may_leap = self._no_tune
        self.clock.animating = self._pack_is_open
        for button in pins.BUTTONS if "buttons" in wiring else ():
            self.up(button)

    @property
    def now_ms(self) -> float:
        return self.clock.now_us / 1000

    @property
    def powered(self) -> bool:
        return self.flash.powered

    @property
    def running(self) -> bool:
        """False once main.py has returned to the REPL."""
        return self._firmware is not None and not self._firmware.dead

    @property
    def playing(self) -> bool:
        """Whether there is a game: not while it starts, or after empty cells have stopped it."""
        return self.running and bool(getattr(self.interpreter.modules.get("tama.boot"), "app", 0))

    @property
    def world(self) -> Any:
        """The running firmware's `tama.world.World`."""
        return self._app().world

    @property
    def scene(self) -> Any:
        """The `tama.scenes.Scene` that is open."""
        return self._app().scene

    def _app(self) -> Any:
        return self.interpreter.modules["tama.boot"].app

    @property
    def backlight(self) -> bool:
        """The level of the backlight's pin."""
        return "backlight" in self.wiring and bool(self.board.wire("backlight").output)

    @property
    def led(self) -> bool:
        return bool(self.board.wires["LED"].output)

    @property
    def host_reading(self) -> bool:
        """False is a computer that holds the port open and collects nothing from it."""
        return self.port.reading

    @host_reading.setter
    def host_reading(self, reading: bool) -> None:
        self.port.reading = reading
        self.port.write(b"")

    @property
    def host_awake(self) -> bool:
        """False is a computer that has gone to sleep with the port open."""
        return self.port.awake

    @host_awake.setter
    def host_awake(self, awake: bool) -> None:
        self.port.awake = awake
        self.port.write(b"")

    def power_on(self) -> None:
        self._starved = not self.supply.enough
        if self.powered or self._starved:
            return
        self.lcd = Lcd()
        self.board.plug_in(self.lcd)
        self.flash.powered = True
        self._changed_us = self.clock.now_us
        self.port = Port(self.clock, self.received)
        self.port.set_cable(self.supply.usb, at_power_up=True)
        self.board.follow_supply()
        self.interpreter = Interpreter(self.flash, open=self.flash.open, print=self.port.print)
        self.interpreter.shims = {
            name: unsimulated.fill_in(name, shim) for name, shim in self._shims().items()
        }
        self.interpreter.on_load = {
            "tama.events": lambda module: overhear(module, self._unheard, self._overheard),
            "tama.rescue": lambda module: overhear_crashes(module, self._unheard, self.received),
        }
        self.on_power(self.interpreter)
        self._firmware = greenlet(self._run_main)

    def _follow_supply(self) -> None:
        self._changed_us = self.clock.now_us
        self.board.follow_supply()
        self.port.set_cable(self.supply.usb)

    def _unheard(self) -> bool:
        return self.powered and not self.supply.usb

    def _overheard(self, event: Event) -> None:
        self.events.append(event)
        self._untold.append(event)

    def _hear(self, event: Event) -> None:
        """What was overheard may yet be told, once the cable is back."""
        if event in self._untold:
            del self._untold[: self._untold.index(event) + 1]
        else:
            super()._hear(event)

    def _shims(self) -> dict[str, Any]:
        def print_exception(error: BaseException, file: Any = self.port) -> None:
            file.write("".join(traceback.format_exception(error)))

        self.board.on_mistake = print_exception
        flash, time = self.flash, Time(self.clock, self._first_tick_ms)
        calls = ("stat", "listdir", "mkdir", "remove", "rename")
        chance = random.Random(self._seed)
        noise = chain(self._seed.to_bytes(2, "little"), iter(lambda: chance.getrandbits(8), None))
        return {
            "asyncio": Asyncio(self.clock, time),
            "framebuf": framebuf,
            "gc": gc,
            "machine": machine.create(self.board, self.port.frame_number),
            "micropython": SimpleNamespace(
                const=const, alloc_emergency_exception_buf=lambda size: None
            ),
            "neopixel": neopixel,
            "os": SimpleNamespace(
                **{name: getattr(flash, name) for name in calls},
                urandom=lambda count: bytes(islice(noise, count)),
            ),
            "select": SimpleNamespace(poll=lambda: self.port, POLLOUT=POLLOUT),
            "sys": SimpleNamespace(
                implementation=self._implementation,
                modules=self.interpreter.modules,
                stdout=self.port,
                exit=sys.exit,
                print_exception=print_exception,
            ),
            "time": time,
        }

    def _run_main(self) -> None:
        self.clock.pause = lambda: getcurrent().parent.switch()
        try:
            self.interpreter.run_main()
        except (Exception, KeyboardInterrupt) as error:
            self.interpreter.shims["sys"].print_exception(error)

    def power_off(self) -> None:
        self._starved = False
        if not self.powered:
            return
        self.flash.powered = False  # first, so that no `finally` in the firmware can save
        self.port.unplug()
        self.clock.halted = True
        if self._firmware:
            self._firmware.throw()
        self._firmware = None
        self.interpreter.shims["asyncio"].new_event_loop()
        self.board.power_off()
        self.sensor_power.switch(False)
        self._untold.clear()
        self.clock.halted = False
        self.clock.clear_alarms()
        self.clock.frozen_until_us = 0
        self._unpower_screen()
        self._partial_line = b""

    def interrupt(self) -> None:
        if self._firmware and self.supply.usb:
            self._firmware.throw(KeyboardInterrupt)

    def wait(self, real_ms: float) -> None:
        clock = self.clock
        clock.limit_us = clock.now_us + round(real_ms * 1000)
        if self._firmware is not None and self.running:
            self._firmware.switch()
        clock.now_us = clock.limit_us

    def fast_forward(self, real_ms: float, landing_ms: float = _LANDING_MS) -> None:
        """`wait`, but idle sleeps last game minutes, so most frames are never drawn.

        The pet comes out the same, though saves fall at other moments. The time after an input,
        tunes, and the last `landing_ms` run in full.
        """
        clock = self.clock
        end_us = clock.now_us + round(real_ms * 1000)
        run_up_end_us = self._changed_us + _RUN_UP_MS * 1000
        self.wait(max(0, min(end_us, run_up_end_us) - clock.now_us) / 1000)
        hours = next((e["day_hours"] for e in reversed(self.events) if "day_hours" in e), 24)
        leap_game_ms = _NOISY_LEAP_GAME_MS if any(self._pulsing.values()) else _LEAP_GAME_MS
        clock.leap_us = leap_game_ms * 1000 * hours // 24
        clock.leap_until_us = end_us - round(landing_ms * 1000)
        try:
            self.wait((end_us - clock.now_us) / 1000)
        finally:
            clock.leap_us = 0

    def _no_tune(self, since_us: int) -> bool:
        """The firmware is deaf during a tune, so a stretched one would let it sleep in a din."""
        if self.board.tone_hz:
            self._tune_ends_us = since_us + _TUNE_REST_US
        return since_us >= self._tune_ends_us

    def _pack_is_open(self) -> bool:
        """It may want 50 frames a second all day. Noise that may wake the pet still needs polls."""
        if not (self.playing and "tama.core.guard" in self.interpreter.modules):
            return False
        return not (any(self._pulsing.values()) and self.world.life.pet.asleep)

    def drive(self, wire: str, signal: Signal) -> None:
        self._changed_us = self.clock.now_us
        self._pulsing[wire] = isinstance(signal, Pulses)
        super().drive(wire, signal)

    def _put(self, wire: str, signal: Signal) -> None:
        self.board.wire(wire).drive(signal)

    def _put_spare(self, number: int, signal: Signal, percent: float) -> None:
        self._changed_us = self.clock.now_us
        self.board.wires[number].percent = percent
        self.board.wires[number].drive(signal)

    def spare_pins(self) -> "dict[int, Use]":
        return self.board.spare_pins()

    def from_cable(self, data: bytes) -> None:
        self._changed_us = self.clock.now_us
        waiting = self.board.from_cable
        waiting += data[: _UART_BUFFER - len(waiting)]

    def at(self, delay_ms: float, callback: Callable[[], object]) -> None:
        self.clock.at(self.clock.now_us + round(delay_ms * 1000), callback)

    def illuminate(self, percent: float) -> None:
        self._changed_us = self.clock.now_us
        self.board.wire("photoresistor").percent = percent

    def stall(self, real_ms: float) -> None:
        self.clock.frozen_until_us = self.clock.now_us + round(real_ms * 1000)

    def read_file(self, path: str) -> bytes | None:
        return self.flash.read(path)

    def write_file(self, path: str, data: bytes) -> None:
        self.flash.write(path, data)

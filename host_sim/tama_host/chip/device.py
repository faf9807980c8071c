"""The emulated Pico, wired up, behind the same interface as the simulator."""

import contextlib
import heapq
import itertools
import threading
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from rp2040py.gpio_pin import GPIOPinState

from tama import pins
from tama_host.board import filesystem, uf2
from tama_host.chip.cable_port import CablePort
from tama_host.chip.i2c_bus import I2cBus
from tama_host.chip.inputs import InputPin
from tama_host.chip.lcd_bus import LcdBus
from tama_host.chip.processor import Processor
from tama_host.chip.spare_pins import SparePins
from tama_host.chip.supply_pins import SupplyPins
from tama_host.chip.usb import UsbHost
from tama_host.device import Device, Event, Signal
from tama_host.lcd import Lcd
from tama_host.parts.sensor_switch import WIRE

if TYPE_CHECKING:
    from tama_host.portable.gpio import Use

_NANOS_PER_MS = 1e6
_FIRST_ANALOGUE = 26
_SOON_NANOS = 0.5  # two times closer than this differ only by rounding


class ChipDevice(Device):
    """A Pico with the UF2 `image` and, unless it is None, a filesystem holding `files`.

    Emulated time passes only in `wait` and `serial_port`; with `wait` alone, every run is the same.
    Off the cable no events arrive, and `boot` waits for the first light sleep.
    """

    def __init__(
        self,
        image: Path,
        files: Mapping[str, bytes] | None = None,
        wiring: Mapping[str, int] = pins.STANDARD,
        pace: str | None = "classic",
        language: str | None = None,
    ) -> None:
        super().__init__(wiring, pace, language)
        self.on_lcd_byte: Callable[[], None] | None = None  # called once the LCD has taken it
        self._flash = bytearray(b"\xff" * filesystem.FLASH_BYTES)  # stale while the power is on
        self._processor: Processor | None = None
        self._usb: UsbHost | None = None
        self._supply_pins: SupplyPins | None = None
        self._cable: CablePort | None = None
        self._inputs: dict[str, InputPin] = {}
        self._signals: dict[str, tuple[Signal, float]] = {}  # each with the time it began
        self._spare_pins: SparePins | None = None
        self._spare_signals: dict[int, tuple[Signal, float, float]] = {}  # and with its percent
        self._past_nanos = 0.0  # both count up to the running processor's reset
        self._past_cycles = 0
        self._overrun_nanos = 0.0  # a wait ends between instructions; the next one makes up for it
        self._frozen_until_nanos = 0.0
        self._agenda: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()
        self._host_reading = self._host_awake = True
        self._for_port: bytearray | None = None
        self._lock = threading.RLock()  # shared with the thread behind `serial_port`
        self._light_percent = 0.0
        for button in pins.BUTTONS if "buttons" in wiring else ():
            self.up(button)
        self.drop_uf2(image)
        if files is not None:
            self._flash[filesystem.OFFSET :] = filesystem.make({**self.first_run_files, **files})

    @property
    def now_ms(self) -> float:
        return self._now_nanos() / _NANOS_PER_MS

    @property
    def powered(self) -> bool:
        return self._processor is not None

    @property
    def cycles(self) -> int:
        """Processor cycles spent awake since this object was made."""
        return self._past_cycles + (self._processor.rp2040.core.cycles if self._processor else 0)

    @property
    def host_reading(self) -> bool:
        """False is a computer that holds the port open and collects nothing from it."""
        return self._host_reading

    @host_reading.setter
    def host_reading(self, reading: bool) -> None:
        with self._lock:
            self._host_reading = reading
            if self._usb:
                self._usb.set_reading(reading)

    @property
    def host_awake(self) -> bool:
        """False is a computer that has gone to sleep with the port open. A reset wakes it."""
        return self._host_awake

    @host_awake.setter
    def host_awake(self, awake: bool) -> None:
        with self._lock:
            self._host_awake = awake
            if self._usb:
                self._usb.set_awake(awake and self.supply.usb)

    def power_on(self) -> None:
        with self._lock:
            self.power_off()
            self._starved = not self.supply.enough
            if not self._starved:
                self.lcd = Lcd()
                self._start()

    def _has_started(self, events: list[Event]) -> bool:
        return super()._has_started(events) or self.supply.asleep

    def _follow_supply(self) -> None:
        with self._lock:
            if self._supply_pins:
                self._supply_pins.follow()
            if self.supply.usb and self.supply.asleep:  # USB's clock may be stopped
                self.at(1, self._follow_supply)
            else:
                self.host_awake = self._host_awake

    def power_off(self) -> None:
        with self._lock:
            if processor := self._processor:
                processor.stop()
                self.supply.end_sleep()
                self._flash[:] = processor.rp2040.flash[: filesystem.FLASH_BYTES]
                self._past_nanos, self._past_cycles = self._now_nanos(), self.cycles
                self._processor = self._usb = self._supply_pins = self._spare_pins = None
                self._inputs, self._cable = {}, None
                self.sensor_power.switch(False)
                self._partial_line = b""
                if not processor.rebooting:
                    self._unpower_screen()
            self._frozen_until_nanos = 0.0
            self._starved = False

    def wait(self, real_ms: float) -> None:
        with self._lock:
            end = self._now_nanos() - self._overrun_nanos + real_ms * _NANOS_PER_MS
            while True:
                now = self._now_nanos()
                if self._agenda and self._agenda[0][0] < now + _SOON_NANOS:
                    heapq.heappop(self._agenda)[2]()
                elif end < now + _SOON_NANOS:
                    self._overrun_nanos = now - end
                    return
                else:
                    self._run(now, min(end, self._agenda[0][0]) if self._agenda else end)

    def at(self, delay_ms: float, callback: Callable[[], object]) -> None:
        """Call back from inside `wait`, `delay_ms` from now, with or without power."""
        with self._lock:
            due = self._now_nanos() + delay_ms * _NANOS_PER_MS
            heapq.heappush(self._agenda, (due, next(self._order), callback))
            self._replan()

    def stall(self, real_ms: float) -> None:
        with self._lock:
            until = self._now_nanos() + real_ms * _NANOS_PER_MS
            self._frozen_until_nanos = max(self._frozen_until_nanos, until)
            self._replan()

    def _put(self, wire: str, signal: Signal) -> None:
        with self._lock:
            if wire not in self.wiring:
                raise KeyError(wire)
            self._signals[wire] = (signal, self._now_nanos())
            if self._inputs:
                self._inputs[wire].drive(signal)

    def _put_spare(self, number: int, signal: Signal, percent: float) -> None:
        with self._lock:
            self._spare_signals[number] = (signal, self._now_nanos(), percent)
            if self._spare_pins:
                self._spare_pins.put(number, signal, percent)

    def spare_pins(self) -> "dict[int, Use]":
        with self._lock:
            return self._spare_pins.spare_pins() if self._spare_pins else {}

    def from_cable(self, data: bytes) -> None:
        with self._lock:
            if self._cable:
                self._cable.receive(data)

    def illuminate(self, percent: float) -> None:
        with self._lock:
            self._light_percent = percent
            if self._processor:
                channel = self.wiring["photoresistor"] - _FIRST_ANALOGUE
                self._processor.rp2040.adc.channel_values[channel] = round(4095 * percent / 100)

    def send(self, data: bytes) -> None:
        """Type into the serial port. Without power or a cable, the bytes are lost."""
        with self._lock:
            if self._usb and self.supply.usb:
                self._usb.send(data)

    def interrupt(self) -> None:
        self.send(b"\x03")

    def files(self) -> dict[str, bytes]:
        """Every file on the flash at this instant, but the one that stands for `pace`."""
        found = self._all_files()
        return {
            path: data for path, data in found.items() if self.first_run_files.get(path) != data
        }

    def _all_files(self) -> dict[str, bytes]:
        with self._lock:
            flash = self._processor.rp2040.flash if self._processor else self._flash
            return filesystem.read(bytes(flash[filesystem.OFFSET : filesystem.FLASH_BYTES]))

    def read_file(self, path: str) -> bytes | None:
        return self.files().get(path)

    def write_file(self, path: str, data: bytes) -> None:
        self._need_power_off()
        image = bytes(self._flash[filesystem.OFFSET :])
        self._flash[filesystem.OFFSET :] = filesystem.add(image, {path: data})

    def drop_uf2(self, path: Path) -> None:
        """Write a UF2 file to the flash while the power is off. The BOOTSEL drive is not run."""
        self._need_power_off()
        uf2.apply(uf2.read(path), self._flash)
        for name, data in self.first_run_files.items():
            if name not in self._all_files():
                self.write_file(name, data)

    @contextlib.contextmanager
    def serial_port(self) -> Iterator[str]:
        """Keep the chip running, powering it if need be, and give the path of its serial port."""
        from tama_host.chip.pty_bridge import PtyBridge  # Windows has no pseudo-terminals

        if not self._processor:
            self.power_on()
        printed = self._for_port = bytearray()

        def exchange(data: bytes, real_ms: float) -> bytes:
            with self._lock:
                self.send(data)
                self.wait(real_ms)
                answer = bytes(printed)
                printed.clear()
                return answer

        bridge = PtyBridge(exchange)
        try:
            yield bridge.path
        finally:
            self._for_port = None
            bridge.close()

    def _now_nanos(self) -> float:
        with self._lock:
            return self._past_nanos + (self._processor.clock.nanos if self._processor else 0)

    def _need_power_off(self) -> None:
        if self._processor:
            raise RuntimeError("the flash can be changed from outside only with the power off")

    def _start(self) -> None:
        self._processor = Processor(self._flash, self.supply)
        mcu = self._processor.rp2040
        if "lcd_clk" in self.wiring:
            LcdBus(mcu, self.wiring, self.lcd, self._lcd_took_byte)
        if gpios := pins.i2c_pins(self.wiring):
            I2cBus(mcu, gpios, lambda: self.oled, self._lcd_took_byte, lambda: self.rtc)
        if "photoresistor" in self.wiring:
            self.illuminate(self._light_percent)
        self._usb = UsbHost(mcu, self._printed, self._host_reading, self.supply.usb)
        self._host_awake = True
        self._supply_pins = SupplyPins(mcu, self.supply)
        self._cable = CablePort(mcu, self.wiring, lambda data: self.on_cable(data))
        if WIRE in self.wiring:
            mcu.gpio[self.wiring[WIRE]].add_listener(
                lambda state, _before: self.sensor_power.switch(state == GPIOPinState.HIGH)
            )
        self._inputs = {
            wire: InputPin(mcu, gpio) for wire, gpio in self.wiring.items() if gpio != pins.TO_3V3
        }
        for wire, (signal, began) in self._signals.items():
            self._inputs[wire].drive(signal, self._past_nanos - began)
        self._spare_pins = SparePins(mcu, self.wiring)
        for number, (signal, began, percent) in self._spare_signals.items():
            self._spare_pins.put(number, signal, percent, self._past_nanos - began)

    def _run(self, now: float, until: float) -> None:
        processor = self._processor
        if not processor:
            self._past_nanos = until
            return
        frozen = now + _SOON_NANOS <= self._frozen_until_nanos
        processor.run((min(until, self._frozen_until_nanos) if frozen else until) - now, frozen)
        if processor.rebooting:
            self.power_off()
            self._start()

    def _replan(self) -> None:
        """A hook may call in the middle of a run, which `wait` must then cut short."""
        if self._processor:
            self._processor.stop()

    def _lcd_took_byte(self) -> None:
        if self.on_lcd_byte:
            self.on_lcd_byte()

    def _printed(self, data: bytes) -> None:
        self.received(data)
        if self._for_port is not None:
            self._for_port += data

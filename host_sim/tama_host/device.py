"""The device as a person meets it: buttons, a room, a screen and a serial port.

The simulator and the emulated chip both stand behind this, so a story is written once.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from tama import firstrun, pins
from tama_host.errors import UserError
from tama_host.lcd import Lcd
from tama_host.parts.ds3231 import Ds3231
from tama_host.parts.oled import CHIPS, Oled
from tama_host.parts.sensor_switch import WIRE, SensorSwitch
from tama_host.parts.supply import Supply
from tama_host.picture import Picture
from tama_host.portable import gpio

if TYPE_CHECKING:
    from tama_host.portable.gpio import Use

Event = dict[str, Any]

TAP_MS = 60
AFTER_PRESS_MS = 60
BOOT_LIMIT_MS = 30_000
_LIT_PERCENT, _DARK_PERCENT = 80, 5


@dataclass(frozen=True)
class Pulses:
    """A pin that leaves its resting level for `width_us`, `hz` times a second, starting now."""

    rest: bool
    hz: int
    width_us: int


Signal = bool | Pulses | None  # None is an open circuit: the pin follows its pull-up


def parse_event(line: str) -> Event | None:
    """The event on a line from the serial port, or None if it holds something else."""
    start = line.find('{"event"')
    if start < 0:
        return None
    try:
        event: Event = json.loads(line[start:])
    except ValueError:
        return None
    return event


class Device(ABC):
    """A wired board, unpowered at first, in a dark and silent room. Times are real time.

    It is on USB, with no cells and no clock chip, until `usb`, `cells` or `fit_clock` is called.

    While there is no save, a pet starts at `pace` and speaks `language`. With None for both, the
    firmware chooses, as it does on a real board.
    """

    def __init__(
        self,
        wiring: Mapping[str, int] = pins.STANDARD,
        pace: str | None = "classic",
        language: str | None = None,
    ) -> None:
        self.wiring = dict(wiring)
        self.first_run_files = (
            {firstrun.FILE: firstrun.encode(pace, language)} if pace or language else {}
        )
        self.lcd = Lcd()
        self.oled: Oled | None = None if "lcd_clk" in wiring else CHIPS["ssd1306"]()
        self.events: list[Event] = []  # every event line so far
        self.console: list[str] = []  # every line so far
        self.microphone_rest = True  # the kind of sound module; see `fit_microphone`
        self.rtc: Ds3231 | None = None
        self.on_cable: Callable[[bytes], None] = lambda data: None  # it has sent this to a friend
        self.supply = Supply(lambda: self.now_ms)
        self.sensor_power = SensorSwitch(WIRE in wiring, self._put, lambda: self.now_ms, self.at)
        self._starved = False  # it would be on, if only it had a supply
        self._partial_line = b""

    @abstractmethod
    def power_on(self) -> None:
        """Apply power, with a fresh `lcd`. No time passes."""

    @abstractmethod
    def power_off(self) -> None:
        """Cut the power, from the cells too. Only the flash and the clock chip keep anything."""

    @abstractmethod
    def wait(self, real_ms: float) -> None:
        """Let the firmware run."""

    def drive(self, wire: str, signal: Signal) -> None:
        """Put a signal on an input, by its name in the pin map. It outlasts a power cut."""
        self.sensor_power.drive(wire, signal)

    def _put(self, wire: str, signal: Signal) -> None:
        """What `drive` leaves on the pin itself."""
        raise NotImplementedError

    def drive_pin(self, number: int, signal: Signal) -> None:
        """Put a signal on a spare pin, by its GPIO number. It outlasts a power cut."""
        self._need_spare(number)
        self._put_spare(number, signal, 100 if signal is True else 0)

    def set_voltage(self, number: int, volts: float) -> None:
        """Hold a spare pin at a voltage, which is high from half the supply up."""
        self._need_spare(number)
        if not 0 <= volts <= gpio.SUPPLY_VOLTS:
            raise UserError(f"a pin takes from 0 to {gpio.SUPPLY_VOLTS} V, and not {volts:g} V")
        percent = 100 * volts / gpio.SUPPLY_VOLTS
        self._put_spare(number, percent >= 50, percent)

    def _need_spare(self, number: int) -> None:
        if refusal := gpio.refusal(self.wiring, number):
            raise UserError(refusal)

    def _put_spare(self, number: int, signal: Signal, percent: float) -> None:
        raise NotImplementedError

    def spare_pins(self) -> "dict[int, Use]":
        """What each spare pin in use is doing, by GPIO number. The board's own LED is 25.

        That is ("output", 0 or 1), ("input", 0 or 1), ("adc", volts), ("pwm", (Hz, duty of
        65,535)) or ("neopixel", a tuple of (red, green, blue) for each light).
        """
        raise NotImplementedError

    def from_cable(self, data: bytes) -> None:
        """Bytes come on the cable from a friend. They are lost unless the firmware listens."""
        raise NotImplementedError

    def at(self, delay_ms: float, callback: Callable[[], object]) -> None:
        """Call back from inside `wait`, `delay_ms` from now."""
        raise NotImplementedError

    @property
    def powered(self) -> bool:
        raise NotImplementedError

    def _follow_supply(self) -> None:
        """Bring VBUS, VSYS and the serial port into line with `supply`."""
        raise NotImplementedError

    def illuminate(self, percent: float) -> None:
        """Put this share of the supply on the photoresistor's pin. It outlasts a power cut."""
        raise NotImplementedError

    @abstractmethod
    def stall(self, real_ms: float) -> None:
        """Freeze the processor from now, interrupts too, as a flash write does. Returns at once."""

    @abstractmethod
    def interrupt(self) -> None:
        """Ctrl-C on the serial port: the firmware saves and stops."""

    @abstractmethod
    def read_file(self, path: str) -> bytes | None:
        """A file on the flash, or None."""

    @abstractmethod
    def write_file(self, path: str, data: bytes) -> None:
        """Put a file on the flash while the power is off."""

    @property
    @abstractmethod
    def now_ms(self) -> float:
        """Time since this object was made."""

    def boot(self) -> None:
        """Power on and wait until the first screen is announced."""
        seen, started = len(self.events), self.now_ms
        self.power_on()
        while not self._has_started(self.events[seen:]):
            if self.now_ms - started > BOOT_LIMIT_MS:
                raise TimeoutError("the firmware did not start:\n" + "\n".join(self.console[-20:]))
            self.wait(10)

    def _has_started(self, events: list[Event]) -> bool:
        return any(event["event"] == "screen" for event in events)

    def usb(self, on: bool) -> None:
        """Plug the cable in, or pull it. Without it there is no serial port."""
        self._connect(on, self.supply.cells)

    def cells(self, volts: float | None) -> None:
        """Put in cells that give this much together, before the diode. None takes them out."""
        self._connect(self.supply.usb, volts)

    def _connect(self, usb: bool, cells: float | None) -> None:
        """A board that loses its supply is off until it has one again."""
        self.supply.connect(usb, cells)
        if self.powered and not self.supply.enough:
            self.power_off()
            self._starved = True
        elif self.powered:
            self._follow_supply()
        elif self._starved:
            self.power_on()

    @property
    def light_sleeps(self) -> int:
        """How many there have been since this object was made."""
        return self.supply.light_sleeps

    @property
    def light_sleep_ms(self) -> float:
        """How long they have lasted together."""
        return self.supply.light_sleep_ms

    def fit_clock(self, rtc: Ds3231 | datetime | None = None) -> Ds3231:
        """Connect a clock chip as `rtc`: this one, one that shows this time, or one never set."""
        if not pins.i2c_pins(self.wiring):
            raise UserError("pins.txt leaves no pins for the clock chip")
        self.rtc = rtc if isinstance(rtc, Ds3231) else Ds3231(lambda: self.now_ms / 1000, rtc)
        return self.rtc

    def fit_display(self, name: str) -> None:
        """Connect a "nokia", an "ssd1306" or an "sh1106", in place of the screen so far."""
        if not (pins.i2c_pins(self.wiring) if name in CHIPS else "lcd_clk" in self.wiring):
            raise UserError(f"pins.txt leaves no pins for the display {name}")
        self.oled = None if name == "nokia" else CHIPS[name]()

    def down(self, button: str) -> None:
        self.drive(button, "buttons" in self.wiring)

    def up(self, button: str) -> None:
        self.drive(button, False if "buttons" in self.wiring else None)  # a module pulls itself low

    def press(self, button: str, real_ms: float = TAP_MS) -> None:
        """Push a button for a while, let go, and give the firmware a moment."""
        self.down(button)
        self.wait(real_ms)
        self.up(button)
        self.wait(AFTER_PRESS_MS)

    def light(self, on: bool) -> None:
        if "photoresistor" in self.wiring:
            self.illuminate(_LIT_PERCENT if on else _DARK_PERCENT)
        elif "light" in self.wiring:
            self.drive("light", not on)

    def fit_microphone(self, rest: bool) -> None:
        """Connect a sound module whose output rests high or low."""
        self.microphone_rest = rest
        self.sound(False)

    def sound(self, on: bool, hz: int = 1000, width_us: int = 50) -> None:
        rest = self.microphone_rest
        if "sound" in self.wiring:
            self.drive("sound", Pulses(rest, hz, width_us) if on else rest)

    def screen(self) -> Picture:
        return (self.oled or self.lcd).picture()

    @property
    def status(self) -> Event:
        """The newest event line. Each one carries the pet's state and gauges."""
        return self.events[-1]

    @property
    def screen_name(self) -> str:
        return next(str(e["name"]) for e in reversed(self.events) if e["event"] == "screen")

    def _unpower_screen(self) -> None:
        self.lcd = Lcd()
        if self.oled:
            self.oled.lose_setup()

    def received(self, data: bytes) -> None:
        """Take bytes from the serial port."""
        *lines, self._partial_line = (self._partial_line + data).split(b"\n")
        for raw in lines:
            line = raw.decode(errors="replace").rstrip("\r")
            self.console.append(line)
            if event := parse_event(line):
                self._hear(event)

    def _hear(self, event: Event) -> None:
        self.events.append(event)

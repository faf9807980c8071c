"""A Raspberry Pi Pico of any kind: builds the drivers from a pin map."""

import time

import machine
from machine import PWM, Pin

from tama import modules, pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from asyncio import ThreadSafeFlag
    from collections.abc import Callable
    from typing import Any

    from tama.boards import Clock
    from tama.boards.batteries import Batteries
    from tama.boards.cable import Cable
    from tama_drivers.ds3231 import DS3231
    from tama_drivers.oled import OLED
    from tama_drivers.pcd8544 import PCD8544
    from tama_drivers.photoresistor import Photoresistor
    from tama_drivers.sensor import Sensor
    from tama_drivers.serial_lines import SerialLines

_USB_FRAME = 0x50110048  # the register SOF_RD, on the RP2040 and the RP2350


class Pico:
    """A `tama.boards.Board`. It imports little until `start`, for an early first picture."""

    # `tama.boards.assembly` finds these.
    wireless: bool
    seed: int
    photoresistor: "Photoresistor | None"
    rtc: "DS3231 | None"
    oled: "OLED | None"
    lcd: "PCD8544 | OLED"
    disable_irq: "Callable[[], int]"
    enable_irq: "Callable[[Any], None]"

    def __init__(self, wiring: "dict[str, int]") -> None:
        self.wiring = wiring
        self.clock: Clock = time
        self.batteries: Batteries | None = None
        self.usb: Callable[[], int] = lambda: not self._set_to_batteries  # a W's; others have a pin
        self._port: SerialLines | None = None
        self._rest = int("buttons" not in wiring)
        self._connected = self._set_to_batteries = False
        self._inputs: dict[str, Any] = modules.load_once("tama.boards.assembly").fit(self)

    @property
    def port(self) -> "SerialLines":
        if self._port is None:
            from tama_drivers.serial_lines import SerialLines

            self._port = SerialLines(self.frame_number)
        return self._port

    def frame_number(self) -> int:
        """USB's. It moves on every millisecond while a computer is awake at the other end."""
        frame: int = machine.mem32[_USB_FRAME]
        return frame

    def open_batteries(self) -> "Batteries":
        if not self.batteries:
            from tama.boards import batteries

            self.batteries = batteries.Batteries(self)
        return self.batteries

    def cable(self) -> "Cable":
        from tama.boards.cable import Cable

        return Cable(self.wiring)

    def is_down(self, button: str) -> bool:
        return bool(self._inputs[button].value() != self._rest)

    def adjust(self, settings: "dict[str, Any]") -> None:
        self._set_to_batteries = settings["batteries"]
        self.lcd.rotate(settings["upside_down"])
        if self.oled:
            self.oled.set_chip(settings["oled"])
        if self.photoresistor:
            self.photoresistor.threshold = settings["threshold"] or 50
        if self._connected:
            self.buzzer.quiet = settings["volume"] == "quiet"

    def start(self, hold_times_ms: "tuple[int, ...]") -> None:
        from tama.boards.sleeper import Sleeper
        from tama.storage import Storage

        self.storage = Storage(self.disable_irq, self.enable_irq)
        self._sleeper = Sleeper(self)
        self.connect(self._sleeper.wake, hold_times_ms)

    async def repeat(self, step: "Callable[[], int]", on_input: "Callable[[], None]") -> None:
        await self._sleeper.repeat(step, on_input)

    def connect(self, wake: "ThreadSafeFlag", hold_times_ms: "tuple[int, ...]") -> None:
        """Start the inputs, whose interrupts set `wake`, and the buzzer."""
        from tama_drivers.button import Button
        from tama_drivers.buzzer import Buzzer

        self.buttons = [
            Button(self._inputs[name], wake, hold_ms, self._rest)
            for name, hold_ms in zip(pins.BUTTONS, hold_times_ms)
        ]
        if not self.wireless:
            self._inputs["usb"].irq(lambda _: wake.set(), hard=True)
        self.light = self._sensor("light", wake)
        self.sound = self._sensor("sound", wake)
        if "buzzer" in self.wiring:
            self.buzzer = Buzzer(PWM(Pin(self.wiring["buzzer"]), freq=1000, duty_u16=0))
        else:
            from tama.boards import absent

            self.buzzer = Buzzer(absent.NOTHING)
        self._connected = True

    def _sensor(self, name: str, wake: "ThreadSafeFlag") -> "Sensor":
        from tama_drivers.sensor import Sensor

        if name in self._inputs:
            return Sensor(self._inputs[name], wake)
        from tama.boards import absent

        return absent.NoSensor(absent.NOTHING, wake)

    def disconnect(self) -> None:
        for pin in self._inputs.values():
            pin.irq(None)
        if self._connected:
            self.buzzer.close()
        if self.oled:  # what it shows now may stay for days
            self.oled.backlight(False)
        self._connected = False

    def led(self, on: bool) -> None:
        if not self.wireless:  # a W's would start the radio, and leave it on
            Pin("LED", Pin.OUT)(on)

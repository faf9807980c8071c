"""A Raspberry Pi Pico of any kind: builds the drivers from a pin map."""

import time

import machine
from machine import PWM, SPI, Pin

from tama import pins
from tama_drivers.pcd8544 import PCD8544

TYPE_CHECKING = False
if TYPE_CHECKING:
    from asyncio import ThreadSafeFlag
    from collections.abc import Callable

    from tama.boards import Clock
    from tama_drivers.serial_lines import SerialLines

_SPI_HZ = 1_000_000  # a quarter of the panel's limit, for long jumper wires
_USB_FRAME = 0x50110048  # the register SOF_RD, on the RP2040 and the RP2350


class Pico:
    """A `tama.boards.Board`. It imports little until `start`, for an early first picture."""

    def __init__(self, wiring: "dict[str, int]") -> None:
        self.wiring = wiring
        self.clock: Clock = time
        self._port: SerialLines | None = None
        self._inputs = {
            name: Pin(wiring[name], Pin.IN, Pin.PULL_UP)
            for name in pins.BUTTONS + ("light", "sound")
        }
        self._led: Pin | None = None
        self._connected = False
        spi = SPI(
            pins.spi_bus(wiring["lcd_clk"]),
            baudrate=_SPI_HZ,
            sck=Pin(wiring["lcd_clk"]),
            mosi=Pin(wiring["lcd_din"]),
            miso=None,  # or the bus claims its default pin
        )
        self.lcd = PCD8544(
            spi,
            ce=Pin(wiring["lcd_ce"], Pin.OUT, value=1),
            dc=Pin(wiring["lcd_dc"], Pin.OUT, value=0),
            rst=Pin(wiring["lcd_rst"], Pin.OUT, value=0),
            backlight=Pin(wiring["backlight"], Pin.OUT, value=0),
        )

    @property
    def port(self) -> "SerialLines":
        if self._port is None:
            from tama_drivers.serial_lines import SerialLines

            self._port = SerialLines(lambda: machine.mem32[_USB_FRAME])
        return self._port

    def is_down(self, button: str) -> bool:
        return not self._inputs[button].value()

    def start(self, hold_times_ms: "tuple[int, ...]") -> None:
        from tama.boards.sleeper import Sleeper
        from tama.storage import Storage

        self.storage = Storage()
        self._sleeper = Sleeper()
        self.connect(self._sleeper.wake, hold_times_ms)

    async def repeat(self, step: "Callable[[], int]", on_input: "Callable[[], None]") -> None:
        await self._sleeper.repeat(step, on_input)

    def connect(self, wake: "ThreadSafeFlag", hold_times_ms: "tuple[int, ...]") -> None:
        """Start the inputs, whose interrupts set `wake`, and the buzzer."""
        from tama_drivers.button import Button
        from tama_drivers.buzzer import Buzzer
        from tama_drivers.sensor import Sensor

        self.buttons = [
            Button(self._inputs[name], wake, hold_ms)
            for name, hold_ms in zip(pins.BUTTONS, hold_times_ms)
        ]
        self.light = Sensor(self._inputs["light"], wake)
        self.sound = Sensor(self._inputs["sound"], wake)
        self.buzzer = Buzzer(PWM(Pin(self.wiring["buzzer"]), freq=1000, duty_u16=0))
        self._connected = True

    def disconnect(self) -> None:
        for pin in self._inputs.values():
            pin.irq(None)
        if self._connected:
            self.buzzer.close()
        self._connected = False

    def led(self, on: bool) -> None:
        if self._led is None:  # on a Pico W, this starts the radio chip, so only on demand
            self._led = Pin("LED", Pin.OUT)
        self._led(on)

"""The virtual breadboard: which GPIO goes to which part."""

import errno
import traceback
from collections.abc import Callable, Mapping

from tama import pins
from tama_host.lcd import Lcd
from tama_host.parts import i2c
from tama_host.parts.oled import Oled
from tama_host.parts.supply import VBUS_GPIO, VSYS_GPIO, PowerViolation, Supply
from tama_host.portable.gpio import COUNT, LED, Bank, Gpio
from tama_host.portable.unsimulated import check_address
from tama_host.sim.clock import VirtualClock
from tama_host.sim.wires import Wire

_RADIO_SELECT = 25
_RADIO_PINS = ("LED", "WL_GPIO0", "WL_GPIO1", "WL_GPIO2", 23)  # the last is its supply
_SLOWEST_BYTE_US = 48  # on a bus with no pull-up resistors, where an OLED's page takes nearly 7 ms


class Breadboard(Bank):
    def __init__(
        self,
        clock: VirtualClock,
        wiring: Mapping[str, int],
        supply: Supply | None = None,
        model: str = "Pico",
    ) -> None:
        super().__init__({number: Wire(clock) for number in range(COUNT)}, wiring)
        self.wires["LED"] = Wire(clock) if model.endswith("W") else self.wires[LED]
        self.model = model
        self.has_radio = model.endswith("W")
        self.supply = supply or Supply(lambda: clock.now_us / 1000)
        self.supply.usb_known = not self.has_radio
        self.clock = clock
        self.find_oled: Callable[[], Oled | None] = lambda: None
        self.find_rtc: Callable[[], i2c.Part | None] = lambda: None
        self.on_mistake: Callable[[Exception], None] = traceback.print_exception  # a handler's
        self.tone_hz = 0
        self.tone_duty = 0  # of 65,536; the last that sounded
        self.on_tone: Callable[[int], None] = lambda hz: None
        self.plug_in(Lcd())
        self.follow_supply()

    def now_us(self) -> int:
        return self.clock.now_us

    def at(self, when_us: int, handler: Callable[[], None]) -> None:
        clock = self.clock

        def ring() -> None:
            if clock.frozen:
                clock.at(clock.frozen_until_us, ring)
            else:
                clock.interrupt(handler)

        clock.at(when_us, ring)

    def report(self, error: Exception) -> None:
        self.on_mistake(error)

    def claim(self, pin: object) -> None:
        if self.has_radio and pin in _RADIO_PINS:
            raise PowerViolation(f"on a W, the pin {pin} starts the radio, which then stays on")

    def follow_supply(self) -> None:
        self.wires[VBUS_GPIO].drive(self.supply.usb and not self.has_radio)

    def percent(self, gpio: int) -> float:
        """What the converter sees. On a W, VSYS reaches it only while the radio is deselected."""
        if gpio != VSYS_GPIO:
            return self.wires[gpio].percent
        cut_off = self.has_radio and not self.wires[_RADIO_SELECT].output
        return 0 if cut_off else self.supply.vsys_percent

    def wire(self, name: str) -> Gpio:
        return self.wires[self.wiring[name]]

    def plug_in(self, lcd: Lcd) -> None:
        self._lcd = lcd
        if "lcd_clk" not in self.wiring:
            return
        self.wire("lcd_dc").on_output = lcd.set_dc
        self.wire("lcd_ce").on_output = lcd.set_ce
        self.wire("lcd_rst").on_output = lcd.set_rst

    def clock_out(self, clk: int, din: int, hz: int, mode: int, data: bytes) -> None:
        if (clk, din) == (self.wiring.get("lcd_clk"), self.wiring.get("lcd_din")):
            self._lcd.receive(data, hz, mode)

    def i2c_write(
        self, gpios: tuple[int, int], hz: int, timeout_us: int, address: int, data: bytes
    ) -> None:
        part = self._address(gpios, hz, timeout_us, address, len(data))
        for value in data:
            part.receive(value)

    def i2c_read(
        self, gpios: tuple[int, int], hz: int, timeout_us: int, address: int, count: int
    ) -> bytes:
        part = self._address(gpios, hz, timeout_us, address, count)
        return bytes(part.send() for _ in range(count))

    def _address(
        self, gpios: tuple[int, int], hz: int, timeout_us: int, address: int, count: int
    ) -> i2c.Part:
        """The timeout is for the whole transfer, and must allow for the slowest bus."""
        check_address(address)
        wired = gpios == pins.i2c_pins(dict(self.wiring))
        parts = (self.find_oled(), self.find_rtc()) if wired else ()
        if i2c.jammed(parts) or (1 + count) * _SLOWEST_BYTE_US > timeout_us:
            self.clock.sleep_us(timeout_us)
            raise OSError(errno.ETIMEDOUT, "ETIMEDOUT")
        if not (part := i2c.addressed(parts, address, hz)):
            raise OSError(errno.EIO, "EIO")
        return part

    def pwm_changed(self) -> None:
        if "buzzer" in self.wiring:
            hz, duty = self.wave(self.wiring["buzzer"])
            self.tone_duty = duty or self.tone_duty
            self.set_tone(self.wiring["buzzer"], hz if duty else 0)

    def set_tone(self, gpio: int | str, hz: int) -> None:
        if gpio == self.wiring.get("buzzer") and hz != self.tone_hz:
            self.tone_hz = hz
            self.on_tone(hz)

"""The virtual breadboard: which GPIO goes to which part."""

import errno
from collections.abc import Callable, Mapping

from tama import pins
from tama_host.lcd import Lcd
from tama_host.parts import i2c
from tama_host.parts.oled import Oled
from tama_host.parts.supply import VBUS_GPIO, VSYS_GPIO, Supply
from tama_host.sim.clock import VirtualClock
from tama_host.sim.wires import Wire

_RADIO_SELECT = 25
_SLOWEST_BYTE_US = 48  # on a bus with no pull-up resistors, where an OLED's page takes nearly 7 ms


class Breadboard:
    def __init__(
        self,
        clock: VirtualClock,
        wiring: Mapping[str, int],
        supply: Supply | None = None,
        model: str = "Pico",
    ) -> None:
        self.model = model
        self.has_radio = model.endswith("W")
        self.supply = supply or Supply(lambda: clock.now_us / 1000)
        self.supply.usb_known = not self.has_radio
        self._wiring = wiring
        self.clock = clock
        self.find_oled: Callable[[], Oled | None] = lambda: None
        self.find_rtc: Callable[[], i2c.Part | None] = lambda: None
        gpios: list[int | str] = [*range(30), "LED"]
        self.wires = {gpio: Wire(clock) for gpio in gpios}
        self.tone_hz = 0
        self.tone_duty = 0  # of 65,536; the last that sounded
        self.on_tone: Callable[[int], None] = lambda hz: None
        self.plug_in(Lcd())
        self.follow_supply()

    def follow_supply(self) -> None:
        self.wires[VBUS_GPIO].drive(self.supply.usb and not self.has_radio)

    def percent(self, gpio: int | str) -> float:
        """What the converter sees. On a W, VSYS reaches it only while the radio is deselected."""
        if gpio != VSYS_GPIO:
            return self.wires[gpio].percent
        cut_off = self.has_radio and not self.wires[_RADIO_SELECT].output
        return 0 if cut_off else self.supply.vsys_percent

    def wire(self, name: str) -> Wire:
        return self.wires[self._wiring[name]]

    def plug_in(self, lcd: Lcd) -> None:
        self._lcd = lcd
        if "lcd_clk" not in self._wiring:
            return
        self.wire("lcd_dc").on_output = lcd.set_dc
        self.wire("lcd_ce").on_output = lcd.set_ce
        self.wire("lcd_rst").on_output = lcd.set_rst

    def clock_out(self, clk: int | str, din: int | str, hz: int, mode: int, data: bytes) -> None:
        if (clk, din) == (self._wiring.get("lcd_clk"), self._wiring.get("lcd_din")):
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
        wired = gpios == pins.i2c_pins(dict(self._wiring))
        parts = (self.find_oled(), self.find_rtc()) if wired else ()
        if i2c.jammed(parts) or (1 + count) * _SLOWEST_BYTE_US > timeout_us:
            self.clock.sleep_us(timeout_us)
            raise OSError(errno.ETIMEDOUT, "ETIMEDOUT")
        if not (part := i2c.addressed(parts, address, hz)):
            raise OSError(errno.EIO, "EIO")
        return part

    def set_tone(self, gpio: int | str, hz: int) -> None:
        if gpio == self._wiring.get("buzzer") and hz != self.tone_hz:
            self.tone_hz = hz
            self.on_tone(hz)

    def power_off(self) -> None:
        for wire in self.wires.values():
            wire.power_off()
        if "buzzer" in self._wiring:
            self.set_tone(self._wiring["buzzer"], 0)

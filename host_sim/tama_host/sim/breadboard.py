"""The virtual breadboard: which GPIO goes to which part."""

import errno
from collections.abc import Callable, Mapping

from tama import pins
from tama_host.lcd import Lcd
from tama_host.oled import Oled
from tama_host.sim.clock import VirtualClock
from tama_host.sim.wires import Wire


class Breadboard:
    def __init__(self, clock: VirtualClock, wiring: Mapping[str, int]) -> None:
        self._wiring = wiring
        self.clock = clock
        self.find_oled: Callable[[], Oled | None] = lambda: None
        gpios: list[int | str] = [*range(30), "LED"]
        self.wires = {gpio: Wire(clock) for gpio in gpios}
        self.tone_hz = 0
        self.tone_duty = 0  # of 65,536; the last that sounded
        self.on_tone: Callable[[int], None] = lambda hz: None
        self.plug_in(Lcd())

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
        oled = self.find_oled() if gpios == pins.i2c_pins(dict(self._wiring)) else None
        if oled and oled.jammed:
            self.clock.sleep_us(timeout_us)
            raise OSError(errno.ETIMEDOUT)
        if not (oled and oled.start(address, hz)):
            raise OSError(errno.EIO)
        for value in data:
            oled.receive(value)

    def set_tone(self, gpio: int | str, hz: int) -> None:
        if gpio == self._wiring.get("buzzer") and hz != self.tone_hz:
            self.tone_hz = hz
            self.on_tone(hz)

    def power_off(self) -> None:
        for wire in self.wires.values():
            wire.power_off()
        if "buzzer" in self._wiring:
            self.set_tone(self._wiring["buzzer"], 0)

"""The five wires from the emulated chip to the LCD model."""

from collections.abc import Callable, Mapping

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.rp2040 import RP2040

from tama import pins
from tama_host.lcd import Lcd

_SPI_FUNCTION = 1
# rp2040py numbers the two modes with an idle-high clock the other way round.
_TRUE_MODE = (0, 1, 3, 2)


class LcdBus:
    """A byte takes eight clocks, and the LCD reads DC and CE with its last bit."""

    def __init__(
        self, mcu: RP2040, wiring: Mapping[str, int], lcd: Lcd, on_byte: Callable[[], None]
    ) -> None:
        self._lcd = lcd
        self._on_byte = on_byte
        self._clk = mcu.gpio[wiring["lcd_clk"]]
        self._din = mcu.gpio[wiring["lcd_din"]]
        self._spi = mcu.spi[pins.spi_bus(wiring["lcd_clk"])]
        self._spi.on_transmit = self._start_byte
        self._last_bit = mcu.clock.create_alarm(self._finish_byte)
        self._byte = 0
        self._follow(mcu, wiring["lcd_dc"], lcd.set_dc)
        self._follow(mcu, wiring["lcd_ce"], lcd.set_ce)
        self._follow(mcu, wiring["lcd_rst"], lcd.set_rst)

    @staticmethod
    def _follow(mcu: RP2040, gpio: int, set_level: Callable[[bool], None]) -> None:
        def changed(state: GPIOPinState, _before: GPIOPinState) -> None:
            if state in (GPIOPinState.LOW, GPIOPinState.HIGH):  # a floating wire keeps its level
                set_level(state == GPIOPinState.HIGH)

        mcu.gpio[gpio].add_listener(changed)

    def _start_byte(self, value: int) -> None:
        self._byte = value
        self._last_bit.schedule(8e9 / self._spi.clock_frequency)

    def _finish_byte(self) -> None:
        spi = self._spi
        if self._clk.function_select == self._din.function_select == _SPI_FUNCTION:
            before = self._lcd.bytes_received
            self._lcd.receive(bytes((self._byte,)), spi.clock_frequency, _TRUE_MODE[spi.spi_mode])
            if self._lcd.bytes_received != before:
                self._on_byte()
        spi.complete_transmit(0)

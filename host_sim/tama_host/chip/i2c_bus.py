"""The two wires from the emulated chip to the models of an OLED and a clock chip."""

from collections.abc import Callable

from rp2040py.peripherals.i2c import R_TX_EMPTY, I2CMode
from rp2040py.rp2040 import RP2040

from tama import pins
from tama_host.chip.processor import CLOCK_HZ
from tama_host.parts import i2c
from tama_host.parts.oled import Oled

_I2C_FUNCTION = 3


class I2cBus:
    """A byte takes nine clocks. `find` and `find_rtc` give what is plugged in just now, if any."""

    def __init__(
        self,
        mcu: RP2040,
        gpios: tuple[int, int],
        find: Callable[[], Oled | None],
        on_byte: Callable[[], None],
        find_rtc: Callable[[], i2c.Part | None] = lambda: None,
    ) -> None:
        self._pins = [mcu.gpio[gpio] for gpio in gpios]
        self._find = find
        self._find_rtc = find_rtc
        self._on_byte = on_byte
        self._i2c = block = mcu.i2c[pins.i2c_bus(gpios[0])]
        block.on_connect = self._start_address
        block.on_write_byte = self._start_byte
        block.on_read_byte = lambda acknowledge: self._start_byte(0xFF)
        self._part: i2c.Part | None = None  # the one that answered
        self._last_bit = mcu.clock.create_alarm(self._finish)
        self._value = 0
        self._addressing = self._writing = self._stalled = False

    @property
    def _clock_hz(self) -> float:
        return float(CLOCK_HZ / (self._i2c.scl_low_period + self._i2c.scl_high_period))

    def _start_address(self, address: int, mode: I2CMode) -> None:
        self._writing = mode == I2CMode.WRITE
        self._start_byte(address)
        self._addressing = True

    def _start_byte(self, value: int) -> None:
        self._value, self._addressing = value, False
        self._last_bit.schedule(9e9 / self._clock_hz)

    def _finish(self) -> None:
        wired = all(pin.function_select == _I2C_FUNCTION for pin in self._pins)
        parts = (self._find(), self._find_rtc()) if wired else ()
        part = self._part if self._part in parts and self._part and self._part.connected else None
        if i2c.jammed(parts):
            self._stalled = True
            self._last_bit.schedule(1e6)
        elif self._stalled:
            # The firmware gave up long ago, but rp2040py would carry on with that transfer.
            self._stalled = False
            self._i2c._tx_fifo.reset()
            self._i2c.complete_stop()
        elif self._addressing:
            self._part = i2c.addressed(parts, self._value, self._clock_hz)
            self._answer(self._i2c.complete_connect, bool(self._part))
        elif not self._writing:
            self._i2c.complete_read(part.send() if part else 0xFF)
        elif part:
            part.receive(self._value)
            if part is self._find():
                self._on_byte()
            self._i2c.complete_write(True)
        else:
            self._answer(self._i2c.complete_write, False)

    def _answer(self, complete: Callable[[bool], None], acknowledged: bool) -> None:
        complete(acknowledged)
        if not acknowledged:  # rp2040py empties the queue without saying so, and the SDK waits
            self._i2c._set_interrupts(R_TX_EMPTY)

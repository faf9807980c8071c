"""The emulated chip's spare pins: what is put on them, and what its registers say of them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.rp2040 import RP2040

from tama_host.chip.inputs import InputPin
from tama_host.device import Signal
from tama_host.portable import gpio

if TYPE_CHECKING:
    from tama_host.portable.gpio import Use

_TEMPERATURE_CHANNEL = 4
_PWM_ENABLE, _PWM_INVERT_A = 1, 4
_LONGEST_BIT_NANOS = 3000  # of a NeoPixel's; Python cannot work a pin that fast
_LATCH_NANOS = 50_000  # a strip shows what it has after such a rest


class _SparePin(InputPin):
    """rp2040py reads only what comes from outside, but a real pin also reads its own output."""

    def __init__(self, mcu: RP2040, number: int) -> None:
        super().__init__(mcu, number)
        self.pixels = b""
        self._clock = mcu.clock
        self._high = False
        self._rose_nanos = 0.0
        self._period_nanos = 0.0  # of a NeoPixel's bit
        self._widths: list[float] = []  # of the pulses in the last burst
        self._pin.set_input_value(False)
        self._pin.add_listener(self._on_state)

    def _toggle(self) -> None:
        self._set(not self._level)
        self._edge.schedule(self._nanos_at[bool(self._level)])

    def _set(self, level: bool | None) -> None:
        self._level, pin = level, self._pin
        high = pin.pullup_enabled and not pin.pulldown_enabled if level is None else level
        if pin.output_enable:
            high = pin.output_value
        if high != self._high:
            self._high = high
            pin.set_input_value(high)

    def _on_state(self, state: GPIOPinState, before: GPIOPinState) -> None:
        self._set(self._level)
        if self._pin.function_select != gpio.SIO:
            return
        nanos = self._clock.nanos - self._rose_nanos
        if state == GPIOPinState.HIGH:
            self._rose_nanos = self._clock.nanos
            if nanos > _LATCH_NANOS:
                self._widths = []
            elif len(self._widths) == 1:
                self._period_nanos = nanos
        elif before == GPIOPinState.HIGH and nanos < _LONGEST_BIT_NANOS:
            self._widths.append(nanos)
            if len(self._widths) % 8 == 0:
                bits = "".join("01"[2 * width > self._period_nanos] for width in self._widths[-8:])
                self.pixels = self.pixels[: len(self._widths) // 8 - 1] + bytes([int(bits, 2)])


class SparePins(gpio.Bank):
    """The wire does not tell how many colours a NeoPixel has, so each is taken to have three."""

    def __init__(self, mcu: RP2040, wiring: Mapping[str, int]) -> None:
        super().__init__({number: gpio.Gpio() for number in range(gpio.COUNT)}, wiring)
        self._mcu = mcu
        self.asked = {*gpio.HEADER, gpio.LED} - {*wiring.values()}
        self._pins = {number: _SparePin(mcu, number) for number in self.asked}
        room_percent = 100 * gpio.ROOM_VOLTS / gpio.SUPPLY_VOLTS
        mcu.adc.channel_values[_TEMPERATURE_CHANNEL] = gpio.converted(room_percent)
        self._convert, mcu.adc.on_adc_read = mcu.adc.on_adc_read, self._on_adc_read

    def put(self, number: int, signal: Signal, percent: float, since_nanos: float = 0) -> None:
        self._pins[number].drive(signal, since_nanos)
        self.wires[number].percent = percent
        if number in gpio.ANALOGUE:
            self._mcu.adc.channel_values[gpio.ANALOGUE.index(number)] = gpio.converted(percent)

    def spare_pins(self) -> "dict[int, Use]":
        for number, spare in self._pins.items():
            wire, pin = self.wires[number], self._mcu.gpio[number]
            wire.function, wire.trigger = pin.function_select, pin.irq_enable_mask
            wire.pull = pin.pullup_enabled * gpio.PULL_UP | pin.pulldown_enabled * gpio.PULL_DOWN
            wire.is_output, wire.latch = pin.output_enable, pin.output_value
            wire.signal, wire.pixels = spare._high, spare.pixels
        for counter, channel in zip(self.slices, self._mcu.pwm.channels, strict=True):
            counter.enabled = bool(channel.csr & _PWM_ENABLE)
            counter.divider, counter.top = channel.div, channel.top
            counter.levels = [channel.cc & 0xFFFF, channel.cc >> 16 & 0xFFFF]
            counter.inverted = [bool(channel.csr & _PWM_INVERT_A << side) for side in (0, 1)]
        return super().spare_pins()

    def _on_adc_read(self, channel: int) -> None:
        if channel < len(gpio.ANALOGUE):
            self.wires[gpio.ANALOGUE[channel]].sampled = True
        self._convert(channel)

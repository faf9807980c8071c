"""`machine`'s Pin, ADC, PWM, Timer and UART, which behave as on MicroPython's rp2 port."""

from tama import pins
from tama_host.portable import gpio, unsimulated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NAMED = {f"GP{number}": number for number in gpio.HEADER + (gpio.LED,)}
_NAMED["LED"] = gpio.LED
_NAMED.update({f"GPIO{number}": number for number in range(gpio.COUNT)})
_MODES = ("IN", "OUT", "OPEN_DRAIN", "ALT")
_PULLS = ("", ", pull=PULL_UP", ", pull=PULL_DOWN", ", pull=PULL_UP|PULL_DOWN")
_FUNCTIONS = {1: "SPI", gpio.UART: "UART", gpio.I2C: "I2C", gpio.PWM: "PWM"}
_MOST_STEPS = 65534  # of a PWM period
_CABLE_BAUD = 38_400
_USB_FRAME = 0x50110048
_PIN_CONTROLS = (0x400140, 0x400280)  # IO_BANK0 of the RP2040 and of the RP2350, over 256
_UNSET = -1
_READ = object()  # no argument was given; None is a low level, or no handler


def create(bank: gpio.Bank) -> "dict[str, Any]":
    """The classes by name, working on these pins."""
    kinds = (Pin, ADC, PWM, Timer, UART)
    made: dict[str, Any] = {k.__name__: type(k.__name__, (k,), {"_bank": bank}) for k in kinds}
    made["Pin"].board = made["Pin"].cpu = _NamedPins(made["Pin"], bank)
    return made


def number_of(pin: object) -> int:
    """Of a Pin, a number or a name."""
    if isinstance(pin, Pin):
        return pin.id
    if isinstance(pin, str):
        if pin not in _NAMED:
            raise ValueError(f'unknown named pin "{pin}"')
        return _NAMED[pin]
    if type(pin) is not int or not 0 <= pin < gpio.COUNT:
        raise ValueError("invalid pin")
    return pin


def _whole(value: object) -> int:
    if not isinstance(value, (int, bool)):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    return int(value)


def _rounded(numerator: int, denominator: int) -> int:
    return (numerator + denominator // 2) // denominator


class _NamedPins:
    """`Pin.board.GP2` is a Pin. Any other name is the bank's, for programs on the host."""

    def __init__(self, make: "Callable[[str], Pin]", bank: gpio.Bank) -> None:
        self._make, self._bank = make, bank

    def __getattr__(self, name: str) -> "Any":
        return self._make(name) if name in _NAMED else getattr(self._bank, name)


class _Irq:
    def __init__(self, wire: gpio.Gpio) -> None:
        self._wire = wire

    def flags(self) -> int:
        return self._wire.flags

    def trigger(self, edges: "int | None" = None) -> int:
        before = self._wire.trigger
        if edges is not None:
            self._wire.set_trigger(edges)
        return before


class Pin:
    IN, OUT, OPEN_DRAIN, ALT = range(4)
    PULL_UP, PULL_DOWN = gpio.PULL_UP, gpio.PULL_DOWN
    IRQ_FALLING, IRQ_RISING = gpio.FALLING, gpio.RISING
    ALT_SPI, ALT_UART, ALT_I2C, ALT_PWM, ALT_SIO, ALT_PIO0, ALT_PIO1, ALT_GPCK, ALT_USB = range(
        1, 10
    )
    board: "_NamedPins"
    _bank: gpio.Bank

    def __init__(
        self, id: object, mode: object = None, pull: object = None, *, value: object = None,
        alt: int = gpio.SIO,
    ) -> None:  # fmt: skip
        self._bank.claim(id)
        self.id = number_of(id)
        self._wire = self._bank.take(self.id)
        if (mode, pull) != (None, None):
            self.init(mode, pull, value=value, alt=alt)

    def init(
        self, mode: object = None, pull: object = None, *, value: object = None, alt: int = gpio.SIO
    ) -> None:
        wire = self._wire
        before = wire.level()
        if mode is not None:
            mode = _whole(mode)
            if mode == Pin.ALT and alt == gpio.NO_FUNCTION:
                raise ValueError(f"invalid pin af: {alt}")
            wire.function = gpio.SIO if mode in (Pin.IN, Pin.OUT, Pin.OPEN_DRAIN) else _whole(alt)
            wire.open_drain = mode == Pin.OPEN_DRAIN
            if wire.open_drain:
                wire.latch, wire.is_output = False, value is not None and not value
            elif mode == Pin.IN:
                wire.is_output = False
            elif mode == Pin.OUT:
                wire.latch, wire.is_output = wire.latch if value is None else bool(value), True
        wire.pull = 0 if pull is None else _whole(pull) & 3
        wire.settle(before)

    def value(self, level: object = _READ) -> "int | None":
        wire = self._wire
        before = wire.level()
        if level is _READ:
            return int(before)
        if wire.open_drain:
            wire.is_output = not level
        else:
            wire.latch = bool(level)
        wire.settle(before)
        return None

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    high, low = on, off

    def toggle(self) -> None:
        wire = self._wire
        self.value(wire.is_output if wire.open_drain else not wire.latch)

    def irq(
        self, handler: "Any" = _READ, trigger: int = gpio.FALLING | gpio.RISING, hard: bool = False
    ) -> _Irq:
        def handle() -> None:
            if not self._bank.call(handler, self, hard):
                self.irq(None)

        if handler is not _READ:
            self._wire.set_interrupt(None if handler is None else handle, _whole(trigger))
        return _Irq(self._wire)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pin) and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        wire = self._wire
        mode, alt = Pin.OPEN_DRAIN if wire.open_drain else int(wire.is_output), ""
        if wire.function != gpio.SIO:
            mode, alt = Pin.ALT, f", alt={_FUNCTIONS.get(wire.function, wire.function)}"
        return f"Pin(GPIO{self.id}, mode={_MODES[mode]}{_PULLS[wire.pull]}{alt})"


class ADC:
    CORE_TEMP = 4
    _bank: gpio.Bank

    def __init__(self, source: object) -> None:
        if type(source) is int and 0 <= source <= ADC.CORE_TEMP:
            self._channel = source
            return
        number = number_of(source)
        self._channel = number - gpio.ANALOGUE[0]
        if self._channel < 0:
            raise ValueError("Pin doesn't have ADC capabilities")
        wire = self._bank.take(number)
        wire.function, wire.pull = gpio.NO_FUNCTION, 0

    def read_u16(self) -> int:
        if self._channel == ADC.CORE_TEMP:
            percent = 100 * gpio.ROOM_VOLTS / gpio.SUPPLY_VOLTS
        else:
            number = gpio.ANALOGUE[0] + self._channel
            self._bank.take(number).sampled = True
            percent = self._bank.percent(number)
        raw = gpio.converted(percent)
        return raw << 4 | raw >> 8

    def __repr__(self) -> str:
        return f"<ADC channel={self._channel}>"


class PWM:
    _bank: gpio.Bank

    def __init__(self, pin: object, *setup: "Any", **named: "Any") -> None:
        number = number_of(pin)
        self._index, self._channel = number >> 1 & 7, number & 1
        self._slice = self._bank.slices[self._index]
        self._slice.inverted[self._channel] = False
        self._slice.duties[self._channel] = None
        self.init(*setup, **named)
        self._bank.take(number).function = gpio.PWM
        self._bank.pwm_changed()

    def init(
        self, freq: int = _UNSET, *, duty_u16: int = _UNSET, duty_ns: int = _UNSET,
        invert: int = _UNSET,
    ) -> None:  # fmt: skip
        if _whole(freq) != _UNSET:
            self._set_freq(freq)
        for duty, in_ns in ((duty_u16, False), (duty_ns, True)):
            if _whole(duty) != _UNSET:
                self._slice.duties[self._channel] = duty, in_ns
        if _whole(invert) != _UNSET:
            self._slice.inverted[self._channel] = bool(invert)
        self._start()

    def deinit(self) -> None:
        self._slice.enabled = False
        self._bank.pwm_changed()

    def freq(self, hz: "int | None" = None) -> "int | None":
        if hz is None:
            return self._slice.hz() if self._slice.has_freq else 0
        self._set_freq(_whole(hz))
        self._start()
        return None

    def duty_u16(self, duty: "int | None" = None) -> "int | None":
        if duty is None:
            return self._slice.duty_u16(self._channel) if self._is_set() else 0
        self._slice.duties[self._channel] = _whole(duty), False
        self._start()
        return None

    def duty_ns(self, duty: "int | None" = None) -> "int | None":
        if duty is None:
            level = self._slice.levels[self._channel]
            return _rounded(level * 1_000_000_000, self._step_hz()) if self._is_set() else 0
        self._slice.duties[self._channel] = _whole(duty), True
        self._start()
        return None

    def _is_set(self) -> bool:
        return self._slice.has_freq and self._slice.duties[self._channel] is not None

    def _step_hz(self) -> int:
        return _rounded(16 * gpio.CLOCK_HZ, self._slice.divider)

    def _set_freq(self, hz: int) -> None:
        """With the smallest divider that will do, for the finest duty."""
        divider = max(16, -(-16 * gpio.CLOCK_HZ // (_MOST_STEPS * max(1, hz))))
        if divider >= 256 * 16:
            raise ValueError("freq too small")
        steps = _rounded(16 * gpio.CLOCK_HZ, divider * hz)
        if not steps:
            raise ValueError("freq too large")
        self._slice.divider, self._slice.top, self._slice.has_freq = divider, steps - 1, True

    def _start(self) -> None:
        counter = self._slice
        steps = counter.top + 1
        for channel in (0, 1):
            if asked := counter.duties[channel]:
                duty, in_ns = asked
                if in_ns:
                    level = min(steps, _rounded(duty * self._step_hz(), 1_000_000_000))
                else:  # a negative duty wraps round
                    level = (min(duty, 65535) * steps + 32767 & 0xFFFFFFFF) // 65535
                counter.levels[channel] = level & 0xFFFF
                counter.enabled = counter.has_freq
        self._bank.pwm_changed()

    def __repr__(self) -> str:
        invert = int(self._slice.inverted[self._channel])
        return f"<PWM slice={self._index} channel={self._channel} invert={invert}>"


class Timer:
    ONE_SHOT, PERIODIC = 0, 1
    _bank: gpio.Bank

    def __init__(self, id: int = -1, **named: "Any") -> None:
        if _whole(id) != -1:
            raise ValueError("Timer doesn't exist")
        self._plan = 0  # an alarm of an earlier plan is void
        self._mode, self._period_us = Timer.ONE_SHOT, 0
        if named:
            self.init(**named)

    def init(
        self, *, mode: int = 1, callback: "Callable[[Timer], object] | None" = None,
        period: int = 0xFFFFFFFF, tick_hz: int = 1000, freq: "float | None" = None,
        hard: bool = False,
    ) -> None:  # fmt: skip
        self.deinit()
        period_us = _whole(period) * 1_000_000 // _whole(tick_hz)
        period_us = max(1, period_us if freq is None else int(1_000_000 / freq))
        self._mode, self._period_us = _whole(mode), period_us
        bank, plan = self._bank, self._plan
        start_us = bank.now_us()

        def ring() -> None:
            if plan != self._plan:
                return
            if mode != Timer.ONE_SHOT:  # turns that it was too late for are lost
                now_us = bank.now_us()
                bank.at(now_us + period_us - (now_us - start_us) % period_us, ring)
            if callback and not bank.call(callback, self, hard):
                self.deinit()

        bank.at(start_us + period_us, ring)

    def deinit(self) -> None:
        self._plan += 1

    def __repr__(self) -> str:
        mode = "ONE_SHOT" if self._mode == Timer.ONE_SHOT else "PERIODIC"
        return f"Timer(mode={mode}, tick_hz=1000000, period={self._period_us})"


class UART:
    """Only as the game uses it, for the cable to a friend."""

    _bank: gpio.Bank

    def __init__(self, id: int = 0, baudrate: int = 0, **named: "Any") -> None:
        bank = self._bank
        tx, rx = pins.cable_pins(dict(bank.wiring))
        asked = {name: getattr(pin, "id", pin) for name, pin in named.items()}
        if (id, baudrate, asked) != (pins.uart_bus(tx), _CABLE_BAUD, {"tx": tx, "rx": rx}):
            unsimulated.refuse("machine.UART")
        for number in (tx, rx):
            bank.wires[number].function = gpio.UART
        bank.from_cable = bytearray()

    def write(self, data: bytes) -> int:
        self._bank.on_cable(bytes(data))
        return len(data)

    def any(self) -> int:
        return len(self._bank.from_cable)

    def read(self, count: int) -> "bytes | None":
        bank = self._bank
        data, bank.from_cable = bank.from_cable[:count], bank.from_cable[count:]
        return bytes(data) or None

    def deinit(self) -> None:
        pass


class Registers:
    """`mem32`, as far as the firmware uses it: for USB's frame number, and to free a pin."""

    def __init__(self, bank: gpio.Bank, usb_frame: "Callable[[], int]") -> None:
        self._bank = bank
        self._usb_frame = usb_frame

    def __getitem__(self, address: int) -> int:
        if address != _USB_FRAME:
            unsimulated.refuse(f"machine.mem32[{address:#x}]")
        return self._usb_frame()

    def __setitem__(self, address: int, value: int) -> None:
        page, offset = divmod(address, 256)
        if page not in _PIN_CONTROLS or offset % 8 != 4 or value != gpio.NO_FUNCTION:
            unsimulated.refuse("Writing to machine.mem32")
        self._bank.wires[offset // 8].function = value

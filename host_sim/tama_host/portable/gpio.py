"""The RP2040's pins and PWM slices as state, which `portable.peripherals` works as a Pico does."""

from tama import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    Use = tuple[str, Any]  # a kind and its value: see `Device.spare_pins`

COUNT = 30
LED = 25
ANALOGUE = (26, 27, 28)
HEADER = tuple(range(23)) + ANALOGUE  # those that a wire can reach
SUPPLY_VOLTS = 3.3
CLOCK_HZ = 125_000_000
ROOM_VOLTS = 0.7163  # from the temperature sensor at 21 °C (RP2040 datasheet, 4.9.5)

UART, I2C, PWM, SIO, NO_FUNCTION = 2, 3, 4, 5, 31
PULL_UP, PULL_DOWN = 1, 2
FALLING, RISING = 4, 8

_QUEUE_DEPTH = 8  # of MicroPython's scheduler


def name(gpio: int) -> str:
    return "LED" if gpio == LED else f"GP{gpio}"


def converted(percent: float) -> int:
    """The converter's 12 bits for this share of the supply."""
    return round(4095 * percent / 100)


def refusal(wiring: "Mapping[str, int]", gpio: int) -> str:
    """Why nothing of the owner's can be connected to a pin, or ""."""
    for wire, taken in wiring.items():
        if taken == gpio:
            return f"GP{gpio} is not spare: the game uses it for {wire}"
    return "" if gpio in HEADER else f"a Pico has no leg for {name(gpio)}"


class Gpio:
    """One pin: what the outside puts on it, what the program drives, and its interrupt."""

    def __init__(self) -> None:
        self.signal: Any = None  # the level from outside, or None for an open circuit
        self.percent = 0.0  # of the supply, as the analogue converter sees it
        self.on_output: Callable[[bool], None] | None = None
        self.power_off()

    def power_off(self) -> None:
        self.function = NO_FUNCTION
        self.pull = PULL_DOWN
        self.latch = self.is_output = self.open_drain = False
        self.sampled = False  # the converter has read it
        self.pixels = b""  # the last that went to a strip of NeoPixels
        self.pixel_bytes = 3
        self.handler: Callable[[], None] | None = None
        self.trigger = self.flags = 0

    @property
    def output(self) -> "bool | None":
        return self.latch if self.is_output and self.function == SIO else None

    @property
    def pull_up(self) -> bool:
        return self.pull == PULL_UP

    def level(self) -> bool:
        if self.is_output and self.function == SIO:
            return self.latch
        return self.pull_up if self.signal is None else self.outside()

    def outside(self) -> bool:
        return bool(self.signal)

    def drive(self, signal: "Any") -> None:
        before = self.level()
        self.signal = signal
        self.settle(before)

    def settle(self, before: bool) -> None:
        """Call it after a change, with the level before that."""
        if self.on_output and self.is_output:
            self.on_output(self.latch)
        if self.trigger and self.level() != before:
            self.edge()

    def edge(self) -> None:
        if flags := self.trigger & (RISING if self.level() else FALLING):
            self.flags = flags
            self.interrupt()

    def interrupt(self) -> None:
        if self.handler:
            self.handler()

    def write(self, high: bool) -> None:
        """Make it an output at that level."""
        before = self.level()
        self.function, self.is_output, self.latch = SIO, True, high
        self.settle(before)

    def set_interrupt(self, handler: "Callable[[], None] | None", trigger: int) -> None:
        self.handler = handler
        self.set_trigger(trigger if handler else 0)

    def set_trigger(self, trigger: int) -> None:
        self.trigger, self.flags = trigger, 0


class Slice:
    """A PWM counter with two channels. Pins 2n, 2n + 1 and those 16 higher share slice n."""

    def __init__(self) -> None:
        self.enabled = self.has_freq = False
        self.divider, self.top = 16, 0xFFFF  # the divider is in sixteenths
        self.levels = [0, 0]
        self.inverted = [False, False]
        self.duties: list[tuple[int, bool] | None] = [None, None]  # as asked, and whether in ns

    def hz(self) -> int:
        period = self.divider * (self.top + 1)
        return (16 * CLOCK_HZ + period // 2) // period

    def duty_u16(self, channel: int) -> int:
        steps = self.top + 1
        return (self.levels[channel] * 65535 + steps // 2) // steps


class Bank:
    """All the pins. A subclass gives them time, and a place to print a handler's mistake."""

    def __init__(self, wires: "dict[Any, Gpio]", wiring: "Mapping[str, int]" = pins.STANDARD):
        self.wires = wires
        self.wiring = wiring
        self.slices = [Slice() for _ in range(8)]
        self.on_cable: Callable[[bytes], None] = lambda data: None  # the UART has sent this
        self.from_cable = bytearray()  # what the UART has yet to read
        self.asked: set[int] = set()  # the spare pins that the program has asked for
        self._queue: list[tuple[Callable[[Any], object], Any]] = []
        self._busy = False

    def now_us(self) -> int:
        raise NotImplementedError

    def at(self, when_us: int, handler: "Callable[[], None]") -> None:
        """Interrupt the program at that time."""
        raise NotImplementedError

    def report(self, error: Exception) -> None:
        raise NotImplementedError

    def pwm_changed(self) -> None:
        pass

    def claim(self, pin: object) -> None:
        """The program asks for a Pin by this number or name."""

    def take(self, gpio: int) -> Gpio:
        if gpio not in self.wiring.values() and (gpio in HEADER or gpio == LED):
            self.asked.add(gpio)
        return self.wires[gpio]

    def percent(self, gpio: int) -> float:
        return self.wires[gpio].percent

    def power_off(self) -> None:
        for wire in self.wires.values():
            wire.power_off()
        self.slices = [Slice() for _ in self.slices]
        self.asked.clear()
        self._queue.clear()
        self._busy = False
        self.pwm_changed()

    def call(self, handler: "Callable[[Any], object]", argument: object, hard: bool) -> bool:
        """Run an interrupt's handler. Returns False if it must not run again.

        A mistake is printed, and the program goes on. Soft handlers wait for each other.
        """
        if hard:
            return self._run(handler, argument)
        if len(self._queue) < _QUEUE_DEPTH:
            self._queue.append((handler, argument))
        self._run_queue()
        return True

    def _run_queue(self) -> None:
        if self._busy:
            return
        self._busy = True
        try:
            for _ in range(len(self._queue)):  # no more, or a slow one would never let go
                self._run(*self._queue.pop(0))
        finally:
            self._busy = False
        if self._queue:
            self.at(self.now_us(), self._run_queue)

    def _run(self, handler: "Callable[[Any], object]", argument: object) -> bool:
        try:
            handler(argument)
        except Exception as error:
            self.report(error)
            return False
        return True

    def wave(self, gpio: int) -> "tuple[int, int]":
        """The Hz and the duty of 65,535 that PWM puts on a pin, or zeros."""
        counter, channel = self.slices[gpio >> 1 & 7], gpio & 1
        if not (counter.enabled and self.wires[gpio].function == PWM):
            return 0, 0
        duty = min(65535, counter.duty_u16(channel))
        return counter.hz(), 65535 - duty if counter.inverted[channel] else duty

    def spare_pins(self) -> "dict[int, Use]":
        """Those that the program has set up, and that are not the game's."""
        found = {}
        for gpio in self.asked:
            wire = self.wires[gpio]
            touched = wire.function != NO_FUNCTION or wire.pull != PULL_DOWN
            wanted = touched or wire.trigger or wire.sampled
            if wanted and (use := self._use(gpio)):
                found[gpio] = use
        return found

    def _use(self, gpio: int) -> "Use | None":
        wire = self.wires[gpio]
        if wire.function == PWM:
            return "pwm", self.wave(gpio)
        if wire.function not in (SIO, NO_FUNCTION):
            return None
        if wire.output is not None and wire.pixels:
            data, size = wire.pixels, wire.pixel_bytes
            lights = (data[at : at + size] for at in range(0, len(data) - size + 1, size))
            return "neopixel", tuple((each[1], each[0]) + tuple(each[2:]) for each in lights)
        if wire.output is not None:
            return "output", int(wire.latch)
        if wire.sampled or (gpio in ANALOGUE and wire.function == NO_FUNCTION and not wire.pull):
            return "adc", round(wire.percent * SUPPLY_VOLTS) / 100
        return "input", int(wire.level())

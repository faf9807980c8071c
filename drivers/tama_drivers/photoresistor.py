"""A photoresistor on an analogue pin, made to look like a comparator module's output."""

from machine import Timer
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from machine import ADC

_SAMPLE_MS = const(40)
_SLACK = const(2)  # percent either side of the threshold, so that dusk does not chatter


class Photoresistor:
    """As much of a `Pin` as a `Sensor` needs. It reads low above `threshold`, a percentage."""

    def __init__(self, adc: "ADC") -> None:
        self.threshold = 50
        self._adc = adc
        self._level = self._told = 1
        self._armed = 0
        self._handler: Any = None
        self._timer = Timer(-1)
        self._period_ms = _SAMPLE_MS

    def percent(self) -> int:
        """The pin's voltage, as a share of the supply."""
        return self._adc.read_u16() * 100 >> 16

    def value(self) -> int:
        above = self.percent() - self.threshold
        if not -_SLACK < above < _SLACK:
            self._level = int(above < 0)
        return self._level

    def irq(
        self, handler: "Callable[[Any], None] | None", trigger: int = 0, hard: bool = False
    ) -> "Photoresistor":
        """Start sampling, to call `handler` when the level changes. None stops it."""
        self._handler = handler
        self.trigger(trigger)
        self._timer.deinit()
        if handler:
            self._timer.init(period=self._period_ms, callback=self._sample)
        return self

    def pace(self, period_ms: int) -> None:
        """Sample this often. A change allocates."""
        if period_ms != self._period_ms:
            self._period_ms = period_ms
            self.irq(self._handler, self._armed)

    def trigger(self, edges: int) -> None:
        self._armed = edges

    def _sample(self, _timer: "Any") -> None:
        if self._armed and self._handler and self.value() != self._told:
            self._told = self._level
            self._handler(self)

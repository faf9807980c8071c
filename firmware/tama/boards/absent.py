"""Stand-ins for the parts that pins.txt says are not there. They touch no pin."""

from tama_drivers.sensor import Sensor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Nothing:
    """A `Pin` that rests high, or a `PWM` that is silent."""

    def value(self) -> int:
        return 1

    def irq(self, *_: "Any", **__: "Any") -> "_Nothing":
        return self

    def trigger(self, _value: int) -> None:
        pass

    freq = duty_u16 = trigger


NOTHING: "Any" = _Nothing()


class NoSensor(Sensor):
    """Never active, whichever level the settings call active."""

    def listen(self, on: bool) -> None:
        pass

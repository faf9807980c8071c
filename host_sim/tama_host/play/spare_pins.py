"""The spare pins as the window and the terminal show them, and what a player puts on them."""

from dataclasses import dataclass
from typing import Any

from tama_host.device import Device
from tama_host.play.labels import Labels
from tama_host.portable import gpio

_STEP_VOLTS = 0.1
_SETTABLE = ("input", "adc")
_GAMMA = 2.2  # a light at a tenth of its power looks a third as bright


@dataclass(frozen=True)
class ShownPin:
    number: int
    kind: str  # with `value`, as in `Device.spare_pins`
    value: Any
    chosen: bool = False  # the keys act on it

    @property
    def name(self) -> str:
        return gpio.name(self.number)

    @property
    def settable(self) -> bool:
        return self.kind in _SETTABLE and self.number in gpio.HEADER

    @property
    def volts(self) -> float:
        """Of a settable one."""
        return float(self.value * (1 if self.kind == "adc" else gpio.SUPPLY_VOLTS))

    def text(self, labels: Labels) -> str:
        match self.kind, self.value:
            case "pwm", (hz, duty):
                pitch = f"{hz} Hz" if hz < 10_000 else f"{hz / 1000:.0f} kHz"
                return f"{duty / 655.35:.0f} % {pitch}"
            case "adc", volts:
                return f"{volts:.1f} V"
            case "neopixel", _:
                return ""
        return labels.levels[int(self.value)]

    def colours(self) -> list[tuple[int, ...]]:
        """How a strip's lights look on a screen. A fourth part is white."""
        return [
            tuple(
                round(255 * min(1, (part + sum(light[3:])) / 255) ** (1 / _GAMMA))
                for part in light[:3]
            )
            for light in self.value
        ]


class SparePins:
    """What is put on a pin stays there through a restart."""

    def __init__(self) -> None:
        self._volts: dict[int, float] = {}
        self._chosen = -1

    def connect(self, device: Device) -> None:
        self._device = device
        for number, volts in self._volts.items():
            if not gpio.refusal(device.wiring, number):  # pins.txt may have changed
                device.set_voltage(number, volts)

    def shown(self) -> tuple[ShownPin, ...]:
        uses = sorted(self._device.spare_pins().items())
        settable = [number for number, use in uses if ShownPin(number, *use).settable]
        chosen = self._chosen if self._chosen in settable else next(iter(settable), None)
        return tuple(ShownPin(number, *use, chosen=number == chosen) for number, use in uses)

    def choose(self, number: int) -> None:
        self._chosen = number

    def choose_next(self) -> None:
        if pin := self._chosen_pin():
            later = (p.number for p in self.shown() if p.settable and p.number > pin.number)
            self._chosen = next(later, -1)

    def flip(self) -> None:
        if pin := self._chosen_pin():
            self.hold(pin.number, gpio.SUPPLY_VOLTS * (pin.volts < gpio.SUPPLY_VOLTS / 2))

    def turn(self, way: int) -> None:
        """A step up or down. An input has only the one."""
        if pin := self._chosen_pin():
            step = _STEP_VOLTS if pin.kind == "adc" else gpio.SUPPLY_VOLTS
            self.hold(pin.number, pin.volts + way * step)

    def hold(self, number: int, volts: float) -> None:
        self._volts[number] = min(gpio.SUPPLY_VOLTS, max(0, round(volts, 1)))
        self._device.set_voltage(number, self._volts[number])

    def _chosen_pin(self) -> ShownPin | None:
        return next((pin for pin in self.shown() if pin.chosen), None)

"""The transistor on the `sensor_power` wire, between the sensor modules and ground."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tama_host.parts.supply import SETTLE_MS

if TYPE_CHECKING:
    from tama_host.device import Signal

WIRE = "sensor_power"
_MODULES = ("light", "sound")


class SensorSwitch:
    """Stands between the room and the pins. Unless it is `fitted`, it passes everything on.

    While the wire is low, a module's output floats up to the supply. For `SETTLE_MS` after that
    it is low, whatever goes on in the room.
    """

    def __init__(
        self,
        fitted: bool,
        put: Callable[[str, "Signal"], None],
        now_ms: Callable[[], float],
        later: Callable[[float, Callable[[], None]], None],
    ) -> None:
        self.on = self._settled = not fitted
        self.samples = 0  # how often it has been switched on
        self._fitted = fitted
        self._put, self._now_ms, self._later = put, now_ms, later
        self._room: dict[str, Signal] = {}
        self._on_ms = self._switched_at = 0.0

    @property
    def on_ms(self) -> float:
        """For how long the modules have had power."""
        return self._on_ms + self.on * (self._now_ms() - self._switched_at)

    def drive(self, wire: str, signal: "Signal") -> None:
        if wire in _MODULES:
            self._room[wire] = signal
            if not self._settled:
                signal = None if signal is None else not self.on
        self._put(wire, signal)

    def switch(self, on: bool) -> None:
        if on == self.on or not self._fitted:
            return
        self._on_ms, self._switched_at = self.on_ms, self._now_ms()
        self.on, self._settled = on, False
        self._drive_all()
        if on:
            sample = self.samples = self.samples + 1
            self._later(SETTLE_MS, lambda: self._settle(sample))

    def _settle(self, sample: int) -> None:
        if self.on and sample == self.samples:
            self._settled = True
            self._drive_all()

    def _drive_all(self) -> None:
        for wire, signal in self._room.items():
            self.drive(wire, signal)

"""The cable between two devices, simulated or emulated."""

from tama_host.device import Device

_SLICE_MS = 10


class Cable:
    """Joins them at once. Each has a clock of its own, so let time pass through `wait`."""

    def __init__(self, one: Device, other: Device) -> None:
        self._ends = one, other
        one.on_cable, other.on_cable = other.from_cable, one.from_cable

    def wait(self, real_ms: float) -> None:
        """Run both, by turns."""
        while real_ms > 0:
            for device in self._ends:
                device.wait(min(real_ms, _SLICE_MS))
            real_ms -= _SLICE_MS

    def pull(self) -> None:
        for device in self._ends:
            device.on_cable = lambda data: None

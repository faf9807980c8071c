"""What the I2C bus of the simulator, and of the emulated chip, asks of the parts on it."""

from collections.abc import Iterable
from typing import Protocol


class Part(Protocol):
    """`connected` False is a loose data wire. `jammed` is one held low: all transfers time out."""

    connected: bool
    jammed: bool

    def start(self, address: int, clock_hz: float) -> bool:
        """A start condition and an address. Returns whether it is acknowledged."""

    def receive(self, value: int) -> None:
        """One byte from the Pico."""

    def send(self) -> int:
        """One byte to the Pico."""


def jammed(parts: Iterable[Part | None]) -> bool:
    return any(part and part.jammed for part in parts)


def addressed(parts: Iterable[Part | None], address: int, clock_hz: float) -> Part | None:
    """Start a transfer. Returns the part that answers, if one does."""
    return next((part for part in parts if part and part.start(address, clock_hz)), None)

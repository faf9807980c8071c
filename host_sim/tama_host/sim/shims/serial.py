"""MicroPython's USB serial port: `sys.stdout`, `print` and `select.poll`."""

from collections.abc import Callable
from typing import Any

from tama_host.sim.clock import VirtualClock

POLLOUT = 4
_FIFO_BYTES = 256
_FRAMES = 2048
_TIMEOUT_US = 500_000


class Port:
    """While the computer is not `reading`, bytes fill a FIFO, and then a write waits and fails.

    The same happens while it is not `awake`, and then the port polls as writable all the same.
    A pulled cable is a computer asleep. Until there has been a cable, bytes are dropped.
    """

    def __init__(self, clock: VirtualClock, deliver: Callable[[bytes], None]) -> None:
        self.buffer = self
        self._clock = clock
        self._deliver = deliver
        self.reading = True
        self.awake = True
        self._cable = self._met_computer = True
        self._fifo = bytearray()
        self._frame = 0

    def frame_number(self) -> int:
        """Code takes no time here, so an awake computer has begun a frame at every poll."""
        if self.awake and self._cable:
            self._frame = self._frame % (_FRAMES - 1) + 1
        return self._frame

    def set_cable(self, present: bool, at_power_up: bool = False) -> None:
        self._met_computer = present or (self._met_computer and not at_power_up)
        self._cable = present
        self.write(b"")

    def unplug(self) -> None:
        """The power has gone."""
        self._deliver = lambda data: None
        self.reading = self.awake = self._cable = True

    def write(self, data: bytes | bytearray | str) -> None:
        fifo = self._fifo
        fifo += data.replace("\n", "\r\n").encode() if isinstance(data, str) else data
        if not self._met_computer:
            fifo.clear()
        elif self.reading and self.awake and self._cable:
            if b"\n" in fifo:
                self._deliver(bytes(fifo))
                fifo.clear()
        elif len(fifo) > _FIFO_BYTES:
            del fifo[_FIFO_BYTES:]
            self._clock.sleep_us(_TIMEOUT_US)

    def print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        (file or self).write(sep.join(map(str, values)) + end)

    # The port is also the poller that watches it.

    def register(self, stream: object, events: int) -> None:
        if stream is not self or events != POLLOUT:
            raise NotImplementedError("the simulator can only poll stdout, for writing")

    def ipoll(self, timeout_ms: int) -> list[tuple["Port", int]]:
        writable = self.reading or not (self.awake and self._cable) or len(self._fifo) < _FIFO_BYTES
        return [(self, POLLOUT)] if writable else []

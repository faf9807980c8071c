"""Lines for the USB serial port that never make the sender wait."""

import select
import sys
from time import sleep_us

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BYTES_A_TURN = const(20)  # they take less than the 3 ms after which a quiet bus is suspended
_TURN_FRAMES = const(4)
_LOOKS = const(25)  # at the frame number, which changes every millisecond,
_LOOK_US = const(50)  # and this far apart


class SerialLines:
    """Sends one `line` at a time, in short turns.

    `print` waits up to half a second for a computer that has the port open but does not read.
    Polling only promises room for one byte, so the bytes go one at a time.

    The port of a sleeping computer polls as writable, and then waits too. So, given a function
    that reads USB's `frame_number`, bytes go only just after that has been seen to change.
    """

    def __init__(self, frame_number: "Callable[[], int] | None" = None) -> None:
        self._frame_number = frame_number
        self._met_computer = False
        self._frame = 0  # at the last turn
        self._stopped_at = -1  # the frame number, if it stood still when last looked at
        self.line = b""  # empty once it has gone
        self._done = 0
        self._byte = bytearray(1)
        self._port = sys.stdout.buffer
        self._poller = select.poll()
        self._poller.register(sys.stdout, select.POLLOUT)

    def start(self, text: str) -> None:
        self.line = text.encode() + b"\r\n"
        self._done = 0

    def pump(self) -> bool:
        """Send a few bytes. False if the port would not take them all."""
        if not self._computer_awake():
            return False
        line, byte = self.line, self._byte
        for index in range(self._done, min(len(line), self._done + _BYTES_A_TURN)):
            if not self._writable():
                self._frame += 0x400  # with a full port, the next turn must see a frame for itself
                return False
            byte[0] = line[index]
            self._port.write(byte)
            self._done = index + 1
        if self._done == len(line):
            self.line = b""
        return True

    def flush(self) -> bool:
        """Send all that the port takes without waiting. True if the line has gone."""
        while self.line and self.pump():
            pass
        return not self.line

    def _computer_awake(self) -> bool:
        read = self._frame_number
        if read is None:
            return True
        frame = read()
        if not (frame or self._met_computer):  # so no program holds the port, and writes never wait
            return True
        self._met_computer = True
        moved, self._frame = frame - self._frame & 0x7FF, frame
        if 0 < moved <= _TURN_FRAMES:  # it has been collecting since the last turn
            return True
        if frame == self._stopped_at:
            return False
        for _ in range(_LOOKS):
            if read() != frame:
                self._stopped_at = -1
                return True
            sleep_us(_LOOK_US)
        self._stopped_at = frame
        return False

    def _writable(self) -> bool:
        for _ in self._poller.ipoll(0):
            return True
        return False

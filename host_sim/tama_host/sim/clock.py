"""Virtual time, in microseconds. It moves only while the firmware waits."""

import heapq
import itertools
from collections.abc import Callable

NEVER = 1 << 62

# While leaping, only sleeps this long are stretched: shorter ones mean that something is going on.
_IDLE_SLEEP_US = 50_000
_FRAME_SLEEP_US = 10_000  # the same, while `animating`


class VirtualClock:
    """Runs alarms in order, and hands control back to the host at `limit_us`."""

    def __init__(self) -> None:
        self.now_us = 0
        self.limit_us = 0
        self.frozen_until_us = 0
        self.leap_us = 0  # how long an idle sleep is made to last
        self.leap_until_us = 0
        self.animating: Callable[[], bool] = lambda: False  # short sleeps are for frames alone
        self.may_leap: Callable[[int], bool] = lambda since_us: True  # asked about every sleep
        self.pause: Callable[[], object] = lambda: None  # returns once `limit_us` has moved
        self.halted = False  # the power has gone, and the firmware's last waits take no time
        self.masked = False  # interrupts are disabled
        self.pending: list[Callable[[], None]] = []  # the handlers that wait for that to end
        self._alarms: list[tuple[int, int, Callable[[], object]]] = []
        self._order = itertools.count()

    def at(self, when_us: int, callback: Callable[[], object]) -> None:
        heapq.heappush(self._alarms, (when_us, next(self._order), callback))

    def clear_alarms(self) -> None:
        self._alarms.clear()
        self.pending.clear()
        self.masked = False

    def interrupt(self, handler: Callable[[], None]) -> None:
        if self.masked:
            self.pending.append(handler)
        else:
            handler()

    def unmask(self) -> None:
        self.masked = False
        while self.pending:
            self.pending.pop(0)()

    @property
    def frozen(self) -> bool:
        return self.now_us < self.frozen_until_us

    def leap_to(self, due_us: int, since_us: int) -> int:
        """When a sleep that began at `since_us` really ends. The firmware sees a stall."""
        shortest_us = _FRAME_SLEEP_US if self.animating() else _IDLE_SLEEP_US
        if not self.may_leap(since_us) or due_us - since_us < shortest_us:
            return due_us
        return max(due_us, min(since_us + self.leap_us, self.leap_until_us))

    def run(self, until_us: Callable[[], int]) -> None:
        """Let time pass up to a moment that alarms and the host may change on the way."""
        while not self.halted:
            alarm_us = self._alarms[0][0] if self._alarms else NEVER
            end_us = max(until_us(), self.frozen_until_us, self.now_us)
            if min(alarm_us, end_us) > self.limit_us:
                self.now_us = self.limit_us
                self.pause()
            elif alarm_us <= end_us:
                self.now_us = max(self.now_us, alarm_us)
                heapq.heappop(self._alarms)[2]()
            else:
                self.now_us = end_us
                return

    def sleep_us(self, duration_us: int) -> None:
        end_us = self.now_us + duration_us
        self.run(lambda: end_us)

"""MicroPython's `time`, with ticks that wrap as the Pico's do."""

import calendar
from collections.abc import Sequence
from time import gmtime

from tama_host.sim.clock import VirtualClock

PERIOD = 1 << 30
_RTC_START_S = 1_609_459_200  # 2021-01-01, at every power-up


class Time:
    def __init__(self, clock: VirtualClock, first_tick_ms: int) -> None:
        self._clock = clock
        self._origin_us = clock.now_us - first_tick_ms * 1000
        self.rtc_offset_s = _RTC_START_S - clock.now_us // 1_000_000

    def ticks_ms(self) -> int:
        return (self._clock.now_us - self._origin_us) // 1000 % PERIOD

    def ticks_us(self) -> int:
        return (self._clock.now_us - self._origin_us) % PERIOD

    def tick_start_us(self, ms_from_now: int) -> int:
        """The clock's time when `ticks_ms` will have gone up by this much."""
        now_us = self._clock.now_us
        return now_us - (now_us - self._origin_us) % 1000 + ms_from_now * 1000

    @staticmethod
    def ticks_diff(later: int, earlier: int) -> int:
        return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        if not -PERIOD // 2 < delta < PERIOD // 2:
            raise OverflowError("ticks interval overflow")
        return (ticks + delta) % PERIOD

    def time(self) -> int:
        return self.rtc_offset_s + self._clock.now_us // 1_000_000

    def gmtime(self, seconds: int | None = None) -> tuple[int, ...]:
        return tuple(gmtime(self.time() if seconds is None else seconds))[:8]

    localtime = gmtime  # a Pico has no time zone

    @staticmethod
    def mktime(moment: Sequence[int]) -> int:
        return calendar.timegm(tuple(moment))

    def sleep_us(self, us: int) -> None:
        self._clock.sleep_us(us)

    def sleep_ms(self, ms: int) -> None:
        self._clock.sleep_us(ms * 1000)

    def sleep(self, seconds: float) -> None:
        self._clock.sleep_us(int(seconds * 1_000_000))

"""The firmware's `time`. It moves only when the page says so, and a sleep blocks nothing."""

from time import gmtime, mktime, ticks_add, ticks_diff  # type: ignore[attr-defined]

__all__ = ["gmtime", "mktime", "ticks_add", "ticks_diff"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LAST_TICK = (1 << 30) - 1
_RTC_START_S = 1_609_459_200  # 2021-01-01, at every power-up

now_us = 0
alarms: "list[tuple[int, Callable[[], None]]]" = []  # of `machine`'s timers


def ring(until_us: int) -> None:
    """Let time pass, and call each alarm that is due on the way."""
    global now_us
    while alarms:
        alarm = min(alarms, key=lambda alarm: alarm[0])
        if alarm[0] > until_us:
            break
        alarms.remove(alarm)
        now_us = max(now_us, alarm[0])
        alarm[1]()
    now_us = max(now_us, until_us)


def ticks_ms() -> int:
    return now_us // 1000 & _LAST_TICK


def ticks_us() -> int:
    return now_us & _LAST_TICK


def time() -> int:
    return _RTC_START_S + now_us // 1_000_000


def localtime(seconds: "int | None" = None) -> "tuple[int, ...]":
    return gmtime(time() if seconds is None else seconds)


def sleep_us(us: int) -> None:
    ring(now_us + max(0, us))


def sleep_ms(ms: int) -> None:
    sleep_us(ms * 1000)


def sleep(seconds: float) -> None:
    sleep_us(int(seconds * 1_000_000))

"""The firmware's `time`. It moves only when the page says so, and a sleep blocks nothing."""

from time import gmtime, mktime, ticks_add, ticks_diff  # type: ignore[attr-defined]

__all__ = ["gmtime", "mktime", "ticks_add", "ticks_diff"]

_LAST_TICK = (1 << 30) - 1
_RTC_START_S = 1_609_459_200  # 2021-01-01, at every power-up

now_us = 0


def ticks_ms() -> int:
    return now_us // 1000 & _LAST_TICK


def ticks_us() -> int:
    return now_us & _LAST_TICK


def time() -> int:
    return _RTC_START_S + now_us // 1_000_000


def localtime(seconds: "int | None" = None) -> "tuple[int, ...]":
    return gmtime(time() if seconds is None else seconds)


def sleep_us(us: int) -> None:
    global now_us
    now_us += max(0, us)


def sleep_ms(ms: int) -> None:
    sleep_us(ms * 1000)


def sleep(seconds: float) -> None:
    sleep_us(int(seconds * 1_000_000))

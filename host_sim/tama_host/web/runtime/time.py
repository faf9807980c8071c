"""The firmware's `time`. It moves only when the page says so, and a sleep blocks nothing."""

from time import gmtime, mktime

__all__ = ["gmtime", "mktime"]

_PERIOD = 1 << 30
_RTC_START_S = 1_609_459_200  # 2021-01-01, at every power-up

now_us = 0


def ticks_ms() -> int:
    return now_us // 1000 % _PERIOD


def ticks_us() -> int:
    return now_us % _PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % _PERIOD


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

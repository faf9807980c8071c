"""The story steps for the cells and the clock chip: how they are written, and what they do."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from tama_host.device import Device
from tama_host.errors import UserError
from tama_host.parts.supply import MOST_VSYS
from tama_host.replay.words import UNIT_MS, Mistake, number, one_of, time_of_day_ms

FIRST_DAY = datetime(2030, 1, 7)  # a Monday
CLOCK_STATES = ("on", "off", "lost", "nonsense", "jammed")


@dataclass(frozen=True)
class Cells:
    volts: float | None  # None takes them out


@dataclass(frozen=True)
class Clock:
    change: str | int  # one of CLOCK_STATES, or a time of day in ms to set it to


def cells_step(text: str) -> Cells:
    if text in ("off", "out", "none"):
        return Cells(None)
    volts = number(text.removesuffix("volts").removesuffix("v").strip())
    if volts is None:
        problem = f"{text!r} is not a voltage" if text else "the voltage is missing"
        raise Mistake(f"{problem}: write cells 3 V, for all of them together, or cells off")
    if volts > MOST_VSYS:
        raise Mistake(f"{text} would damage a Pico: the limit is {MOST_VSYS} V")
    return Cells(float(volts))


def clock_step(text: str) -> Clock:
    if text[:1].isdigit():
        return Clock(time_of_day_ms(text))
    return Clock(one_of(text, CLOCK_STATES, "a state of the clock"))


def change_clock(device: Device, change: str | int, story_ms: int) -> None:
    """`story_ms` counts from the midnight before the story began."""
    rtc = device.rtc
    if change == "on":
        rtc = rtc or device.fit_clock(FIRST_DAY + timedelta(milliseconds=story_ms))
        rtc.connected, rtc.jammed = True, False
    elif rtc is None:
        raise UserError("there is no clock chip; `clock on` fits one")
    elif isinstance(change, int):
        rtc.set(FIRST_DAY + timedelta(days=story_ms // UNIT_MS["d"], milliseconds=change))
    elif change == "off":
        rtc.connected = rtc.jammed = False
    elif change == "lost":
        rtc.lose_time()
    elif change == "nonsense":
        rtc.scramble()
    else:
        rtc.jammed = True


def time_text(minutes: int) -> str:
    """Of the day, as `expect time` compares it. Below 0 is a time that is not known."""
    return "unknown" if minutes < 0 else f"{minutes // 60}:{minutes % 60:02}"

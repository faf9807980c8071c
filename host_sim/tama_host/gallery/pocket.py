"""Off the cable: the desk clock, the time away, the cells and the key lock."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from tama.pet import diary, tuning
from tama_host import navigation
from tama_host.gallery.take import Shot, Take
from tama_host.sim import Simulator

_MORNING = datetime(2026, 5, 14, 7, 45)
_FURNISHED = {"hat": 6, "owned": 0b11111101000000}
_THREE_VOLTS, _GOOD_VOLTS, _LOW_VOLTS, _EMPTY_VOLTS = 4.4, 2.85, 2.33, 2.22


def _take(language: str, when: datetime | None, pet: dict[str, Any], **fields: Any) -> Take:
    grown = {"form": diary.OWL, "lit_once": True}
    take = Take(language, not pet.get("asleep"), {"age_days": 5} | pet, **grown | fields)
    if when:
        take.fit_clock(when)
    return take


def _unplug(take: Take, volts: float) -> None:
    take.cells(volts)
    take.usb(False)
    take.wait(3000)


def _desk(language: str) -> Iterator[Shot]:
    for part, hour in (("morning", 7), ("afternoon", 14), ("evening", 19), ("night", 23)):
        with _take(language, _MORNING.replace(hour=hour), {}, keeps=_FURNISHED) as take:
            take.wait(800)
            yield f"greeting, {part}", take.screen()
            take.wait(2000)
            yield f"the {part}", take.screen()
    for title, hour in (("asleep at night", 3), ("a nap in the dark", 15)):
        with _take(language, _MORNING.replace(hour=hour), {"asleep": True}) as take:
            take.world.change("clock_hours", 12)
            take.wait(1000)
            yield title, take.screen()
    with _take(language, _MORNING, {"hearts": [1, 1]}) as take:
        take.wait(6000)
        yield "the grave", take.screen()


def _away(language: str) -> Iterator[Shot]:
    growing = {"age_days": tuning.ADULT_AT_MIN // 1440 - 1, "age_ms": tuning.DAY_MS - 60_000}
    for hours, pet, form in ((2, growing, diary.TEEN), (80, {}, diary.OWL)):
        with _take(language, _MORNING, pet, form=form) as take:
            take.wait(3000)
            take.power_off()
            Simulator.wait(take, hours * 3_600_000)  # with the camera off
            take.boot()
            take.wait(700)
            while take.screen_name == "away":
                yield f"back after {hours} h", take.screen()
                take.wait(2500)


def _setting(language: str) -> Iterator[Shot]:
    with _take(language, _MORNING, {}) as take:
        take.open("clock")
        yield "setting the clock", take.screen()
        for title, buttons in (
            ("the month", ("play", "play", "play", "speed")),
            ("12 hours", ("play", "play", "speed")),
            ("set", ("play",)),
        ):
            for button in buttons:
                take.press(button)
            yield f"clock, {title}", take.screen()
        take.press("play")
        yield "settings, with a clock", take.screen()


def _cells(language: str) -> Iterator[Shot]:
    with _take(language, None, {}) as take:
        take.open("cells")
        yield "cells, on USB", take.screen()
        _unplug(take, _GOOD_VOLTS)
        yield "cells", take.screen()
        for _ in range(3):
            take.press("reset")
        yield "on cells", take.screen()
        navigation.hold_ends(take)
        take.wait(4500)
        yield "locked, on cells", take.screen()
    with _take(language, _MORNING, {}) as take:
        _unplug(take, _LOW_VOLTS)
        for _ in range(3):
            yield "low cells, with a clock", take.screen()
            take.wait(4500)
        take.open("menu")
        yield "low cells, in the menu", take.screen()
        take.cells(_EMPTY_VOLTS)
        take.wait(20_000)
        yield "empty cells", take.screen()


def _lock(language: str) -> Iterator[Shot]:
    for title, when, pet in (
        ("locked", None, {}),
        ("locked, with a clock", _MORNING, {"hearts": [2, tuning.HEART_MS]}),
        ("locked, asleep", _MORNING.replace(hour=23), {"asleep": True}),
    ):
        with _take(language, when, pet, keeps=_FURNISHED) as take:
            take.open("lock")
            take.wait(4500)
            yield title, take.screen()
            if not pet.get("asleep"):
                navigation.hold_ends(take, 1200 if when else 100)
                yield "unlocking", take.screen()


def _wiring(language: str) -> Iterator[Shot]:
    with _take(language, _MORNING, {}) as take:
        take.open("wiring")
        _unplug(take, _GOOD_VOLTS)
        rtc = take.rtc
        assert rtc
        navigation.skip_to_the_parts(take)
        yield "wiring, the clock", take.screen()
        for title, spoil in (
            ("lost", rtc.lose_time),
            ("nonsense", rtc.scramble),
            ("pulled out", lambda: setattr(rtc, "connected", False)),
            ("jammed", lambda: setattr(rtc, "jammed", True)),
        ):
            spoil()
            take.wait(1200)
            yield f"wiring, the clock {title}", take.screen()
        take.press("play")
        for volts in (_GOOD_VOLTS, _THREE_VOLTS, _LOW_VOLTS):
            take.cells(volts)
            take.wait(17_000)
            yield f"wiring, cells of {volts} V", take.screen()


def shots(language: str) -> Iterator[Shot]:
    for group in (_desk, _away, _setting, _cells, _lock, _wiring):
        yield from group(language)

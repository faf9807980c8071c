"""Reads a story into steps. All of it is checked before any of it runs."""

import os
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from pathlib import Path

from tama import pins
from tama.pet.diary import FORMS
from tama.pet.guestbook import SLOTS
from tama.pet.keeps import SAVED
from tama.pet.shop import HATS
from tama.pet.tuning import DAY_HOURS, PACES
from tama.scenes import registry
from tama_host import paths
from tama_host.board.readable import GOODS, TREATS
from tama_host.errors import UserError
from tama_host.replay.parts import Cells, Clock, cells_step, clock_step, time_text
from tama_host.replay.spare_pins import DrivePin, ExpectPin, drive_step, expect_step
from tama_host.replay.words import UNIT_MS, Mistake, duration_ms, number, one_of, time_of_day_ms
from tama_host.textfile import read_text

MAX_BYTES = 1_000_000
MAX_STEPS = 20_000
MAX_STEP_CHARACTERS = 300
MAX_DAYS = 365
MAX_HOLD_S = 60
MAX_WINS = 100
START_MS = 8 * UNIT_MS["h"]  # the time of day at which a story begins

VERBS = (
    *("press", "hold", "wait", "light", "sound", "power", "expect", "screenshot"),
    *("at", "open", "pace", "sitter", "repeat", "end"),
    *("win", "buy", "wear", "plant", "grant"),
    *("usb", "cells", "clock", "pin"),
    *("call", "friend"),
)

_MISTAKES_SHOWN = 10
_LEVELS = {"health": range(4), "happiness": range(4), "energy": range(0, 101, 25)}
_STATES = ("awake", "asleep", "dead")
_POSITIONS = ("on", "off")
_CHARGES = ("good", "low", "empty", "unused")
_GAMES = ("numbers", "office", "duet")
_MOST = dict(SAVED)
_COUNTS = {  # the most of each
    "coins": _MOST["coins"],
    "keepsakes": _MOST["found"].bit_count(),
    "goods": len(GOODS),
    "dances": _MOST["dances"],
    "friends": SLOTS,
}
SPROUTS = ("leaves", "bud", "flower", "seed")


@dataclass(frozen=True)
class Press:
    button: str
    real_ms: int | None = None  # None is a tap


@dataclass(frozen=True)
class Wait:
    game_ms: Fraction


@dataclass(frozen=True)
class At:
    game_ms: int  # since the story began


@dataclass(frozen=True)
class Open:
    screen: str


@dataclass(frozen=True)
class Pace:
    name: str


@dataclass(frozen=True)
class Switch:
    what: str  # light, sound, power, usb or sitter
    on: bool


@dataclass(frozen=True)
class Win:
    game: str
    times: int


@dataclass(frozen=True)
class Buy:
    good: int | None  # the treats follow the goods; None is the cheapest good, if coins allow


@dataclass(frozen=True)
class Wear:
    hat: int  # -1 is none


@dataclass(frozen=True)
class Plant:
    pass


@dataclass(frozen=True)
class Grant:
    pass


@dataclass(frozen=True)
class Call:
    by_cable: bool


@dataclass(frozen=True)
class OfFriend:
    step: "Step"  # for the second pet


@dataclass(frozen=True)
class Expect:
    what: str
    value: int | str
    or_more: bool = False


@dataclass(frozen=True)
class Screenshot:
    path: Path


Action = (
    Press | Wait | At | Open | Pace | Switch | Win | Buy | Wear | Plant | Expect | Screenshot
    | Grant | Cells | Clock | DrivePin | ExpectPin | Call | OfFriend
)  # fmt: skip


@dataclass(frozen=True)
class Step:
    line: int
    text: str
    action: Action


@dataclass(frozen=True)
class _Repeat:
    line: int
    times: int


@dataclass(frozen=True)
class _End:
    line: int


def load(path: Path) -> list[Step]:
    return parse(read_text(path, MAX_BYTES), str(path))


def parse(text: str, name: str = "story") -> list[Step]:
    """The steps with their repeats written out, or a UserError that lists the first mistakes."""
    _screens.cache_clear()  # each story may come with another pack
    written_steps: list[Step | _Repeat | _End] = []
    mistakes: list[str] = []
    for line, typed in enumerate(text.split("\n"), 1):
        if not (written := _visible(typed.partition("#")[0])):
            continue
        try:
            written_steps.append(_step(line, written))
        except Mistake as mistake:
            mistakes.append(f"{name}, line {line}: {mistake}")
        if len(mistakes) == _MISTAKES_SHOWN:
            mistakes.append("The lines after that were not checked.")
            break
        if len(written_steps) > MAX_STEPS:
            raise UserError(f"{name}, line {line}: the limit is {MAX_STEPS:,} steps")
    if mistakes:
        raise UserError("\n".join(mistakes))
    if not written_steps:
        raise UserError(f"{name} has no steps; `tama replay --list` shows some examples")
    return _schedule(_unroll(written_steps, name), name)


def _visible(text: str) -> str:
    """Without the byte order marks and zero-width characters that pasting leaves behind."""
    return "".join(mark for mark in text if unicodedata.category(mark) != "Cf").strip()


def _unroll(written_steps: list[Step | _Repeat | _End], name: str) -> list[Step]:
    steps: list[Step] = []
    begun: list[tuple[_Repeat, int]] = []  # each with the place of its first step
    for step in written_steps:
        line, start, extra_times = step.line, len(steps), 0
        if isinstance(step, Step):
            steps.append(step)
        elif isinstance(step, _Repeat):
            begun.append((step, start))
        elif begun:
            repeat, start = begun.pop()
            line, extra_times = repeat.line, repeat.times - 1
            if start == len(steps):
                raise UserError(f"{name}, line {line}: there are no steps to repeat")
        else:
            raise UserError(f"{name}, line {line}: this `end` has no `repeat` before it")
        if len(steps) + (len(steps) - start) * extra_times > MAX_STEPS:
            raise UserError(
                f"{name}, line {line}: the limit is {MAX_STEPS:,} steps, counting every repeat"
            )
        if extra_times:
            steps += steps[start:] * extra_times
    if begun:
        raise UserError(f"{name}, line {begun[-1][0].line}: this `repeat` has no `end`")
    return steps


def _schedule(steps: list[Step], name: str) -> list[Step]:
    """Give each `at` its day, and check the story's length.

    Presses count for nothing here, so that their few seconds never put an `at` off by a day.
    """
    game_ms, last_at_ms = Fraction(0), -1
    for place, step in enumerate(steps):
        if isinstance(step.action, Wait):
            game_ms += step.action.game_ms
        elif isinstance(step.action, At):
            game_ms += (step.action.game_ms - game_ms) % UNIT_MS["d"]
            if game_ms == last_at_ms:
                game_ms += UNIT_MS["d"]
            last_at_ms = int(game_ms)
            steps[place] = replace(step, action=At(last_at_ms))
        if game_ms > MAX_DAYS * UNIT_MS["d"]:
            raise UserError(
                f"{name}, line {step.line}: the waits add up to more than "
                f"the limit of {MAX_DAYS} game days"
            )
    return steps


def _step(line: int, written: str) -> Step | _Repeat | _End:
    text = " ".join(written.split())
    if len(text) > MAX_STEP_CHARACTERS:
        raise Mistake(f"a step may have {MAX_STEP_CHARACTERS} characters at most")
    text = unicodedata.normalize("NFKC", text).lower()
    verb, rest = _first_word(text)
    if verb in pins.BUTTONS:
        raise Mistake(f"{verb!r} is not a step; did you mean 'press {verb}'?")
    action: Action
    match one_of(verb, VERBS, "a step"):
        case "press":
            action = _press(rest)
        case "hold":
            action = _hold(rest)
        case "wait":
            action = Wait(duration_ms(rest))
        case "at":
            action = At((time_of_day_ms(rest) - START_MS) % UNIT_MS["d"])
        case "open":
            action = Open(one_of(rest, _screens(), "a screen"))
        case "pace":
            action = Pace(one_of(rest, PACES, "a pace"))
        case "win":
            action = _win(rest)
        case "buy":
            wares = (*GOODS, *TREATS)
            good = one_of(rest, (*wares, "something"), "a thing to buy")
            action = Buy(wares.index(good) if good in wares else None)
        case "wear":
            hats = ("nothing", *GOODS[:HATS])
            action = Wear(hats.index(one_of(rest, hats, "a hat")) - 1)
        case "plant":
            if rest not in ("", "seed", "the seed"):
                raise Mistake(f"{rest!r} is one thing too many; `plant` stands alone")
            action = Plant()
        case "grant":
            if rest not in ("", "wish", "the wish"):
                raise Mistake(f"{rest!r} is one thing too many; `grant` stands alone")
            action = Grant()
        case "cells":
            action = cells_step(rest)
        case "clock":
            action = clock_step(rest)
        case "pin":
            action = drive_step(rest)
        case "call":
            way = one_of(rest.removeprefix("by "), ("code", "cable"), "a way to call")
            action = Call(way == "cable")
        case "friend":
            action = _of_friend(line, written[len(verb) :].strip())
        case "repeat":
            return _Repeat(line, _repeat(rest))
        case "end":
            if rest not in ("", "repeat"):
                raise Mistake(f"{rest!r} is one thing too many; `end` stands alone")
            return _End(line)
        case "expect":
            action = _expect(rest)
        case "screenshot":
            action = _screenshot(written[len(verb) :].strip())
            text = f"{verb} {action.path}"
        case _:
            action = Switch(verb, one_of(rest, _POSITIONS, "a position") == "on")
    return Step(line, text, action)


def _of_friend(line: int, written: str) -> OfFriend:
    step = _step(line, written)
    if not isinstance(step, Step) or isinstance(step.action, Wait | At | Call | OfFriend):
        raise Mistake(f"{written!r} is for both pets: write it without `friend`")
    return OfFriend(step)


def _first_word(text: str) -> tuple[str, str]:
    """A number may follow a word without a space."""
    found = re.match(r"[^\W\d]+|\S*", text)
    assert found
    return found[0], text[found.end() :].strip()


def _press(text: str) -> Press:
    button, rest = _first_word(text)
    one_of(button, pins.BUTTONS, "a button")
    if rest:
        raise Mistake(f"{rest!r} is one thing too many; for a long press, write hold {button} 2 s")
    return Press(button)


def _hold(text: str) -> Press:
    button, rest = _first_word(text)
    one_of(button, pins.BUTTONS, "a button")
    real_ms = duration_ms(rest)
    if not 1 <= real_ms <= MAX_HOLD_S * 1000:
        raise Mistake(f"a hold lasts from 1 ms to the limit of {MAX_HOLD_S} s")
    return Press(button, round(real_ms))


def _win(text: str) -> Win:
    game, rest = _first_word(text)
    one_of(game, _GAMES, "a game")
    times = number(rest or "1")
    if times is None or times not in range(1, MAX_WINS + 1):
        raise Mistake(f"{rest!r} is not a number of wins: use 1 to the limit of {MAX_WINS}")
    return Win(game, int(times))


def _expect(text: str) -> Expect | ExpectPin:
    what, value = _first_word(re.sub(r"^day[ _-]?(length|hours)", "day", text))
    if what == "pin":
        return expect_step(value)
    if what in _STATES:
        raise Mistake(f"{what!r} is a value; did you mean 'expect state {what}'?")
    words: dict[str, Collection[str]]
    words = {"state": _STATES, "screen": _screens(), "pace": PACES, "sitter": _POSITIONS}
    words |= {"form": FORMS, "sprout": SPROUTS, "hat": ("nothing", *GOODS[:HATS])}
    words["cells"] = _CHARGES
    one_of(what, (*_LEVELS, *words, "day", "time", "pin", *_COUNTS), "a thing to expect")
    value = value.lstrip("=: ")
    if what == "time":
        minutes = -1 if value == "unknown" else time_of_day_ms(value) // UNIT_MS["min"]
        return Expect(what, time_text(minutes))
    if what in _COUNTS:
        return _expect_count(what, value)
    if what in words:
        kind = {"sitter": "a position", "cells": "a charge"}.get(what, f"a {what}")
        return Expect(what, one_of(value, words[what], kind))
    if what == "energy":
        value = value.removesuffix("%").strip()
    amount = number(value)
    if what == "day" and value and amount is None:
        amount = duration_ms(value) / UNIT_MS["h"]
    valid = DAY_HOURS if what == "day" else _LEVELS[what]
    if amount is None or amount not in valid:
        choices = ", ".join(map(str, valid)) + (" h" if what == "day" else "")
        problem = f"{what} is never {value!r}" if value else "the value is missing"
        raise Mistake(f"{problem}: use {choices}")
    return Expect(what, int(amount))


def _expect_count(what: str, value: str) -> Expect:
    digits = value.removesuffix("or more").strip()
    amount = number(digits)
    if amount is None or amount not in range(_COUNTS[what] + 1):
        problem = f"{what} are never {value!r}" if value else "the value is missing"
        raise Mistake(f"{problem}: use 0 to {_COUNTS[what]}, alone or with 'or more'")
    return Expect(what, int(amount), digits != value)


def _repeat(text: str) -> int:
    found = re.fullmatch(r"([1-9][0-9]*) ?(?:times?|x)? ?:?", text)
    if not found:
        raise Mistake("a repeat needs a whole number from 1 up, such as repeat 5")
    return int(found[1])


@cache
def _screens() -> list[str]:
    """Those in the registry, and the modules of `tama.scenes` that name a SCENE."""
    sources = paths.device_sources()
    found = (re.fullmatch(r"/lib/tama/scenes/(\w+)(/__init__)?\.py", place) for place in sources)
    modules = {
        each[1]
        for each in found
        if each and (each[2] or re.search(rb"(?m)^SCENE\b", sources[each[0]].read_bytes()))
    }
    return sorted(modules | {screen.name for screen in registry.SCREENS})


def _screenshot(name: str) -> Screenshot:
    name = name.strip("\"'“”‘’").replace("\\", "/")
    if not name.lower().endswith(".png") or not name.isprintable():
        raise Mistake("a screenshot needs a file name that ends in .png, such as nap.png")
    path = Path(os.path.expanduser(name))
    if str(path.parent).startswith("~"):
        raise Mistake(f"{path.parts[0]} is nobody's home folder; yours is ~/")
    return Screenshot(path)

"""The words and amounts of the story language, read as people type them."""

import difflib
import re
from collections.abc import Collection
from fractions import Fraction

UNIT_MS = {"ms": 1, "s": 1000, "min": 60_000, "h": 3_600_000, "d": 86_400_000}

_SPELLINGS = {
    "ms": "msec millisecond milliseconds",
    "s": "sec secs second seconds",
    "min": "m mins minute minutes",
    "h": "hr hrs hour hours",
    "d": "day days",
}
_UNITS = {word: unit for unit, words in _SPELLINGS.items() for word in (unit, *words.split())}
_NUMBER = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"
_AMOUNT = re.compile(rf"({_NUMBER}) ?([^\W\d_]*) ?")
_TIME_OF_DAY = re.compile(r"([0-9]{1,2})(?: ?[:.h] ?([0-5][0-9])(?::00)?)? ?(?:h|([ap])\.? ?m\.?)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")


class Mistake(Exception):
    """What is wrong with one line."""


def one_of(word: str, valid: Collection[str], kind: str) -> str:
    """The word, if it is valid. `kind` is such as "a button"."""
    if word in valid:
        return word
    choices = ", ".join(valid)
    if not word:
        raise Mistake(f"{kind} is missing: use {choices}")
    raise Mistake(f"{word!r} is not {kind}; did you mean {nearest(word, valid)!r}? Use {choices}")


def nearest(word: str, valid: Collection[str]) -> str:
    def likeness(other: str) -> float:
        # The second term sees through swapped letters, which are much of a short word.
        matcher = difflib.SequenceMatcher(None, word, other)
        return matcher.ratio() + matcher.quick_ratio() / 2

    return max(valid, key=likeness)


def number(text: str) -> Fraction | None:
    """A number with a decimal point or comma, or None if the text is something else."""
    return Fraction(text.replace(",", ".")) if re.fullmatch(_NUMBER, text) else None


def duration_ms(text: str) -> Fraction:
    """Such as `4min`, `1,5 h` or `1 h 30 min`, in lower case with single spaces."""
    if not text:
        raise Mistake("the time is missing: write it like 2 s or 4 min")
    total_ms, place = Fraction(0), 0
    while place < len(text):
        found = _AMOUNT.match(text, place)
        if not found:
            raise Mistake(f"{text!r} is not a time: write it like 2 s, 1.5 h or 1 h 30 min")
        digits, word = found.groups()
        if not word:
            raise Mistake(f"{digits} needs a unit right after it: use {', '.join(UNIT_MS)}")
        if word not in _UNITS:
            guess = _UNITS[nearest(word, _UNITS)]
            raise Mistake(
                f"{word!r} is not a unit; did you mean {guess!r}? Use {', '.join(UNIT_MS)}"
            )
        unit = _UNITS[word]
        _refuse_ambiguous(digits, unit)
        total_ms += Fraction(digits.replace(",", ".")) * UNIT_MS[unit]
        place = found.end()
    return total_ms


def time_of_day_ms(text: str) -> int:
    """Since midnight, from such as `8`, `19:30`, `7.30` or `7:30 pm`."""
    if found := _TIME_OF_DAY.fullmatch(text):
        hours, minutes, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hours <= 12:
            return (hours % 12 + 12 * (half == "p")) * UNIT_MS["h"] + minutes * UNIT_MS["min"]
        if not half and (hours, minutes) <= (24, 0):
            return hours % 24 * UNIT_MS["h"] + minutes * UNIT_MS["min"]
    problem = f"{text!r} is not a time of day" if text else "the time of day is missing"
    raise Mistake(f"{problem}: write it like 8:00 or 19:30")


def _refuse_ambiguous(digits: str, unit: str) -> None:
    """In `1,500 s` and `1.500 ms` the mark may well stand for thousands."""
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (grouped[1] == "," or unit == "ms"):
        whole, decimal = digits.replace(grouped[1], ""), digits.replace(",", ".")
        raise Mistake(
            f"{digits} {unit} can be read in two ways: write {whole} {unit} or {decimal}0 {unit}"
        )

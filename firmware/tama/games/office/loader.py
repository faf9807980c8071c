"""Reads a level's JSON, and names the field and the reason if it cannot be played."""

import json

from tama import const
from tama.games.office import BOSS_PACE, BOSSES, DAY_HOURS, WEEK_DAYS, Level

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.shapes import Font

MAX_BYTES = const(2048)
MAX_DEVELOPERS = const(6)

# What can be wrong. The screens' `reasons` give the words, in this order.
TOO_LARGE = const(0)
NOT_JSON = const(1)
MISSING = const(2)
UNKNOWN = const(3)
NOT_IN_RANGE = const(4)
NOT_A_CHOICE = const(5)
NOT_TEXT = const(6)
NO_GLYPH = const(7)
TOO_LONG = const(8)
UNREADABLE = const(9)

_WEEK = ("mon", "tue", "wed", "thu", "fri")
_WEEK_IN_FULL = ("monday", "tuesday", "wednesday", "thursday", "friday")
_NEEDED = ("company", "project", "description", "boss", "start_day", "deadline", "developers")
_OPTIONAL = ("pace", "after", "tutorial")


class LevelError(ValueError):
    """Its `args` are the field ("" for the whole file), one of the reasons above, and a detail."""


def load(name: str, data: bytes, font: "Font") -> Level:
    """The level in a file. Raises LevelError, and nothing else."""
    fields = _fields(data)
    level = Level()
    level.name = name
    level.company = _phrase(fields, "company", font, 72, 1)
    level.project = _phrase(fields, "project", font, 64, 1)
    level.description = _phrase(fields, "description", font, 84, 4)
    level.boss = _choice(fields, "boss", BOSSES)
    level.start_day = _choice(fields, "start_day", _WEEK, _WEEK_IN_FULL)
    deadline = _choice(fields, "deadline", _WEEK, _WEEK_IN_FULL)
    level.days = (deadline - level.start_day) % WEEK_DAYS + 1
    level.developers = _number(fields, "developers", 1, MAX_DEVELOPERS)
    level.points = level.developers * DAY_HOURS * level.days // 2
    level.pace = _number(fields, "pace", 50, 150) if "pace" in fields else BOSS_PACE[level.boss]
    level.after = fields.get("after", "")
    if not isinstance(level.after, str):
        raise LevelError("after", NOT_TEXT, "")
    level.after = level_name(level.after.strip())
    level.tutorial = fields.get("tutorial", False)
    if not isinstance(level.tutorial, bool):
        raise LevelError("tutorial", NOT_A_CHOICE, "true, false")
    return level


def is_level(file_name: str) -> bool:
    return file_name.lower().endswith(".json") and file_name[0] != "."


def level_name(file_name: str) -> str:
    name = file_name.lower()
    return name[:-5] if name.endswith(".json") else name


def _fields(data: bytes) -> "dict[str, Any]":
    if len(data) > MAX_BYTES:
        raise LevelError("", TOO_LARGE, str(MAX_BYTES))
    try:
        content = json.loads((data[3:] if data.startswith(b"\xef\xbb\xbf") else data).decode())
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        content = None
    if not isinstance(content, dict):
        raise LevelError("", NOT_JSON, "")
    return _checked(content, "", _NEEDED, _OPTIONAL)


def _checked(
    content: "dict[Any, Any]", prefix: str, needed: "tuple[str, ...]", optional: "tuple[str, ...]"
) -> "dict[str, Any]":
    fields = {str(key).strip().lower(): value for key, value in content.items()}
    for key in fields:
        if key not in needed and key not in optional:
            raise LevelError(prefix + key, UNKNOWN, "")
    for key in needed:
        if key not in fields:
            raise LevelError(prefix + key, MISSING, "")
    return fields


def _number(fields: "dict[str, Any]", field: str, least: int, most: int) -> int:
    value = fields[field]
    if isinstance(value, str):
        value = value.strip()
    for number in range(least, most + 1):
        if value is not True and (value == number or value == str(number)):
            return number
    raise LevelError(field, NOT_IN_RANGE, "%d-%d" % (least, most))


def _choice(fields: "dict[str, Any]", field: str, *spellings: "tuple[str, ...]") -> int:
    value = fields[field].strip().lower() if isinstance(fields[field], str) else ""
    for choices in spellings:
        if value in choices:
            return choices.index(value)
    raise LevelError(field, NOT_A_CHOICE, ", ".join(spellings[0]))


def _phrase(
    fields: "dict[str, Any]", field: str, font: "Font", width: int, lines: int
) -> "tuple[bytes, bytes]":
    """One text for both languages, or an object with "en" and "es"."""
    value = fields[field]
    if not isinstance(value, dict):
        text = _fit(value, field, font, width, lines)
        return text, text
    value = _checked(value, field + ".", ("en", "es"), ())
    return (
        _fit(value["en"], field + ".en", font, width, lines),
        _fit(value["es"], field + ".es", font, width, lines),
    )


def _fit(text: "Any", field: str, font: "Font", width: int, lines: int) -> bytes:
    codes = _codes(text, field, font) if isinstance(text, str) else b""
    words = codes.split()
    if not words:
        raise LevelError(field, NOT_TEXT, "")
    fitted = b"\n".join(font.wrap(codes, width)[:lines])
    kept = fitted.split()
    for place, word in enumerate(words):
        if place == len(kept) or kept[place] != word:  # left out, or cut in two
            raise LevelError(field, TOO_LONG, "".join(chr(code) for code in word))
    return fitted


def _codes(text: str, field: str, font: "Font") -> bytes:
    """Latin-1. The computer joins accents to their letters; any still loose are left out."""
    index = font.index
    unknown = index[0]  # a code without a glyph gets that of "?"
    codes = bytearray()
    for letter in text.replace("’", "'").replace("…", "..."):
        code = ord(letter)
        if letter in " \t\n\v\f\r\xa0":
            codes.append(32)
        elif code < 256 and (index[code] != unknown or letter == "?"):
            codes.append(code)
        elif not 0x300 <= code <= 0x36F:
            raise LevelError(field, NO_GLYPH, "U+%04X" % code)
    return bytes(codes)

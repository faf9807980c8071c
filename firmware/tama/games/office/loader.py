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
TEXTS = (("company", 72, 1), ("project", 64, 1), ("description", 84, 4))  # with pixels and lines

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

_SPACE = const(32)
_QUESTION_MARK = const(63)
_LATIN_LEAD = const(0xC3)  # the highest byte in the UTF-8 of Latin-1's letters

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
    for field, width, lines in TEXTS:
        setattr(level, field, _phrase(fields[field], field, font, width, lines))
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
    fields = _lowered(content)
    for key in fields:
        if key not in _NEEDED and key not in _OPTIONAL:
            raise LevelError(key, UNKNOWN, "")
    for key in _NEEDED:
        if key not in fields:
            raise LevelError(key, MISSING, "")
    return fields


def _lowered(content: "dict[Any, Any]") -> "dict[str, Any]":
    return {str(key).strip().lower(): value for key, value in content.items()}


def _number(fields: "dict[str, Any]", field: str, least: int, most: int) -> int:
    value = fields[field]
    if type(value) is int and least <= value <= most:
        return value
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
    value: "Any", field: str, font: "Font", width: int, lines: int
) -> "tuple[bytes, bytes]":
    """One text for all languages, or an object with "en" and any others.

    Only English and Spanish are read here: the computer puts the rest into a pack's languages.
    """
    if not isinstance(value, dict):
        text = _fit(value, field, font, width, lines)
        return text, text
    value = _lowered(value)
    for key in value:
        if not 2 <= len(key.split("-")[0]) <= 3:
            raise LevelError(field + "." + key, UNKNOWN, "")
    if "en" not in value:
        raise LevelError(field + ".en", MISSING, "")
    text = _fit(value["en"], field + ".en", font, width, lines)
    return text, _fit(value["es"], field + ".es", font, width, lines) if "es" in value else text


def _fit(text: "Any", field: str, font: "Font", width: int, lines: int) -> bytes:
    """Wrap and check in one pass: each step for each letter shows on the map's presses."""
    words = _codes(text, field).split() if isinstance(text, str) else []
    if not words:
        raise LevelError(field, NOT_TEXT, "")
    index, widths = font.index, font.widths
    unknown = index[0]  # a code without a glyph gets that of "?"
    space = widths[index[_SPACE]] + 2
    fitted = b""
    used = width
    for word in words:
        wide = len(word) - 1
        for code in word:
            place = index[code]
            if place == unknown and code != _QUESTION_MARK:
                raise LevelError(field, NO_GLYPH, "U+%04X" % code)
            wide += widths[place]
        used += space + wide
        if used <= width:
            fitted += b" " + word
        elif lines and wide <= width:
            fitted += b"\n" + word
            used = wide
            lines -= 1
        else:
            raise LevelError(field, TOO_LONG, "".join(chr(code) for code in word))
    return fitted[1:]


def _codes(text: str, field: str) -> bytes:
    """Latin-1. The computer joins accents to their letters; any still loose are left out."""
    try:
        data = text.encode()
    except UnicodeError:  # half of a pair, on the computer
        data = b"\xff"
    if data and max(data) > _LATIN_LEAD:
        text = text.replace("’", "'").replace("…", "...")
        for letter in text:
            if ord(letter) > 255 and not 0x300 <= ord(letter) <= 0x36F:
                raise LevelError(field, NO_GLYPH, "U+%04X" % ord(letter))
        data = "".join(letter for letter in text if ord(letter) < 256).encode()
    # In UTF-8, C2 comes before a code, and C3 before a code less 64. This is quicker than a loop.
    pieces = data.replace(b"\xc2\xa0", b" ").replace(b"\xc2", b"").split(b"\xc3")
    data = pieces[0]
    for piece in pieces[1:]:
        data += bytes((piece[0] + 64,)) + piece[1:]
    return data

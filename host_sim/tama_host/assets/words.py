"""Words: from TOML to phrases, wrapped and checked against the font."""

import re
import reprlib
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from tama.settings import CHOICES
from tama_host.assets.drawings import MAX_FILE_BYTES, NAME, NAME_RULE
from tama_host.assets.fonts import NO_BREAK, Typeface
from tama_host.assets.groups import Phrase, Phrases
from tama_host.errors import UserError
from tama_host.picture import WIDTH
from tama_host.textfile import read_text

LANGUAGES = CHOICES["language"]

_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){50}""")  # a.b.c...
_brief = reprlib.Repr()  # quotes a value without flooding the terminal
_brief.maxstring = 120

# What word processors and keyboards put in, and what the font has for it.
_STAND_INS = {"‘’‚": "'", "“”„«»": '"', "‑–—": "-", "…": "...", "\u2007\u2009\u202f": NO_BREAK}
_PLAIN = {mark: plain for marks, plain in _STAND_INS.items() for mark in marks}


class Row(NamedTuple):
    """A phrase as it was written, and its room."""

    texts: tuple[Any, ...]
    width: int
    lines: int

    def codes(self, font: Typeface) -> tuple[bytes, ...]:
        return tuple(fit(text, font, self.width, self.lines) for text in self.texts)


def compile_words(path: Path, font: Typeface) -> str:
    """The file as a module that holds its own texts. `tama art` makes groups of it instead."""
    lines = []
    for name, value in read_words(path, font).items():
        texts = tuple(each.texts for each in value) if isinstance(value, list) else value.texts
        lines.append(f"{name} = {texts!r}\n")
    return "".join(lines)


def read_words(path: Path, font: Typeface) -> Phrases:
    """`title = {en, es, width, lines}` becomes TITLE.

    Lists of equal length in place of the strings become a list of phrases. Their `width` and
    `lines` may be lists too.
    """
    text = read_text(path, MAX_FILE_BYTES)
    phrases: Phrases = {}
    for key, entry in parse_toml(text, path).items():
        try:
            if key.upper() in phrases:
                raise ValueError("this name is already there, with other capitals")
            written, is_list = rows(key, entry)
            made = [_phrase(row.codes(font), font) for row in written]
            phrases[key.upper()] = made if is_list else made[0]
        except ValueError as error:
            found = re.search(rf"^[ \t\[]*{re.escape(key[:100])}\b", text, re.MULTILINE)
            line = text.count("\n", 0, found.start()) + 1 if found else 1
            raise UserError(f"{path}:{line}: {key[:100]}: {error}") from None
    return phrases


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    too_deep = UserError(f"{path}: this is nested too deeply to be a list of phrases")
    if _LONG_KEY.search(text):  # tomllib would take minutes
        raise too_deep
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {error}") from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise UserError(f"{path}: a number here has thousands of digits") from None


def _phrase(texts: tuple[bytes, ...], font: Typeface) -> Phrase:
    widths, heights = zip(*map(font.size, texts), strict=True)
    return Phrase(max(0, *widths), max(heights), texts)


def rows(key: str, entry: Any) -> tuple[list[Row], bool]:
    """An entry's phrases, and whether it is a list. Raises ValueError."""
    if not NAME.fullmatch(key):
        raise ValueError(f"this is no name; use {NAME_RULE}")
    if not isinstance(entry, dict):
        raise ValueError('write it like { en = "Hello", es = "Hola" }')
    if len({name.lower() for name in entry}) < len(entry):
        raise ValueError("a field is there twice, with other capitals")
    entry = {name.lower(): value for name, value in entry.items()}
    for name in entry:
        if name not in (*LANGUAGES, "width", "lines"):
            raise ValueError(f"no field {name!r}; use {', '.join(LANGUAGES)}, width or lines")
    for language in LANGUAGES:
        if language not in entry:
            raise ValueError(f"the text in {language!r} is missing")
    versions = [entry[language] for language in LANGUAGES]
    is_list = any(isinstance(version, list) for version in versions)
    if not is_list:
        versions = [[version] for version in versions]
    if [] in versions:
        raise ValueError("the list is empty")
    if not all(isinstance(each, list) and len(each) == len(versions[0]) for each in versions):
        raise ValueError("every language needs a list of the same length")
    count = len(versions[0])
    rooms = [
        room if is_list and isinstance(room, list) else [room] * count
        for room in (entry.get("width", WIDTH), entry.get("lines", 1))
    ]
    if not all(type(value) is int and value > 0 for room in rooms for value in room):
        raise ValueError("width and lines must be whole numbers above 0")
    if any(len(room) != count for room in rooms):
        raise ValueError(f"a list of widths or lines needs {count} numbers, one for each phrase")
    return list(map(Row, zip(*versions, strict=True), *rooms)), is_list


def fit(text: Any, font: Typeface, width: int, most_lines: int) -> bytes:
    """The text wrapped to `width`, in Latin-1. Raises ValueError if it cannot be shown."""
    return lay_out(text, font, width, most_lines).encode("latin-1")


def lay_out(text: Any, font: Typeface, width: int, most_lines: int) -> str:
    """As `fit`, but not yet in the font's codes."""
    if not isinstance(text, str):
        raise ValueError(f"write the text in quotes, not as {type(text).__name__}")
    text = unicodedata.normalize("NFC", text)
    text = "".join(mark if mark in font.glyphs else _PLAIN.get(mark, mark) for mark in text)
    for letter in text.replace("\n", ""):
        if letter not in font.glyphs:
            raise ValueError(f"the font has no {letter!r}, in {_brief.repr(text)}")
    for piece in re.split("\n" if most_lines == 1 else "[ \n]", text):
        if (wide := font.measure(piece)) > width:
            raise ValueError(f"{_brief.repr(piece)} is {wide} pixels wide; {width} fit")
    lines = font.wrap(text, width)
    if len(lines) > most_lines:
        raise ValueError(f"{_brief.repr(text)} takes {len(lines)} lines; {most_lines} fit")
    return "\n".join(lines).replace(NO_BREAK, " ")

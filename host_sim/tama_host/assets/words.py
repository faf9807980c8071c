"""Words: from TOML to the source of a module, wrapped and checked against the font."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from tama.settings import CHOICES
from tama_host.assets.drawings import MAX_FILE_BYTES
from tama_host.assets.fonts import Typeface
from tama_host.errors import UserError
from tama_host.picture import WIDTH
from tama_host.textfile import read_text

LANGUAGES = CHOICES["language"]


def compile_words(path: Path, font: Typeface) -> str:
    """`title = {en, es, width, lines}` becomes TITLE, with one bytes object for each language.

    Lists of equal length in place of the strings become a tuple of such phrases.
    """
    text = read_text(path, MAX_FILE_BYTES)
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {error}") from None
    lines = []
    for key, entry in entries.items():
        try:
            lines.append(f"{key.upper()} = {_compile_entry(key, entry, font)}")
        except ValueError as error:
            found = re.search(rf"^[ \t\[]*{re.escape(key)}\b", text, re.MULTILINE)
            line = text.count("\n", 0, found.start()) + 1 if found else 1
            raise UserError(f"{path}:{line}: {key}: {error}") from None
    return "\n".join(lines) + "\n"


def _compile_entry(key: str, entry: Any, font: Typeface) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", key, re.ASCII):
        raise ValueError("this is no name; use a-z, 0-9 and _")
    if not isinstance(entry, dict):
        raise ValueError('write it like { en = "Hello", es = "Hola" }')
    entry = {name.lower(): value for name, value in entry.items()}
    for name in entry:
        if name not in (*LANGUAGES, "width", "lines"):
            raise ValueError(f"no field {name!r}; use {', '.join(LANGUAGES)}, width or lines")
    for language in LANGUAGES:
        if language not in entry:
            raise ValueError(f"the text in {language!r} is missing")
    width, most_lines = entry.get("width", WIDTH), entry.get("lines", 1)
    if not all(type(value) is int and value > 0 for value in (width, most_lines)):
        raise ValueError("width and lines must be whole numbers above 0")

    def phrase(versions: Any) -> str:
        return repr(tuple(fit(version, font, width, most_lines) for version in versions))

    versions = [entry[language] for language in LANGUAGES]
    if not any(isinstance(version, list) for version in versions):
        return phrase(versions)
    if not all(isinstance(each, list) and len(each) == len(versions[0]) for each in versions):
        raise ValueError("every language needs a list of the same length")
    return "(\n" + "".join(f"    {phrase(row)},\n" for row in zip(*versions, strict=True)) + ")"


def fit(text: Any, font: Typeface, width: int, most_lines: int) -> bytes:
    """The text wrapped to `width`, in Latin-1. Raises ValueError if it cannot be shown."""
    if not isinstance(text, str):
        raise ValueError(f"{text!r} is not text in quotes")
    text = unicodedata.normalize("NFC", text).replace("’", "'").replace("…", "...")
    for letter in text.replace("\n", ""):
        if letter not in font.glyphs:
            raise ValueError(f"the font has no {letter!r}, in {text!r}")
    for piece in re.split("\n" if most_lines == 1 else "[ \n]", text):
        if font.measure(piece) > width:
            raise ValueError(f"{piece!r} is {font.measure(piece)} pixels wide; {width} fit")
    lines = font.wrap(text, width)
    if len(lines) > most_lines:
        raise ValueError(f"{text!r} takes {len(lines)} lines; {most_lines} fit")
    return "\n".join(lines).encode("latin-1")

"""Every phrase that can be translated: the game's, the levels' and those of a pack's screens."""

import ast
import functools
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tama.games.office import loader
from tama_host import levels, paths
from tama_host.assets.drawings import MAX_FILE_BYTES
from tama_host.assets.fonts import Typeface, read_font
from tama_host.assets.words import parse_toml, rows
from tama_host.errors import UserError
from tama_host.picture import WIDTH
from tama_host.textfile import read_text


@dataclass(frozen=True)
class Phrase:
    place: str  # such as "menu.status"
    english: str
    codes: tuple[bytes, ...]  # the tuple that the device is given to draw
    width: int = WIDTH
    lines: int = 1
    own: dict[str, object] = field(default_factory=dict)  # a level's texts, by language

    @property
    def long_key(self) -> str:
        """For where one English text has several meanings, which the Spanish tells apart."""
        return f"{self.english} | {_unwrapped(self.codes[1])}"


@functools.cache
def text_font() -> Typeface:
    return read_font(paths.ASSETS / "fonts" / "text.txt")


def collect(level_files: Iterable[Path], screens: Iterable[Path]) -> dict[str, Phrase]:
    """By their keys in a translator's file. A phrase used twice gets the smaller room."""
    found: dict[tuple[bytes, ...], Phrase] = {}
    for phrase in (*_of_the_game(), *_of_levels(level_files), *_of_screens(screens)):
        first = found.get(phrase.codes, phrase)
        found[phrase.codes] = replace(
            first,
            width=min(first.width, phrase.width),
            lines=min(first.lines, phrase.lines),
            own=first.own | phrase.own,
        )
    meanings = Counter(phrase.english for phrase in found.values())
    phrases: dict[str, Phrase] = {}
    for phrase in found.values():
        key = phrase.english if meanings[phrase.english] == 1 else phrase.long_key
        while key in phrases:  # the same words, wrapped to another width
            key += " |"
        phrases[key] = phrase
    return phrases


@functools.cache
def _of_the_game() -> list[Phrase]:
    phrases = []
    for path in sorted((paths.ASSETS / "words").glob("*.toml")):
        for name, entry in parse_toml(read_text(path, MAX_FILE_BYTES), path).items():
            for row in rows(name, entry)[0]:
                place, codes = f"{path.stem}.{name}", row.codes(text_font())
                phrases.append(Phrase(place, row.texts[0], codes, row.width, row.lines))
    return phrases


def _of_levels(files: Iterable[Path]) -> Iterator[Phrase]:
    for path in files:
        try:
            level = levels.read_level(path)
        except UserError:  # `tama levels` tells why
            continue
        fields = _lowered(json.loads(levels.for_device(path)))
        for name, width, lines in loader.TEXTS:
            codes = getattr(level, name)
            own = _lowered(fields[name]) if isinstance(fields[name], dict) else {}
            yield Phrase(f"{path.name} {name}", _unwrapped(codes[0]), codes, width, lines, own)


def _of_screens(files: Iterable[Path]) -> Iterator[Phrase]:
    """Whatever looks like ("English", "Spanish") in their code, which is not run."""
    for path in files:
        try:
            tree = ast.parse(read_text(path, MAX_FILE_BYTES))
        except (SyntaxError, ValueError, RecursionError, MemoryError, UserError):
            continue  # the pack's check names it
        for node in ast.walk(tree):
            match node:
                case ast.Tuple(
                    [ast.Constant(str() | bytes() as en), ast.Constant(str() | bytes() as es)]
                ):
                    codes = _latin1(en), _latin1(es)
                    english = codes[0].decode("latin-1")
                    if english.isprintable() or "\n" in english:
                        yield Phrase(path.name, english, codes, lines=english.count("\n") + 1)


def _latin1(text: str | bytes) -> bytes:
    return text.encode("latin-1", "replace") if isinstance(text, str) else text


def _unwrapped(codes: bytes) -> str:
    return codes.decode("latin-1").replace("\n", " ")


def _lowered(fields: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in fields.items()}

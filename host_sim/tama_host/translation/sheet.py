"""A translator's file, words/LANGUAGE.toml: lines of `"English" = "translation"`."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tama.words.settings import LANGUAGE
from tama_host.assets.drawings import MAX_FILE_BYTES
from tama_host.assets.words import lay_out, parse_toml
from tama_host.errors import UserError
from tama_host.textfile import appended, decode, read_bytes
from tama_host.translation.letters import Letters
from tama_host.translation.phrases import Phrase

_LETTER_PIXELS = 4
_KEY = re.compile(r'\s*(?:("(?:[^"\\]|\\.)*+")|([\w-]+))')
_HEADING = """\
# Write each translation between the empty quotes. What stays empty shows in English.
# Long texts are wrapped for you, and \\n starts a new line.
# After a | comes the Spanish, where the English alone has several meanings.
"""


@dataclass
class Sheet:
    """What a file, which need not exist yet, makes of `phrases`."""

    path: Path
    phrases: Mapping[str, Phrase]
    letters: Letters
    done: dict[tuple[bytes, ...], bytes] = field(default_factory=dict, init=False)
    missing: list[str] = field(default_factory=list, init=False)  # keys
    unfit: list[str] = field(default_factory=list, init=False)  # messages
    unused: list[str] = field(default_factory=list, init=False)  # messages

    def __post_init__(self) -> None:
        path = self.path
        self.code = path.stem.lower()
        self._data = read_bytes(path, MAX_FILE_BYTES) if path.exists() else _HEADING.encode()
        text = decode(self._data, path)
        self._entries = parse_toml(text, path)
        self._lines: dict[str, int] = {}  # by each key, as it is quoted there
        for number, line in enumerate(text.split("\n"), 1):
            if found := _KEY.match(line):
                self._lines.setdefault(found[1] or _quoted(found[2]), number)
        for key, text in self._entries.items():
            if not isinstance(text, str):
                raise UserError(f'{self._place(key)}: write lines like "Menu" = "Menü"')
        own = (str(phrase.own.get(self.code, "")) for phrase in self.phrases.values())
        self.letters = self.letters.for_text("".join([*self._entries.values(), *own]), path)
        known: set[str] = set()
        for key, phrase in self.phrases.items():
            # An update may give an English text a second meaning, or take one away.
            keys = (key, phrase.long_key, phrase.english)
            known.update(keys)
            self._take(next((k for k in keys if self._entries.get(k, "").strip()), key), phrase)
        self.unused = [
            f"{self._place(key)}: no phrase is {_quoted(key[:100])}, so this line is not used"
            for key, text in self._entries.items()
            if text and key not in known
        ]

    def _take(self, key: str, phrase: Phrase) -> None:
        own = phrase.own.get(self.code)
        text = own or self._entries.get(key, "")
        if not str(text).strip():
            self.missing.append(key)
            return
        try:
            fitted = lay_out(text, self.letters, phrase.width, phrase.lines)
        except ValueError as error:
            advice = "; draw it in glyphs.txt" if "the font has no" in str(error) else ""
            place = f"{phrase.place}.{self.code}" if own else self._place(key)
            self.unfit.append(f"{place}: {error}{advice}")
        else:
            self.done[phrase.codes] = self.letters.encode(fitted)

    def _place(self, key: str) -> str:
        line = self._lines.get(_quoted(key))
        return f"{self.path}:{line}" if line else f"{self.path}: {key[:100]}"

    def topped_up(self) -> bytes | None:
        """The file with a line added for each phrase that has none, or None if all have."""
        keys = [key for key in self.missing if key not in self._entries]
        keys.sort(key=lambda key: self.phrases[key].codes != LANGUAGE)
        more = "".join(f'\n# {_room(self.phrases[key])}\n{_quoted(key)} = ""\n' for key in keys)
        return appended(self._data, more) if more else None


def _room(phrase: Phrase) -> str:
    room = f"{phrase.width} pixels, about {(phrase.width + 1) // _LETTER_PIXELS} letters"
    if phrase.lines > 1:
        room = f"{phrase.lines} lines of {room}"
    if phrase.codes == LANGUAGE:
        room += ". Write your language's own name"
    if phrase.english != phrase.english.strip():
        room += ". Mind the space: a name or a number goes there"
    place = "".join(c for c in phrase.place if unicodedata.category(c)[0] != "C")
    return f"{place}: {room}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")

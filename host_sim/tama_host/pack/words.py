"""A pack's languages: each is an archive for `tama.gfx.translation`, and a choice in Settings."""

import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from tama.words.settings import LANGUAGE
from tama_host import paths
from tama_host.assets import groups
from tama_host.errors import UserError
from tama_host.pack import plugins
from tama_host.portable import archives
from tama_host.translation import language, phrases
from tama_host.translation.letters import read_letters
from tama_host.translation.sheet import Sheet

if TYPE_CHECKING:
    from tama_host.pack import Pack

_GLYPHS = "glyphs.txt"
_SETTINGS = "/lib/tama/settings.py"
_PAGES = 64

_GERMAN = """\
# A start on German, translated by a language model and not checked by a native speaker.
# `tama translate de --pack FOLDER` adds a line for every other phrase.
"English" = "Deutsch"
"Menu" = "Menü"
"Status" = "Zustand"
"Settings" = "Einstellungen"
"Language" = "Sprache"
"Shop" = "Laden"
"Games" = "Spiele"
"Knock, knock..." = "Klopf, klopf..."
"Yum!" = "Lecker!"
"Wheee!" = "Juhu!"
"I missed you!" = "Du hast mir gefehlt!"
"Feed me, please!" = "Bitte füttere mich!"
"""


def starter() -> dict[str, bytes]:
    return {"words/de.toml": _GERMAN.encode()}


def make(files: list[Path], pack: "Pack") -> dict[str, bytes]:
    """A translation that does not fit is a note: an update may have changed its room."""
    made = {}
    found = sheets(files, pack)
    for sheet in found:
        pack.notes += [f"{fault}, so it shows in English" for fault in sheet.unfit] + sheet.unused
        made[language.FILE.format(sheet.code)] = _archive(sheet)
    if found:
        choices = f"TRANSLATIONS = {tuple(sheet.code for sheet in found)!r}\n"
        made[_SETTINGS] = pack.sources[_SETTINGS].read_bytes() + choices.encode()
    return made


def sheets(files: list[Path], pack: "Pack") -> list[Sheet]:
    """One for each language among the files of a pack's `words` folder."""
    glyphs = next((path for path in files if path.name.lower() == _GLYPHS), None)
    letters = read_letters(glyphs)
    texts = [path for path in files if path != glyphs]
    for path in texts:
        if path.suffix.lower() != ".toml" or not language.CODE.fullmatch(path.stem.lower()):
            raise UserError(f"{path}: name it like de.toml or pt-br.toml, or {_GLYPHS}")
        if path.stem.lower() in language.LANGUAGES:
            raise UserError(f"{path}: that one is built in; name yours like {path.stem}-mine.toml")
    if not texts:
        return []
    levels = [path for place, path in pack.sources.items() if "/office/levels/" in place]
    code = pack.files("screens") + plugins.switched_on(pack.files("plugins"))
    every = phrases.collect(levels, code)
    return [Sheet(path, every, letters) for path in texts]


def _archive(sheet: Sheet) -> bytes:
    """Until it has a name of its own, Settings shows the language's code."""
    done: dict[tuple[bytes, ...], bytes] = {LANGUAGE: sheet.code.encode()}
    done |= sheet.done
    members: dict[str, list[bytes]] = {f"page{page}": [] for page in range(_PAGES)}
    for phrase, text in done.items():
        key = zlib.crc32(b"\0".join(phrase)).to_bytes(4, "little")
        members[f"page{key[0] % _PAGES}"].append(key + text)
    ours = archives.members_of((paths.FIRMWARE / Path(groups.ARCHIVE).name).read_bytes())
    for group in (name.removesuffix(".en") for name in ours if name.endswith(".en")):
        texts = (archives.phrases_of(ours[f"{group}.{code}"]) for code in language.LANGUAGES)
        translated = [done.get(phrase, phrase[0]) for phrase in zip(*texts, strict=True)]
        members[f"{group}.{sheet.code}"] = translated
    members["glyphs"] = sheet.letters.added(b"".join(done.values()))
    return archives.archive({name: archives.phrases(texts) for name, texts in members.items()})

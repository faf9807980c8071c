"""What a file of pictures or words compiles to: groups for the archive, a stub and a module.

The stub, in `tama.pictures` or `tama.phrases`, lists each item's number, as one of the groups does
for the game. The module, in `tama.art` or `tama.words`, gives owners' code the items themselves by
the same names. Their comments say what each is, and `contents` reads them back.
"""

import re
import zlib
from dataclasses import dataclass, field
from typing import NamedTuple

from tama.settings import CHOICES
from tama_host.portable import archives

ARCHIVE = "/lib/tama/assets.bin"
NUMBERS = {"art": "pictures", "words": "phrases"}  # the package of numbers, by that of the items
MAX_ITEMS = 1 << 12  # the places in a group


class Picture(NamedTuple):
    width: int
    height: int
    pixels: bytes


class Phrase(NamedTuple):
    width: int
    height: int
    texts: tuple[bytes, ...]  # in each built-in language


Spots = tuple[int, ...]  # x and y of the crown, each eye and the mouth
Pictures = dict[str, list[Picture] | list[Spots]]  # the frames, by their constant's name
Phrases = dict[str, Phrase | list[Phrase]]


@dataclass
class Compiled:
    modules: dict[str, str] = field(default_factory=dict)  # sources, by names such as "art.icons"
    groups: dict[str, bytes] = field(default_factory=dict)  # by their names in the archive

    def add(self, other: "Compiled") -> None:
        self.modules |= other.modules
        self.groups |= other.groups


def number(module: str) -> int:
    """The group of a module such as "art.icons". No other file's coming or going changes it."""
    return (zlib.crc32(module.encode()) % 0x3F00 + 0x100) << 1 | module.startswith("words.")


def numbers_in(source: str) -> dict[str, int]:
    """The constants of a module of numbers."""
    return {name: int(value) for name, value in re.findall(r"^(\w+) ?= ?(-?\d+)", source, re.M)}


def of_pictures(
    module: str, pictures: Pictures, named: bool = False, more: bytes = b""
) -> Compiled:
    """A `named` group has no numbers, and goes by its module's name. `more` is its last item."""
    items: list[tuple[int, bytes]] = []
    places, lines = {}, []
    for name, frames in pictures.items():
        sprites = [frame for frame in frames if isinstance(frame, Picture)]
        if sprites:
            kind = f"{len(frames)} pictures" if len(frames) > 1 else "one picture"
            places[name] = len(items), _described(kind, sprites)
            lines.append(_forward(name, *places[name], len(frames) if len(frames) > 1 else None))
        else:
            lines.append(f"{name} = {tuple(frames) if len(frames) > 1 else frames[0]!r}\n")
        for frame in frames:
            items.append(
                (frame.width, frame.pixels) if isinstance(frame, Picture) else (0, bytes(frame))
            )
    group = module if named else str(number(module))
    head = (
        "from tama.gfx import assets\nfrom tama.gfx.shapes import Sprite\n\n"
        f'_ALL: "tuple[Sprite, ...]" = tuple(assets.read("{group}"))\n'
    )
    made = Compiled(
        {module: head + "".join(lines)}, {group: archives.items(items + [(0, more)] * bool(more))}
    )
    if not named:
        made.add(_numbers(module, places))
    return made


def of_phrases(module: str, phrases: Phrases) -> Compiled:
    flat: list[Phrase] = []
    places, lines = {}, []
    for name, value in phrases.items():
        listed, count = (value, len(value)) if isinstance(value, list) else ([value], None)
        kind = f"a list of {count}" if count else "one phrase"
        places[name] = len(flat), _described(kind, listed)
        lines.append(_forward(name, *places[name], count))
        flat += listed
    group = number(module)
    head = f"from tama.words import in_both_languages\n\n_ALL = in_both_languages({group})\n"
    made = Compiled(
        {module: head + "".join(lines)},
        {
            f"{group}.{language}": archives.phrases([phrase.texts[index] for phrase in flat])
            for index, language in enumerate(CHOICES["language"])
        },
    )
    made.add(_numbers(module, places))
    return made


def _described(kind: str, frames: list[Picture] | list[Phrase]) -> str:
    return f"{kind}, {max(f.width for f in frames)}x{max(f.height for f in frames)}"


def _forward(name: str, place: int, description: str, count: int | None) -> str:
    return f"{name} = _ALL[{place}{f':{place + count}' if count else ''}]  # {description}\n"


def _numbers(module: str, places: dict[str, tuple[int, str]]) -> Compiled:
    package, stem = module.split(".")
    first, stub = number(module) * MAX_ITEMS, f"{NUMBERS[package]}.{stem}"
    lines = [f"{name} = {first + at}  # {what}\n" for name, (at, what) in places.items()]
    pairs = [f"{name}={first + at}".encode() for name, (at, _) in places.items()]
    return Compiled({stub: "".join(lines)}, {stub: archives.phrases(pairs)})

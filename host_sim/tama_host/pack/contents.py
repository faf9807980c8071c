"""Which files in a folder belong to a pack."""

import difflib
from collections.abc import Iterator
from pathlib import Path

from tama_host.errors import UserError

MAX_FILES = 500  # exporting every picture of ours makes about 300
MAX_BYTES = 256 * 1024

PINS = "pins.txt"
RULES = "rules.toml"
SUFFIXES = {  # by folder
    "screens": (".py",),
    "plugins": (".py",),
    "art": (".png", ".gif", ".bmp", ".txt"),
    "words": (".toml", ".txt"),
    "levels": (".json",),
}
_PLACES = (*SUFFIXES, PINS, RULES)
_STRAYS = {  # other pictures at the top are likely to be a README's
    ".py": "screens",
    "body.png": "art",
    "body.gif": "art",
    "bodies.png": "art",
    ".toml": "words",
    ".json": "levels",
}

# Notes, and what editors, Python and file managers leave behind.
_IGNORED = (
    *(".*", "readme*", "licen[sc]e*", "*~", "#*#", "*.bak", "*.orig", "*.swp", "*.tmp", "*.md"),
    *("thumbs.db", "desktop.ini", "__pycache__", "__init__.py"),
)
_EDITORS_OWN = (".aseprite", ".ase", ".xcf", ".psd", ".piskel", ".pxo", ".kra")


def is_pack(folder: Path) -> bool:
    return any(top.name.lower() in _PLACES for top in folder.iterdir())


def candidates(folder: Path) -> Iterator[Path]:
    """All that is in the pack's places. Anything else at the top is its owner's affair."""
    for top in sorted(folder.iterdir()):
        if top.name.lower() in (PINS, RULES):
            yield top
        elif top.name.lower() == "art":  # editors export data and palettes beside their pictures
            yield from filter(_is_art, _inside(top))
        elif top.name.lower() in SUFFIXES:
            yield from (path for path in _inside(top) if path.suffix.lower() not in _EDITORS_OWN)


def _inside(top: Path) -> list[Path]:
    paths = sorted(top.iterdir())
    return [path for path in paths if not any(map(Path(path.name.lower()).match, _IGNORED))]


def _is_art(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES["art"]


def _not_exported(art: Path) -> Iterator[str]:
    """A note for each thing that the game cannot read, unless a picture is named after it."""
    pictures = [path.stem.lower() for path in _inside(art) if _is_art(path)]
    for path in _inside(art):
        if path.is_dir():
            yield f"{path}: not used; put its pictures straight into {art.name}/"
        elif not any(picture.startswith(path.stem.lower()) for picture in pictures):
            yield f"{path}: not used; if it is a picture, export it as PNG or GIF"


def strays(folder: Path) -> list[str]:
    """A note for each thing at the top that looks meant for the game, which does not read it."""
    notes: list[str] = []
    for top in sorted(folder.glob("[!.]*")):
        name = top.name.lower()
        if name == "art":
            notes += _not_exported(top)
        if name in _PLACES:
            continue
        close = difflib.get_close_matches(name, _PLACES, 1, 0.8)
        meant = _STRAYS.get(name if name in _STRAYS else top.suffix.lower())
        if name == "rules.txt" or close == [RULES]:
            notes.append(f"{top}: not used; is it meant to be {RULES}?")
        elif meant:
            notes.append(f"{top}: not used here; the game reads {meant}/")
        elif close:
            notes.append(f"{top}: not used; is it meant to be {close[0]}?")
    return notes


def find(folder: Path) -> dict[str, Path]:
    """The pack's files, by names such as "art/bodies.png", in lower case."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder; `tama new` makes a pack")
    if not is_pack(folder):
        raise UserError(f"{folder} is not a pack: it has none of {', '.join(_PLACES)}")
    found: dict[str, Path] = {}
    for path in candidates(folder):
        name = path.relative_to(folder).as_posix().lower()
        suffixes = SUFFIXES.get(name.partition("/")[0], (Path(name).suffix,))
        if not (name.endswith(suffixes) and path.is_file()):
            raise UserError(f"{path}: only {' and '.join(suffixes)} files belong here")
        if found.setdefault(name, path) != path:
            raise UserError(f"{path}: {found[name]} has the same name; rename one")
    size = sum(path.stat().st_size for path in found.values())
    if len(found) > MAX_FILES or size > MAX_BYTES:
        largest = max(found, key=lambda name: found[name].stat().st_size)
        raise UserError(
            f"{folder} is too large for the board: it has {size:,} bytes in {len(found)} files, "
            f"and the limits are {MAX_BYTES:,} and {MAX_FILES}. The largest is {largest}; "
            "a picture is smallest at its true size and without metadata"
        )
    return dict(sorted(found.items()))  # in the order that the board's copy will have

"""Which files in a folder belong to a pack."""

import difflib
from collections.abc import Iterator
from pathlib import Path

from tama_host.errors import UserError

MAX_FILES = 100
MAX_BYTES = 256 * 1024

PINS = "pins.txt"
SUFFIXES = {  # by folder
    "screens": (".py",),
    "art": (".png", ".txt"),
    "words": (".toml", ".txt"),
    "levels": (".json",),
}
_STRAYS = {  # other pictures at the top are likely to be a README's
    ".py": "screens",
    "body.png": "art",
    "bodies.png": "art",
    ".toml": "words",
    ".json": "levels",
}

# Notes, and what editors, Python and file managers leave behind.
_IGNORED = (
    *(".*", "readme*", "licen[sc]e*", "*~", "#*#", "*.bak", "*.orig", "*.swp", "*.tmp", "*.md"),
    *("thumbs.db", "desktop.ini", "__pycache__", "__init__.py", "*.aseprite", "*.ase", "*.xcf"),
    *("*.psd", "*.piskel", "*.pxo", "*.kra"),
)


def candidates(folder: Path) -> Iterator[Path]:
    """All that is in the pack's places. Anything else at the top is its owner's affair."""
    for top in sorted(folder.iterdir()):
        if top.name.lower() == PINS:
            yield top
        elif top.name.lower() in SUFFIXES:
            for path in sorted(top.iterdir()):
                if not any(map(Path(path.name.lower()).match, _IGNORED)):
                    yield path


def strays(folder: Path) -> list[str]:
    """A note for each thing at the top that looks meant for the game, which does not read it."""
    notes = []
    for top in sorted(folder.glob("[!.]*")):
        name = top.name.lower()
        if name in (*SUFFIXES, PINS):
            continue
        if meant := _STRAYS.get(name if name in _STRAYS else top.suffix.lower()):
            notes.append(f"{top}: not used here; the game reads {meant}/")
        elif close := difflib.get_close_matches(name, [*SUFFIXES, PINS], 1, 0.8):
            notes.append(f"{top}: not used; is it meant to be {close[0]}?")
    return notes


def find(folder: Path) -> dict[str, Path]:
    """The pack's files, by names such as "art/bodies.png", in lower case."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder; `tama new` makes a pack")
    places = [*SUFFIXES, PINS]
    if not any(top.name.lower() in places for top in folder.iterdir()):
        raise UserError(f"{folder} is not a pack: it has none of {', '.join(places)}")
    found: dict[str, Path] = {}
    for path in candidates(folder):
        name = path.relative_to(folder).as_posix().lower()
        suffixes = SUFFIXES.get(name.partition("/")[0], (".txt",))
        if not (name.endswith(suffixes) and path.is_file()):
            raise UserError(f"{path}: only {' and '.join(suffixes)} files belong here")
        if found.setdefault(name, path) != path:
            raise UserError(f"{path}: {found[name]} has the same name; rename one")
    size = sum(path.stat().st_size for path in found.values())
    if len(found) > MAX_FILES or size > MAX_BYTES:
        raise UserError(
            f"{folder} is too large for the board: it has {size:,} bytes in {len(found)} files, "
            f"and the limits are {MAX_BYTES:,} and {MAX_FILES}"
        )
    return dict(sorted(found.items()))  # in the order that the board's copy will have

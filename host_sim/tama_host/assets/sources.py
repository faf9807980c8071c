"""Finds the source files in a folder of assets."""

import keyword
from pathlib import Path

from tama_host.assets.drawings import NAME, NAME_RULE

SUFFIXES = {"acts": ".py", "art": ".txt", "fonts": ".txt", "words": ".toml"}  # by folder

# Notes, and what editors and file managers leave behind.
_IGNORED = (
    *(".*", "readme*", "*~", "#*#", "*.bak", "*.orig", "*.swp"),
    *("thumbs.db", "desktop.ini", "__pycache__"),
)


def find_sources(assets: Path) -> tuple[list[Path], list[str]]:
    """The files to compile, and a mistake for everything else that is there."""
    sources, mistakes = [], []
    for folder in _entries(assets):
        suffix = SUFFIXES.get(folder.name)
        if suffix is None or not folder.is_dir():
            mistakes.append(f"{folder}: only the folders {', '.join(SUFFIXES)} are compiled")
            continue
        for path in _entries(folder, suffix):
            if path.suffix.lower() != suffix or path.is_dir():
                cure = "put it in a pack's art" if path.suffix.lower() == ".png" else "move it away"
                mistakes.append(f"{path}: only {suffix} files are compiled here; {cure}")
            elif not NAME.fullmatch(path.stem):
                mistakes.append(f"{path}: name the file with {NAME_RULE}")
            elif keyword.iskeyword(path.stem.lower()) and folder.name != "fonts":
                mistakes.append(f"{path}: Python keeps this name for itself; rename the file")
            else:
                sources.append(path)
    return sources, mistakes


def _entries(folder: Path, suffix: str | None = None) -> list[Path]:
    return [
        path
        for path in sorted(folder.iterdir())
        if (path.suffix.lower() == suffix and not path.name.startswith("."))
        or not any(map(Path(path.name.lower()).match, _IGNORED))
    ]

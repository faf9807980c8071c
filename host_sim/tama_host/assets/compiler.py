"""Finds the asset files and keeps the modules made from them current."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tama_host.assets.bodies import compile_bodies
from tama_host.assets.fonts import read_font
from tama_host.assets.sprites import compile_sprites
from tama_host.assets.words import compile_words
from tama_host.errors import UserError

_MARK = "# Written by `tama art` from "


def _jobs(assets: Path, package: Path) -> Iterator[tuple[Path, Path, Callable[[], str]]]:
    def sources(folder: str, suffix: str) -> Iterator[tuple[Path, str]]:
        for path in sorted((assets / folder).glob("[!.]*")):
            if path.suffix.lower() == suffix:
                if not (path.stem.isascii() and path.stem.isidentifier()):
                    raise UserError(f"{path}: name the file with a-z, 0-9 and _ only")
                yield path, f"{path.stem.lower()}.py"

    def font_source(path: Path) -> str:
        return read_font(path).source()

    for path, name in sources("art", ".txt"):
        if name == "bodies.py":
            for module, source in compile_bodies(path).items():
                yield path, package / "art" / f"{module}.py", partial(str, source)
            continue
        yield path, package / "art" / name, partial(compile_sprites, path)
    for path, name in sources("fonts", ".txt"):
        yield path, package / "art" / f"font_{name}", partial(font_source, path)
    font = read_font(assets / "fonts" / "text.txt")
    for path, name in sources("words", ".toml"):
        yield path, package / "words" / name, partial(compile_words, path, font)


def update(assets: Path, package: Path, write: bool) -> tuple[list[Path], list[str]]:
    """Returns the modules that were out of date, and the mistakes, one for each faulty file."""
    changes: dict[Path, str | None] = {}
    targets, mistakes = set(), []
    for source, target, compile_it in _jobs(assets, package):
        targets.add(target)
        try:
            body = compile_it()
        except UserError as error:
            mistakes.append(str(error))
            continue
        origin = source.relative_to(assets.parent).as_posix()
        text = f"{_MARK}{origin}. Edit that file.\n# fmt: off\n{body}"
        if not target.exists() or target.read_text(encoding="utf-8") != text:
            changes[target] = text
    for folder in ("art", "words"):
        for path in (package / folder).glob("*.py"):
            if path not in targets and path.read_text(encoding="utf-8").startswith(_MARK):
                changes[path] = None
    if write:
        for path, new in changes.items():
            if new is None:
                path.unlink()
            else:
                path.write_text(new, encoding="utf-8", newline="\n")
    return sorted(changes), mistakes

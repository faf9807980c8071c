"""The built-in pictures by name, and as files to draw on."""

import difflib
from collections.abc import Iterable

from tama_host import paths
from tama_host.assets.bodies import read_bodies
from tama_host.assets.png import encode, paint
from tama_host.assets.sheet import draw_sheet
from tama_host.assets.sources import find_sources
from tama_host.assets.sprites import read_sprites
from tama_host.errors import UserError
from tama_host.portable.bodies import completed
from tama_host.portable.drawings import Drawing, by_name

BODIES = "bodies"

# The frames of each picture, by its set and then its name: ["props"]["apple"].
Catalogue = dict[str, dict[str, list[Drawing]]]


def built_in() -> Catalogue:
    sources = {p.stem.lower(): p for p in find_sources(paths.ASSETS)[0] if p.parent.name == "art"}
    return {
        name: completed(read_bodies(path)) if name == BODIES else by_name(read_sprites(path))
        for name, path in sources.items()
    }


def export(wanted: str, ours: Catalogue, scale: int = 1) -> dict[str, bytes]:
    """PNG files by name, for a set, a picture, or `set.picture`. Each frame is a file."""
    known: set[str] = set()
    files = {}
    for group, pictures in ours.items():
        for name, frames in pictures.items():
            names = group, name, f"{group}.{name}"
            known.update(names)
            if wanted.lower() not in names:
                continue
            if group == BODIES:
                files[f"{BODIES}.png"] = encode(draw_sheet(pictures), scale)
                break
            for number, frame in enumerate(frames, 1):
                ending = f"-{number}" if len(frames) > 1 else ""
                files[f"{group}.{name}{ending}.png"] = encode(paint(frame.rows), scale)
    if not files:
        raise UserError(f"no picture is named {wanted}; {hint(wanted, known)}")
    return files


def hint(name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name.lower(), sorted(known), 1)
    return f"did you mean {close[0]}?" if close else "`tama art --export` lists them"

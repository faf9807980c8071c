"""Sprites: from drawings to pixels."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tama_host.assets.drawings import NAME, NAME_RULE, Drawing, read_drawings
from tama_host.assets.groups import Picture, Pictures, Spots
from tama_host.errors import UserError
from tama_host.portable.pixels import coloured, packed

OPTIONS = ("mirror", "outline", "open", "face")
_ENDINGS = {"mirror": "_MIRRORED", "face": "_FACE"}

Grid = list[str]  # rows, as `coloured` gives them


def compile_sprites(path: Path) -> str:
    """The file as a module that holds its own pixels. `tama art` makes a group of it instead."""
    lines = ["from tama.gfx.shapes import Sprite", ""]
    for name, frames in pictures(read_sprites(path)).items():
        made = [f"Sprite{tuple(f)!r}" if isinstance(f, Picture) else repr(f) for f in frames]
        lines.append(f"{name} = {made[0]}" if len(made) == 1 else f"{name} = ({', '.join(made)})")
    return "\n".join(lines) + "\n"


def read_sprites(path: Path, options: Sequence[str] = OPTIONS) -> list[Drawing]:
    """The file's pictures, whose names and options are sound."""
    drawings = read_drawings(path)
    makers: dict[str, Drawing] = {}
    for drawing in drawings:
        if not NAME.fullmatch(drawing.name):
            raise UserError(f"{drawing.place}: {drawing.name!r} is no name; use {NAME_RULE}")
        for option in drawing.options:
            if option not in options:
                raise UserError(f"{drawing.place}: no option {option!r}; use {', '.join(options)}")
        for name in constants(drawing):
            first = makers.setdefault(name, drawing)
            if first.name != drawing.name:
                raise UserError(
                    f"{drawing.place}: {drawing.name} makes {name}, "
                    f"as does {first.name} at {first.place}; rename one"
                )
    return drawings


def constants(drawing: Drawing) -> list[str]:
    """The names that a picture gives to its module."""
    endings = [ending for option, ending in _ENDINGS.items() if option in drawing.options]
    return [drawing.name.upper() + ending for ending in ("", *endings)]


def pictures(drawings: list[Drawing], spots: Callable[[Drawing], Spots] | None = None) -> Pictures:
    """`heart` becomes HEART, and a name that is used several times has several frames.

    `spots` reads the marks of a picture with a face, in place of `face_spots`.
    """
    frames: dict[str, list[Any]] = defaultdict(list)
    for drawing in drawings:
        rows = coloured(drawing)
        values: list[Picture | Spots] = [_picture(rows)]
        if "mirror" in drawing.options:
            values.append(_picture([row[::-1] for row in rows]))
        if "face" in drawing.options:
            values.append((spots or face_spots)(drawing))
        for name, value in zip(constants(drawing), values, strict=True):
            frames[name].append(value)
    return dict(frames)


def face_spots(drawing: Drawing) -> tuple[int, ...]:
    """x and y of the crown, the left eye, the right eye and the mouth, in one flat tuple."""
    edge = int("outline" in drawing.options)
    spots = [(x + edge, y + edge) for x, y in drawing.find("@")]
    if len(spots) != 4:
        raise UserError(
            f"{drawing.place}: {drawing.name} has {len(spots)} @ marks; "
            "a face needs 4: the crown, two eyes and the mouth"
        )
    crown, one_eye, other_eye, mouth = spots
    return (*crown, *min(one_eye, other_eye), *max(one_eye, other_eye), *mouth)


def _picture(rows: Grid) -> Picture:
    return Picture(len(rows[0]), len(rows), packed(rows))

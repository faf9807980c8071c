"""Lays the shots out and writes the files."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from tama_host import gif
from tama_host.gallery import album, friends, looks, pocket, scripts
from tama_host.gallery.take import Shot
from tama_host.output import written
from tama_host.picture import HEIGHT, WIDTH, Picture, contact_sheet

FILES = (
    "tama.gif",
    "forms.png",
    "looks.png",
    "animations.png",
    "screens.png",
    "album.png",
    "pocket.png",
    "friends.png",
)
LIST = "/.tama-gallery"

_COLUMNS = 6
_STRIP = 8  # frames of each animation
_BLANK = Picture(bytes(WIDTH * HEIGHT // 8))


def write_gallery(folder: Path, language: str) -> Iterator[Path]:
    """Write each file into `folder`, and give its path. Only the gallery's own are replaced."""
    names = [f"/{name}" for name in FILES]
    written.refuse_foreign(names, folder, LIST, set())  # now, as drawing takes a while
    strips = [shot for title, film in scripts.animations(language) for shot in strip(title, film)]
    pictures = (
        gif.encode(scripts.trailer(language)),
        _sheet(scripts.forms_and_moods(language), len(scripts.MOODS)),
        _sheet(looks.shots(language), looks.COLUMNS),
        _sheet(strips, _STRIP),
        _sheet(scripts.screens(language), _COLUMNS),
        _sheet(album.shots(language), _COLUMNS),
        _sheet(pocket.shots(language), _COLUMNS),
        _sheet(friends.shots(language), _COLUMNS),
    )
    written.to_folder(dict(zip(names, pictures, strict=True)), folder, LIST, set())
    yield from (folder / name for name in FILES)


def strip(title: str, film: scripts.Film) -> list[Shot]:
    """One row of a sheet: the film's different pictures, thinned out evenly or padded."""
    pictures = list(dict.fromkeys(picture for picture, _ in film))
    if len(pictures) > _STRIP:
        last = len(pictures) - 1
        pictures = [pictures[place * last // (_STRIP - 1)] for place in range(_STRIP)]
    shots = [(f"{title} {place}", picture) for place, picture in enumerate(pictures, 1)]
    return shots + [("", _BLANK)] * (_STRIP - len(shots))


def _sheet(shots: Iterable[Shot], columns: int) -> bytes:
    data = io.BytesIO()
    contact_sheet(list(shots), columns, scale=3).quantize(16).save(data, "PNG", optimize=True)
    return data.getvalue()

"""Lays the shots out and writes the files."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from tama_host.gallery import album, ledger, looks, pocket, scripts
from tama_host.gif import save_gif
from tama_host.picture import HEIGHT, WIDTH, Picture, contact_sheet
from tama_host.safefile import write_whole

FILES = (
    "tama.gif",
    "forms.png",
    "looks.png",
    "animations.png",
    "screens.png",
    "album.png",
    "pocket.png",
)

_COLUMNS = 6
_STRIP = 8  # frames of each animation
_BLANK = Picture(bytes(WIDTH * HEIGHT // 8))


def write_gallery(folder: Path, language: str) -> Iterator[Path]:
    """Write each file into `folder`, and give its path. Only the gallery's own are replaced."""
    paths = [folder / name for name in FILES]
    ledger.refuse_foreign(paths)
    trailer, forms, dressed, animations, screens, kept, carried = paths
    save_gif(trailer, scripts.trailer(language))
    yield ledger.record(trailer)
    yield _save(forms, list(scripts.forms_and_moods(language)), len(scripts.MOODS))
    yield _save(dressed, list(looks.shots(language)), looks.COLUMNS)
    strips = [shot for title, film in scripts.animations(language) for shot in strip(title, film)]
    yield _save(animations, strips, _STRIP)
    yield _save(screens, list(scripts.screens(language)), _COLUMNS)
    yield _save(kept, list(album.shots(language)), _COLUMNS)
    yield _save(carried, list(pocket.shots(language)), _COLUMNS)


def strip(title: str, film: scripts.Film) -> list[scripts.Shot]:
    """One row of a sheet: the film's different pictures, thinned out evenly or padded."""
    pictures = list(dict.fromkeys(picture for picture, _ in film))
    if len(pictures) > _STRIP:
        last = len(pictures) - 1
        pictures = [pictures[place * last // (_STRIP - 1)] for place in range(_STRIP)]
    shots = [(f"{title} {place}", picture) for place, picture in enumerate(pictures, 1)]
    return shots + [("", _BLANK)] * (_STRIP - len(shots))


def _save(path: Path, shots: Sequence[scripts.Shot], columns: int) -> Path:
    data = io.BytesIO()
    contact_sheet(shots, columns, scale=3).quantize(16).save(data, "PNG", optimize=True)
    write_whole(path, data.getvalue())
    return ledger.record(path)

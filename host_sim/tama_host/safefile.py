"""Writing files so that an interruption or a repeated command loses nothing."""

import errno
import itertools
import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step: a reader finds the old content or the new, never a part."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise NotADirectoryError(errno.ENOTDIR, "this is not a folder", error.filename) from None
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def keep(path: Path, data: bytes) -> Path:
    """Store `data` as `path`, or as name-2, name-3... if that holds something else."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    place = path
    while os.path.lexists(place):
        if place.is_file() and place.stat().st_size == len(data) and place.read_bytes() == data:
            return place
        place = next(numbered)
    write_whole(place, data)
    return place

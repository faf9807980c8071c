"""Writing files so that an interruption or a repeated command loses nothing."""

import errno
import itertools
import os
from collections.abc import Iterator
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


def unused(path: Path) -> Path:
    """`path`, or name-2, name-3... if that is taken."""
    return next(place for place in _names(path) if not os.path.lexists(place))


def keep(path: Path, data: bytes) -> Path:
    """Store `data` as `path`, or as name-2, name-3... if that holds something else."""
    for place in itertools.takewhile(os.path.lexists, _names(path)):
        if place.is_file() and place.stat().st_size == len(data) and place.read_bytes() == data:
            return place
    place = unused(path)
    write_whole(place, data)
    return place


def _names(path: Path) -> Iterator[Path]:
    yield path
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem}-{number}")

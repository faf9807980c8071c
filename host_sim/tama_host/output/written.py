"""Tells the files that tama wrote from the owner's, so that only the former are ever replaced."""

import contextlib
from collections.abc import Collection, Mapping
from pathlib import Path

from tama_host.errors import UserError
from tama_host.portable.layout import LIST
from tama_host.portable.marks import decode, encode, mark, marks, sha256
from tama_host.safefile import write_whole

__all__ = ["LIST", "decode", "encode", "mark", "marks", "released", "sha256", "to_folder"]

RELEASED = Path(__file__).with_name("released.txt")

Marks = set[tuple[str, str]]


def released() -> Marks:
    return decode(RELEASED.read_bytes())


def to_folder(files: Mapping[str, bytes], folder: Path, list_name: str, earlier: Marks) -> None:
    """Replace what the folder's list names, or `earlier` does, with `files` and their list.

    Anything else stays. If it is in the way, nothing is written.
    """
    files = {path: data for path, data in files.items() if path != list_name}
    known = refuse_foreign(files, folder, list_name, earlier | marks(files))
    listing = folder / list_name[1:]
    listed = listing.read_bytes() if listing.exists() else b""
    write_whole(listing, listed + encode(files))  # both, in case this is interrupted
    for path in sorted({path for path, _ in known} - files.keys()):
        if not _obstacle(folder, path) and _is_ours(folder, path, known):
            (folder / path[1:]).unlink()
            with contextlib.suppress(OSError):  # at the first folder that is not empty
                for parent in Path(path[1:]).parents[:-1]:
                    (folder / parent).rmdir()
    for path, data in files.items():
        write_whole(folder / path[1:], data)
    write_whole(listing, encode(files))


def refuse_foreign(paths: Collection[str], folder: Path, list_name: str, known: Marks) -> Marks:
    """Raises UserError if something of the owner's is in the way. Returns all that is tama's."""
    for path in (list_name, *paths):
        if obstacle := _obstacle(folder, path):
            raise _in_the_way(obstacle)
    listing = folder / list_name[1:]
    listed = listing.read_bytes() if listing.exists() else b""
    if listed and not decode(listed):
        raise _in_the_way(listing)
    known = known | decode(listed)
    for path in paths:
        if (folder / path[1:]).exists() and not _is_ours(folder, path, known):
            raise _in_the_way(folder / path[1:])
    return known


def _is_ours(folder: Path, path: str, known: Marks) -> bool:
    place = folder / path[1:]
    return place.is_file() and mark(path, sha256(place.read_bytes())) in known


def _obstacle(folder: Path, path: str) -> Path | None:
    """A step on the way to a file that leads out of the folder, or is of the wrong kind."""
    place = folder / path[1:]
    for step in (place, *place.parents):
        if step == folder:
            return None
        if step.is_symlink() or step.name == "..":
            return step
        if step.exists() and step.is_dir() == (step == place):
            return step
    return place


def _in_the_way(place: Path) -> UserError:
    what = "is a link" if place.is_symlink() else "is not as tama wrote it"
    return UserError(f"{place} {what}, so nothing was written; move it or choose another folder")

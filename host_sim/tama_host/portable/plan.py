"""Decides what an install does to a board's files. It knows nothing of how they are reached.

New files are copied aside and checked, then renamed into place, so a copy that is interrupted
leaves the old firmware whole. Only where the two do not fit together does the old one go first.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tama_host.portable.layout import (
    BUNDLE,
    DOWNLOADS,
    LIST,
    MAIN,
    SECTOR_BYTES,
    SOURCE_INIT,
    STAGING,
    in_package,
    parents,
    split,
)
from tama_host.portable.marks import mark, sha256
from tama_host.portable.trouble import Trouble

_SPARE_SECTORS = 16  # for new folders, which take two each, and for the pet's save
_POINTER_BYTES = 8  # what littlefs keeps in each sector of a file, on average


@dataclass(frozen=True)
class Contents:
    """What a board has in the packages' folders and at the paths to be written."""

    digests: Mapping[str, str | None]  # None marks a folder
    sizes: Mapping[str, int]  # of the files in the packages' folders
    free_bytes: int


@dataclass(frozen=True)
class Plan:
    """The steps, in their order."""

    rescue: list[str]  # the owner's files among the packages', to be copied off the board
    clear: list[str]  # to be removed before the copy
    changed: list[str]  # to be copied, and put in place in this order
    staged: dict[str, str]  # where each changed file waits
    resume: dict[str, int]  # the changed files that are not there whole, and the bytes that are
    set_aside: list[str]  # the owner's other files that are in the way, to be renamed
    remove: list[str]  # to be removed before the staged files take their places


def make(
    board: Contents,
    files: Mapping[str, bytes],
    known: Collection[tuple[str, str]],
    modules: Collection[str],
) -> Plan:
    """`known` marks all that tama may have written, and `modules` the paths of its sources."""
    present = board.digests
    changed = [path for path, data in files.items() if present.get(path) != sha256(data)]
    # The list vouches for the old files until they are gone; main.py starts only a whole firmware.
    changed.sort(key=lambda path: (path == LIST, path == MAIN, path))
    staged = {path: f"{STAGING}/{sha256(path.encode() + files[path])[:16]}" for path in changed}
    arrived = {
        path: board.sizes[place]
        for path, place in staged.items()
        if place in present and present[place] == sha256(files[path][: board.sizes[place]])
    }
    resume = {p: arrived.get(p, 0) for p in changed if arrived.get(p) != len(files[p])}
    useful = {staged[path] for path in arrived}
    scraps = [p for p in sorted(present) if _is_scratch(p) and p != STAGING and p not in useful]

    found = {path: digest for path, digest in present.items() if digest and not _is_scratch(path)}
    owners = {
        path
        for path, digest in found.items()
        if mark(path, digest) not in known and path not in (BUNDLE, LIST)
    }
    hiding = _in_the_way(owners, files, modules)
    ours_to_go = (set(found) - owners | hiding) - set(files)
    stale = sorted(filter(in_package, ours_to_go))
    replaced = [path for path in changed if path in found]
    old = stale + [path for path in replaced if in_package(path) and path != LIST]

    wanted = sum(_sectors(len(files[path]) - start) for path, start in resume.items())
    short = wanted + _SPARE_SECTORS - board.free_bytes // SECTOR_BYTES if resume else 0
    short -= sum(_sectors(board.sizes[path]) for path in scraps if present[path])
    if (missing := short - sum(_sectors(board.sizes[path]) for path in old)) > 0:
        missing_kb = missing * SECTOR_BYTES // 1024
        message = f"the board's flash is too full; free {missing_kb} KB and try again"
        raise Trouble("too-full", message, str(missing_kb))

    staying = {folder for path in set(files) | set(found) - set(stale) for folder in parents(path)}
    folders = [
        path
        for path in sorted(present, reverse=True)  # so a folder comes after what is in it
        if not (present[path] or path in staying or _is_scratch(path))
    ]
    # While this source is there the bundle stays shut, so it never mixes with older sources.
    gone = sorted(old if short > 0 else stale, key=lambda p: (p == SOURCE_INIT, p)) + folders
    return Plan(
        rescue=[path for path in old if path in owners],
        clear=scraps[::-1] + (gone if short > 0 else []),
        changed=changed,
        staged=staged,
        resume=resume,
        set_aside=[path for path in replaced if path in owners and not in_package(path)],
        remove=[] if short > 0 else gone,
    )


def _in_the_way(paths: set[str], files: Collection[str], modules: Collection[str]) -> set[str]:
    """Those that `import` could take for a module of ours, or that stand where a folder must."""
    stems = {folder + stem for folder, stem, end in map(split, modules) if end.lower() == ".py"}
    taken = {stem + suffix for stem in stems for suffix in (".py", ".mpy")}
    taken.update(folder for path in files for folder in parents(path))
    covered = stems.union(files)
    return {path for path in paths if path in taken or not covered.isdisjoint(parents(path))}


def _is_scratch(path: str) -> bool:
    return path.startswith((STAGING, DOWNLOADS))


def _sectors(size_bytes: int) -> int:
    return size_bytes // (SECTOR_BYTES - _POINTER_BYTES) + 1

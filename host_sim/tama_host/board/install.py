"""Brings a board's files in line with a build, by the steps that `plan` decides."""

import posixpath
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tama import firstrun
from tama_host import build, language, paths, written
from tama_host.board import history, plan
from tama_host.board.link import Board
from tama_host.errors import UserError
from tama_host.safefile import keep

STAGING = plan.STAGING

_STEPS_AT_ONCE = 100  # the board compiles them in its own memory


@dataclass(frozen=True)
class Outcome:
    copied: list[str]
    removed: list[str]
    backups: dict[str, str]  # where each of the owner's own files went
    rescued: dict[str, Path] = field(default_factory=dict)  # those that went to this computer


def sha256(data: bytes) -> str:
    return written.sha256(data)


def installed(board: Board) -> dict[str, str | None]:
    """The digests of what is in the firmware's places; None marks a folder."""
    found: dict[str, str | None] = {}
    for package in build.PACKAGES:
        found |= board.survey(package)
    if digest := board.digest(build.MAIN):
        found[build.MAIN] = digest
    return found


def shadowing(board: Board) -> str | None:
    """A complaint if a file in the board's root hides the firmware, or a module that it needs."""
    return history.hiding(board)


def install(
    board: Board, files: Mapping[str, bytes], progress: Callable[[int, int], None]
) -> Outcome:
    """Put `files` on the board. `progress` gets the bytes sent and the bytes to send."""
    if complaint := shadowing(board):
        raise UserError(complaint)
    digests = installed(board)
    for path in files:
        if path not in digests and not plan.in_package(path) and (digest := board.digest(path)):
            digests[path] = digest
    sizes = {
        path: size for package in build.PACKAGES for path, size in board.sizes(package).items()
    }
    contents = plan.Contents(digests, sizes, board.free_bytes())
    steps = plan.make(contents, files, _known(board), paths.device_sources())

    rescued = {path: _rescue(board, path, contents) for path in steps.rescue}
    _run(board, [f"os.remove({path!r})" for path in steps.clear])  # on littlefs, folders too
    _copy(board, files, steps, progress)
    backups = {path: backup_place(board, path) for path in steps.set_aside}
    code = [f"os.rename({path!r}, {place!r})" for path, place in backups.items()]
    code += [f"os.remove({path!r})" for path in steps.remove]
    code += [f"make_parents({path!r})" for path in _one_a_folder(steps.staged)]
    code += [f"os.rename({place!r}, {path!r})" for path, place in steps.staged.items()]
    if steps.staged or STAGING in digests:
        code.append(f"os.rmdir({STAGING!r})")
    _run(board, code)
    removed = [
        path
        for path in steps.clear + steps.remove
        if digests[path] and path not in files and not path.startswith(STAGING)
    ]
    return Outcome(list(steps.staged), removed, backups, rescued)


def listed(board: Board) -> written.Marks:
    """What the last build to be installed says that it wrote."""
    return written.decode(board.read(written.LIST, written.MAX_LIST_BYTES) or b"")


def backup_place(board: Board, path: str) -> str:
    """The first name for a backup that is free or holds the same."""
    fitting = (None, board.digest(path))
    return next(place for place in plan.backup_names(path) if board.digest(place) in fitting)


def _known(board: Board) -> written.Marks:
    """Whatever a build or mip may have put there, and nobody has changed."""
    known = listed(board) | written.released()
    known |= written.marks({place: p.read_bytes() for place, p in paths.device_sources().items()})
    for code in language.LANGUAGES:
        known |= written.marks({firstrun.FILE: firstrun.encode(language=code)})
    return known


def _rescue(board: Board, path: str, contents: plan.Contents) -> Path:
    """To this computer, as a board full of edited sources has no room for copies of them."""
    data = board.read(path, contents.sizes[path]) or b""
    if sha256(data) != contents.digests[path]:
        raise UserError(f"{path} was misread, so nothing was replaced; try another cable")
    return keep(paths.data_dir() / "replaced" / path[1:], data)


def _copy(
    board: Board, files: Mapping[str, bytes], steps: plan.Plan, progress: Callable[[int, int], None]
) -> None:
    if not steps.resume:
        return
    total, done = sum(len(files[path]) - start for path, start in steps.resume.items()), 0

    def sent(count: int) -> None:
        nonlocal done
        done += count
        progress(done, total)

    board.make_parents(f"{STAGING}/")
    for path, start in steps.resume.items():
        (board.append if start else board.write)(steps.staged[path], files[path][start:], sent)
    arrived = board.survey(STAGING)
    if any(arrived.get(place) != sha256(files[path]) for path, place in steps.staged.items()):
        raise UserError("a file arrived damaged, so it was not put in place; try another cable")


def _run(board: Board, steps: list[str]) -> None:
    """With a dot for each step, as mpremote gives up on a board that stays silent."""
    for start in range(0, len(steps), _STEPS_AT_ONCE):
        board.run("\n".join(f"{step}; print('.')" for step in steps[start:][:_STEPS_AT_ONCE]))


def _one_a_folder(places: Iterable[str]) -> list[str]:
    return list({posixpath.dirname(place): place for place in places}.values())

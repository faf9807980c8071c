"""Brings a board's files in line with a build, by the steps in `portable`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tama import firstrun
from tama_host import paths
from tama_host.board import history
from tama_host.board.link import Board, finish
from tama_host.errors import UserError
from tama_host.output import written
from tama_host.portable import layout, steps
from tama_host.safefile import keep
from tama_host.translation import language

STAGING = layout.STAGING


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
    return finish(steps.installed(board.remote))


def listed(board: Board) -> written.Marks:
    """What the last build to be installed says that it wrote."""
    return finish(steps.listed(board.remote))


def shadowing(board: Board) -> str | None:
    """A complaint if a file in the board's root hides the firmware, or a module that it needs."""
    return history.hiding(board)


def install(
    board: Board, files: Mapping[str, bytes], progress: Callable[[int, int], None]
) -> Outcome:
    """Put `files` on the board. `progress` gets the bytes sent and the bytes to send."""
    if complaint := shadowing(board):
        raise UserError(complaint)
    job = finish(steps.prepare(board.remote, files, known(), paths.device_sources()))
    replaced = paths.data_dir() / "replaced"
    rescued = {path: keep(replaced / path[1:], data) for path, data in job.rescued.items()}
    backups = finish(steps.carry_out(board.remote, job, progress))
    return Outcome(job.steps.changed, job.removed(), backups, rescued)


def known() -> written.Marks:
    """Whatever an older release or mip may have put on a board, with no list to say so."""
    found = written.released()
    found |= written.marks({place: p.read_bytes() for place, p in paths.device_sources().items()})
    for code in language.LANGUAGES:
        found |= written.marks({firstrun.FILE: firstrun.encode(language=code)})
    return found

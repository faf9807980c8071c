"""The simulator's own folder may be used by only one program at a time."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from tama_host import paths
from tama_host.errors import UserError


@contextlib.contextmanager
def occupy(advice: str = "close that first") -> Iterator[Path]:
    """The folder, locked. The lock goes with its process, so a crash leaves none behind."""
    folder = paths.simulator_dir()
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder.with_suffix(".lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UserError(f"your pet is already out in another `tama run`: {advice}") from None
    try:
        yield folder
    finally:
        lock.release()

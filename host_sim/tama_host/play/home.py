"""The simulator's own folder, which only one program may use at a time."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from filelock import FileLock, Timeout

from tama import pinfile, pins, savefile, settings, storage
from tama_host import paths
from tama_host.errors import UserError
from tama_host.safefile import write_whole
from tama_host.sim.flash import Flash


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


def set_language(folder: Path, language: str) -> None:
    """Change the setting in the save that the firmware will load, if there is one."""
    for path, found in storage.search(Flash({}, folder).read):
        if isinstance(found, dict):
            settings.set_language(found["settings"], language)
            write_whole(folder / path[1:], savefile.encode(found))


def wiring(pins_file: bytes | None) -> Mapping[str, int]:
    """The pins that the firmware will use. It reports a bad file itself, on its screen."""
    try:
        return pinfile.decode(pins_file or b"")
    except pinfile.PinError:
        return pins.STANDARD

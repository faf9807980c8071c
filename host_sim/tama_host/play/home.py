"""The files in the simulator's own folder, as `tama run` needs them before power-up."""

from collections.abc import Mapping
from pathlib import Path

from tama import pinfile, pins, savefile, settings, storage
from tama_host.errors import UserError
from tama_host.safefile import write_whole
from tama_host.sim.flash import Flash
from tama_host.sim.lock import occupy

__all__ = ["occupy", "set_language", "wiring"]


def set_language(folder: Path, language: str) -> None:
    """Change the setting in the save that the firmware will load, if there is one."""
    for path, found in storage.search(Flash({}, folder).read):
        if isinstance(found, dict):
            settings.set_language(found["settings"], language)
            data = savefile.encode(found)
            if len(data) > savefile.MAX_BYTES:
                raise UserError("your pet's save has no room left to note another language")
            write_whole(folder / path[1:], data)


def wiring(pins_file: bytes | None) -> Mapping[str, int]:
    """The pins that the firmware will use. It reports a bad file itself, on its screen."""
    try:
        return pinfile.decode(pins_file or b"")
    except pinfile.PinError:
        return pins.STANDARD

"""Judges a save for page/keeper.js, with the firmware's own decoder."""

import tama_host.web.runtime.stand_ins  # noqa: F401

# isort: split
from tama import savefile
from tama_host.portable import pets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def name_of(data: bytes) -> str:
    """The pet's name, or "" if this release cannot read it."""
    state = _state(data)
    return state["name"] if state else ""


def arrive(data: bytes, local: "bytes | None") -> bytes:
    """A save from elsewhere, as it is to be kept here. Raises DamagedSave or NewerSave."""
    return pets.settled(data, _state(local or b""))


def _state(data: bytes) -> "dict[str, Any] | None":
    try:
        return savefile.decode(data)
    except ValueError:
        return None

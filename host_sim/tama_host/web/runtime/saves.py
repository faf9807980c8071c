"""Judges a save for page/keeper.js, with the firmware's own decoder."""

from tama import savefile


def name_of(data: bytes) -> str:
    """The pet's name, or "" if this release cannot read it."""
    try:
        return str(savefile.decode(data)["name"])
    except ValueError:
        return ""


def arrive(data: bytes, local: "bytes | None") -> bytes:
    """A save from elsewhere, as it is to be kept here. Raises DamagedSave or NewerSave."""
    state = savefile.decode(data)
    state.pop("stamp", None)
    return savefile.encode(state)

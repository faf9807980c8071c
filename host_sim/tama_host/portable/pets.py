"""A pet's save, and its drawn creature, on their way from one home to another."""

from typing import Any

from tama import bundle, savefile
from tama_host.portable.marks import sha256
from tama_host.portable.remote import Remote
from tama_host.portable.trouble import Trouble

# These suit one panel, its sensors, cells and buttons, so they do not travel with a pet.
PARTS_SETTINGS = (
    "contrast",
    "backlight_active",
    "upside_down",
    "oled",
    "light_sensor",
    "light_active",
    "threshold",
    "sound_sensor",
    "sound_rest",
    "cells",
    "cell_kind",
    "batteries",
    "locked",
)

READ_BYTES = 4 * savefile.MAX_BYTES  # room for UTF-16, and for a later release's saves

_DRAFT = f"{savefile.FOLDER}/restore.part"


def settled(data: bytes, local: dict[str, Any] | None) -> bytes:
    """A good save, with the settings for the parts that the `local` state was played on.

    It loses its stamp, which is another clock's: the journey is no time away. Letters that an
    earlier release wrote as escapes become plain UTF-8. Raises DamagedSave unless it would load.
    """
    state = savefile.decode(data)
    here = local["settings"] if local else {}
    settings = {k: v for k, v in state["settings"].items() if k not in PARTS_SETTINGS}
    settings |= {name: here[name] for name in PARTS_SETTINGS if name in here}
    if settings == state["settings"] and "stamp" not in state and b"\\u" not in data:
        return data
    state.pop("stamp", None)
    data = savefile.encode(state | {"settings": settings})
    savefile.decode(data)  # the settings may have made it too large
    return data


async def replace_save(board: Remote, data: bytes) -> None:
    await _replace(board, savefile.SAVE, data, "the save arrived damaged, so nothing was replaced")


async def replace_creature(board: Remote, data: bytes | None) -> None:
    """None leaves the board with no drawn creature."""
    if data:
        damaged = "the creature arrived damaged, so it was not put in place"
        await _replace(board, bundle.CREATURE, data, damaged)
    elif await board.digest(bundle.CREATURE):
        await board.run(f"os.remove({bundle.CREATURE!r})")


async def _replace(board: Remote, path: str, data: bytes, damaged: str) -> None:
    await board.make_parents(_DRAFT)
    await board.write(_DRAFT, data)
    if await board.digest(_DRAFT) != sha256(data):
        raise Trouble("garbled", f"{damaged}; try another cable")
    await board.run(f"os.rename({_DRAFT!r}, {path!r})")

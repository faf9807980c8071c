"""A pet's save on its way from one home to another."""

from typing import Any

from tama import savefile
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
    await board.make_parents(_DRAFT)
    await board.write(_DRAFT, data)
    if await board.digest(_DRAFT) != sha256(data):
        message = "the save arrived damaged, so nothing was replaced; try another cable"
        raise Trouble("garbled", message)
    await board.run(f"os.rename({_DRAFT!r}, {savefile.SAVE!r})")

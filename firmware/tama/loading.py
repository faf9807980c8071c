"""Brings the pet back from the flash at power-up. `tama.saver` unloads this afterwards."""

import os

from tama import const
from tama.pet.life import NAMES
from tama.savefile import INCOMING, MAX_BYTES, SAVE, DamagedSave
from tama.savereader import search
from tama.storage import DAMAGED, LOST, NEWER, RECOVERED, UNREADABLE, exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.storage import Storage
    from tama.world import World

_DAMAGED_KEPT = const(4)


def fill(world: "World", storage: "Storage", seed: int) -> None:
    """Restore the saved world and live through the time away, or else begin a new one.

    `seed` gives the owner an identity, unless the save has one, and a first pet its name.
    """
    state = storage.load()
    if state:
        stamp = state.pop("stamp", None)  # it must never be saved back
        state.pop("out_of_memory", None)
        world.restore(state)
        if world.parts.rtc:
            # The pet and its stamp are saved as one, so a power cut counts no time twice.
            if now := world.parts.rtc.stamp():
                from tama.pet import away

                world.away = away.live(world.life, away.since(stamp, now, world.life))
            world.save_soon()
    else:
        from tama import firstrun

        world.begin(*firstrun.load())
        world.life.name = NAMES[seed % len(NAMES)]
    if seed and not world.life.keeps.owner:
        world.life.keeps.owner = seed
        world.save_soon()
    if storage.trouble:
        world.notice = (storage.trouble, "")
    world.unsaved = storage.failing


def newest_state(storage: "Storage") -> "dict[str, Any] | None":
    for path, found in search(_read):
        if isinstance(found, dict):
            if storage.trouble == LOST:
                storage.trouble = RECOVERED
            if path == INCOMING:  # finish that save, before the next one overwrites it
                _rename(storage, INCOMING, SAVE)
            return found
        if not isinstance(found, DamagedSave):
            storage.trouble = UNREADABLE if isinstance(found, OSError) else NEWER
            storage.locked = storage.failing = True
        elif storage.trouble != UNREADABLE:
            storage.trouble = LOST
            _set_aside(storage, path)
    return None


def _set_aside(storage: "Storage", path: str) -> None:
    number = 1
    try:
        while number < _DAMAGED_KEPT and exists(DAMAGED % number):
            number += 1
    except OSError:
        storage.locked = storage.failing = True
    _rename(storage, path, DAMAGED % number)


def _rename(storage: "Storage", old: str, new: str) -> None:
    """On a flash that refuses this, play on with what was read and overwrite nothing."""
    irq = storage.disable_irq()
    try:
        if not storage.locked:
            os.rename(old, new)
    except OSError:
        storage.locked = storage.failing = True
    finally:
        storage.enable_irq(irq)


def _read(path: str) -> "bytes | None":
    if not exists(path):
        return None
    with open(path, "rb") as file:
        data: bytes = file.read(min(os.stat(path)[6], MAX_BYTES + 4))
    return data

"""Judges and describes a save for the page, with the firmware's own decoder and pictures."""

import tama_host.web.runtime.stand_ins  # noqa: F401

# isort: split
from tama import bundle, savefile, storage
from tama.pet import tuning
from tama.pet.life import Life
from tama_host.portable import pets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_PORTRAIT = 40  # dots each way, at the canvas's top left
_YEAR_2000_S = 946_684_800  # where the clock chip's count begins
_BESIDE_THE_PET = ("pet", "settings", "stamp", "lit_once")


def describe(data: bytes) -> "dict[str, Any] | None":
    """`Pet` in page/saves.js, or None if this release cannot read the save."""
    state = _state(data)
    if not state:
        return None
    life = _life(state)
    age_min, stamp = life.pet.age_min(), state.get("stamp")
    saved_at_s = 0
    if isinstance(stamp, list) and stamp and type(stamp[0]) is int:
        saved_at_s = _YEAR_2000_S + (stamp[0] & 0xFFFFFFFF)
    # Two saves are duplicates if only settings and a few minutes of waiting tell them apart.
    story = {k: v for k, v in (state | life.to_state()).items() if k not in _BESIDE_THE_PET}
    sample = age_min * tuning.MINUTE_MS // tuning.SAMPLE_MS
    return {
        "name": life.name,
        "ageMin": age_min,
        "alive": life.pet.alive,
        "savedAtS": saved_at_s,
        "fingerprint": _in_order([story, sample, life.gauges()]),
    }


def portrait(data: bytes, creature: "bytes | None") -> bytes:
    """The pet of a good save, in the pixels of a screen."""
    from tama.gfx import mascot
    from tama.gfx.canvas import Canvas

    storage.make_folder()
    with open(bundle.CREATURE, "wb") as file:
        file.write(creature or b"")
    mascot._latest.clear()  # it may be the same pet with another body
    life, canvas = _life(savefile.decode(data)), Canvas()
    figure = mascot.of(life)
    mood = mascot.CALM if life.pet.alive else mascot.PASSING
    figure.draw(canvas, (_PORTRAIT - figure.width) // 2, (_PORTRAIT - figure.height) // 2, mood)
    return bytes(canvas.buffer)


def is_damaged(data: bytes) -> bool:
    try:
        savefile.decode(data)
    except ValueError as error:
        return isinstance(error, savefile.DamagedSave)
    return False


def arrive(data: bytes, local: "bytes | None") -> bytes:
    """A save from elsewhere, as it is to be kept here. Raises DamagedSave or NewerSave."""
    return pets.settled(data, _state(local or b""))


def remade(creature: bytes) -> "bytes | None":
    from tama_host.portable import creatures  # only now, so that the page opens sooner

    return creatures.remade(creature)


def _state(data: bytes) -> "dict[str, Any] | None":
    try:
        return savefile.decode(data)
    except ValueError:
        return None


def _life(state: "dict[str, Any]") -> Life:
    life = Life(lambda event, extra: None)
    life.restore(state)
    return life


def _in_order(value: "Any") -> str:
    """The same text for equal values, as MicroPython's dicts have no order."""
    if isinstance(value, dict):
        value = sorted(value.items())
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(map(_in_order, value)) + "]"
    return repr(value)

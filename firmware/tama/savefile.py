"""The save format: a header line with a version and a checksum, then JSON.

See docs/inside/saves.md.
"""

import binascii
import json

from tama.pet.diary import FORMS, LOGGED, SCALE
from tama.pet.keeps import KEEPSAKES, SAVED
from tama.pet.life import HUNGER, LEFT, RETIRED, SAD, TIRED
from tama.pet.tuning import PACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = "/data"
SAVE = "/data/pet.sav"
PREVIOUS = "/data/pet.bak"
INCOMING = "/data/pet.new"

FORMAT = 2
MAX_BYTES = 16_384
NAME_LENGTH = 8
MAGIC = b"tama-save"

_MOST = 0x3FFFFFFF
_LAST_THINGS = (8, 0, 0, 7, 0, 0, 0, 0)  # for each kind of wish: the last treat, and the last hat
_ESCAPES = "\\" in json.dumps("ñ")  # CPython does unless it is told not to; MicroPython never


class DamagedSave(ValueError):
    """The bytes are not a whole, sensible save."""


class NewerSave(ValueError):
    """A later release wrote this save."""


def encode(state: "dict[str, Any]") -> bytes:
    body = _json(state)
    return _header(body) + body + b"\n"


def pieces(state: "dict[str, Any]") -> "list[bytes]":
    """`encode`, a field at a time, as a fragmented heap has no gap for the whole.

    Raises DamagedSave unless it would load.
    """
    body: list[bytes] = []
    loaded: dict[str, Any] = {}
    for name, value in state.items():
        field = _json({name: value})
        loaded.update(json.loads(field))
        if name in ("records", "settings") and isinstance(loaded[name], dict):
            loaded[name] = {}  # `check` looks no further, and the copy would take memory
        body.append(b"," + field[1:-1] if body else field[:-1])
    check(loaded)
    body.append(b"}")
    return [_header(*body)] + body + [b"\n"]


def _json(value: "Any") -> bytes:
    """As plain UTF-8. Escapes are three times as long, and MicroPython splits an emoji's."""
    if _ESCAPES:
        text: str = json.dumps(value, separators=(",", ":"), ensure_ascii=False)  # type: ignore[call-overload]
        return text.encode("utf-8", "backslashreplace")
    return json.dumps(value, separators=(",", ":")).encode()


def _header(*body: bytes) -> bytes:
    return MAGIC + (" %d " % FORMAT).encode() + checksum_of(FORMAT, *body) + b"\n"


def checksum_of(version: int, *body: bytes) -> bytes:
    number = "" if version == 1 else str(version)  # format 1 left its number unprotected
    crc = binascii.crc32(number.encode())
    for piece in body:
        crc = binascii.crc32(piece, crc)
    return ("%08x" % crc).encode()


def decode(data: bytes) -> "dict[str, Any]":
    """The checked state in a save. Raises DamagedSave or NewerSave, and nothing else."""
    from tama import savereader

    return savereader.decode(data)


def check(state: "Any") -> None:
    """Raise DamagedSave unless a pet can be restored from `state`. Unknown fields are fine."""
    _check_life(state, "content")
    if state.get("replaced") is not None:
        _check_life(state["replaced"], "replaced")
    _need(isinstance(state.get("sitter", False), bool), "sitter")
    _need(isinstance(state.get("memorial"), list), "memorial")
    for entry in state["memorial"]:
        _need(_grave(entry), "memorial")
    _need("longest" in state, "longest")
    for name in ("settings", "records"):
        _need(isinstance(state.get(name), dict), name)
    kept = state.get("keeps", {})
    _need(isinstance(kept, dict), "keeps")
    for name, most in SAVED:
        value = kept.get(name, 0)
        _need(type(value) is int and (-1 if name == "hat" else 0) <= value <= most, name)
    wish = kept.get("wish", 0)
    _need(wish & 15 <= _LAST_THINGS[wish >> 4], "wish")
    _need(isinstance(state.get("friends", ""), str), "friends")
    news = state.get("news", [])
    _need(isinstance(news, list) and all(map(_news, news)), "news")


def _check_life(state: "Any", field: str) -> None:
    _need(isinstance(state, dict), field)
    pet = state.get("pet")
    _need(isinstance(pet, dict) and isinstance(pet.get("asleep"), bool), "pet")
    for name, full in (("hearts", 3), ("faces", 3), ("battery", 4)):
        gauge = pet.get(name)
        _need(_counts(gauge, 2) and gauge[0] <= full and gauge[1] > 0, name)
    for name in ("age_days", "age_ms", "feed_wait_ms", "play_wait_ms", "quiet_ms", "slept_ms"):
        _need(_count(pet.get(name)), name)
    for name in ("day_hours", "generation"):
        _need(_count(state.get(name)), name)
    _need(_name(state.get("name")), "name")
    _need(state.get("form") in FORMS, "form")
    _need(_counts(state.get("care"), 4), "care")
    _need(_counts(state.get("habits", [0] * 4), 4), "habits")
    _need(_count(state.get("hours", 0)), "hours")
    _need("log" not in state or _counts(state["log"], len(LOGGED)), "log")
    for name in ("parent", "eyes"):
        _need(state.get(name, "") in FORMS + ("",), name)
    _need(_history(state.get("history")), "history")
    _need(state.get("pace", "classic") in tuple(PACES), "pace")
    _need(state.get("longest") is None or _grave(state["longest"]), "longest")


def _need(good: bool, field: str) -> None:
    if not good:
        raise DamagedSave("its field '%s' makes no sense" % field)


def _count(value: "Any") -> bool:
    return type(value) is int and 0 <= value <= _MOST


def _counts(value: "Any", length: int) -> bool:
    return isinstance(value, list) and len(value) == length and all(map(_count, value))


def _name(value: "Any") -> bool:
    return isinstance(value, str) and 0 < len(value) <= NAME_LENGTH


def _history(value: "Any") -> bool:
    try:
        samples = bytes.fromhex(value)
    except (TypeError, ValueError):
        return False
    return isinstance(value, str) and len(samples) % 3 == 0 and max(samples or b"\0") <= SCALE


def _news(item: "Any") -> bool:
    if not (isinstance(item, (list, tuple)) and len(item) == 2 and _count(item[1])):
        return False
    return item[0] in ("birthday", "seed", "coins") or (item[0] == "found" and item[1] < KEEPSAKES)


def _grave(entry: "Any") -> bool:
    return (
        isinstance(entry, dict)
        and _name(entry.get("name"))
        and _count(entry.get("age_min"))
        and entry.get("form") in FORMS
        and entry.get("cause") in (TIRED, SAD, HUNGER, LEFT, RETIRED)
    )

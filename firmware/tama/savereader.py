"""Reads saves. A board needs this only at power-up, so it is apart from `tama.savefile`."""

import json

from tama.savefile import (
    FORMAT,
    INCOMING,
    MAGIC,
    MAX_BYTES,
    PREVIOUS,
    SAVE,
    DamagedSave,
    NewerSave,
    check,
    checksum_of,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_BOM = b"\xef\xbb\xbf"


def decode(data: bytes) -> "dict[str, Any]":
    if data.startswith(_BOM):
        data = data[3:]
    parts = data.strip().split(b"\n", 1)
    header = parts[0].split()
    if len(header) < 2 or header[0].lower() != MAGIC or not header[1].isdigit():
        raise DamagedSave("it does not start with a tama-save line")
    if len(header[1]) > 4 or int(header[1]) < 1:
        raise DamagedSave("its format number makes no sense")
    version = int(header[1])
    body = parts[1].strip() if len(parts) > 1 else b""
    checksum = header[2].lower() if len(header) == 3 else b""
    if version > FORMAT and (body or len(header) > 2):  # a number alone is a file cut short
        for known in range(1, FORMAT + 1):
            if checksum == checksum_of(known, body):
                raise DamagedSave("its format number is damaged")
        raise NewerSave("it has format %d and this release reads up to %d" % (version, FORMAT))
    if len(data) > MAX_BYTES:
        raise DamagedSave("it is larger than %d bytes" % MAX_BYTES)
    if checksum != checksum_of(version, body):
        raise DamagedSave("its checksum does not match")
    try:
        state: dict[str, Any] = json.loads(body)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        raise DamagedSave("its content is not JSON")
    if version == 1 and isinstance(state, dict):
        for name in ("pace", "sitter", "replaced"):  # these names meant nothing then
            state.pop(name, None)
    check(state)
    return state


def search(read: "Callable[[str], bytes | None]") -> "list[tuple[str, Any]]":
    tried: list[tuple[str, Any]] = []
    for path in (SAVE, INCOMING, PREVIOUS):
        try:
            data = read(path)
            if data is not None:
                return tried + [(path, decode(data))]
        except NewerSave as error:
            return tried + [(path, error)]
        except (DamagedSave, OSError) as error:
            if path != INCOMING or isinstance(error, OSError):  # else only a write cut short
                tried.append((path, error))
    return tried

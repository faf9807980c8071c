"""A pack's id, which keeps its pet apart from those of other packs in a browser."""

import secrets
from pathlib import Path

from tama_host.errors import UserError
from tama_host.textfile import read_text

FILE = "id.txt"

_MAX_BYTES = 4096
_NOTE = "# A browser finds this pack's pet by the id below. If you change it, a new pet starts.\n"


def fresh() -> bytes:
    """The content of a new pack's `FILE`."""
    return f"{_NOTE}{secrets.token_hex(8)}\n".encode()


def read(folder: Path) -> str:
    """The id in the pack's `FILE`, or "" if it has none."""
    for path in sorted(folder.iterdir()):
        if path.name.lower() == FILE:
            lines = read_text(path, _MAX_BYTES).lower().split("\n")
            words = [word for line in lines for word in line.partition("#")[0].split()]
            if len(words) > 1:
                raise UserError(f"{path}: an id is one word, and this file has {len(words)}")
            if words:
                return words[0]
    return ""

"""Turns an Office level as it was saved into the plain UTF-8 that the device reads."""

import re
import unicodedata
from pathlib import Path

from tama.games.office.loader import MAX_BYTES
from tama_host import textfile
from tama_host.errors import UserError

MAX_SAVED_BYTES = 4 * MAX_BYTES  # room for UTF-16, and for CRLF

# JSON's escapes for the letters beyond ASCII, but not the halves of a pair. `\\` is no escape.
_ESCAPE = re.compile(r"\\\\|\\u(?!00[0-7]|[dD][89a-fA-F])([0-9a-fA-F]{4})")
_ODD_SPACE = re.compile(r"[^\S\n\t]")  # MicroPython knows only ASCII's spaces


def normalised(data: bytes, name: Path | str = "") -> bytes:
    """What is too large or is no text stays as it is, for the loader to refuse by name."""
    if len(data) > MAX_SAVED_BYTES:
        return data
    try:
        text = textfile.decode(data, name)
    except UserError:
        return data
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[0], text)
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text)).encode()

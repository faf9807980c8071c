"""Reading the text files that people type."""

import math
import unicodedata
from pathlib import Path

import charset_normalizer

from tama_host.errors import UserError


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text, as `decode` gives it."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit_bytes:
        raise UserError(f"{path} is larger than the limit of {limit_bytes:,} bytes")
    return decode(data, path)


def decode(data: bytes, name: Path | str) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text, with "\\n" line ends and accents joined to letters."""
    # Drawings do not look like prose, so the library is told not to judge by how the text looks.
    found = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        threshold=math.inf,
        steps=1,
        chunk_size=1,
        preemptive_behaviour=False,
    ).best()
    if found is None or "\0" in str(found):
        raise UserError(f"{name}: this is not UTF-8 text; save the file as UTF-8")
    return unicodedata.normalize("NFC", str(found)).replace("\r\n", "\n").replace("\r", "\n")

"""Reading the text files that people type."""

import codecs
import math
import re
import unicodedata
import warnings
from pathlib import Path

import charset_normalizer

from tama_host.errors import UserError


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text, as `decode` gives it."""
    return decode(read_bytes(path, limit_bytes), path)


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit_bytes:
        raise UserError(f"{path} is larger than the limit of {limit_bytes:,} bytes")
    return data


def decode(data: bytes, name: Path | str) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text, with "\\n" line ends and accents joined to letters.

    Windows-1252 cannot be told from other code pages, so a file with a name gets a warning.
    """
    found = _detect(data, name)
    if name and _is_guess(found):
        message = f"{name} is not UTF-8, so Windows-1252 was guessed; save the file as UTF-8"
        warnings.warn(message, UnicodeWarning, stacklevel=1)
    return unicodedata.normalize("NFC", str(found)).replace("\r\n", "\n").replace("\r", "\n")


def decode_exactly(data: bytes, name: Path | str) -> str:
    """The text with nothing tidied, and with no warning."""
    return str(_detect(data, name))


def appended(data: bytes, more: str) -> bytes:
    """A file's own bytes, and then `more` on a new line, in its encoding and with its line ends.

    If the encoding is a guess, only ASCII is sure to read alike, so the rest becomes \\u escapes.
    """
    found = _detect(data, "")
    text, encoding = str(found), "utf-8"
    if found.encoding == "utf_16":
        encoding = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
    elif _is_guess(found):
        more = re.sub(r"[^\0-\x7f]", lambda letter: f"\\u{ord(letter[0]):04x}", more)
    if text and not text.endswith("\n"):
        more = f"\n{more}"
    return data + more.replace("\n", "\r\n" if "\r\n" in text else "\n").encode(encoding)


def _is_guess(found: charset_normalizer.CharsetMatch) -> bool:
    return found.encoding == "cp1252" and not found.raw.isascii()


def _detect(data: bytes, name: Path | str) -> charset_normalizer.CharsetMatch:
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
    return found

"""Remembers which files in a folder are the gallery's, so that it replaces no others."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from tama_host.errors import UserError

NAME = ".tama-gallery"  # a line for each picture written there, with its checksum


def refuse_foreign(paths: Iterable[Path]) -> None:
    """Raise a UserError if something is in the way that the gallery did not write as it is."""
    for path in paths:
        if path.is_symlink() or (path.exists() and not _is_ours(path)):
            raise UserError(
                f"{path} is in the way, and is not on the gallery's list of its own pictures; "
                "move it, or name another folder"
            )


def record(path: Path) -> Path:
    if not _is_ours(path):
        with path.with_name(NAME).open("ab") as ledger:
            ledger.write(_entry(path))
    return path


def _is_ours(path: Path) -> bool:
    ledger = path.with_name(NAME)
    return path.is_file() and ledger.is_file() and _entry(path) in ledger.read_bytes()


def _entry(path: Path) -> bytes:
    return f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n".encode()

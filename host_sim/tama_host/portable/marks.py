"""A build's list of its files. Each line has the start of a SHA-256, a size and a path."""

import hashlib
from collections.abc import Mapping

MAX_LIST_BYTES = 256 * 1024

_DIGITS = 16


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).digest().hex()


def mark(path: str, digest: str) -> tuple[str, str]:
    """One content of one path."""
    return path, digest[:_DIGITS]


def marks(files: Mapping[str, bytes]) -> set[tuple[str, str]]:
    return {mark(path, sha256(data)) for path, data in files.items()}


def encode(files: Mapping[str, bytes]) -> bytes:
    lines = (f"{sha256(d)[:_DIGITS]} {len(d)} {path}\n" for path, d in sorted(files.items()))
    return "".join(lines).encode()


def decode(data: bytes) -> set[tuple[str, str]]:
    """A damaged line vouches for nothing."""
    found = set()
    for line in data.splitlines():
        try:
            digest, size, path = line.decode().lstrip("\ufeff").split(" ", 2)
        except (ValueError, UnicodeError):
            continue
        if size.isdigit() and path.startswith("/"):
            found.add((path, digest))
        elif not size and len(digest) == 64:  # an earlier gallery's list, as sha256sum writes one
            found.add(mark("/" + path, digest))
    return found

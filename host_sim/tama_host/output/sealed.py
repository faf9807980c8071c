"""HTML and SVG files that carry their own checksum, so that an edited one is never replaced.

This suits a file that stands alone. A folder of files has a list instead: see `written`.
"""

import hashlib
import re
from pathlib import Path

from tama_host import paths
from tama_host.errors import UserError
from tama_host.safefile import keep, write_whole

_SEAL = re.compile(rb"<!-- written by tama: [0-9a-f]{16} -->")
# Earlier releases wrote a page and a picture with no checksum, and they began like this.
_EARLIER = re.compile(
    rb'<!doctype html>.{,200}<meta name="generator" content="tama web">'
    rb"|<svg font-family=[^>]+>\s+<title>tama: how to wire it</title>",
    re.DOTALL,
)


def seal(markup: str) -> str:
    """`markup` with its checksum, in a comment after the first tag."""
    digest = hashlib.sha256(markup.encode()).hexdigest()[:16]
    return markup.replace(">", f"><!-- written by tama: {digest} -->", 1)


def refuse_edited(*places: Path) -> None:
    """Raises UserError if `write` would refuse any of these, so that a command can stop early."""
    for place in places:
        if place.is_symlink() or (place.exists() and not _may_replace(place)):
            what = "is a link" if place.is_symlink() else "is not as tama wrote it"
            raise UserError(
                f"{place} {what}, so nothing was written; move it or choose another --out"
            )


def write(place: Path, data: bytes) -> None:
    """Write what `seal` made. An earlier release's file may hold edits, so a copy is kept."""
    refuse_edited(place)
    if place.exists() and (old := place.read_bytes()) and not _SEAL.search(old):
        copy = keep(paths.data_dir() / "replaced" / place.name, old)
        print(f"{place} was from an earlier tama. In case you edited it, a copy is {copy}")
    write_whole(place, data)


def _may_replace(place: Path) -> bool:
    if not place.is_file():
        return False
    data = place.read_bytes().replace(b"\r\n", b"\n")  # Git may check it out with CRLF
    if not _SEAL.search(data):
        return not data or bool(_EARLIER.match(data))
    return seal(_SEAL.sub(b"", data, count=1).decode(errors="replace")).encode() == data

"""Keeps the manual's pictures and tables true to the standard pin map. Only for a checkout."""

import re
from pathlib import Path

from tama import pins
from tama_host import paths
from tama_host.errors import UserError
from tama_host.textfile import read_text
from tama_host.wiring import pictures, tables

DOCS = paths.FIRMWARE.parent.parent / "docs"
PICTURE = DOCS / "images" / "wiring.svg"
PAGE = DOCS / "making/build.md"
LIMIT_BYTES = 1_000_000


def files() -> dict[Path, str]:
    """What each of the manual's files should hold."""
    page = read_text(PAGE, LIMIT_BYTES)
    blocks = {
        "parts": tables.parts_list(),
        "table": tables.wiring_table(pins.STANDARD),
        "optional": tables.optional_table(pins.STANDARD),
    }
    for name, block in blocks.items():
        start, end = f"<!-- tama wiring: {name} -->", "<!-- end -->"
        found = re.search(f"{start}(.*?){end}", page, re.DOTALL)
        if not found:
            raise UserError(f"{PAGE} has lost its lines {start} and {end}")
        page = f"{page[: found.start(1)]}\n\n{block}\n{page[found.end(1) :]}"
    return pictures.files(PICTURE, pins.STANDARD) | {PAGE: page}

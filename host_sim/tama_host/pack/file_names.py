"""What the name of a picture's file says: its set, its picture, its frame and its enlargement."""

import re
from dataclasses import dataclass
from pathlib import Path

from tama_host.assets.drawings import NAME

# As in props.apple-2@4x, where all but the picture may be left out. Editors also number frames as
# apple2, apple_02 and apple (2).
_FORM = re.compile(
    r"(?:(?P<set>\w+)\.)?(?P<whole>(?P<name>.+?)(?:[-_ ]?\(?(?P<number>\d{1,4})\)?)?)"
    r"(?:@(?P<scale>[1-9]\d{0,2})x)?",
    re.ASCII | re.DOTALL,
)


@dataclass(frozen=True)
class FileName:
    group: str  # "" if it names no set
    name: str
    number: int | None  # as the file has it, which may count from 0
    scale: int  # 0 unless it is given
    whole: str  # the name with its number, if that is a name too, as "tile2" is; or else ""


def parse(path: Path) -> FileName:
    parts = _FORM.fullmatch(path.stem.lower())
    assert parts  # any text is a name here
    whole = parts["whole"] if NAME.fullmatch(parts["whole"]) else ""
    number = int(parts["number"]) if parts["number"] else None
    return FileName(parts["set"] or "", parts["name"], number, int(parts["scale"] or 0), whole)

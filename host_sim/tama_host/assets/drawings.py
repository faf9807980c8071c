"""Reads a file in the text form that sprites and fonts share."""

import re
from pathlib import Path

from tama_host.portable.drawings import MAX_SIDE as MAX_SIDE
from tama_host.portable.drawings import Drawing as Drawing
from tama_host.portable.drawings import parse
from tama_host.textfile import read_text

MAX_FILE_BYTES = 256 * 1024

# Of a file, a picture or a phrase. MicroPython cannot load a name of over 255 characters.
NAME = re.compile(r"[A-Za-z]\w{0,99}", re.ASCII)
NAME_RULE = "a letter and then a-z, 0-9 and _, 100 at most"


def read_drawings(path: Path) -> list[Drawing]:
    return parse(read_text(path, MAX_FILE_BYTES), str(path))

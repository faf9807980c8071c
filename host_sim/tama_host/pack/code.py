"""A pack's Python files, which become modules of `tama.pack`. Checking one does not run it."""

import ast
import keyword
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tama_host import build
from tama_host.errors import UserError
from tama_host.pack import arithmetic
from tama_host.pack.contents import MAX_BYTES
from tama_host.textfile import read_text

if TYPE_CHECKING:
    from tama_host.pack import Pack

PACKAGE = "/lib/tama/pack/__init__.py"
UNPARSABLE = (ValueError, RecursionError, MemoryError)  # as for very deep nesting

_NAME = re.compile(r"_?[a-z][a-z0-9_]{0,23}")


@dataclass(frozen=True)
class Module:
    source: str
    tree: ast.Module | None = None  # None if it does not compile
    size: int = 0  # of its bytecode


def name_of(path: Path) -> str:
    name = path.stem.lower()
    if not _NAME.fullmatch(name) or keyword.iskeyword(name):
        raise UserError(
            f"{path}: name the file with up to 24 letters a to z, digits and underscores, "
            "a letter first, and not with a word of Python's"
        )
    return name


def place(name: str) -> str:
    return f"/lib/tama/pack/{name}.py"


def read(board_path: str, path: Path, pack: "Pack") -> Module:
    """A file that does not compile is a fault of the pack."""
    source = read_text(path, MAX_BYTES)
    pack.code.append(source)
    try:
        tree = ast.parse(source)  # mpy-cross lets b"ñ" pass, which would show as two letters
    except SyntaxError as error:
        pack.fault(f"{path}:{error.lineno or 1}: SyntaxError: {error.msg}")
        return Module(source)
    except UNPARSABLE as error:
        pack.fault(f"{path}: Python cannot read it: {error}")
        return Module(source)
    if line := arithmetic.huge_number_line(tree):  # running it would hold up the simulator too
        raise UserError(f"{path}:{line}: this number is too large for the board's memory")
    try:
        (bytecode,) = build.board_files({board_path: path}).values()
    except UserError as error:
        pack.fault(str(error))
        return Module(source)
    return Module(source, tree, len(bytecode))

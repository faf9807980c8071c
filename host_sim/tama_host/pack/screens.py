"""A pack's screens: each gets a menu entry, and a guard between it and the game."""

import ast
import contextlib
import keyword
import re
from pathlib import Path
from typing import TYPE_CHECKING

from tama_host import build
from tama_host.errors import UserError

if TYPE_CHECKING:
    from tama_host.pack import Pack

MAX_SCREENS = 12  # their menu entries stay in memory
MAX_BYTECODE_BYTES = 24 * 1024  # of one file; loaded, it takes a third more

_NAME = re.compile(r"_?[a-z][a-z0-9_]{0,23}")
_SCENES = "/lib/tama/scenes"
_REGISTRY = f"{_SCENES}/registry.py"
_GUARDED = "from tama.core.guard import Guard\nSCENE = lambda world: Guard(world, {!r})\n"


def make(files: list[Path], pack: "Pack") -> dict[str, bytes | Path]:
    """NAME.py becomes `tama.pack.NAME`. With an underscore in front, it is only for importing."""
    if not files:
        return {}
    made: dict[str, bytes | Path] = {"/lib/tama/pack/__init__.py": b""}
    entries = []
    for path in files:
        name = path.stem.lower()
        place = f"/lib/tama/pack/{name}.py"
        if not _NAME.fullmatch(name) or keyword.iskeyword(name):
            raise UserError(
                f"{path}: name the file with up to 24 letters a to z, digits and underscores, "
                "a letter first, and not with a word of Python's"
            )
        if not {f"{_SCENES}/{name}.py", f"{_SCENES}/{name}/__init__.py"}.isdisjoint(pack.sources):
            raise UserError(f"{path}: the game has its own {name}; rename the file")
        _try_compiling(place, path, pack)
        made[place] = path
        if not name.startswith("_"):
            made[f"{_SCENES}/{name}.py"] = _GUARDED.format(name).encode()
            entries.append(f"add({name!r}, {_label(path)!r}, HEAVY)\n")
    if len(entries) > MAX_SCREENS:
        raise UserError(f"{files[0].parent} has {len(entries)} screens; the limit is {MAX_SCREENS}")
    made[_REGISTRY] = pack.sources[_REGISTRY].read_bytes() + "".join(entries).encode()
    return made


def _try_compiling(place: str, path: Path, pack: "Pack") -> None:
    """A syntax error stops only a build: the simulator runs, and sets that screen aside."""
    try:
        (bytecode,) = build.board_files({place: path}).values()
    except UserError as error:
        pack.notes.append(str(error))
        return
    if len(bytecode) > MAX_BYTECODE_BYTES:
        raise UserError(
            f"{path} is too large for the board's memory: it compiles to {len(bytecode):,} bytes, "
            f"and the limit is {MAX_BYTECODE_BYTES:,}"
        )


def _label(path: Path) -> object:
    """The file's TITLE, read without running it, or else its name."""
    with contextlib.suppress(SyntaxError, ValueError, RecursionError):
        for statement in ast.parse(path.read_bytes()).body:
            match statement:
                case ast.Assign([ast.Name("TITLE")], value) | ast.AnnAssign(
                    ast.Name("TITLE"), _, ast.expr() as value
                ):
                    match ast.literal_eval(value):
                        case (str() | bytes()) as text if text:
                            return _codes(text)
                        case (str() | bytes() as english, str() | bytes() as spanish):
                            return _codes(english), _codes(spanish)
    return _codes(path.stem.replace("_", " ").capitalize())


def _codes(text: str | bytes) -> bytes:
    return text.encode("latin-1", "replace") if isinstance(text, str) else text

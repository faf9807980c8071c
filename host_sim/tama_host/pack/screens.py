"""A pack's screens: each gets a menu entry, and a guard between it and the game."""

import ast
import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

from tama_host.assets.words import lay_out
from tama_host.errors import UserError
from tama_host.pack import code
from tama_host.translation.phrases import text_font

if TYPE_CHECKING:
    from tama_host.pack import Pack

MAX_SCREENS = 12  # their menu entries stay in memory
MAX_BYTECODE_BYTES = 24 * 1024  # of one file; loaded, it takes a third more

_MENU_WIDTH = 77
_SCENES = "/lib/tama/scenes"
_REGISTRY = f"{_SCENES}/registry.py"
_GUARDED = "from tama.core.guard import Guard\nSCENE = lambda world: Guard(world, {!r})\n"


def make(files: list[Path], pack: "Pack") -> dict[str, bytes | Path]:
    """NAME.py becomes `tama.pack.NAME`. With an underscore in front, it is only for importing."""
    if not files:
        return {}
    made: dict[str, bytes | Path] = {code.PACKAGE: b""}
    entries = []
    for path in files:
        name = code.name_of(path)
        if not {f"{_SCENES}/{name}.py", f"{_SCENES}/{name}/__init__.py"}.isdisjoint(pack.sources):
            raise UserError(f"{path}: the game has its own {name}; rename the file")
        module = code.read(code.place(name), path, pack)
        _check(path, module, pack)
        made[code.place(name)] = path
        if not name.startswith("_"):
            made[f"{_SCENES}/{name}.py"] = _GUARDED.format(name).encode()
            label = _label(path, module.source, pack.notes)
            group = "words.GAMES" if module.tree and _is_game(module.tree) else None
            entries.append(f"add({name!r}, {label!r}, HEAVY, group={group})\n")
    if len(entries) > MAX_SCREENS:
        raise UserError(f"{files[0].parent} has {len(entries)} screens; the limit is {MAX_SCREENS}")
    made[_REGISTRY] = pack.sources[_REGISTRY].read_bytes() + "".join(entries).encode()
    return made


def _check(path: Path, module: code.Module, pack: "Pack") -> None:
    if module.size > MAX_BYTECODE_BYTES:
        raise UserError(
            f"{path} is too large for the board's memory: it compiles to {module.size:,} bytes, "
            f"and the limit is {MAX_BYTECODE_BYTES:,}"
        )
    if module.tree and "SCENE" not in module.source and not path.name.startswith("_"):
        pack.fault(
            f"{path}: it needs `SCENE = YourClass`, or the name _{path.name} if it is no screen"
        )


def _is_game(tree: ast.Module) -> bool:
    """Whether the file sets `is_game`, in a class or on an object. It is not run to find out."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([target], ast.Constant(on)) | ast.AnnAssign(
                target, _, ast.Constant(on)
            ):
                if on and ast.unparse(target).rpartition(".")[2] == "is_game":
                    return True
    return False


def _title(path: Path, source: str) -> list[str]:
    """The file's TITLE in one language or both, read without running it, or else its name."""
    with contextlib.suppress(SyntaxError, TypeError, OverflowError, *code.UNPARSABLE):
        for statement in ast.parse(source).body:
            match statement:
                case ast.Assign([ast.Name("TITLE")], value) | ast.AnnAssign(
                    ast.Name("TITLE"), _, ast.expr() as value
                ):
                    match ast.literal_eval(value):
                        case (str() | bytes()) as text if text:
                            return [_text(text)]
                        case (str() | bytes() as english, str() | bytes() as spanish) if english:
                            return [_text(english), _text(spanish or english)]
    return [path.stem.replace("_", " ").capitalize()]


def _text(text: str | bytes) -> str:
    return text if isinstance(text, str) else text.decode("latin-1")


def _label(path: Path, source: str, notes: list[str]) -> bytes | tuple[bytes, ...]:
    title = _title(path, source)
    shown = {}
    for text in dict.fromkeys(title):
        try:
            shown[text] = lay_out(text, text_font(), _MENU_WIDTH, 1)
        except ValueError as error:
            notes.append(f"{path}: in the menu, {error}")
    # A pair is its own key in a translation, so what Latin-1 can hold stays as it was written.
    texts = (text if max(text) <= "ÿ" else shown.get(text, text) for text in title)
    codes = tuple(text.encode("latin-1", "replace") for text in texts)
    return codes if len(codes) > 1 else codes[0]

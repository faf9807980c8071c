"""A pack's plugins, which `tama.plugins` runs behind every screen."""

import ast
import difflib
from pathlib import Path
from typing import TYPE_CHECKING

from tama_host.errors import UserError
from tama_host.pack import code

if TYPE_CHECKING:
    from tama_host.pack import Pack

MAX_PLUGINS = 6
MAX_BYTECODE_BYTES = 6 * 1024  # of all together, as they stay in memory

_HOOKS = ("on_event", "on_tick", "on_pin")
_ASKED_FOR_BY = {"on_tick": "every", "on_pin": "watch"}
_APP = "/lib/tama/app.py"
_IN_PLACE = "from tama.plugins import App\nApp.NAMES = {!r}\n"


def switched_on(files: list[Path]) -> list[Path]:
    """An underscore in front of its name switches a plugin off."""
    return [path for path in files if not path.name.startswith("_")]


def make(files: list[Path], pack: "Pack") -> dict[str, bytes | Path]:
    """NAME.py becomes `tama.pack.plugin_NAME`."""
    files = switched_on(files)
    if not files:
        return {}
    if len(files) > MAX_PLUGINS:
        raise UserError(f"{files[0].parent} has {len(files)} plugins; the limit is {MAX_PLUGINS}")
    made: dict[str, bytes | Path] = {code.PACKAGE: b""}
    size = 0
    for path in files:
        place = code.place(f"plugin_{code.name_of(path)}")
        if place in pack.sources:
            raise UserError(f"{path}: {pack.sources[place]} has taken this name; rename one")
        module = code.read(place, path, pack)
        if module.tree:
            _refuse_endless_loop(path, module.tree)
            pack.notes += [f"{path}:{note}" for note in _idle_hooks(module.tree)]
        size += module.size
        made[place] = path
    if size > MAX_BYTECODE_BYTES:
        raise UserError(
            f"{files[0].parent} is too large for the board's memory: the plugins compile to "
            f"{size:,} bytes, and the limit is {MAX_BYTECODE_BYTES:,}"
        )
    names = tuple(map(code.name_of, files))
    made[_APP] = pack.sources[_APP].read_bytes() + _IN_PLACE.format(names).encode()
    return made


def _refuse_endless_loop(path: Path, tree: ast.Module) -> None:
    """A program from a beginner's book ends in one, and the game would never start."""
    for loop in tree.body:
        match loop:
            case ast.While(ast.Constant(on)) if on:
                if not any(isinstance(node, ast.Break) for node in ast.walk(loop)):
                    raise UserError(
                        f"{path}:{loop.lineno}: this loop never ends, so the game could not start; "
                        "move its lines to `def on_tick(world):`, and ask for it with world.every"
                    )


def _idle_hooks(tree: ast.Module) -> list[str]:
    """A line number and a note for each function that looks like a hook but is never called."""
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    used |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    notes = []
    for hook in tree.body:
        if not isinstance(hook, ast.FunctionDef) or hook.name in used:
            continue
        never = f"{hook.lineno}: {hook.name} is never called"
        if (method := _ASKED_FOR_BY.get(hook.name)) and method not in used:
            notes.append(f"{never}; ask for it with world.{method} in on_event")
        elif hook.name not in _HOOKS and (near := difflib.get_close_matches(hook.name, _HOOKS, 1)):
            notes.append(f"{never}; is it meant to be {near[0]}?")
    return notes

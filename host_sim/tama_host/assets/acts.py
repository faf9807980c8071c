"""Acts: runs the files in firmware/assets/acts, and makes one group of all that they define.

The group's items are the lists of acts, the acts' steps, the props, and the poses' columns.
"""

import ast
import builtins
import struct
import traceback
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from tama_host.assets.groups import Compiled, numbers_in
from tama_host.assets.poses import Pose
from tama_host.errors import UserError
from tama_host.portable import archives

MODULE = "acts"

_MAX_PARTS = 127  # a pose names its mood and its prop in a signed byte each
_MAX_STEPS = 2500  # they stay in memory with the pet's screen


def compile_acts(paths: list[Path], source_of: Callable[[str], str]) -> Compiled:
    """`source_of` gives a module of the firmware, such as "pictures.props", as it is to be."""
    moods = _moods(source_of("gfx.mascot"))
    rows: dict[Pose, int] = {}
    steps = [-1]  # so that no act has the number 0
    acts: dict[tuple[Pose, ...], int] = {}
    lists: dict[tuple[int, ...], int] = {}

    def number(value: Any) -> int:
        if isinstance(value, tuple):
            members = tuple(map(number, value))
            return lists.setdefault(members, -1 - len(lists))
        if tuple(value) not in acts:
            acts[tuple(value)] = len(steps)
            steps.extend([*(rows.setdefault(row, len(rows)) for row in value), -1])
        return acts[tuple(value)]

    lines: dict[str, str] = {}
    for path in paths:
        for name, value in _run(path, moods, source_of).items():
            if name.isupper() and name[0] != "_" and isinstance(value, list | tuple):
                if name in lines or not _is_sound(value):
                    raise UserError(f"{path}: {name} must be an act or a tuple of acts, named once")
                kind = f"a list of {len(value)}" if isinstance(value, tuple) else "one act"
                lines[name] = f"{name} = {number(value)}  # {kind}\n"
    props = sorted({row.prop for row in rows} - {0})
    if len(moods) + len(props) > _MAX_PARTS or len(steps) > _MAX_STEPS:
        limits = f"{_MAX_PARTS} moods and props, or {_MAX_STEPS:,} poses"
        raise UserError(f"{paths[0].parent} has over {limits}")
    parts = {0: 0} | {prop: place for place, prop in enumerate(props, 1 + len(moods))}
    table = [row._replace(prop=parts[row.prop]) for row in rows]
    data = [struct.pack(f"<{len(each)}h", *each) for each in (*reversed(lists), steps)]
    data += [struct.pack(f"<{len(props)}i", *props)]
    data += [struct.pack(f"{len(table)}b", *column) for column in zip(*table, strict=True)]
    source = "".join(lines.values())
    return Compiled({MODULE: source}, {MODULE: archives.phrases(data)})


def _is_sound(value: Any) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(row, Pose) for row in value)
    return isinstance(value, tuple) and bool(value) and all(map(_is_sound, value))


def _moods(mascot: str) -> dict[str, int]:
    """By their order in `mascot.MOODS`, which only the device can import."""
    for statement in ast.parse(mascot).body:
        match statement:
            case ast.Assign([ast.Name("MOODS")], ast.Tuple(members)):
                return {ast.unparse(mood): place for place, mood in enumerate(members, 1)}
    return {}


def _run(path: Path, moods: dict[str, int], source_of: Callable[[str], str]) -> dict[str, Any]:
    """The file's globals. It imports moods and pictures as the firmware does, and gets numbers."""

    def import_(name: str, scope: Any, _: Any, wanted: tuple[str, ...], level: int) -> Any:
        if name == "tama.gfx":
            return SimpleNamespace(mascot=SimpleNamespace(**moods))
        if name == "tama.pictures":
            sets = {each: numbers_in(source_of(f"pictures.{each}")) for each in wanted}
            return SimpleNamespace(**{k: SimpleNamespace(**v) for k, v in sets.items() if v})
        return __import__(name, scope, None, wanted, level)

    found: dict[str, Any] = {"__builtins__": vars(builtins) | {"__import__": import_}}
    try:
        exec(compile(path.read_bytes(), path, "exec"), found)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        missing = error.name if isinstance(error, AttributeError) else ""
        cause = f"there is no mood or picture {missing}" if missing else error
        raise UserError(f"{path}:{line}: {cause}") from None
    return found

"""Checks Office levels on the computer, with the device's own loader and font."""

import functools
import json
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from tama.games.office import Level, loader
from tama.words.office_lobby import REASONS
from tama_host import paths
from tama_host.assets.level_text import MAX_SAVED_BYTES, normalised
from tama_host.errors import UserError
from tama_host.sim.flash import Flash
from tama_host.sim.interpreter import Interpreter
from tama_host.sim.shims import framebuf, gc

FOLDER = paths.FIRMWARE / "games" / "office" / "levels"


@functools.cache
def device_font() -> Any:
    interpreter = Interpreter(Flash(paths.device_sources()))
    system = SimpleNamespace(modules=interpreter.modules)
    interpreter.shims = {"framebuf": framebuf, "gc": gc, "sys": system}
    return interpreter.load("tama.art.font_text").FONT


def level_files(folder: Path) -> list[Path]:
    """The files in a folder that the device would offer."""
    return sorted(path for path in folder.glob("*") if loader.is_level(path.name))


def for_device(path: Path) -> bytes:
    """A level's file as it goes onto a board."""
    return normalised(path.read_bytes(), path)


def read_level(path: Path) -> Level:
    """Raises UserError with the file, the field and the reason."""
    try:
        with path.open("rb") as file:
            data = normalised(file.read(MAX_SAVED_BYTES + 1), path)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    try:
        level = loader.load(loader.level_name(path.name), data, device_font())
    except loader.LevelError as error:
        raise UserError(f"{path}: {_explain(error, data)}") from None
    json.loads(data, object_pairs_hook=functools.partial(_refuse_repeats, path))
    return level


def check_lock(path: Path, level: Level, levels: Mapping[str, Level | None]) -> None:
    """Raises UserError if `after` is mistaken. A broken level is None, and locks nothing."""
    if level.after and (level.after not in levels or level.after == level.name):
        raise UserError(f"{path}: after: there is no other level {level.after!r}")
    chain = [level.name]
    while level.after != level.name and (before := levels.get(level.after)):
        if before.name in chain:
            circle = " after ".join([*chain, before.name])
            raise UserError(f"{path}: after: it can never be opened: {circle}")
        chain.append(before.name)
        level = before


def _refuse_repeats(path: Path, pairs: list[tuple[str, object]]) -> None:
    """The device might take either value."""
    fields = [field.strip().lower() for field, _ in pairs]
    for field in fields:
        if fields.count(field) > 1:
            raise UserError(f"{path}: {field}: is given twice")


def _explain(error: loader.LevelError, data: bytes) -> str:
    field, reason, detail = error.args
    if reason == loader.NOT_JSON:
        detail = _syntax_mistake(data)
    elif reason == loader.NO_GLYPH:
        detail += f" {chr(int(detail[2:], 16))!a}"
    words = REASONS[reason][0].decode("latin-1")
    return f"{f'{field}: ' if field else ''}{words} {detail}".rstrip()


def _syntax_mistake(data: bytes) -> str:
    """Where the JSON goes wrong, which MicroPython cannot tell."""
    try:
        json.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return "(save the file as UTF-8)"
    except json.JSONDecodeError as error:
        return f"(line {error.lineno}, column {error.colno}: {error.msg})"
    except RecursionError:
        return "(it is nested too deeply)"
    return "(put the fields between { and })"

"""What a generated module holds, and whether a new one can take the old one's place."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tama_host.assets.needs import ANY
from tama_host.picture import HEIGHT, WIDTH

_CONSTANT = re.compile(r"^([A-Z]\w*) = .*?(?:  # (.+?)(?:, (\d+)x(\d+))?)?$", re.MULTILINE)


class Item(NamedTuple):
    kind: str  # what code must treat it as, such as "2 pictures"
    width: int = 0
    height: int = 0
    codes: bytes = b""  # a font's letters


def contents(source: str) -> dict[str, Item]:
    """By name. Nothing, if the module is damaged, as by a merge."""
    with suppress(SyntaxError, ValueError):
        match ast.parse(source).body:
            case [*_, ast.Assign(_, ast.Call(ast.Name("Font"), [high, codes, *_]))]:
                return {"FONT": Item("a font", 0, ast.literal_eval(high), ast.literal_eval(codes))}
        return {
            name: Item(kind, int(width or 0), int(height or 0))
            for name, kind, width, height in _CONSTANT.findall(source)
        }
    return {}


def faults(new_source: str, old_source: str, used: dict[str, str]) -> Iterator[str]:
    """Why the code that uses these names would fail with the new module.

    That code is taken to be written for the old module, which may be "" to leave that unchecked.
    """
    new, old = contents(new_source), contents(old_source)
    consent = "; if you have changed the code to match, run `tama art --reshape`"
    for name, place in _spelt_out(used, old).items():
        now, before = new.get(name), old.get(name)
        before = before if before and before.kind else None  # a module of 1.0.0 does not say
        uses = f"{name.lower()}, which {place} uses,"
        if now is None:
            yield f"{uses} is missing" + ("" if name in used else consent)
        elif before and now.kind != before.kind:
            yield f"{uses} must be {before.kind}, not {now.kind}{consent}"
        elif before and (lost := bytes(sorted(set(before.codes) - set(now.codes)))):
            yield f"the {uses} has lost {lost.decode('latin-1')!r}{consent}"
        elif before and (
            now.width > max(WIDTH, before.width) or now.height > max(HEIGHT, before.height)
        ):
            yield f"{uses} is {_size(now)}, and the screen is {WIDTH}x{HEIGHT}{consent}"


def growth(new_source: str, old_source: str, used: dict[str, str]) -> Iterator[str]:
    """What still runs, but takes more of a screen than it did."""
    new, old = contents(new_source), contents(old_source)
    for name, place in _spelt_out(used, old).items():
        now, before = new.get(name), old.get(name)
        if (
            now
            and before
            and before.kind
            and (now.width > before.width or now.height > before.height)
        ):
            yield (
                f"{name.lower()} was {_size(before)} and is now {_size(now)}; "
                f"see that it fits where {place} uses it"
            )


def _spelt_out(used: dict[str, str], old: dict[str, Item]) -> dict[str, str]:
    guessed = dict.fromkeys(old, used[ANY]) if ANY in used else {}
    return guessed | {name: place for name, place in used.items() if name != ANY}


def _size(item: Item) -> str:
    return f"{item.width}x{item.height}" if item.width else f"{item.height} high"

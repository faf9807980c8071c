"""What a generated module holds, and whether a new one can take the old one's place."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from tama_host.assets.fonts import Typeface
from tama_host.assets.needs import ANY
from tama_host.picture import HEIGHT, WIDTH

MAX_LOADED_BYTES = 32 * 1024  # of pictures or text in one module, which must fit the heap


class Item(NamedTuple):
    kind: str  # what code must treat it as, such as "2 pictures"
    width: int = 0
    height: int = 0
    codes: bytes = b""  # a font's letters


def contents(source: str, font: Typeface | None = None) -> dict[str, Item]:
    """By name. Nothing, if the module is damaged, as by a merge. Phrases need `font` for a size."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        return {}
    return {
        ast.unparse(s.targets[0]): _item(s.value, font) for s in statements if type(s) is ast.Assign
    }


def _item(node: ast.expr, font: Typeface | None) -> Item:
    match node:
        case ast.Call(ast.Name("Sprite"), [ast.Constant(int(wide)), ast.Constant(int(high)), _]):
            return Item("one picture", wide, high)
        case ast.Call(ast.Name("Font"), [ast.Constant(int(high)), ast.Constant(bytes(codes)), *_]):
            return Item("a font", 0, high, codes)
        case ast.Constant(bytes(codes)):
            return Item("text", *(font.size(codes) if font else (0, 0)))
        case ast.Tuple([_, *_] as members):
            items = [_item(member, font) for member in members]
            kinds = {"text": "one phrase", "one picture": f"{len(items)} pictures"}
            kind = kinds.get(items[0].kind, f"a list of {len(items)}")
            return Item(kind, max(i.width for i in items), max(i.height for i in items))
    return Item("unknown")


def faults(
    new_source: str, old_source: str, used: dict[str, str], font: Typeface | None
) -> Iterator[str]:
    """Why the code that uses these names would fail with the new module.

    That code is taken to be written for the old module, which may be "" to leave that unchecked.
    """
    new, old = contents(new_source, font), contents(old_source, font)
    consent = "; if you have changed the code to match, run `tama art --reshape`"
    for name, place in _spelt_out(used, old).items():
        now, before = new.get(name), old.get(name)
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
    literals = (getattr(node, "value", None) for node in ast.walk(ast.parse(new_source)))
    size = sum(len(value) for value in literals if isinstance(value, bytes))
    if used and size > MAX_LOADED_BYTES:
        yield f"it takes {size:,} bytes of the device's memory; the limit is {MAX_LOADED_BYTES:,}"


def growth(new_source: str, old_source: str, used: dict[str, str]) -> Iterator[str]:
    """What still runs, but takes more of a screen than it did."""
    new, old = contents(new_source), contents(old_source)
    for name, place in _spelt_out(used, old).items():
        now, before = new.get(name), old.get(name)
        if now and before and (now.width > before.width or now.height > before.height):
            yield (
                f"{name.lower()} was {_size(before)} and is now {_size(now)}; "
                f"see that it fits where {place} uses it"
            )


def _spelt_out(used: dict[str, str], old: dict[str, Item]) -> dict[str, str]:
    guessed = dict.fromkeys(old, used[ANY]) if ANY in used else {}
    return guessed | {name: place for name, place in used.items() if name != ANY}


def _size(item: Item) -> str:
    return f"{item.width}x{item.height}" if item.width else f"{item.height} high"

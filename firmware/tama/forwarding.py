"""Gives a module of `tama.art` or `tama.words` its items, where mip has installed the sources.

Written out, each of those modules would take a 4 KB block, and the sources would not fit on the
flash. So mip installs one tiny file under all their names, and that calls `fill`.
"""

from tama import bundle
from tama.gfx import assets
from tama.words import in_both_languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def fill(module: "dict[str, Any]") -> None:
    _, package, stem = module["__name__"].split(".")
    listing = ("pictures." if package == "art" else "phrases.") + stem
    pairs = [line.decode().split("=") for _, line in bundle.assets().items(listing)]
    group = int(pairs[0][1]) // assets.GROUP
    items = tuple(assets.read(str(group))) if package == "art" else in_both_languages(group)
    starts = [int(number) % assets.GROUP for _, number in pairs] + [len(items)]
    for (name, _), start, end in zip(pairs, starts, starts[1:]):
        module[name] = items[start] if end == start + 1 else items[start:end]

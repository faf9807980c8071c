"""Lets a build's modules share their private names, since each distinct name costs heap as a qstr.

A module's private variables, attributes and functions become `_0`, `_1` and so on. Whatever another
module might reach keeps its name. Tracebacks still have the true module and line.
"""

import re
from collections.abc import Iterable

_PRIVATE = rb"(?<!\w)_[A-Za-z]\w*"
_REACHED = re.compile(  # a class, imported, or an attribute of something other than `self`
    rb"(?:\bclass |(?<!\bself)\.)(" + _PRIVATE + rb")|\bimport (\([^)]*\)|.*)"
)


def shared_by(sources: Iterable[bytes]) -> set[bytes]:
    """The private names that must be the same in all of these modules."""
    sources = list(sources)
    bases = {name for source in sources for name in _bases(source)}
    names = set()
    for source in sources:
        inherited = any(name in bases for name in re.findall(rb"^class (\w+)", source, re.M))
        places = [source] if inherited else [b"".join(found) for found in _REACHED.findall(source)]
        names.update(re.findall(_PRIVATE, b" ".join(places)))
    return names


def _bases(source: bytes) -> list[bytes]:
    """The base classes in this module, each by the name that it was defined with."""
    imported_as = {alias: name for name, alias in re.findall(rb"\b(\w+) as (\w+)", source)}
    bases = re.findall(rb"^\s*class \w+\((?:\w+\.)*(\w+)", source, re.MULTILINE)
    return [imported_as.get(name, name) for name in bases]


def shortened(source: bytes, shared: set[bytes]) -> bytes:
    """A name that is never defined is left alone too, so that a misspelling is told as it is."""
    assigned = re.findall(rb"(" + _PRIVATE + rb")(?=[\w ,.]*(?::[^=\n]+)? = (?!const\())", source)
    defined = re.findall(rb"\bdef (" + _PRIVATE + rb")", source)
    names = dict.fromkeys(name for name in assigned + defined if name not in shared)
    short = {name: b"_%d" % number for number, name in enumerate(names)}
    return re.sub(_PRIVATE, lambda found: short.get(found[0], found[0]), source)

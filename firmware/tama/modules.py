"""Loads and unloads the firmware's own modules. `tama.stage` decides when."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any


class _Copy:
    """Stands in for a module."""


def loaded() -> "set[str]":
    return set(sys.modules)


def load(path: str) -> "Any":
    __import__(path)
    return sys.modules[path]


def load_lean(path: str, convert: "Callable[[Any], Any] | None" = None) -> "Any":
    """Import a module of constants, and put a copy of those in its place.

    A MicroPython module holds on to all its literals, and the copy does not. Each constant goes
    through `convert`, if there is one.
    """
    module = load(path)
    copy: Any = _Copy()
    for name, value in module.__dict__.items():
        if name.isupper():
            setattr(copy, name, convert(value) if convert else value)
    package, name = path.rsplit(".", 1)
    sys.modules[path] = copy
    setattr(sys.modules[package], name, copy)
    return copy


def load_once(path: str) -> "Any":
    """Import a module that only start-up needs. Its contents go with their last user."""
    __import__(path)  # not through `load`, which would take 250 bytes more of the stack
    module = sys.modules[path]
    _forget(path)
    return module


def unload(keep: "Container[object]") -> None:
    """Forget the firmware's modules that are not in `keep`, so that their memory is garbage."""
    for path in list(sys.modules):
        if path not in keep and path.startswith("tama."):
            _forget(path)


def _forget(path: str) -> None:
    del sys.modules[path]
    package, name = path.rsplit(".", 1)
    if package in sys.modules and name in sys.modules[package].__dict__:
        delattr(sys.modules[package], name)

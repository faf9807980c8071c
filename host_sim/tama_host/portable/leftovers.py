"""Files of an earlier project that `import` would take for modules that the game needs."""

from tama_host.portable import layout

OURS = {layout.split(package)[1] for package in layout.PACKAGES}
# The modules that the firmware needs, and that MicroPython lets a file of the same name replace.
BUILT_IN = {"array", "binascii", "collections", "errno", "io", "json", "machine", "os", "select"}
BUILT_IN |= {"struct", "time"}
FROZEN = {"asyncio"}  # these come after the root, but before /lib

_MODULE_ENDS = ("", ".py", ".mpy")


def hiding(root: list[str]) -> list[tuple[str, str]]:
    """Those paths in the root that keep the game from starting, each with its module's name."""
    return _modules(root, OURS | BUILT_IN | FROZEN)


def stand_ins(lib: list[str]) -> list[tuple[str, str]]:
    """The same for /lib, where they may be harmless."""
    return _modules(lib, BUILT_IN)


def renamed(path: str) -> str:
    """A name under which it does no harm."""
    folder, name, end = layout.split(path)
    return f"{folder}my_{name}{end}"


def _modules(paths: list[str], names: set[str]) -> list[tuple[str, str]]:
    return [
        (folder + name + end, name)
        for folder, name, end in map(layout.split, paths)
        if name in names and end in _MODULE_ENDS
    ]

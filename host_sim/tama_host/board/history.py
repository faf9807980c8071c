"""What an earlier project may have left on a board that keeps the game from starting."""

import posixpath

from tama_host import build
from tama_host.board.link import Board

# The modules that the firmware needs, and that MicroPython lets a file of the same name replace.
BUILT_IN = {"array", "binascii", "collections", "errno", "io", "json", "machine", "os", "select"}
BUILT_IN |= {"struct", "time"}
FROZEN = {"asyncio"}  # these come after the root, but before /lib

_MODULE_ENDS = ("", ".py", ".mpy")


def hiding(board: Board) -> str | None:
    """A complaint about the root, which `import` searches before anything else."""
    ours = {posixpath.basename(package) for package in build.PACKAGES}
    complaints = [
        f"{path} on the board hides "
        + ("the firmware in /lib" if name in ours else f"MicroPython's own `{name}`")
        + f"; {_rename(path)}"
        for path, name in _modules(board, "", ours | BUILT_IN | FROZEN)
    ]
    return ". ".join(complaints) or None


def stand_ins(board: Board) -> str | None:
    """A doubt about /lib, where mip puts harmless extensions of built-in modules too."""
    doubts = [
        f"{path} stands in for MicroPython's own `{name}`; if the game fails, {_rename(path)}"
        for path, name in _modules(board, "/lib", BUILT_IN)
    ]
    return ". ".join(doubts) or None


def boot_trouble(board: Board) -> str | None:
    """A complaint about how boot.py behaved when the board was reached."""
    if not board.boot_trouble:
        return None
    return (
        f"/boot.py {board.boot_trouble}, and the game starts only once it has ended well; "
        f"mend it, or {_rename('/boot.py')} before you unplug the board"
    )


def _modules(board: Board, folder: str, names: set[str]) -> list[tuple[str, str]]:
    found = ((path, *posixpath.splitext(posixpath.basename(path))) for path in board.names(folder))
    return [(path, name) for path, name, end in found if name in names and end in _MODULE_ENDS]


def _rename(path: str) -> str:
    """`resume` keeps boot.py from running, and `uos` is the built-in even beside an os.py."""
    folder, name = posixpath.split(path)
    code = f"import uos; uos.rename('{path}', '{folder.rstrip('/')}/my_{name}')"
    return f'rename it with `mpremote resume exec "{code}"`'

"""What to tell an owner whose earlier project has left something in the game's way."""

from tama_host.board.link import Board
from tama_host.portable import leftovers


def hiding(board: Board) -> str | None:
    """A complaint about the root, which `import` searches before anything else."""
    complaints = [
        f"{path} on the board hides "
        + ("the firmware in /lib" if name in leftovers.OURS else f"MicroPython's own `{name}`")
        + f"; {_rename(path)}"
        for path, name in leftovers.hiding(board.names(""))
    ]
    return ". ".join(complaints) or None


def stand_ins(board: Board) -> str | None:
    """A doubt about /lib, where mip puts harmless extensions of built-in modules too."""
    doubts = [
        f"{path} stands in for MicroPython's own `{name}`; if the game fails, {_rename(path)}"
        for path, name in leftovers.stand_ins(board.names("/lib"))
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


def _rename(path: str) -> str:
    """`resume` keeps boot.py from running, and `uos` is the built-in even beside an os.py."""
    code = f"import uos; uos.rename('{path}', '{leftovers.renamed(path)}')"
    return f'rename it with `mpremote resume exec "{code}"`'

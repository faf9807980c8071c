"""Adds micropython-lib's aiorepl, the live console, to a board."""

import argparse
import contextlib
import http.client
import io
import socket
from pathlib import Path
from types import SimpleNamespace

from mpremote import mip
from mpremote.commands import CommandError

from tama_host import build
from tama_host.board.link import Board, finish
from tama_host.errors import UserError
from tama_host.portable import layout

SOURCE = "/lib/aiorepl.py"
BYTECODE = "/lib/aiorepl.mpy"

_DOWNLOADS = layout.DOWNLOADS  # so a download that is cut short is never imported
_LIMIT_BYTES = 200_000
_TIMEOUT_S = 30


def from_folder(folder: Path) -> dict[str, bytes]:
    """The compiled console, from its own folder, a micropython-lib checkout or the file itself."""
    places = [folder / inside / "aiorepl.py" for inside in ("", "aiorepl", "micropython/aiorepl")]
    if folder.name.lower() == "aiorepl.py":
        places.append(folder)
    path = next((place for place in places if place.is_file()), None)
    if path is None:
        raise UserError(f"there is no aiorepl.py in {folder}")
    if path.stat().st_size > _LIMIT_BYTES:
        raise UserError(f"{path} is larger than the limit of {_LIMIT_BYTES:,} bytes")
    return build.board_files({SOURCE: path})


def drop_source(board: Board) -> None:
    """A .py would hide the .mpy beside it."""
    _set_aside(board, SOURCE)


def _set_aside(board: Board, path: str) -> None:
    if board.digest(path):
        place = finish(board.remote.backup_place(path))
        board.run(f"os.rename({path!r}, {place!r})")
        print(f"Your {path} is now {place} on the board.")


def from_index(board: Board, index: str | None) -> None:
    """Install it with mip, from micropython.org unless another package `index` is given."""
    state = SimpleNamespace(
        transport=board.transport, did_action=lambda: None, ensure_raw_repl=lambda: None
    )
    request = argparse.Namespace(
        command=["install"], packages=["aiorepl"], index=index, target=_DOWNLOADS, mpy=True
    )
    usual_timeout = socket.getdefaulttimeout()
    socket.setdefaulttimeout(_TIMEOUT_S)
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            mip.do_mip(state, request)
        if board.digest(BYTECODE) != board.digest(f"{_DOWNLOADS}/aiorepl.mpy"):
            _set_aside(board, BYTECODE)
        board.run(f"os.rename('{_DOWNLOADS}/aiorepl.mpy', {BYTECODE!r})")
    except (
        CommandError,
        ConnectionError,
        TimeoutError,
        ValueError,
        http.client.HTTPException,
    ) as error:
        raise UserError(
            f"the game is installed, but aiorepl could not be fetched ({error}); "
            "try again online, or give --repl a folder that holds aiorepl.py"
        ) from None
    finally:
        socket.setdefaulttimeout(usual_timeout)
    board.run(f"for path, _ in entries({_DOWNLOADS!r}): os.remove(path)\nos.rmdir({_DOWNLOADS!r})")
    drop_source(board)

"""The copy of a pack's own files that a board keeps.

The game never reads it. `tama flash` does, and lays it over each new firmware afresh, so nothing
that was made for one release has to suit the next.
"""

import contextlib
import io
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from tama_host import build, paths
from tama_host.board import filesystem
from tama_host.board.link import Board
from tama_host.errors import UserError
from tama_host.pack import Pack, applied, contents
from tama_host.portable import layout
from tama_host.safefile import keep

ARCHIVE = layout.PACK_ARCHIVE

_MAX_ARCHIVE_BYTES = 2 * contents.MAX_BYTES
_TO_REMOVE = "`tama flash --no-pack` removes it"


def board_files(pack: Pack | None) -> dict[str, bytes]:
    """`build.board_files`, with a pack if there is one. Its wiring is not among them."""
    if pack is None:
        return build.board_files()
    if pack.faults:
        raise UserError("\n".join(pack.faults))
    with applied(pack):
        files = build.board_files(extra={ARCHIVE: _archive(pack)})
    filesystem.make(files)  # refuses what no Pico can hold
    return files


@contextlib.contextmanager
def kept(board: Board) -> Iterator[Pack | None]:
    """The pack that is on the board. If it no longer works, its owner gets a copy to mend."""
    data = board.read(ARCHIVE, _MAX_ARCHIVE_BYTES)
    if data is None:
        yield None
        return
    with tempfile.TemporaryDirectory() as scratch:
        _unpack(data, Path(scratch))
        try:
            pack = Pack(Path(scratch))
            board_files(pack)
        except UserError as error:
            raise UserError(
                "the pack on the board does not suit this release, so nothing was changed:\n"
                + str(error).replace(scratch, "pack")
                + f"\nMend it and give it with --pack (a copy is {_rescue(data)}), or {_TO_REMOVE}"
            ) from None
        yield pack


def dropped_by(pack: Pack, board: Board) -> list[str]:
    """The files of the board's pack that `pack` does not have."""
    data = board.read(ARCHIVE, _MAX_ARCHIVE_BYTES) or b""
    with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return [name for name in archive.namelist() if name not in pack.contents]
    return []


def rescue(board: Board) -> Path | None:
    """Copy the board's pack to this computer, as it may be the only one."""
    data = board.read(ARCHIVE, _MAX_ARCHIVE_BYTES)
    return None if data is None else _rescue(data)


def _rescue(data: bytes) -> Path:
    return keep(paths.data_dir() / "replaced" / "pack.zip", data)


def _archive(pack: Pack) -> bytes:
    """The same files give the same bytes, so that an unchanged pack is not copied again."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, path in pack.contents.items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _unpack(data: bytes, folder: Path) -> None:
    damaged = UserError(f"the pack on the board is damaged; give it with --pack, or {_TO_REMOVE}")
    (folder / "screens").mkdir()  # a pack may be empty
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > contents.MAX_BYTES:
                raise damaged
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, NotImplementedError, EOFError):
        raise damaged from None

"""A pet that has a drawn creature travels as a zip of its save and the creature's file."""

import io
import zipfile
import zlib
from pathlib import Path

from tama_host.errors import UserError
from tama_host.portable.pets import READ_BYTES

MAGIC = b"PK\3\4"
CREATURE = "creature.bin"


def pack(save: bytes, creature: bytes) -> bytes:
    """The same pet gives the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in (("pet.sav", save), (CREATURE, creature)):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def unpack(data: bytes, path: Path) -> tuple[bytes, bytes | None]:
    """The save and the creature, also after their folder has been unpacked and zipped again."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
            saves = [name for name in names if name.lower().endswith(".sav")]
            drawn = [name for name in names if name.lower().endswith(CREATURE)]
            if len(saves) != 1:
                raise UserError(f"{path} must hold one .sav file, and has {len(saves)}")
            files = [archive.open(name).read(READ_BYTES) for name in saves + drawn[:1]]
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError):
        raise UserError(f"{path} is not a whole zip file; nothing was changed") from None
    return files[0], files[1] if drawn else None

"""A pack as a zip file, which is unpacked for as long as this program runs."""

import atexit
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from tama_host.errors import UserError
from tama_host.pack import contents

# With room for the owner's photographs and editors' files. The pack's own limits come afterwards.
_MAX_BYTES = 32 * 1024 * 1024
_MAX_ENTRIES = 5000


def unpack(path: Path) -> Path:
    """Returns the pack's folder, whether that folder was zipped or only what is in it."""
    folder = Path(tempfile.mkdtemp(prefix="tama-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
            if len(entries) > _MAX_ENTRIES or sum(e.file_size for e in entries) > _MAX_BYTES:
                raise UserError(
                    f"{path} is too large: a zip may hold {_MAX_BYTES:,} bytes "
                    f"in {_MAX_ENTRIES:,} files"
                )
            for entry in entries:
                entry.filename = entry.filename.replace("\\", "/")  # as PowerShell 5 writes them
            archive.extractall(folder, entries)
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError):
        raise UserError(f"{path} is neither a pack's folder nor a whole zip file") from None
    except (RuntimeError, OSError) as error:  # a password, or a compression that Python lacks
        raise UserError(f"cannot unpack {path}: {error}; unpack it yourself") from None
    while not contents.is_pack(folder):
        inner = [top for top in folder.glob("[!.]*") if top.is_dir() and top.name != "__MACOSX"]
        if len(inner) != 1:
            break
        folder = inner[0]
    return folder

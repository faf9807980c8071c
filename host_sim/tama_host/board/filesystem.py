"""Images of the littlefs that MicroPython keeps at the top of a Pico's 2 MB flash."""

import posixpath
from collections.abc import Mapping

from littlefs import LittleFS, LittleFSError, UserContext

from tama_host.errors import UserError
from tama_host.portable.layout import SECTOR_BYTES as SECTOR_BYTES

FLASH_BYTES = 2048 * 1024
SIZE_BYTES = 1408 * 1024  # MICROPY_HW_FLASH_STORAGE_BYTES of the RPI_PICO board
OFFSET = FLASH_BYTES - SIZE_BYTES

_DISK_2_0 = 0x0002_0000  # every littlefs 2 mounts this, and upgrades it if it knows a later one


def make(files: Mapping[str, bytes]) -> bytes:
    """A freshly formatted image that holds `files`, by their paths on the board."""
    disk = bytearray(b"\xff" * SIZE_BYTES)
    volume = _volume(disk, _DISK_2_0)
    volume.format()
    _store(volume, files)
    return bytes(disk)


def add(image: bytes, files: Mapping[str, bytes]) -> bytes:
    """The image with `files` written to it. Blank flash is formatted first."""
    if _is_blank(image):
        return make(files)
    disk = bytearray(image)
    _store(_volume(disk), files)
    return bytes(disk)


def read(image: bytes) -> dict[str, bytes]:
    """Every file in the image."""
    if _is_blank(image):
        return {}
    volume = _volume(bytearray(image))
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = posixpath.join(folder, name)
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    volume.unmount()
    return files


def _is_blank(image: bytes) -> bool:
    return not image[: 2 * SECTOR_BYTES].strip(b"\xff")  # the superblock's pair of sectors


def _volume(disk: bytearray, disk_version: int = 0) -> LittleFS:
    """The sizes are those of MicroPython's rp2 `_boot.py` and `vfs_lfsx.c`."""
    return LittleFS(
        UserContext(buffer=disk),
        mount=False,
        block_size=SECTOR_BYTES,
        block_count=SIZE_BYTES // SECTOR_BYTES,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
        disk_version=disk_version,
    )


def _store(volume: LittleFS, files: Mapping[str, bytes]) -> None:
    volume.mount()
    try:
        for path, data in files.items():
            if (folder := posixpath.dirname(path)) != "/":
                volume.makedirs(folder, exist_ok=True)
            with volume.open(path, "wb") as file:
                file.write(data)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise UserError(f"the files do not fit in a Pico's {SIZE_BYTES // 1024:,} KB") from None
    volume.unmount()

"""UF2, the format that a Pico in BOOTSEL mode takes by drag and drop."""

import re
import struct
from pathlib import Path

from littlefs import LittleFSError

from tama import firstrun, pins
from tama_host.board import filesystem
from tama_host.build import OLDEST_MICROPYTHON
from tama_host.errors import UserError
from tama_host.output import written

FLASH_ADDRESS = 0x1000_0000
PAGE_BYTES = 256
RP2040_FAMILY = 0xE48BFF56

# Two magic words, flags, address, payload size, block number, block count, family, data, magic.
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_MAX_FILE_BYTES = filesystem.FLASH_BYTES // PAGE_BYTES * _BLOCK.size


def read(path: Path) -> dict[int, bytes]:
    """The pages in a UF2 file for a Pico, by their offset in the flash."""
    with path.open("rb") as file:
        data = file.read(_MAX_FILE_BYTES + 1)
    if not data.startswith(struct.pack("<2I", *_MAGIC[:2])):
        raise UserError(f"{path} is not a UF2 file")
    if len(data) > _MAX_FILE_BYTES:
        raise UserError(f"{path} holds more than a Pico's 2 MB of flash")
    damaged = UserError(f"{path} is cut short or damaged; download it again")
    if len(data) % _BLOCK.size:
        raise damaged
    pages = {}
    for block in _BLOCK.iter_unpack(data):
        first, second, flags, address, size, _, count, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise damaged
        if not flags & _HAS_FAMILY or family != RP2040_FAMILY:
            raise UserError(f"{path} is not for the RP2040; on a Pico 2, use `tama flash`")
        offset = address - FLASH_ADDRESS
        if size != PAGE_BYTES or offset % PAGE_BYTES or not 0 <= offset < filesystem.FLASH_BYTES:
            raise UserError(f"{path} writes outside the pages of a Pico's flash")
        pages[offset] = payload[:PAGE_BYTES]
    if len(pages) != count:
        raise damaged
    return pages


def apply(pages: dict[int, bytes], flash: bytearray) -> None:
    """Do what the boot ROM does: erase each sector that is touched, and program the pages."""
    sector = filesystem.SECTOR_BYTES
    for start in {offset - offset % sector for offset in pages}:
        flash[start : start + sector] = b"\xff" * sector
    for offset, page in pages.items():
        flash[offset : offset + PAGE_BYTES] = page


def join(image: Path, files: dict[str, bytes]) -> bytes:
    """One UF2 with a Pico's MicroPython `image` and a filesystem that holds just `files`.

    It covers the whole flash. The boot ROM can miswrite a file with a partly filled sector before
    its end (erratum RP2040-E14), and a sector left out could bring an old directory back to life.
    """
    pages = read(image)
    flash = bytearray(b"\xff" * filesystem.FLASH_BYTES)
    apply(pages, flash)
    # Other boards keep their files elsewhere, so they would format the flash and start empty.
    release = re.search(rb"MicroPython v(\d+)\.(\d+)", flash)
    if not release or b"Raspberry Pi Pico with RP2040" not in flash:
        raise UserError(
            f"{image} is not MicroPython for the plain Pico (RPI_PICO); "
            "on a Pico W or Pico 2, use `tama flash`"
        )
    if (version := (int(release[1]), int(release[2]))) < OLDEST_MICROPYTHON:
        raise UserError(f"{image} is MicroPython {version[0]}.{version[1]}; get 1.25 or later")
    if max(pages) >= filesystem.OFFSET:
        raise UserError(f"{image} already holds a filesystem; give the image from micropython.org")
    flash[filesystem.OFFSET :] = filesystem.make(files)
    return encode(bytes(flash))


def is_ours(path: Path) -> bool:
    """Whether `join` made this file. A copy of a used board is not: it has more on it."""
    flash = bytearray(b"\xff" * filesystem.FLASH_BYTES)
    try:
        apply(read(path), flash)
        files = filesystem.read(bytes(flash[filesystem.OFFSET :]))
    except (UserError, LittleFSError):
        return False
    known = written.decode(files.pop(written.LIST, b"")) | written.released()
    for option in (pins.OVERRIDES_FILE, firstrun.FILE):
        files.pop(option, None)
    return bool(files) and written.marks(files) <= known


def encode(flash: bytes) -> bytes:
    """A UF2 file that writes `flash` from the first address on."""
    count = len(flash) // PAGE_BYTES
    return b"".join(
        _BLOCK.pack(
            *_MAGIC[:2],
            *(_HAS_FAMILY, FLASH_ADDRESS + number * PAGE_BYTES, PAGE_BYTES),
            *(number, count, RP2040_FAMILY),
            flash[number * PAGE_BYTES : (number + 1) * PAGE_BYTES],
            _MAGIC[2],
        )
        for number in range(count)
    )

"""Keeps the save on the flash so that a power cut at any moment leaves the old or the new one."""

import errno
import os

from tama import const, savefile
from tama.savefile import INCOMING, PREVIOUS, SAVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# What `Storage.load` ran into.
RECOVERED = "recovered"  # the save was damaged; the one before it is in use
LOST = "lost"  # every save was damaged
NEWER = "newer"  # a later release wrote it; nothing will be saved
UNREADABLE = "unreadable"  # the flash would not give it up; nothing will be saved

# Why `Storage.save` failed. NEWER and UNREADABLE are causes too.
NO_MEMORY = "memory"  # the heap is too full
FLASH_FULL = "full"
FLASH_FAULT = "flash"  # it refused for any other reason
BAD_STATE = "state"  # the save would be too large, or would not load

_NO_SPACE = const(28)  # ENOSPC, which MicroPython's errno does not name

DAMAGED = "/data/damaged%d.sav"
_DAMAGED_KEPT = const(4)
_OPEN_FILE_BYTES = const(1152)  # what littlefs needs of the heap, in one piece


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != errno.ENOENT:
            raise
        return False
    return True


def make_folder() -> None:
    if not exists(savefile.FOLDER):
        os.mkdir(savefile.FOLDER)


def search(read: "Callable[[str], bytes | None]") -> "list[tuple[str, Any]]":
    """The saves to try, as far as the first that is usable or newer. `read` gives None for none.

    Each path comes with its state, or with its DamagedSave, NewerSave or OSError.
    """
    tried: list[tuple[str, Any]] = []
    for path in (SAVE, INCOMING, PREVIOUS):
        try:
            data = read(path)
            if data is not None:
                return tried + [(path, savefile.decode(data))]
        except savefile.NewerSave as error:
            return tried + [(path, error)]
        except (savefile.DamagedSave, OSError) as error:
            if path != INCOMING or isinstance(error, OSError):  # else only a write cut short
                tried.append((path, error))
    return tried


def _read(path: str) -> "bytes | None":
    if not exists(path):
        return None
    with open(path, "rb") as file:
        data: bytes = file.read(min(os.stat(path)[6], savefile.MAX_BYTES + 4))
    return data


class Storage:
    """`trouble` says what the last load found; `failing`, that the pet is not being saved.

    `cause` says why the last save failed, or is "".

    A Pico passes its `machine` functions, to keep Ctrl-C out while the flash is changed. One that
    lands as littlefs looks for free blocks makes the next write go over other files.
    """

    def __init__(
        self,
        disable_irq: "Callable[[], int]" = lambda: 0,
        enable_irq: "Callable[[int], None]" = lambda state: None,
    ) -> None:
        self._disable_irq = disable_irq
        self._enable_irq = enable_irq
        self.trouble = self.cause = ""
        self.failing = False
        self._locked = False

    def load(self) -> "dict[str, Any] | None":
        """The newest good state, or None for a new pet."""
        for path, found in search(_read):
            if isinstance(found, dict):
                if self.trouble == LOST:
                    self.trouble = RECOVERED
                if path == INCOMING:  # finish that save, before the next one overwrites it
                    self._rename(INCOMING, SAVE)
                return found
            if not isinstance(found, savefile.DamagedSave):
                self.trouble = UNREADABLE if isinstance(found, OSError) else NEWER
                self._locked = self.failing = True
            elif self.trouble != UNREADABLE:
                self.trouble = LOST
                self._set_aside(path)
        return None

    def _set_aside(self, path: str) -> None:
        number = 1
        try:
            while number < _DAMAGED_KEPT and exists(DAMAGED % number):
                number += 1
        except OSError:
            self._locked = self.failing = True
        self._rename(path, DAMAGED % number)

    def _rename(self, old: str, new: str) -> None:
        """On a flash that refuses this, play on with what was read and overwrite nothing."""
        irq = self._disable_irq()
        try:
            if not self._locked:
                os.rename(old, new)
        except OSError:
            self._locked = self.failing = True
        finally:
            self._enable_irq(irq)

    def save(self, state: "dict[str, Any]") -> None:
        """Write the state. A failure sets `failing` and leaves the last save as it was.

        A KeyboardInterrupt may cut this short anywhere; the next call then saves as usual.
        """
        if self._locked:
            self.cause = self.trouble if self.trouble in (NEWER, UNREADABLE) else FLASH_FAULT
            return
        unfinished, self.failing, self.cause = self.failing, True, BAD_STATE
        try:
            gap = bytearray(_OPEN_FILE_BYTES)  # or the pieces would break up the last such gap
            # Never put a save that would not load in place of one that does.
            pieces = savefile.pieces(state)
            if sum(map(len, pieces)) > savefile.MAX_BYTES:
                return
        except (TypeError, ValueError, RuntimeError):
            return  # a record is not JSON, or the state makes no sense
        except MemoryError:
            self.cause = NO_MEMORY
            return
        del gap
        irq = self._disable_irq()
        try:
            make_folder()
            if unfinished and exists(INCOMING):
                # It may still be open, and the collector would close it over the new content.
                os.remove(INCOMING)
            with open(INCOMING, "wb") as file:
                for piece in pieces:
                    file.write(piece)
            # littlefs renames atomically. Between these two, `load` finds INCOMING.
            if exists(SAVE):
                os.rename(SAVE, PREVIOUS)
            os.rename(INCOMING, SAVE)
            self.failing, self.cause = False, ""
        except OSError as error:
            self.cause = FLASH_FULL if error.errno == _NO_SPACE else FLASH_FAULT
        except MemoryError:
            self.cause = NO_MEMORY
        finally:
            self._enable_irq(irq)

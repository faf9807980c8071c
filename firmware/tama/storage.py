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
    from tama import savereader

    return savereader.search(read)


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
        self.disable_irq = disable_irq
        self.enable_irq = enable_irq
        self.trouble = self.cause = ""
        self.failing = False
        self.locked = False  # nothing may be written

    def load(self) -> "dict[str, Any] | None":
        """The newest good state, or None for a new pet."""
        from tama import loading

        return loading.newest_state(self)

    def save(self, state: "dict[str, Any]") -> None:
        """Write the state. A failure sets `failing` and leaves the last save as it was.

        A KeyboardInterrupt may cut this short anywhere; the next call then saves as usual.
        """
        if self.locked:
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
        irq = self.disable_irq()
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
            self.enable_irq(irq)

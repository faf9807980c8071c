"""Lands a Ctrl-C inside littlefs at each step of a save, and then saves again as the game does."""

import gc

from flash_chip import BLOCK, FlashChip

# isort: split
from power_cuts import after_a_cut, state

from tama import storage

_STRIDE = 40  # every write is interrupted, and one read in this many


class InterruptedChip(FlashChip):
    """The Pico's driver raises a pending Ctrl-C after any read or write (ports/rp2/rp2_flash.c).

    It allocates nothing, since the collector may close a file that was left open.
    """

    countdown = 0

    def _done(self, steps):
        self.countdown -= steps
        if -steps < self.countdown <= 0:
            raise KeyboardInterrupt

    def readblocks(self, block, buffer, offset=0):
        content = self.blocks[block]
        for index in range(len(buffer)):
            buffer[index] = content[offset + index]
        self._done(1)

    def writeblocks(self, block, buffer, offset=0):
        content = self.blocks[block]
        for index in range(len(buffer)):
            content[offset + index] &= buffer[index]  # only an erase sets a bit
        self._done(_STRIDE)

    def ioctl(self, operation, argument):
        if operation == 6:
            content = self.blocks[argument]
            for index in range(BLOCK):
                content[index] = 0xFF
        return len(self.blocks) if operation == 4 else BLOCK if operation == 5 else 0


def collect_before_renaming(path, exists=storage.exists):
    """The worst moment for a file that was left open to be closed."""
    if path == storage.SAVE:
        gc.collect()
    return exists(path)


def main(rounds):
    storage.exists = collect_before_renaming
    chip, interrupts = FlashChip(16).format(), 0
    for number in range(rounds):
        first, again = state(number), state(number + 1)
        for countdown in range(1, 99_999, _STRIDE):
            copy = InterruptedChip(16, chip.blocks).mount()
            saves = storage.Storage()
            copy.countdown = countdown
            try:
                saves.save(first)
                break
            except KeyboardInterrupt:
                interrupts += 1
            saves.save(again)
            assert not saves.failing, (number, countdown)
            assert after_a_cut(copy.blocks, []) == again, (number, countdown)
        chip.mount()
        storage.Storage().save(first)
    print(interrupts)

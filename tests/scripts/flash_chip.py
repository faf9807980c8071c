"""The Pico's flash in RAM, under MicroPython's real littlefs, with a journal of every change."""

import sys

import vfs

BLOCK = 4096
PICO_BLOCKS = 352
_ERASED = b"\xff" * BLOCK


class FlashChip:
    def __init__(self, blocks, content=None):
        self.blocks = [bytearray(block) for block in content or [_ERASED] * blocks]
        self.journal = None  # a list, to record each (block, offset, bytes), erases too
        self.erases = [0] * blocks

    def apply(self, block, offset, data):
        self.blocks[block][offset : offset + len(data)] = data
        if self.journal is not None:
            self.journal.append((block, offset, data))

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = memoryview(self.blocks[block])[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self.apply(block, offset, bytes(buffer))

    def ioctl(self, operation, argument):
        if operation == 6:
            self.erases[argument] += 1
            self.apply(argument, 0, _ERASED)
        return {4: len(self.blocks), 5: BLOCK}.get(operation, 0)

    def format(self):
        vfs.VfsLfs2.mkfs(self, progsize=256)
        return self

    def mount(self):
        """As the root, with the options of the Pico's own start-up."""
        vfs.umount("/")
        vfs.mount(vfs.VfsLfs2(self, progsize=256), "/")
        return self


vfs.mount(vfs.VfsPosix("/"), "/host")
for index, folder in enumerate(sys.path):
    if folder.startswith("/"):
        sys.path[index] = "/host" + folder

"""The page's PCD8544: turns the driver's bytes into a picture.

`tama_host.lcd` is the strict model that tests the driver. This one trusts it.
"""

_WIDTH, _SIZE = 84, 504
_NORMAL, _INVERSE = 0x0C, 0x0D


class Panel:
    def __init__(self) -> None:
        self._ram = bytearray(_SIZE)
        self._at = self._vop = self._mode = 0
        self._extended = False
        self._powered_down = True

    def store(self, data: bytes) -> None:
        """The driver never writes past the end of a bank."""
        end = self._at + len(data)
        self._ram[self._at : end] = data
        self._at = end % _SIZE

    def obey(self, commands: bytes) -> None:
        for command in commands:
            if command & 0xF8 == 0x20:
                self._powered_down, self._extended = bool(command & 4), bool(command & 1)
            elif self._extended:
                self._vop = command & 0x7F if command & 0x80 else self._vop
            elif command & 0x80:
                self._at += (command & 0x7F) - self._at % _WIDTH
            elif command & 0x40:
                self._at = (command & 7) * _WIDTH + self._at % _WIDTH
            elif command & 0x08:
                self._mode = command

    def seen(self) -> "tuple[bytes, int]":
        """The pixels and the contrast."""
        if self._powered_down or self._mode not in (_NORMAL, _INVERSE):
            return bytes(_SIZE), 0
        if self._mode == _INVERSE:
            return bytes(255 - byte for byte in self._ram), self._vop
        return bytes(self._ram), self._vop

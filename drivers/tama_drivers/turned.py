"""A picture turned by 180 degrees, for a panel that cannot do that itself."""

from micropython import const

_PIECE = const(12)  # bytes that are compared together


def _mirrored(byte: int) -> int:
    return sum((byte >> bit & 1) << 7 - bit for bit in range(8))


class Turned:
    """`update` makes `buffer` the MONO_VLSB `source` upside down, and allocates nothing."""

    def __init__(self, source: bytearray) -> None:
        self.buffer = bytearray(len(source))
        self._source = source
        self._seen = bytearray(len(source))
        self._mirrored = bytes(_mirrored(byte) for byte in range(256))
        new, old = memoryview(source), memoryview(self._seen)
        self._pieces = [
            (start, new[start : start + _PIECE], old[start : start + _PIECE])
            for start in range(0, len(source), _PIECE)
        ]

    def update(self) -> None:
        source, seen = self._source, self._seen
        if source == seen:
            return
        buffer, mirrored = self.buffer, self._mirrored
        last = len(buffer) - 1
        for start, new, old in self._pieces:
            if new != old:
                for index in range(start, start + _PIECE):
                    byte = seen[index] = source[index]
                    buffer[last - index] = mirrored[byte]

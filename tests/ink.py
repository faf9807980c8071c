"""Finds text whose ink runs into other ink. A set of pixels is a screen's buffer as one integer."""

from typing import NamedTuple

from tama_host.picture import HEIGHT, WIDTH

_BANKS = HEIGHT // 8
_BANK = 8 * WIDTH  # bits


def pixels(buffer):
    return int.from_bytes(buffer, "little")


def _row(y):
    return pixels(bytes([1 << y % 8]) * WIDTH) << y // 8 * _BANK


_ALL = (1 << WIDTH * HEIGHT) - 1
_TOP_EDGE = _row(0)
_BANK_TOPS = sum(map(_row, range(0, HEIGHT, 8)))
_BANK_BOTTOMS = _BANK_TOPS << 7
_LEFT_EDGE = pixels(b"\xff".ljust(WIDTH, b"\0") * _BANKS)
_RIGHT_EDGE = _LEFT_EDGE << _BANK - 8


class Print(NamedTuple):
    """The pixels of some text, and those above, below and beside them. Corners may meet."""

    letters: int
    margin: int

    @classmethod
    def of(cls, letters, y):
        """`y` is the top of its first line.

        The tip of a descender may rest on what is below: four lines of a list have no spare row.
        """
        standing = letters & ~(_BANK_TOPS << (y + 7) % 8)
        above = (letters & ~_BANK_TOPS) >> 1 | (letters & _BANK_TOPS) >> _BANK - 7
        below = (standing & ~_BANK_BOTTOMS) << 1 | (standing & _BANK_BOTTOMS) << _BANK - 7
        beside = (letters & ~_LEFT_EDGE) >> 8 | (letters & ~_RIGHT_EDGE) << 8
        return cls(letters, (above | below | beside) & ~letters & _ALL)

    def touches(self, screen, ink):
        """Whether it runs into its own colour or the top edge. Text since covered does not."""
        same = screen if ink else ~screen
        if self.letters & ~same:
            return False
        return bool(self.margin & same or self.letters & _TOP_EDGE)

"""Keeps MicroPython's heap in shape. It never moves anything, and always takes the first gap."""

import gc

from tama import const

# Bytes. A collection takes about 30 ms, so there are more of them only where the heap is short.
_FOR_WHAT_LASTS = const(64 * 1024)
_LEAST_GARBAGE = const(14 * 1024)
_START_UP_GARBAGE = const(96 * 1024)
_ROOMY = const(108 * 1024)  # free before the first screen; a Pico has more, and a Pico W less
_FOR_A_SCREEN = const(26 * 1024)  # the shop, its garbage and a save, in a heap that is in pieces
_OPEN_FILE = const(1152)  # in one piece
_WIDE_GAP_WORDS = const(256)
_MOST_PLUGS = const(2000)

short: "bool | None" = None  # whether room matters more than speed; known from the first screen on
spare: "bytearray | None" = None  # a short heap's gap for the save's file; a save lets it go


def start() -> None:
    """`before_loading`, at power-up: all that lasts is yet to come."""
    gc.collect()
    gc.threshold(_START_UP_GARBAGE)


def crowded() -> bool:
    """Whether another screen would not fit beside those that are loaded."""
    if not short:
        return False
    gc.collect()
    return gc.mem_free() < _FOR_A_SCREEN


def before_loading() -> None:
    """Loading leaves garbage between the things that last.

    Collecting it often lets them lie together, which keeps the wide gaps that a save needs.
    """
    global short
    gc.collect()
    free = gc.mem_free()
    if short is None:
        short = free < _ROOMY
    room = (free - _FOR_WHAT_LASTS) * 3 // 2  # a third of what is allocated will last
    gc.threshold(max(_LEAST_GARBAGE, room))


def after_loading() -> None:
    gc.threshold(-1)  # a collection would hold up a press
    plug_gaps()


def plug_gaps() -> None:
    """Fill the narrow gaps with garbage, as far as the first wide one.

    Most calls borrow a few blocks for their variables, and each would search past all those gaps:
    that doubles the time of a frame.
    """
    global spare
    try:
        if short:  # what lasts must go into the narrow gaps, not the wide ones
            spare = spare or bytearray(_OPEN_FILE)
            return
        wide = id((0,) * _WIDE_GAP_WORDS)
    except MemoryError:
        return
    for plug in range(_MOST_PLUGS):
        if id((plug,)) > wide:
            return

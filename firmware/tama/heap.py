"""Keeps MicroPython's heap in shape. It never moves anything, and always takes the first gap."""

import gc

from tama import const

# Bytes. A collection takes about 30 ms, so there are more of them only where the heap is short.
_FOR_WHAT_LASTS = const(64 * 1024)
_LEAST_GARBAGE = const(14 * 1024)
_WIDE_GAP_WORDS = const(256)
_MOST_PLUGS = const(2000)


def before_loading(most_garbage: int = 0x100000) -> int:
    """Loading leaves garbage between the things that last.

    Collecting it often lets them lie together, which keeps the wide gaps that a save needs.
    Returns the bytes that are free.
    """
    gc.collect()
    free = gc.mem_free()
    spare = (free - _FOR_WHAT_LASTS) * 3 // 2  # a third of what is allocated will last
    gc.threshold(max(_LEAST_GARBAGE, min(spare, most_garbage)))
    return free


def after_loading() -> None:
    gc.threshold(-1)  # a collection would hold up a press
    plug_gaps()


def plug_gaps() -> None:
    """Fill the narrow gaps with garbage, as far as the first wide one.

    Most calls borrow a few blocks for their variables, and each would search past all those gaps:
    that doubles the time of a frame.
    """
    try:
        wide = id((0,) * _WIDE_GAP_WORDS)
    except MemoryError:
        return
    for plug in range(_MOST_PLUGS):
        if id((plug,)) > wide:
            return

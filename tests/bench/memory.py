"""The heap and the qstrs in seconds: the built firmware's tour on the page's MicroPython.

It is the same route as `tour` takes on the chip, but the heap here is too large to fragment.
Both counts are converted to the chip's, by what the two were seen to differ.
"""

from tama import savefile
from tests.bench import route
from tests.bench.figure import Figure
from tests.bench.wasm import wasm_device
from tests.chips import firmware
from tests.support import state

# What the chip has before the firmware: the probe and asyncio are in it, and the qstr tables not.
_CHIP_FREE_KB = 224.1
_CHIP_QSTRS = 387


def _tables_kb(qstrs: int) -> float:
    """Each of MicroPython's tables is twice the size of the last, and a qstr takes 7 bytes."""
    room = 10
    while room < qstrs:
        room += room + 10
    return 7 * room / 1024


def figures() -> list[Figure]:
    save = savefile.encode(state(records=route.LARGEST_GAMES, **route.ADULT))
    with wasm_device(firmware() | {savefile.SAVE: save}) as device:

        def reading() -> tuple[float, int]:
            qstrs = device.qstrs()
            return device.used_kb() - _tables_kb(qstrs), qstrs

        kb_before, qstrs_before = reading()
        device.light(True)
        device.boot()
        route.run_on_batteries(device)
        free_kb = []
        for name in route.tours(device):
            used_kb, qstrs = reading()
            qstrs += _CHIP_QSTRS - qstrs_before
            free_kb.append((_CHIP_FREE_KB - (used_kb - kb_before) - _tables_kb(qstrs), name))
        assert not route.troubles(device), device.console
    return route.memory_figures("estimated", free_kb, qstrs)

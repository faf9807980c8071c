"""The heap and the qstrs in seconds: the built firmware's tour on the page's MicroPython.

It is the same route as `tour` takes on the chip, but the heap here is too large to fragment.
Both counts are converted to the chip's, by what the two were seen to differ.
"""

from tama import savefile
from tests.bench import route
from tests.bench.figure import Figure
from tests.bench.wasm import qstr_tables_kb, wasm_device
from tests.chips import firmware
from tests.support import state

# What the chip has besides the firmware. Correct these if `tour` comes to differ from this group.
_CHIP_FREE_KB = 239.0
_CHIP_QSTRS = 52


def figures() -> list[Figure]:
    save = savefile.encode(state(records=route.LARGEST_GAMES, **route.ADULT))
    with wasm_device(firmware() | {savefile.SAVE: save}) as device:
        device.light(True)
        device.boot()
        route.run_on_batteries(device)
        free_kb = []
        for name in route.tours(device):
            used_kb, qstrs = device.memory()
            qstrs += _CHIP_QSTRS
            free_kb.append((_CHIP_FREE_KB - used_kb - qstr_tables_kb(qstrs), name))
        assert not route.troubles(device), device.console
    return route.memory_figures("estimated", free_kb, qstrs)

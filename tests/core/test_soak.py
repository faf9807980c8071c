"""The whole firmware on real MicroPython, for a long time."""

from statistics import median

import pytest

from tama_host import paths
from tama_host.navigation import menu_screens


@pytest.mark.long
def test_400_game_days_with_no_crash_and_no_heap_growth(micropython):
    sources = [path for path in paths.device_sources() if path.startswith("/lib/tama/")]
    modules = [path[5:-3].replace("/", ".") for path in sources if path.endswith(".py")]
    modules = [name for name in modules if not name.endswith(("__init__", "bundle"))]
    output = micropython(f"import soak; soak.main({modules})")
    heap = [int(line.split()[1]) for line in output.splitlines() if line.startswith("heap")]
    assert len(heap) == 400
    for screen in ("menu", *menu_screens()):
        assert f'"name": "{screen}"' in output
    # On the days that start afresh. What stale pointers keep alive comes and goes; a leak stays.
    assert median(heap[359::10]) <= median(heap[209:250:10]) + 512

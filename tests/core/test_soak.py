"""The whole firmware on real MicroPython, for a long time."""

from tama_host.navigation import menu_screens


def test_400_game_days_with_no_crash_and_no_heap_growth(micropython):
    output = micropython("import soak; soak.main()")
    heap = [int(line.split()[1]) for line in output.splitlines() if line.startswith("heap")]
    assert len(heap) == 400
    for screen in ("menu", *menu_screens()):
        assert f'"name": "{screen}"' in output
    # Garbage that a stale pointer keeps alive comes and goes; a leak raises the floor.
    assert min(heap[350:]) <= min(heap[200:250]) + 512

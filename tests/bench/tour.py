"""Memory on the chip, where the heap fragments as on a board: two tours of every screen."""

from typing import Any

from tests.bench import route
from tests.bench.figure import Figure
from tests.bench.probe import STACK_KB, Probe, fit_parts
from tests.forks import in_a_fork

HELD_BACK_KB = 52  # a Pico W on MicroPython 1.29 has about this much less than the emulated Pico
_GREETED_MS, _WATCH_MS = 8000, 20_000


def pico_w(held_back_kb: int = HELD_BACK_KB, **arguments: Any) -> Probe:
    """A chip with that little memory and a clock chip, which has run on batteries."""
    arguments |= route.ADULT | {"records": route.LARGEST_GAMES}
    probe = Probe(held_back_kb=held_back_kb, fit=fit_parts, **arguments)
    route.run_on_batteries(probe.chip)
    assert probe.chip.light_sleeps
    return probe


def safety_figures(probe: Probe, which: str) -> list[Figure]:
    troubles = route.troubles(probe.chip)
    return [
        Figure(f"Crashes and failed saves in two tours, {which}", troubles, "", 0),
        Figure(f"C stack used of {STACK_KB} KB, {which}", probe.deepest_stack_kb(), "KB", 7.5),
    ]


def figures() -> list[Figure]:
    probe = pico_w()
    chip = probe.chip

    def busy_percent() -> float:
        chip.wait(_GREETED_MS)
        return round(probe.busy_percent(_WATCH_MS), 2)

    before = Figure(
        "CPU busy once the batteries' code has loaded", in_a_fork(busy_percent), "%", 1.23
    )
    free_kb = [(probe.free_heap_kb() + HELD_BACK_KB, name) for name in route.tours(chip)]
    memory = route.memory_figures("on the chip", free_kb, probe.qstrs())
    safety = safety_figures(probe, "without a pack")

    probe.let_go()  # times are measured with nothing held back
    for name in ("status", "settings", "pet"):
        route.visit(chip, name)
    after = Figure("CPU busy after the tours, with both parts", busy_percent(), "%", 1.23)
    return [*memory, *safety, before, after]

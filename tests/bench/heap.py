"""The heap on a tour of every screen, with 48 KB held back to stand in for a Pico W."""

from tests.bench.figure import Figure
from tests.bench.idle import ADULT, baseline_probe
from tests.bench.probe import STACK_KB, Probe

HELD_BACK_KB = 48


def figures() -> list[Figure]:
    probe = Probe(held_back_kb=HELD_BACK_KB, **ADULT)
    free_kb: list[float] = []

    def look() -> None:
        free_kb.append(probe.free_heap_kb() + HELD_BACK_KB)

    probe.visit_screens()
    look()
    probe.visit_screens(look=look)
    crashes = sum(event["event"] == "crash" for event in probe.chip.events)
    baseline = baseline_probe()
    baseline.chip.wait(200)
    return [
        Figure("Free heap on the pet screen, after every screen has been used", free_kb[0], "KB",
               56, None, True, baseline.free_heap_kb()),
        Figure("Free heap, least on a second tour", min(free_kb), "KB", 56, None, True),
        Figure(f"C stack, most used of {STACK_KB} KB", probe.deepest_stack_kb(), "KB", 7.5),
        Figure(f"Crashes on both tours with {HELD_BACK_KB} KB held back", crashes, "", 0),
    ]  # fmt: skip

"""What the optional parts cost: a clock chip and cells, whose code is loaded only for them."""

from tama_host.chip import ChipDevice
from tests.bench import heap
from tests.bench.battery import MORNING, VOLTS
from tests.bench.figure import Figure
from tests.bench.idle import WATCH_MS
from tests.bench.probe import STACK_KB
from tests.bench.response import start_up_ms

_GREETED_MS = 8000


def _fit(chip: ChipDevice) -> None:
    chip.fit_clock(MORNING)
    chip.cells(VOLTS)


def figures() -> list[Figure]:
    probe = heap.short_probe(fit=_fit)
    chip = probe.chip
    chip.usb(False)  # for a while, as the tour needs the event lines
    chip.wait(3000)
    assert chip.light_sleeps
    chip.usb(True)
    chip.wait(1000)
    free_kb = heap.tour(probe, "cells", "clock")
    chip.wait(_GREETED_MS)
    crashes = sum(event["event"] == "crash" for event in chip.events)
    spells = sum(event["event"] == "unsaved" and event["on"] for event in chip.events)
    return [
        Figure("With a clock chip: power-up to the pet", start_up_ms({}, _fit)[1] / 1000, "s", 1.2),
        Figure("With a clock chip and cells: CPU busy on USB", probe.busy_percent(WATCH_MS), "%"),
        Figure("With both: free heap on any screen, least", min(free_kb.values()), "KB", 56, None,
               True, missed_because="on purpose: Status and Settings stay instant on a Pico"),
        Figure(f"With both: C stack, most used of {STACK_KB} KB", probe.deepest_stack_kb(), "KB",
               7.5),
        Figure(f"With both: crashes with {heap.HELD_BACK_KB} KB held back", crashes, "", 0),
        Figure("The same: spells of failing saves", spells, "", 0,
               missed_because="and known: after every screen, the pet's has no gap for a save"),
    ]  # fmt: skip

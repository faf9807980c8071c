"""The heap and the stack on a tour of every screen, with 48 KB held back as on a Pico W."""

from typing import Any

from tama.games.office import record
from tama_host.navigation import go_to, menu_screens
from tests.bench.figure import Figure
from tests.bench.idle import ADULT, baseline_probe
from tests.bench.probe import GAMES, STACK_KB, Probe
from tests.scenes.office.support import job_in

HELD_BACK_KB = 48

# What to press on a screen, and how long to wait after each. The games are at their largest.
_PRESSES = {
    "status": (["speed"] * 4, 100),
    "album": (["play", "speed", "reset", "speed", "play", "speed"], 200),
    "pet": (["feed"], 2500),
    "numbers": (["play"], 2700),
    "office": (["play", "speed", "play"], 900),
}
_ELSEWHERE = (["speed"], 200)
_RECORDS = {"numbers": {"round": 60, "score": 30_000, "best_round": 60, "best_score": 30_000}}


def short_probe(**arguments: Any) -> Probe:
    records = _RECORDS | {"office": {"job": record.pack(job_in("3-3", hours=30))}}
    return Probe(held_back_kb=HELD_BACK_KB, records=records, **ADULT, **arguments)


def tour(probe: Probe, *more: str) -> dict[str, float]:
    """The free KB on each of the menu's screens, and on `more`."""
    chip = probe.chip
    free_kb: dict[str, float] = {}

    def visit(name: str, held_kb: int = HELD_BACK_KB) -> None:
        go_to(chip, name)
        buttons, pause_ms = _PRESSES.get(name, _ELSEWHERE)
        for button in buttons:
            chip.press(button)
            chip.wait(pause_ms)
        probe.settle()
        free_kb[name] = probe.free_heap_kb() + held_kb

    # MicroPython keeps every name that it has loaded, so the screens that need most come last.
    for name in [*more, *sorted(menu_screens(), key=lambda name: name in GAMES)]:
        visit(name)
    for name in ("shop", "status", "pet"):  # the largest that may share the heap with the pet
        visit(name)
    probe.let_go()  # so that Status and Settings stay in memory, as they do on a Pico
    for name in ("status", "settings", "pet"):
        visit(name, held_kb=0)
    return free_kb


def troubles(probe: Probe) -> int:
    return sum(event["event"] in ("crash", "unsaved") for event in probe.chip.events)


def figures() -> list[Figure]:
    probe = short_probe()
    free_kb = tour(probe, "cells")
    baseline = baseline_probe()
    baseline.chip.wait(200)
    return [
        Figure("Free heap on the pet screen, after every screen has been used", free_kb["pet"],
               "KB", 56, None, True, baseline.free_heap_kb()),
        Figure("Free heap in a game, least", min(free_kb[name] for name in GAMES), "KB", 56, None,
               True),
        Figure("Free heap on any screen, least", min(free_kb.values()), "KB", 56, None, True),
        Figure(f"C stack, most used of {STACK_KB} KB", probe.deepest_stack_kb(), "KB", 7.5),
        Figure(f"Crashes and failed saves with {HELD_BACK_KB} KB held back", troubles(probe), "",
               0),
    ]  # fmt: skip

"""The Numbers game at its heaviest: round 60, where fifty numbers move and swerve.

`tour` has its memory, and `screens` its opening.
"""

from tama_host.navigation import go_to, point_at
from tests.bench.figure import Figure
from tests.bench.probe import Probe

COUNTDOWN_MS = 2600


def figures() -> list[Figure]:
    record = {"round": 60, "score": 30_000, "best_round": 60, "best_score": 30_000}
    probe = Probe(records={"numbers": record})
    chip = probe.chip
    go_to(chip, "menu")
    _go_home(probe)
    free_before_kb = probe.free_heap_kb()

    point_at(chip, "numbers")
    probe.change_ms("play")
    chip.wait(1500)
    chip.press("play")
    chip.wait(COUNTDOWN_MS)
    frames = probe.frames_per_second(1000)
    allocated = probe.allocated_bytes(1000)
    chip.down("speed")
    chip.wait(400)
    held_frames = probe.frames_per_second(1000)
    chip.up("speed")
    chip.wait(100)
    for _ in range(6):  # from the page's middle to its edge, so that presses flip it
        chip.press("speed")
    cursor_ms = max(probe.press_latency_ms(button) for button in ("speed", "feed") * 4)
    pick_ms = probe.press_latency_ms("play")
    chip.wait(1500)
    allocated += probe.allocated_bytes(700)
    next_ms = probe.press_latency_ms("play")

    _go_home(probe)
    kept_kb = free_before_kb - probe.free_heap_kb()  # MicroPython keeps each name it has loaded

    return [
        Figure("Numbers: a full page moving", frames, "frames/s", 25, 40, more_is_better=True),
        Figure("Numbers: cursor held", held_frames, "frames/s", 25, 40, more_is_better=True),
        Figure("Numbers: cursor press or page flip to screen, worst of 8", cursor_ms, "ms", 50),
        Figure("Numbers: pick to screen", pick_ms, "ms", 50),
        Figure("Numbers: Next or Retry to screen", next_ms, "ms", 50),
        Figure("Numbers: allocated by frames of a round and its result", allocated, "bytes", 0),
        Figure("Numbers: heap not given back after a first visit", kept_kb, "KB", 8),
    ]


def _go_home(probe: Probe) -> None:
    go_to(probe.chip, "pet")
    probe.chip.wait(2200)  # for the unloading and the save

"""The Numbers game at its heaviest: round 60, where fifty numbers move and swerve."""

from tama_host.navigation import menu_screens, open_screen, wait_for_screen
from tests.bench.figure import Figure
from tests.bench.probe import Probe

COUNTDOWN_MS = 2600


def figures() -> list[Figure]:
    record = {"round": 60, "score": 30_000, "best_round": 60, "best_score": 30_000}
    probe = Probe(records={"numbers": record})
    chip = probe.chip
    open_screen(chip, "menu")  # whatever a first visit to the menu keeps is not the game's
    _go_home(probe)
    free_before_kb = probe.free_heap_kb()

    opening_ms = _open_game(probe)
    chip.press("play")
    chip.wait(COUNTDOWN_MS)
    chip.press("speed", 2500)  # into the thick of the field
    chip.wait(500)
    frames = probe.frames_per_second(2000)
    allocated = probe.allocated_bytes(2000)
    free_kb = probe.free_heap_kb()
    chip.down("speed")
    chip.wait(400)
    scrolling_frames = probe.frames_per_second(1500)
    chip.up("speed")
    chip.wait(100)
    cursor_ms = max(probe.press_latency_ms(button) for button in ("feed", "speed") * 4)
    pick_ms = probe.press_latency_ms("play")
    chip.wait(1500)
    allocated += probe.allocated_bytes(700)
    next_ms = probe.press_latency_ms("play")

    chip.press("reset")
    chip.press("reset")
    wait_for_screen(chip, "menu")
    _go_home(probe)
    kept_kb = free_before_kb - probe.free_heap_kb()  # MicroPython keeps each name it has loaded

    return [
        Figure("Numbers: 50 moving", frames, "frames/s", 25, 40, more_is_better=True),
        Figure("Numbers: scrolling", scrolling_frames, "frames/s", 25, 40, more_is_better=True),
        Figure("Numbers: cursor press to screen, worst of 8", cursor_ms, "ms", 50),
        Figure("Numbers: pick to screen", pick_ms, "ms", 50),
        Figure("Numbers: Next or Retry to screen", next_ms, "ms", 50),
        Figure("Numbers: allocated by frames of a round and its result", allocated, "bytes", 0),
        Figure("Numbers: free heap", free_kb, "KB", 100, more_is_better=True),
        Figure("Numbers: opening", opening_ms, "ms", 1000),
        Figure("Numbers: heap not given back after a first visit", kept_kb, "KB", 8),
    ]


def _open_game(probe: Probe) -> float:
    """Returns the time from the press until the screen is announced, after its first frame."""
    chip = probe.chip
    open_screen(chip, "menu")
    for _ in range(menu_screens().index("numbers")):
        chip.press("speed")
    started_ms = chip.now_ms
    chip.press("play")
    wait_for_screen(chip, "numbers")
    return chip.now_ms - started_ms


def _go_home(probe: Probe) -> None:
    """From the menu, and then wait for the unloading and the save."""
    probe.chip.press("reset")
    wait_for_screen(probe.chip, "pet")
    probe.chip.wait(2200)

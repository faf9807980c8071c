"""The Office game in its largest level: speed, latency and leaks. `tour` has its memory."""

from tama.games.office import record
from tama_host.navigation import point_at
from tests.bench.figure import Figure, Missed
from tests.bench.probe import Probe
from tests.games.office.support import shipped_levels
from tests.scenes.office.support import job_in

_SAVE_MS = 1000  # a save is done by then, and cannot fall into the next measurement


def figures() -> list[Figure]:
    stars = {level.name: 3 for level in shipped_levels()[:-1]}
    progress = {"job": record.pack(job_in("3-3", hours=39)), "stars": stars, "learned": -1}
    probe = Probe(records={"office": progress}, form="star")
    chip = probe.chip
    point_at(chip, "office")
    _load_ms(probe, "play")
    latencies_ms = []
    for button in ("feed", "speed", "speed", "feed"):  # along the map, to another, and back
        latencies_ms.append(probe.press_latency_ms(button))
        chip.wait(200)
    on_the_map = probe.allocated_bytes(1300)
    starting_ms = _load_ms(probe, "play")

    chip.down("feed")
    chip.wait(100)
    frames = probe.frames_per_second(1000)
    allocated = probe.allocated_bytes(300)
    chip.up("feed")
    chip.wait(600)
    # To a developer, their card, the project's last action, its reply, the summary, the result.
    for button in ("speed", "play", "speed", "play", "play", "play"):
        latencies_ms.append(probe.press_latency_ms(button))
        chip.wait(600)

    chip.wait(_SAVE_MS)
    party_ms = _load_ms(probe, "play")
    for _ in range(4):  # to the last picture of the ending
        latencies_ms.append(probe.press_latency_ms("play"))
        chip.wait(300)

    # MicroPython keeps every name that it has seen, so a leak shows from the second visit on.
    after_one_kb = _leave(probe)
    point_at(chip, "office")
    _load_ms(probe, "play")
    _load_ms(probe, "play")
    kept_kb = after_one_kb - _leave(probe)
    return [
        Figure("Office: frames a second, walking", frames, "", must=20, more_is_better=True,
               missed=Missed("the panel smears a pet that moves more often", ceiling=9)),
        Figure("Office: press to pixel, worst", max(latencies_ms), "ms", must=50),
        Figure("Office: starting a level", starting_ms, "ms", must=1000),
        Figure("Office: starting the ending", party_ms, "ms", must=1000),
        Figure("Office: allocated on the map", on_the_map, "bytes", must=0),
        Figure("Office: allocated while walking", allocated, "bytes", must=0),
        Figure("Office: heap kept by another visit", kept_kb, "KB", must=1),
    ]  # fmt: skip


def _load_ms(probe: Probe, button: str) -> float:
    """From a press that loads code until the new page is whole on the panel."""
    took_ms = probe.change_ms(button)
    probe.chip.wait(_SAVE_MS)
    return took_ms


def _leave(probe: Probe) -> float:
    """Go back to the pet. Returns the free heap there."""
    chip = probe.chip
    while chip.screen_name != "pet":
        chip.press("reset")
        chip.wait(500)
    chip.wait(_SAVE_MS)
    return probe.free_heap_kb()

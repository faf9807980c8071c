"""A pack's complete language: what it costs the pet's screen, a list and the largest game."""

import tempfile
from pathlib import Path

from tama.games.office import record
from tama_host import build
from tama_host.navigation import go_to, point_at
from tests.bench.figure import Figure
from tests.bench.probe import Probe
from tests.languages.support import complete_pack
from tests.scenes.office.support import job_in


def figures() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        files = build.board_files(complete_pack(Path(folder))[0].sources)
    records = {"office": {"job": record.pack(job_in("3-3", hours=30))}}
    probe = Probe({"age_days": 1}, files, records=records, form="teen", settings={"language": "es"})
    chip = probe.chip
    go_to(chip, "settings")
    before_kb = probe.free_heap_kb()
    chip.press("play")  # from Spanish to the pack's
    latencies_ms = [probe.press_latency_ms("speed") for _ in range(5)]
    chip.wait(2500)  # the save
    taken_kb = before_kb - probe.free_heap_kb()
    allocated = probe.allocated_bytes(1300)
    point_at(chip, "office")
    opening_ms = probe.change_ms("play")
    chip.wait(1000)
    starting_ms = probe.change_ms("play")
    chip.wait(1000)
    return [
        Figure("Pack's language: heap taken", taken_kb, "KB", must=8),
        Figure("Pack's language: press to pixel in Settings", max(latencies_ms), "ms", must=50),
        Figure("Pack's language: allocated on a still screen", allocated, "bytes", must=0),
        Figure("Pack's language: opening Office", opening_ms, "ms", must=400),
        Figure("Pack's language: starting a level", starting_ms, "ms", must=1000),
        Figure("Pack's language: free heap in it", probe.free_heap_kb(), "KB", more_is_better=True),
    ]

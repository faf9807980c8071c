"""The two tours of `tour`, with the starter pack in its language."""

import tempfile
from pathlib import Path
from typing import Any

from tama import savefile, settings
from tama_host.board import packs
from tama_host.pack import Pack, new
from tests.bench import route
from tests.bench.figure import Figure
from tests.bench.tour import HELD_BACK_KB, pico_w, safety_figures

_GREETED_MS, _WATCH_MS = 15_000, 20_000


def figures() -> list[Figure]:
    return tours_with_the_pack("with the starter pack in German", HELD_BACK_KB, {})


def pack_files(more: dict[str, bytes], starter: bool) -> dict[str, bytes]:
    """What a board gets for a pack of these files, alone or added to the starter pack."""
    with tempfile.TemporaryDirectory() as folder:
        if starter:
            new.write(Path(folder))
        for name, source in more.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(source)
        return packs.board_files(Pack(Path(folder)))


def tours_with_the_pack(which: str, held_back_kb: int, more: dict[str, bytes]) -> list[Figure]:
    """`more` are files to add to the pack."""
    files = pack_files(more, starter=True)
    german: dict[str, Any] = {}
    settings.set_language(german, "de")
    probe = pico_w(held_back_kb, files=files, settings=german)
    free_kb = [probe.free_heap_kb() + held_back_kb for _ in route.tours(probe.chip, pack=True)]
    assert savefile.decode(probe.chip.read_file(savefile.SAVE))["settings"]["translation"] == "de"
    assert not [event for event in probe.chip.events if event["event"] == "set_aside"]
    safety, qstrs = safety_figures(probe, which), probe.qstrs()

    probe.let_go()  # times are measured with nothing held back
    probe.chip.wait(_GREETED_MS)
    return [
        *safety,
        Figure(f"qstrs, {which}", qstrs, "", 2400),
        Figure(f"Least free heap, {which}", min(free_kb), "KB"),
        Figure(f"CPU busy after the tours, {which}", round(probe.busy_percent(_WATCH_MS), 2), "%"),
    ]

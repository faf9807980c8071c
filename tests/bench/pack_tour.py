"""The two tours of `tour`, with the starter pack and in its language."""

import tempfile
from pathlib import Path
from typing import Any

from tama import savefile, settings
from tama_host.board import packs
from tama_host.pack import Pack, new
from tests.bench import route
from tests.bench.figure import Figure
from tests.bench.tour import pico_w, safety_figures


def figures() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        new.write(Path(folder))
        files = packs.board_files(Pack(Path(folder)))
    german: dict[str, Any] = {}
    settings.set_language(german, "de")
    probe = pico_w(files=files, settings=german)
    for _ in route.tours(probe.chip, pack=True):
        probe.settle()
    assert savefile.decode(probe.chip.read_file(savefile.SAVE))["settings"]["translation"] == "de"
    return safety_figures(probe, "with the starter pack in German")

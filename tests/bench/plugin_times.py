"""The times of `screens` and `response`, with the starter pack's three plugins switched on."""

import dataclasses
import tempfile
from pathlib import Path

from tama_host.board import packs
from tama_host.pack import Pack
from tests.bench import response, screens
from tests.bench.figure import Figure, Missed
from tests.host.pack.support import example_plugins

_MISSED = {
    "Back to the pet, pressed the moment": Missed("it reloads more slowly beside them", 316),
    "The same in the menu": Missed("the plugins add to each step", 15.1),
}


def figures() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "plugins").mkdir()
        for name, source in example_plugins().items():
            Path(folder, name).write_bytes(source)
        files = packs.board_files(Pack(Path(folder)))
    return [_with_plugins(each) for each in screens.figures(files) + response.figures(files)]


def _with_plugins(figure: Figure) -> Figure:
    missed = next((why for start, why in _MISSED.items() if figure.name.startswith(start)), None)
    return dataclasses.replace(figure, name=f"With plugins: {figure.name}", missed=missed)

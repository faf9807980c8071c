"""The times of `screens` and `response`, with the starter pack's three plugins switched on."""

import dataclasses

from tests.bench import response, screens
from tests.bench.figure import Figure, Missed
from tests.bench.pack_tour import pack_files
from tests.host.pack.support import example_plugins

_MISSED = {
    "Back to the pet, pressed the moment": Missed("it reloads more slowly beside them", 316),
    "The same in the menu": Missed("the plugins add to each step", 15.1),
}


def figures() -> list[Figure]:
    files = pack_files(example_plugins(), starter=False)
    return [_with_plugins(each) for each in screens.figures(files) + response.figures(files)]


def _with_plugins(figure: Figure) -> Figure:
    missed = next((why for start, why in _MISSED.items() if figure.name.startswith(start)), None)
    return dataclasses.replace(figure, name=f"With plugins: {figure.name}", missed=missed)

"""The modules inside a level import one way, counting the imports that only types need."""

import ast
import graphlib
from pathlib import Path

import tama

PACKAGE = "tama.scenes.office"


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module == PACKAGE:
            yield from (name.name.lower() for name in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith(PACKAGE):
            yield node.module.rpartition(".")[2]


def test_no_ring_inside_a_level():
    folder = Path(tama.__file__).parent / "scenes" / "office"
    names = ["office", "shift", "cards", "notes", "talk", "walk", "floor", "gauges", "contracts"]
    graph = {name: set(imported(folder / f"{name}.py")) for name in names}
    order = list(graphlib.TopologicalSorter(graph).static_order())  # raises on a ring
    assert order.index("contracts") < order.index("cards") < order.index("shift")

"""Each group of the benchmark is a test, so that they share one queue with the other tests."""

import importlib
from pathlib import Path

import pytest

from tests.bench.figure import Figure, Missed
from tests.bench.groups import GROUPS, ON_THE_CHIP, QUICK, TIMED


@pytest.mark.parametrize(
    "group",
    [
        *(pytest.param(name, marks=pytest.mark.bench) for name in ON_THE_CHIP),
        *QUICK,
        *(pytest.param(name, marks=[pytest.mark.bench, pytest.mark.timed]) for name in TIMED),
    ],
)
def test_figures(group, record_property):
    figures = importlib.import_module(f"tests.bench.{group}").figures()
    for figure in figures:
        record_property("figure", figure.row())  # tests/tiers.py prints the table
    failed = [figure.row() for figure in figures if not figure.passes]
    assert figures and not failed, "\n".join(failed)


def test_no_group_is_left_out():
    modules = Path(__file__).parent.glob("*.py")
    assert {path.stem for path in modules if "\ndef figures(" in path.read_text()} == set(GROUPS)


@pytest.mark.parametrize(("frames", "passes"), [(20, True), (9, True), (8, False)])
def test_a_missed_figure_still_fails_past_its_ceiling(frames, passes):
    figure = Figure("Frames", frames, "", 20, more_is_better=True, missed=Missed("it smears", 9))
    assert figure.passes == passes
    assert ("FAILED" not in figure.row()) == passes

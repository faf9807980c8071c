"""A pytest plugin: which tests are slow, the order of the queue, and what a run ends by saying."""

import pytest

from tests.bench.figure import HEADING

# By marker, in the order in which they run. Those with the longest tests come first, so that no
# core is left to finish one alone.
SLOW_TIERS = {
    "bench": "the benchmark",
    "install": "fresh installs",
    "case": "the case in OpenSCAD",
    "chip": "the emulated chip",
    "browser": "the browser",
}
_ORDER = (*SLOW_TIERS, "long")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    result = yield  # by now every marker is on, and -m has made its choice
    if tiers := config.getoption("--tiers"):
        slow = tiers == "slow"
        left_out = {item for item in items if (_place(item) < len(SLOW_TIERS)) != slow}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]
    items.sort(key=_place)
    return result


def pytest_addoption(parser):
    parser.addoption("--tiers", choices=("quick", "slow"), help="run only these tests")


def _place(item):
    markers = {marker.name for marker in item.iter_markers()}
    return next((place for place, name in enumerate(_ORDER) if name in markers), len(_ORDER))


def pytest_terminal_summary(terminalreporter):
    stats = terminalreporter.stats
    reports = stats.get("passed", []) + stats.get("failed", [])
    properties = (each for report in reports for each in report.user_properties)
    if rows := [row for name, row in properties if name == "figure"]:
        terminalreporter.section("figures; those of the device are emulated")
        terminalreporter.line("\n".join([HEADING, *rows]))


def pytest_unconfigure(config):
    """This comes after pytest's own last line."""
    if config.getoption("--tiers") == "quick" and not hasattr(config, "workerinput"):
        print(f"Left out: {', '.join(SLOW_TIERS.values())}. `make test-slow` runs them.")

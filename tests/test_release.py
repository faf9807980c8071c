"""Programs written against the last release go on working: no public name has gone or changed."""

import subprocess
from pathlib import Path

import griffe
import pytest

RELEASE = "3456dc6"
ROOT = Path(__file__).parent.parent
PACKAGES = {"tama": "firmware", "tama_drivers": "drivers", "tama_host": "host_sim"}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(
        ["git", "archive", RELEASE, *PACKAGES.values()], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(f"the release {RELEASE} is not in this checkout's history")
    subprocess.run(["tar", "x"], cwd=folder, input=archive.stdout, check=True)
    return folder


def load(top, package):
    loader = griffe.GriffeLoader(search_paths=[top / root for root in PACKAGES.values()])
    for name in PACKAGES:
        loader.load(name, try_relative_path=False)
    loader.resolve_aliases(implicit=True, external=False)
    return loader.modules_collection[package]


@pytest.mark.parametrize("package", PACKAGES)
def test_nothing_that_was_released_is_broken(release, package):
    changes = griffe.find_breaking_changes(load(release, package), load(ROOT, package))
    breaks = [
        f"{change.obj.path}: {change.kind.value}"
        for change in changes
        if change.kind != griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
        and change.obj.name != "TYPE_CHECKING"  # a word to mypy, and nothing to build on
    ]
    assert breaks == []

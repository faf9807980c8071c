"""Programs written against a release go on working: no promised name has gone or changed."""

import subprocess
from pathlib import Path

import griffe
import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = {"tama": "firmware", "tama_drivers": "drivers", "tama_host": "host_sim"}

_WORLD = """life settings records light sound charge came_from now_ms open play_tune save_soon
    save_now change announce board last_seen"""
_LIFE = "clock feed play pace set_pace sitter set_sitter earn"
# Life sets `pet` and `name` outside its constructor, where griffe does not look.
# What each release promised, with all that is inside it. The second's are those of its manual.
PROMISED = {
    "3456dc6": tuple(PACKAGES),
    "a38bb51": (
        *(f"tama.scenes.{name}" for name in ("Scene", "HOME", "NEVER_MS", "pages", "registry")),
        *(f"tama.scenes.{name}" for name in ("RESET", "FEED", "PLAY", "SPEED", "menu.ITEMS")),
        *(f"tama.scenes.{name}" for name in ("BACK", "LEFT", "CHOOSE", "RIGHT")),
        *(f"tama.world.World.{name}" for name in _WORLD.split()),
        *(f"tama.pet.life.Life.{name}" for name in _LIFE.split()),
        *("tama.gfx.canvas", "tama.gfx.widgets", "tama.gfx.mascot", "tama.art", "tama.words"),
        *("tama.chance", "tama.pet.rules.Pet", "tama.boot", "tama.board", "tama.modules"),
        *("tama_drivers", "tama_host.navigation", "tama_host.device.Device"),
        *("tama_host.sim.simulator.Simulator", "tama_host.chip.device.ChipDevice"),
    ),
}


def walk(owner):
    yield owner
    for member in owner.members.values():
        if not member.is_alias:
            yield from walk(member)


def load(top):
    loader = griffe.GriffeLoader(search_paths=[top / root for root in PACKAGES.values()])
    for name in PACKAGES:
        loader.load(name, try_relative_path=False)
    loader.resolve_aliases(implicit=True, external=False)
    return loader.modules_collection


@pytest.mark.parametrize("release", PROMISED)
def test_nothing_that_was_promised_is_broken(release, tmp_path):
    archive = subprocess.run(
        ["git", "archive", release, *PACKAGES.values()], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(f"the release {release} is not in this checkout's history")
    subprocess.run(["tar", "x"], cwd=tmp_path, input=archive.stdout, check=True)
    then, now = load(tmp_path), load(ROOT)
    promised = [f"{name}." for name in PROMISED[release]]
    known = {member.path for package in PACKAGES for member in walk(then[package])}
    assert set(PROMISED[release]) <= known

    def matters(path):
        """It is promised, or it holds something that is."""
        return any(f"{path}.".startswith(name) or name.startswith(f"{path}.") for name in promised)

    breaks = [
        f"{change.obj.path}: {change.kind.value}"
        for package in PACKAGES
        for change in griffe.find_breaking_changes(then[package], now[package])
        if change.kind != griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
        and change.obj.name not in ("TYPE_CHECKING", "__getattr__")  # these are nothing to build on
        and matters(change.obj.path)
    ]
    assert breaks == []

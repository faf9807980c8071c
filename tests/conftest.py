import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from tama_host import paths
from tama_host.picture import HEIGHT, WIDTH, Picture, contact_sheet
from tests.chips import installed_chip
from tests.strict import StrictSimulator

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="rewrite the golden screens")


def pytest_collection_modifyitems(items):
    for item in items:
        if "micropython_program" in item.fixturenames:
            item.add_marker("micropython")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches the user's own simulated pet."""
    monkeypatch.setenv("TAMA_HOME", str(tmp_path / "tama-home"))


@pytest.fixture
def sim():
    simulator = StrictSimulator()
    yield simulator
    simulator.power_off()
    simulator.check()


@pytest.fixture
def chip():
    """An unpowered Pico with the firmware on its flash: call `chip.boot()`."""
    return installed_chip()


@pytest.fixture(params=["sim", pytest.param("chip", marks=pytest.mark.chip)])
def device(request):
    return request.getfixturevalue("sim") if request.param == "sim" else installed_chip()


@pytest.fixture
def golden(request):
    def compare(name, picture):
        path = ROOT / "tests" / "golden" / f"{name}.txt"
        if request.config.getoption("--record"):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(picture.text(), newline="\n")
        assert path.exists(), f"no golden screen {name}: look at it, then run with --record"
        rows = path.read_text().split()
        expected = Picture(
            bytes(
                sum((rows[top + bit][x] == "#") << bit for bit in range(8))
                for top in range(0, HEIGHT, 8)
                for x in range(WIDTH)
            )
        )
        if picture != expected:
            changed = Picture(
                bytes(a ^ b for a, b in zip(picture.data, expected.data, strict=True))
            )
            sheet = ROOT / "build" / "golden" / f"{name}.png"
            sheet.parent.mkdir(parents=True, exist_ok=True)
            contact_sheet([("golden", expected), ("now", picture), ("diff", changed)], 3).save(
                sheet
            )
            pytest.fail(f"the screen {name} has changed: see {sheet}")

    return compare


@pytest.fixture(scope="session")
def micropython_program():
    cached = paths.cache_dir() / "micropython" / "bin" / "micropython"
    found = os.environ.get("MICROPYTHON") or shutil.which(cached) or shutil.which("micropython")
    if not found:
        pytest.skip("no MicroPython unix port: put `micropython` on PATH, or set MICROPYTHON")
    return found


@pytest.fixture
def micropython(micropython_program, tmp_path):
    def run(code, *arguments):
        script = tmp_path / "script.py"
        script.write_text(code, encoding="utf-8")
        folders = [ROOT / "firmware", ROOT / "drivers", ROOT / "tests" / "scripts"]
        done = subprocess.run(
            [micropython_program, "-X", "heapsize=4M", script, *map(str, arguments)],
            env={"MICROPYPATH": ":".join([*map(str, folders), ".frozen"])},
            capture_output=True,
            encoding="utf-8",
            timeout=900,
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    return run

"""Every command works from a git URL, in a new venv away from the checkout; a wheel is the same.

These install the dependencies with pip, so they need a package index.
"""

import os
import pkgutil
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tama_host import commands
from tests.chips import micropython_image, running_chip

pytestmark = pytest.mark.xdist_group("installed")  # so that one worker installs it, once

ROOT = Path(__file__).parent.parent.parent
SOURCES = [
    "firmware",
    "drivers",
    "host_sim",
    "docs",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
]

ON_THE_COMPUTER = [
    ["art", "--check"],
    ["build"],
    ["gallery"],
    ["levels"],
    ["new", "mine"],
    ["art", "--pack", "mine"],
    ["translate", "fr", "--pack", "mine"],
    ["build", "--pack", "mine"],
    ["package"],
    ["replay", "story.txt", "--gif", "story.gif", "--plot", "story.png"],
    ["restore", str(ROOT / "tests" / "data" / "saves" / "format-1.sav"), "--simulator"],
    ["backup", "mine.sav", "--simulator"],
    ["run"],
    ["web"],
    ["wiring"],
]
LEFT_BEHIND = [
    "build/pico/lib/tama/modules.bin",
    "build/pico/lib/tama/games/office/levels/1-1.json",
    "build/gallery/tama.gif",
    "build/mip/package.json",
    "build/tama.html",
    "story.gif",
    "story.png",
    "mine.sav",
    "wiring.svg",
]
WITH_A_PICO = ["uf2", "flash", "doctor", "clock", "monitor"]


def call(*command, cwd=None):
    hidden = ("PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    hidden += ("PYTHONDONTWRITEBYTECODE",)  # or each command would compile the libraries again
    done = subprocess.run(
        command,
        cwd=cwd,
        env={name: value for name, value in os.environ.items() if name not in hidden},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=1200,
    )
    if done.returncode and "NewConnectionError" in done.stderr:
        pytest.skip("pip cannot reach a package index")
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds a wheel, and a venv in which tama was installed from git. The source has gone."""
    folder = tmp_path_factory.mktemp("installed")
    source = folder / "source"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    call(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    pip = [sys.executable, "-m", "pip"]
    call(*pip, "wheel", "--no-deps", "--wheel-dir", folder, source)
    who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*who, "commit", "-m", "All of it"]):
        call("git", *step, cwd=source)
    options = ["--no-compile", "-c", ROOT / "constraints.txt"]
    call(*pip, "--python", folder / "venv", "install", *options, f"git+{source.as_uri()}")
    source.rename(folder / "gone")
    yield folder
    shutil.rmtree(folder / "venv")


@pytest.fixture
def tama(folder):
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "tama"


def test_no_command_is_left_out():
    every = {module.name for module in pkgutil.iter_modules(commands.__path__)}
    assert {command[0] for command in ON_THE_COMPUTER} | set(WITH_A_PICO) == every


@pytest.mark.install
def test_a_wheel_holds_the_same_files_as_an_install_from_git(folder):
    (record,) = (folder / "venv").rglob("tama-*.dist-info/RECORD")
    site = record.parents[1]
    listed = [line.split(",")[0] for line in record.read_text().splitlines()]
    notes_of_pip = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")
    ours = [name for name in listed if name.startswith("tama") and not name.endswith(notes_of_pip)]
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        packed = {name: wheel.read(name) for name in wheel.namelist() if "/RECORD" not in name}
    assert packed == {name: (site / name).read_bytes() for name in ours}


@pytest.mark.install
def test_the_commands_that_need_no_pico(tama, tmp_path):
    (tmp_path / "story.txt").write_text("press feed\nwait 4 min\nexpect state asleep\n")
    for command in ON_THE_COMPUTER:
        assert call(tama, *command, cwd=tmp_path)
    assert [name for name in LEFT_BEHIND if not (tmp_path / name).exists()] == []
    (page,) = re.findall(r"^(.*\.md) describes", call(tama, "levels", "--help"), re.MULTILINE)
    assert Path(page).is_absolute() and Path(page).is_file()


@pytest.mark.install
@pytest.mark.chip
def test_the_commands_for_a_pico(tama, tmp_path):
    call(tama, "uf2", "--image", micropython_image(), cwd=tmp_path)
    assert (tmp_path / "build" / "tama.uf2").exists()
    chip = running_chip({"/lib/tama/mine.py": b""})
    chip.fit_clock()
    with chip.serial_port() as port:
        call(tama, "flash", "--port", port, cwd=tmp_path)
        assert "The clock reads 20" in call(tama, "clock", "--port", port, cwd=tmp_path)
        assert "1.27" in call(tama, "doctor", "--port", port, "--seconds", "0", cwd=tmp_path)

        def press_again_and_again():
            chip.down("feed")
            chip.at(50, lambda: chip.up("feed"))
            chip.at(1000, press_again_and_again)

        chip.at(0, press_again_and_again)
        assert "health 3/3" in call(tama, "monitor", "--port", port, "--count", "1", cwd=tmp_path)
    assert chip.read_file("/lib/tama/mine.py") == b""

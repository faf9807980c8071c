"""The live console, with a stand-in that treats Ctrl-C as micropython-lib's aiorepl does."""

import hashlib
import json

import pytest

from tama_host import build
from tama_host.chip import ChipDevice
from tests.chips import firmware, micropython_image, run_until, running_chip
from tests.host.board.commands import program, tama, toy_release, wait_for_start
from tests.host.loopback import serving

pytestmark = pytest.mark.chip

# It switches Ctrl-C off, except while a command runs, and then only ends that command.
STAND_IN = """
import asyncio, micropython, sys
async def task(names):
    micropython.kbd_intr(-1)
    keys, line = asyncio.StreamReader(sys.stdin), ""
    while True:
        key = await keys.read(1)
        if key >= " ":
            line += key
            continue
        if key in "\\r\\n" and line:
            try:
                micropython.kbd_intr(3)
                print("\\nanswer", eval(line, names))
            except KeyboardInterrupt:
                pass
            finally:
                micropython.kbd_intr(-1)
        line = ""
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "console").mkdir()
    (tmp_path / "console" / "aiorepl.py").write_text(STAND_IN)
    return tmp_path / "console"


def ask(chip, expression):
    seen = len(chip.console)
    chip.send(expression.encode() + b"\r")
    run_until(chip, lambda: any(line.startswith("answer") for line in chip.console[seen:]))
    return next(line[7:] for line in chip.console[seen:] if line.startswith("answer"))


def test_the_console_answers_and_flashing_still_works(folder):
    chip = running_chip({"/lib/aiorepl.py": b"def cut_short(:"})
    assert any("aiorepl does not load" in line for line in chip.console)

    program(chip, "tama_host", "flash", "--port", "PORT", "--repl", folder)
    assert ask(chip, "pet.health, pet.feed_wait_ms, world.light") == "(3, 0, False)"
    chip.press("feed")
    chip.wait(100)
    assert chip.status["event"] == "fed"
    assert ask(chip, "pet.feed_wait_ms > 0") == "True"
    ask(chip, "setattr(pet, 'feed_wait_ms', 5)")
    chip.wait(1000)
    assert ask(chip, "world.life.pet.feed_wait_ms") == "0"
    assert ask(chip, "pet.advance(4 * 3_600_000), pet.happiness") == "(None, 2)"
    run_until(chip, lambda: chip.status["happiness"] == 2)

    chip.send(b"[0 for _ in range(9999) if __import__('time').sleep(1)]\r")  # takes one Ctrl-C
    chip.wait(100)
    said = program(chip, "tama_host", "flash", "--port", "PORT")
    assert f"{len(firmware())} unchanged" in said
    assert ask(chip, "pet.alive") == "True"

    said = program(chip, "mpremote", "connect", "PORT", "eval", "6 * 7")
    assert said.strip() == "42"


@pytest.fixture
def toy_chip(tmp_path, monkeypatch):
    image = micropython_image()
    files = toy_release(1, tmp_path, monkeypatch) | {"/lib/aiorepl.py": b"old"}
    chip = ChipDevice(image, files, pace=None)
    chip.boot()
    return chip


def test_repl_goes_through_mip(toy_chip, folder):
    (bytecode,) = build.board_files({"/aiorepl.py": folder / "aiorepl.py"}).values()
    short = hashlib.sha256(bytecode).hexdigest()[:8]
    pages = {
        "/package/6/aiorepl/latest.json": json.dumps({"hashes": [["aiorepl.mpy", short]]}).encode(),
        f"/file/{short[:2]}/{short}": bytecode,
    }
    with serving(pages) as (url, _):
        assert tama(toy_chip, "flash", "--repl", "--index", url) == 0
    assert toy_chip.files() == build.board_files() | {
        "/lib/aiorepl.mpy": bytecode,
        "/lib/aiorepl_backup1.py": b"old",
    }


@pytest.mark.parametrize("pages", [{}, {"/package/6/aiorepl/latest.json": b"<html>Log in</html>"}])
def test_a_failed_download_leaves_the_game_running(toy_chip, capsys, pages):
    before = toy_chip.files()
    with serving(pages) as (url, _):
        assert tama(toy_chip, "flash", "--repl", "--index", url) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "aiorepl could not be fetched" in line
    assert toy_chip.files() == before
    wait_for_start(toy_chip, 1)

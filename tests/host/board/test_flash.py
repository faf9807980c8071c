"""How `tama flash` meets trouble on a chip. test_flash_files.py has what needs none."""

import shlex

import pytest

from tama_host import build
from tama_host.chip import ChipDevice
from tama_host.portable.remote import Remote
from tests.chips import micropython_image, run_until
from tests.host.board.commands import PATIENCE, program, starts, tama, toy_release, wait_for_start

pytestmark = pytest.mark.chip


@pytest.fixture
def board(tmp_path, monkeypatch):
    """Makes a powered chip that has release 1 of the toy, while the computer has release 2."""
    image = micropython_image()
    old = toy_release(1, tmp_path, monkeypatch)
    toy_release(2, tmp_path, monkeypatch)

    def make(files=None, toy=True):
        chip = ChipDevice(image, (old if toy else {}) | (files or {}), pace=None)
        chip.power_on()
        chip.wait(300)
        return chip

    return make


def one_line(capsys):
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_ctrl_c_during_the_copy_leaves_the_old_game_running_and_the_next_run_resumes(
    board, monkeypatch
):
    chip, written, write = board(), [], Remote.write

    async def interrupted_once(self, path, data, *how):
        written.append(path)
        if len(written) == 2:
            await write(self, path, data[:1])
            raise KeyboardInterrupt
        await write(self, path, data, *how)

    monkeypatch.setattr(Remote, "write", interrupted_once)
    assert tama(chip, "flash") == 130
    wait_for_start(chip, 1)
    assert chip.screen_name == "1 1"

    assert tama(chip, "flash") == 0
    assert chip.files() == build.board_files()
    assert written.count(written[0]) == 1


def test_a_board_left_in_the_middle_of_a_paste_is_reached(board):
    chip = board()
    for keys in (b"\x03", b"\x01", b"\x05A\x01", b"file.write('abc"):
        chip.send(keys)
        chip.wait(20)
    assert tama(chip, "flash") == 0
    assert chip.screen_name == "2 2"


OLD_MICROPYTHON = b"""
import sys as real
class implementation:
    name, version, _mpy = "micropython", (1, 24, 1), 6
class sys:
    implementation, platform, path = implementation, "rp2", real.path
real.modules["sys"] = sys
"""


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"/boot.py": OLD_MICROPYTHON}, "MicroPython 1.24.1 is too old"),
        ({"/os.py": b"", "/hashlib.py": b""}, "/os.py on the board hides"),
    ],
)
def test_a_board_that_cannot_take_it_is_left_as_it_was(board, capsys, files, complaint):
    chip = board(files | {"/main.py": b'print(\'{"event": "screen"}\')'}, toy=False)
    before, started = chip.files(), starts(chip)
    assert tama(chip, "flash") == 1
    assert complaint in one_line(capsys)
    assert chip.files() == before
    run_until(chip, lambda: starts(chip) > started)


def test_a_game_that_does_not_start_is_reported(board, tmp_path, capsys):
    chip = board()
    (tmp_path / "toy2/lib/tama/game.py").write_text("import absent\n")
    assert tama(chip, "flash") == 1
    assert "did not start (ImportError: no module named 'absent')" in one_line(capsys)


def test_a_slow_boot_py_is_named_and_waited_for(board, monkeypatch, capsys):
    monkeypatch.setitem(PATIENCE, "_BOOT_S", 1)
    chip = board({"/boot.py": b"import time; time.sleep(3)"})
    chip.wait(3000)
    assert tama(chip, "flash") == 0
    assert "Warning: /boot.py was still running after 1 s" in capsys.readouterr().out
    assert chip.screen_name == "2 2"


def test_an_endless_boot_py_is_named_with_a_cure_that_works(board, monkeypatch, capsys):
    monkeypatch.setitem(PATIENCE, "_BOOT_S", 1)
    monkeypatch.setitem(PATIENCE, "_START_S", 1)
    chip = board()  # at power-up such a boot.py keeps USB off, so it is written afterwards
    endless = "import time\nwhile True: time.sleep(1)"
    code = f"with open('/boot.py', 'w') as file: file.write({endless!r})"
    program(chip, "mpremote", "connect", "PORT", "resume", "exec", code)
    assert tama(chip, "flash") == 1
    said = capsys.readouterr()
    assert "did not start, as /boot.py does not end" in said.err
    cure = shlex.split(said.out.split("`")[1])
    program(chip, cure[0], "connect", "PORT", *cure[1:])
    assert chip.files() == build.board_files() | {"/my_boot.py": endless.encode()}


def test_a_damaged_bundle_is_mended_and_then_serves_boot_py(tmp_path, monkeypatch, capsys):
    image, files = micropython_image(), toy_release(2, tmp_path, monkeypatch, bundled=True)
    boot = {"/boot.py": b"import tama.extra, tama_drivers.part"}
    cut = {build.BUNDLE: files[build.BUNDLE][:99]}
    chip = ChipDevice(image, files | boot | cut, pace=None)
    chip.power_on()
    chip.wait(300)
    assert starts(chip) == 0
    assert tama(chip, "flash") == 0
    assert "1 copied" in capsys.readouterr().out
    assert (chip.files(), chip.screen_name) == (files | boot, "2 2")

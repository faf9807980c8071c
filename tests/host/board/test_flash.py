"""What `tama flash` keeps, and how it meets trouble."""

import pytest

from tama_host import build
from tama_host.board import filesystem, link
from tama_host.chip import ChipDevice
from tests.chips import micropython_image, run_until
from tests.host.board.commands import starts, tama, toy_release, wait_for_start

pytestmark = pytest.mark.chip


@pytest.fixture
def board(tmp_path, monkeypatch):
    """Makes a powered chip that has release 1 of the toy, while the computer has release 2."""
    image = micropython_image()
    old = toy_release(1, tmp_path, monkeypatch)
    toy_release(2, tmp_path, monkeypatch)

    def make(files=None, toy=True):
        chip = ChipDevice(image, (old if toy else {}) | (files or {}))
        chip.power_on()
        chip.wait(300)
        return chip

    return make


def one_line(capsys):
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_the_owners_files_stay_and_unchanged_ones_are_not_copied(board, capsys):
    own = {"/data/pet.sav": b"pet", "/pins.txt": b"feed = 5", "/lib/tamarind.py": b"", "/a": b"1"}
    chip = board(own)
    assert tama(chip, "flash") == 0
    assert chip.files() == build.board_files() | own
    assert "3 copied, 3 unchanged, 2 removed" in capsys.readouterr().out


def test_a_foreign_main_is_backed_up_beside_earlier_backups(board, capsys):
    blink = b"import time\nwhile True:\n    time.sleep(1)\n"
    chip = board({"/main.py": blink, "/main_backup1.py": b"older"}, toy=False)
    assert tama(chip, "flash") == 0
    backups = {"/main_backup1.py": b"older", "/main_backup2.py": blink}
    assert chip.files() == build.board_files() | backups
    assert "/main_backup2.py" in capsys.readouterr().out


def test_new_pin_choices_replace_the_old_which_are_kept(board, tmp_path):
    (tmp_path / "mine.txt").write_text("# mío\r\nFEED = GP5\r\n", encoding="utf-16")
    chip = board({"/pins.txt": b"feed = 4"})
    assert tama(chip, "flash", "--pins", tmp_path / "mine.txt") == 0
    assert chip.read_file("/pins.txt").endswith(b"\nfeed = 5\n")
    assert chip.read_file("/pins_backup1.txt") == b"feed = 4"


def test_ctrl_c_during_the_copy_leaves_the_old_game_running_and_the_next_run_resumes(
    board, monkeypatch
):
    chip, written, write = board(), [], link.Board.write

    def interrupted_once(self, path, data, sent):
        written.append(path)
        if len(written) == 2:
            write(self, path, data[:1])
            raise KeyboardInterrupt
        write(self, path, data, sent)

    monkeypatch.setattr(link.Board, "write", interrupted_once)
    assert tama(chip, "flash") == 130
    wait_for_start(chip, 1)
    assert chip.screen_name == "1 1"

    assert tama(chip, "flash") == 0
    assert chip.files() == build.board_files()
    assert written.count(written[0]) == 1 and written.count(written[1]) == 2


@pytest.mark.parametrize("steps_done", [1, 8])
def test_a_run_after_a_power_cut_among_the_renames_finishes_the_job(board, monkeypatch, steps_done):
    chip, run = board({"/main.py": b"print('mine')"}), link.Board.run

    def cut_short(self, code):
        if "os.rename" not in code:
            return run(self, code)
        assert len(code.splitlines()) > steps_done
        run(self, "\n".join(code.splitlines()[:steps_done]))
        chip.power_on()
        raise OSError("the port has gone")

    with monkeypatch.context() as patch:
        patch.setattr(link.Board, "run", cut_short)
        patch.setattr(link.Board, "restart", lambda self: None)
        assert tama(chip, "flash") == 1
    chip.wait(300)
    assert tama(chip, "flash") == 0
    assert chip.files() == build.board_files() | {"/main_backup1.py": b"print('mine')"}


def test_a_board_left_in_the_middle_of_a_paste_is_reached(board):
    chip = board()
    for keys in (b"\x03", b"\x01", b"\x05A\x01", b"file.write('abc"):
        chip.send(keys)
        chip.wait(20)
    assert tama(chip, "flash") == 0
    assert chip.screen_name == "2 2"


def test_a_copy_that_arrives_damaged_replaces_nothing(board, monkeypatch, capsys):
    chip, write = board(), link.Board.write
    monkeypatch.setattr(link.Board, "write", lambda s, path, data, sent: write(s, path, data[1:]))
    assert tama(chip, "flash") == 1
    assert "arrived damaged" in one_line(capsys)
    wait_for_start(chip, 1)
    assert chip.screen_name == "1 1"


OLD_MICROPYTHON = b"""
import sys as real
class implementation:
    name, version, _mpy = "micropython", (1, 24, 1), 6
class sys:
    implementation, platform = implementation, "rp2"
real.modules["sys"] = sys
"""


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"/boot.py": OLD_MICROPYTHON}, "MicroPython 1.24.1 is too old"),
        ({"/big": bytes(filesystem.SIZE_BYTES - 100_000)}, "too full"),
        ({"/tama_drivers.mpy": b""}, "/tama_drivers.mpy on the board hides"),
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

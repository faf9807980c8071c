"""`tama doctor`, `monitor`, `backup` and `restore` on a board."""

import subprocess
import sys

import pytest

from tama import VERSION, savefile
from tama_host import cli, paths
from tama_host.board import link
from tama_host.chip import ChipDevice
from tests.chips import blank_chip, micropython_image, running_chip
from tests.host.board.commands import program, starts, tama, toy_release, wait_for_start
from tests.support import state

pytestmark = pytest.mark.chip


def test_a_pet_is_watched_examined_and_moved_to_the_simulator_and_back(tmp_path):
    luna = state(name="Luna", settings={"contrast": 70})
    chip = running_chip({savefile.SAVE: savefile.encode(luna)})

    with chip.serial_port() as port:
        command = [sys.executable, "-m", "tama_host", "monitor", "--port", port, "--count", "2"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as monitor:
            try:
                assert "Listening" in monitor.stdout.readline()
                chip.press("feed")  # the day's coins, and the meal
                said = monitor.communicate(timeout=120)[0]
            finally:
                monitor.kill()
    assert "was fed" in said and "Luna" in said

    before = starts(chip)
    said = program(chip, "tama_host", "doctor", "--port", "PORT", "--seconds", "0")
    for fact in ("Pico with RP2040", "1.27.0", f"{VERSION}, the same as", "Luna", "No problem"):
        assert fact in said
    wait_for_start(chip, before)

    program(chip, "tama_host", "backup", tmp_path / "luna.sav", "--port", "PORT")
    wait_for_start(chip, before + 1)
    assert savefile.decode((tmp_path / "luna.sav").read_bytes())["pet"]["feed_wait_ms"] > 0
    assert cli.main(["restore", str(tmp_path / "luna.sav"), "--simulator"]) == 0
    simulated = paths.simulator_dir() / "data" / "pet.sav"
    assert savefile.decode(simulated.read_bytes())["name"] == "Luna"

    simulated.write_bytes(savefile.encode(state({"hearts": [2, 9_000_000]}, name="Kiko")))
    assert cli.main(["backup", str(tmp_path / "kiko.sav"), "--simulator"]) == 0
    program(chip, "tama_host", "restore", tmp_path / "kiko.sav", "--port", "PORT")
    assert (chip.status["name_of_pet"], chip.status["health"], chip.lcd.vop) == ("Kiko", 2, 70)
    kept = paths.data_dir() / "replaced" / "tama-luna.sav"
    assert savefile.decode(kept.read_bytes())["name"] == "Luna"


@pytest.fixture
def toy(tmp_path, monkeypatch):
    image = micropython_image()
    files = toy_release(1, tmp_path, monkeypatch)
    monkeypatch.setattr("tama_host.board.checkup.VERSION", "1")

    def make(changes):
        chip = ChipDevice(image, {p: d for p, d in (files | changes).items() if d is not None})
        chip.power_on()
        chip.wait(300)
        return chip

    return make


def test_doctor_shows_live_inputs_on_the_owners_pins(toy, capsys, monkeypatch):
    chip, value = toy({"/pins.txt": b"\xef\xbb\xbfFeed = 9\r\nbuzzer = 11\r\n"}), link.Board.value
    steps = [
        lambda: chip.down("buzzer"),  # the standard name of the wire on GP9
        lambda: chip.up("buzzer"),
        lambda: chip.light(True),
        lambda: chip.sound(True),
    ]

    def meddle(self, expression):
        if expression == "sample(100)" and steps:
            steps.pop(0)()
        return value(self, expression)

    monkeypatch.setattr(link.Board, "value", meddle)
    chip.down("play")
    assert tama(chip, "doctor", "--seconds", 1) == 1
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    changes = [line for line in lines if line.startswith(("feed:", "light:", "sound:"))]
    assert changes == ["feed: pressed", "feed: released", "light: low", "sound: pulses"]
    assert "Feed GP9: released, responds" in lines
    assert "No change reset, play, speed" in lines
    assert [line[:30] for line in lines if "Problem" in line] == ["Problem: Play: it reads as hel"]


@pytest.mark.parametrize(
    ("changes", "status", "fact"),
    [
        ({"/lib/tama/__init__.mpy": b"junk"}, 1, "does not load: ValueError"),
        ({"/time.py": b"", "/machine.py": b""}, 1, "/time.py on the board hides"),
        (
            {"/boot.py": b"import wifi"},
            1,
            "/boot.py fails with ImportError: no module named 'wifi'",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_doctor_names_what_is_wrong(toy, capsys, changes, status, fact):
    assert tama(toy(changes), "doctor", "--seconds", 0) == status
    assert fact in capsys.readouterr().out


def test_a_board_without_the_game(tmp_path, capsys):
    chip = blank_chip()
    chip.power_on()
    chip.wait(300)
    assert tama(chip, "doctor", "--seconds", 0) == 1
    assert "not installed" in capsys.readouterr().out
    assert tama(chip, "backup", tmp_path) == 1
    assert "has no pet yet" in capsys.readouterr().err

    (tmp_path / "pet.sav").write_bytes(savefile.encode(state()))
    assert tama(chip, "restore", tmp_path / "pet.sav", "--all-settings") == 0
    assert "`tama flash` installs it" in capsys.readouterr().out
    assert chip.files() == {savefile.SAVE: (tmp_path / "pet.sav").read_bytes()}

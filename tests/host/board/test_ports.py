"""Finding a board and getting in. No test here looks at this computer's own ports."""

import errno
import os
from types import SimpleNamespace

import pytest
import serial

from tama_host import cli
from tama_host.board import link, ports

PICO = (0x2E8A, 0x0005)


@pytest.fixture(autouse=True)
def plugged(tmp_path, monkeypatch):
    found = {}
    listed = lambda: [SimpleNamespace(device=d, vid=v, pid=p) for d, (v, p) in found.items()]  # noqa: E731
    monkeypatch.setattr(ports.list_ports, "comports", listed)
    monkeypatch.setattr(ports, "_USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(ports, "_MOUNT_POINTS", (f"{tmp_path}/media/*",))
    return found


@pytest.fixture
def complaint(capsys):
    def run(*command):
        assert cli.main(list(map(str, command))) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.fixture
def terminal():
    """The path of a serial port with nothing behind it."""
    pytest.importorskip("termios")
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def test_the_only_pico_is_chosen_among_other_ports(plugged):
    plugged.update(built_in=(None, None), arduino=(0x2341, 0x43), pico=PICO)
    assert ports.choose(None) == "pico"
    assert ports.choose("other") == "other"


@pytest.mark.parametrize("command", ["flash", "doctor", "monitor", "backup"])
def test_no_board(complaint, command):
    assert "no Pico found; plug it in with a cable that carries data" in complaint(command)


@pytest.mark.parametrize(
    ("found", "advice"),
    [
        ({"a": PICO, "b": PICO}, "several boards are connected (a, b)"),
        ({"a": (0x2E8A, 0x000A)}, "does not look like a Pico with MicroPython"),
        ({"a": (0x239A, 0x80F4)}, "--port (seen: a)"),
    ],
)
def test_no_guess_is_made(plugged, complaint, found, advice):
    plugged.update(found)
    assert advice in complaint("flash")


@pytest.mark.parametrize(
    "files",
    [
        {"usb/1-1/idVendor": "2e8a\n", "usb/1-1/idProduct": "0003\n"},
        {"media/RPI-RP2/INFO_UF2.TXT": "UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n"},
        {"media/RP2350/INFO_UF2.TXT": "UF2 Bootloader v1.0\nBoard-ID: RP2350\n"},
    ],
)
def test_bootsel_mode(tmp_path, complaint, files):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert "is in BOOTSEL mode; copy" in complaint("flash")


@pytest.mark.parametrize("command", ["flash", "monitor"])
def test_a_busy_port(terminal, complaint, command):
    with serial.Serial(terminal, exclusive=True):
        assert f"{terminal} is busy; close Thonny" in complaint(command, "--port", terminal)


def test_a_port_that_is_absent_or_no_port(tmp_path, complaint):
    assert "there is no port" in complaint("flash", "--port", tmp_path / "absent")
    (tmp_path / "file").touch()
    assert "does not work as a serial port" in complaint("flash", "--port", tmp_path / "file")


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ((errno.EACCES, "could not open port"), "run `sudo usermod -aG dialout $USER`"),
        (("could not open port: PermissionError(13, 'Access is denied.', None, 5)",), "is busy"),
        (("could not open port: FileNotFoundError(2, 'Not found', None, 2)",), "there is no port"),
    ],
)
def test_refusals_as_pyserial_words_them(tmp_path, monkeypatch, complaint, error, advice):
    def refuse(_port):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial.Serial, "open", refuse)
    assert advice in complaint("flash", "--port", tmp_path / "port")


def test_a_port_that_never_answers(terminal, monkeypatch, complaint):
    monkeypatch.setattr(link, "_INTERRUPT_S", 0.01)
    assert "no MicroPython prompt" in complaint("flash", "--port", terminal)


@pytest.mark.parametrize(
    ("identity", "objection"),
    [
        (("micropython", (1, 25, 0), "rp2", "Pico W", 6), None),
        (("micropython", (1, 9, 4), "rp2", "Pico", 3), "1.9.4 is too old"),
        (("micropython", (2, 0, 0), "rp2", "Pico", 7), "cannot load this build"),
        (("micropython", (1, 27, 0), "esp32", "ESP32", 6), "not a Pico but 'ESP32'"),
        (("circuitpython", (9, 0, 0), "RP2040", "Pico", 6), "runs circuitpython"),
    ],
)
def test_which_boards_will_do(identity, objection):
    said = link.Identity(*identity).objection()
    assert objection in said if objection else said is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\nfeed = 24", "pins.txt: line 2: feed: the Pico has no pin GP24"),
        (b"feed = 12", "feed and play are both on GP12"),
        (b"#" * 100_000, "larger than the limit"),
    ],
    ids=["impossible", "doubled", "oversize"],
)
def test_pins_are_checked_before_a_board_is_sought(tmp_path, complaint, content, cause):
    (tmp_path / "pins.txt").write_bytes(content)
    assert cause in complaint("flash", "--pins", tmp_path / "pins.txt")


def test_other_options_are_checked_first_too(tmp_path, complaint):
    assert "no aiorepl.py in" in complaint("flash", "--repl", tmp_path)
    assert "--index is only for --repl" in complaint("flash", "--index", "x")
    assert "--seconds must be" in complaint("doctor", "--seconds", -1)
    assert "--count must be" in complaint("monitor", "--count", 0)
    assert "must end in .png" in complaint("monitor", "--plot", "plot.doc")
    assert "cannot read" in complaint("restore", tmp_path / "absent.sav")

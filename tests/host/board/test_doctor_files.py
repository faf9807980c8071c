"""What `tama doctor` makes of a board's files."""

from dataclasses import replace

import pytest

from tama import savefile
from tama_host import build, paths
from tama_host.board import inputs
from tama_host.parts.oled import Sh1106
from tests.chips import firmware
from tests.host.board.desk_board import PICO_W_BYTES, DeskBoard
from tests.support import state

ROOMY_BYTES = 3 * PICO_W_BYTES  # for the sources and a build at once
MENU = "/lib/tama/scenes/menu.py"


@pytest.fixture
def doctor(monkeypatch, capsys):
    monkeypatch.setattr(inputs, "watch", lambda *_: ())

    def run(files, oled=None, **identity):
        board = DeskBoard({p: d for p, d in files.items() if d is not None}, ROOMY_BYTES)
        board.identity = replace(board.identity, **identity)
        run.board = board
        board.breadboard.find_oled = lambda: oled
        return board.tama(monkeypatch, "doctor", "--seconds", 0), capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("changes", "status", "fact"),
    [
        ({}, 0, "the same as on this computer"),
        ({"/lib/tama/scenes/dice.py": b""}, 0, "the same as on this computer"),
        ({"/data/crash.log": b"--- tama 1\nKeyError: \xff9\n"}, 0, "KeyError:"),
        ({MENU: b"edited = True"}, 0, f"not as on this computer: {MENU}"),
        ({"/lib/os/__init__.mpy": b""}, 0, "/lib/os stands in for"),
        ({build.BUNDLE: None}, 1, f"missing: {build.BUNDLE}\n"),
        ({build.BUNDLE: b"half"}, 1, f"{build.BUNDLE} is damaged"),
        ({build.SOURCE_INIT: b""}, 1, "missing: /lib/tama/"),
        ({"/main.py": b"mine = 1"}, 1, "main.py does not start it"),
        ({"/pins.txt": b"feed = 12"}, 1, "feed and play are both on GP12"),
        ({savefile.SAVE: b"tama-save 1 0\n{}"}, 1, "checksum does not match"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_names_what_is_wrong(doctor, changes, status, fact):
    found, said = doctor(firmware() | changes)
    assert fact in said
    assert found == status


@pytest.mark.parametrize(
    ("text", "oled", "status", "fact"),
    [
        (b"", None, 0, "taken to be a Nokia"),
        (b"", Sh1106(0x3D), 0, "an OLED answers at 0x3D on SDA GP4, SCL GP5"),
        (b"feed = 5", Sh1106(), 0, "no OLED is sought"),
        (b"screen = oled", None, 1, "no OLED answers"),
        (b"photoresistor = 27", None, 0, "GP27: photoresistor at 0 %"),
        (b"sound = none\nbuttons = 3v3", None, 0, "buttons = 3v3, sound = none"),
    ],
)
def test_it_reports_the_parts(doctor, text, oled, status, fact):
    found, said = doctor(firmware() | {"/pins.txt": text}, oled)
    assert fact in said
    assert found == status


@pytest.mark.parametrize(
    ("name", "version", "cells", "faulty"),
    [
        ("Pico", (1, 25, 0), "set as 3 NiMH AA", True),
        ("Pico W", (1, 25, 0), "a W must be told", True),
        ("Pico W", (1, 26, 0), "a W must be told", False),
    ],
)
def test_it_reports_the_cells_and_a_faulty_light_sleep(doctor, name, version, cells, faulty):
    save = savefile.encode(state(settings={"cells": 3, "cell_kind": "nimh"}))
    machine = f"Raspberry Pi {name} with RP2040"
    status, said = doctor(firmware() | {savefile.SAVE: save}, machine=machine, version=version)
    assert status == 0 and cells in said
    assert ("install 1.26 or later" in said, "stays awake" in said) == (faulty, faulty)


def test_it_switches_the_sensors_on(doctor):
    doctor({"/pins.txt": b"sensor_power = 8"})
    assert doctor.board.breadboard.wires[8].output


def test_four_low_buttons_are_taken_for_buttons_to_3v3(doctor, monkeypatch):
    def watch(_board, wires, _seconds):
        for wire in wires:
            wire.high = False
        return ()

    monkeypatch.setattr(inputs, "watch", watch)
    status, said = doctor(firmware())
    assert (status, said.count("Problem")) == (1, 1)
    assert "write `buttons = 3v3`" in said
    assert doctor(firmware() | {"/pins.txt": b"buttons = 3v3"})[0] == 0


def test_a_nearly_full_flash(doctor):
    spare = ROOMY_BYTES - DeskBoard(firmware()).used_bytes()
    status, said = doctor(firmware() | {"/big": bytes(spare - 40_000)})
    assert status == 1 and "saving may fail" in said


def test_sources_from_mip(doctor):
    sources = {place: path.read_bytes() for place, path in paths.device_sources().items()}
    status, said = doctor(firmware() | sources)
    assert status == 0 and "as source" in said
    status, said = doctor(sources | {"/lib/tama/scenes/menu/__init__.py": b""})
    assert status == 1 and "the old folder /lib/tama/scenes/menu hides" in said

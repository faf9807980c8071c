"""What the page's Install does to a board's files, on a board with no chip."""

import io
import tarfile
from datetime import datetime, timedelta

import pytest

from tama import firstrun, savefile
from tama_host import build, paths
from tama_host.board import packs
from tama_host.pack import load, new
from tama_host.parts.ds3231 import Ds3231
from tama_host.web import document
from tests.chips import firmware
from tests.host.board.desk_board import PICO_W_BYTES, DeskBoard
from tests.host.web.boards import Owner
from tests.host.web.cable import DeskRepl
from tests.support import state

PET = {savefile.SAVE: savefile.encode(state(name="Luna"))}
SPANISH = {firstrun.FILE: firstrun.encode(language="es")}
LEVEL = next(path for path in firmware() if path.endswith(".json"))


@pytest.fixture
def owner(visit):
    return Owner(visit)


def plug(owner, files):
    owner.cable.far_end = DeskRepl(DeskBoard(files))
    return owner.cable.far_end


def test_a_new_board_gets_the_game_in_the_pages_language_and_then_needs_nothing(owner):
    board = plug(owner, {})
    assert owner.asks("install") == ["installed"]
    assert board.desk.files() == firmware() | SPANISH and board.running
    assert owner.seen["stages"] == ["connecting", "looking", "copying", "starting"]
    fractions = owner.seen["fractions"]
    assert len(fractions) > 50 and fractions == sorted(fractions) and fractions[-1] == 1

    board.desk.power_cycle()
    assert owner.asks("install") == ["installed"]
    assert board.desk.changes == 0
    assert owner.page.evaluate("navigator.serial.state.chosen") == 1


def test_it_leaves_a_pico_w_as_tama_flash_does(owner, monkeypatch):
    """Sources from mip leave no room for both, so the old files go first."""
    files = PET | {"/pins.txt": b"feed = 6", "/lib/tama/año's/x.py": b"mine"}
    for place, path in paths.device_sources().items():
        if sum(len(data) // 4096 + 1 for data in files.values()) < 180:
            files[place] = path.read_bytes()
    files |= {"/main.py": b"mine", "/main_backup1.py": b"older", "/lib/time.py": b""}
    board, twin = plug(owner, files), DeskBoard(files)
    assert twin.free_bytes() < len(firmware()[build.BUNDLE])
    said = owner.asks("install")
    assert said == ["renamed /main.py → /main_backup2.py", "stand-in /lib/time.py", "installed"]
    assert twin.tama(monkeypatch, "flash") == 0
    assert board.desk.survey("") == twin.survey("")
    assert PET.items() <= board.desk.files().items() and owner.seen["asked"] == []


def test_it_carries_on_after_the_cable_is_pulled(owner):
    board = plug(owner, PET | {"/main.py": b"mine"})
    board.desk.cut_at = 110
    assert owner.asks("install") == ["lost!"]
    assert board.desk.files()["/main.py"] == b"mine"
    assert owner.asks("install")[-1] == "installed"
    assert board.desk.files() == firmware() | PET | {"/main_backup1.py": b"mine"}
    assert board.desk.bytes_taken < 0.6 * sum(map(len, firmware().values()))


def test_edited_files_are_handed_back_before_they_are_replaced(owner):
    edited = {LEVEL: b"my level", "/lib/tama/app.py": "# mío".encode()}
    board = plug(owner, firmware() | PET | edited)
    assert owner.asks("install", agree=False) == ["cancelled!"]
    assert owner.seen["asked"] == [["edited", ", ".join(sorted(edited))]]
    assert board.desk.files() == firmware() | PET | edited and board.running
    with tarfile.open(fileobj=io.BytesIO(owner.downloads(1)["tama-replaced.tar"])) as archive:
        assert {f"/{file.name}": archive.extractfile(file).read() for file in archive} == edited

    assert owner.asks("install") == ["installed"]
    assert board.desk.files() == firmware() | PET


def test_a_pages_pack_is_installed_and_another_page_hands_it_back(owner, visit, tmp_path):
    new.write(tmp_path / "mine")
    (tmp_path / "mine" / "pins.txt").write_text("feed = 6")
    pack = load(tmp_path / "mine")
    (tmp_path / "mine.html").write_bytes(document.make(pack))
    author, packed = Owner(visit, (tmp_path / "mine.html").as_uri()), packs.board_files(pack)
    board = plug(author, firmware() | PET)
    assert author.asks("install") == ["installed"]
    assert board.desk.files() == packed | PET | pack.wiring

    own_pins = {"/pins.txt": b"feed = 7"}
    board.desk.put(own_pins)
    assert author.asks("install") == ["installed"] and author.seen["asked"] == []

    owner.cable.far_end = board
    assert owner.asks("install") == ["installed"]
    assert owner.seen["asked"] == [["pack", packs.ARCHIVE]]
    assert owner.downloads(1) == {"pack.zip": packed[packs.ARCHIVE]}
    assert board.desk.files() == firmware() | PET | own_pins


def test_a_file_that_hides_a_module_is_renamed_only_with_leave(owner):
    before = firmware() | PET | {"/time.py": b"mine", "/my_time.py": b"older"}
    board = plug(owner, before)
    assert owner.asks("install", agree=False) == ["cancelled!"]
    assert board.desk.files() == before
    assert owner.asks("install") == ["renamed /time.py → /my_my_time.py", "installed"]
    assert board.desk.files() == firmware() | PET | {
        "/my_time.py": b"older",
        "/my_my_time.py": b"mine",
    }


def test_a_board_that_cannot_take_it_is_left_as_it_was(owner):
    files = {"/big": bytes(PICO_W_BYTES - 80_000)}
    board = plug(owner, files)
    (said,) = owner.asks("install")
    assert said.startswith("too-full! ") and 200 < int(said.split()[1]) < 600
    for board.identity, trouble in {
        "micropython 1.24.1 rp2 6 Pico": "too-old! 1.24.1",
        "micropython 2.0.0 rp2 7 Pico": "too-new! 2.0.0",
        "micropython 1.27.0 esp32 6 Generic ESP32": "not-pico! Generic ESP32",
        "circuitpython 9.2.1 RP2040 6 Pico": "not-micropython! circuitpython",
    }.items():
        assert owner.asks("install") == [trouble]
        assert board.desk.files() == files and board.running


def test_only_a_clock_chip_with_no_time_is_set(owner):
    board = plug(owner, firmware() | PET)
    rtc = Ds3231(lambda: 0)
    board.desk.breadboard.find_rtc = lambda: rtc
    assert owner.asks("install") == ["clock", "installed"]
    assert abs(datetime.now() - rtc.time) < timedelta(minutes=5)
    rtc.set(datetime(2031, 5, 6))
    assert owner.asks("install") == ["installed"] and rtc.time == datetime(2031, 5, 6)


def test_a_garbled_copy_replaces_nothing(owner):
    before = {path: data for path, data in firmware().items() if path != LEVEL} | PET
    board = plug(owner, before)
    board.noise = lambda code: code.replace("a2b_base64(b'", "a2b_base64(b'AAAA")
    assert owner.asks("install") == ["garbled!"]
    assert LEVEL not in board.desk.files() and before.items() <= board.desk.files().items()


def test_a_game_that_does_not_start_says_why(owner):
    board = plug(owner, firmware() | PET)
    for board.game, said in {
        '{"event": "crash", "error": "MemoryError"}\r\n': "no-start! MemoryError",
        "Traceback:\r\nImportError: x\r\nMicroPython v1.27\r\n>>> ": "no-start! ImportError: x",
    }.items():
        assert owner.asks("install") == [said]
    board.game = ""
    owner.waits(start=20)
    assert owner.asks("install") == ["no-start!"]

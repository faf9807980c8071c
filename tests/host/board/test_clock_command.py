"""The clock chip in `tama clock`, `tama flash`, `tama doctor` and `tama restore`."""

from datetime import datetime, timedelta

import pytest

from tama import savefile
from tama_drivers import ds3231
from tama_host.board import inputs
from tama_host.parts.ds3231 import Ds3231, fields
from tama_host.sim.clock import NEVER
from tests.host.board.commands import toy_release
from tests.host.board.desk_board import DeskBoard
from tests.support import state

SPRING = datetime(2021, 3, 28, 1, 59)


@pytest.fixture
def rtc():
    return Ds3231(lambda: 0, SPRING)


@pytest.fixture
def tama(rtc, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(inputs, "watch", lambda *_: ())
    board = DeskBoard(toy_release(2, tmp_path, monkeypatch))
    board.breadboard.find_rtc = lambda: rtc
    board.breadboard.clock.limit_us = NEVER  # a jammed bus takes time

    def run(*arguments):
        return board.tama(monkeypatch, *arguments), "".join(capsys.readouterr())

    run.board = board
    return run


def steady(rtc):
    return ds3231.steady(rtc.registers, fields(rtc.time))


def is_right(rtc):
    return abs(rtc.time - datetime.now()) < timedelta(minutes=1) and not rtc.registers[15] & 0x80


def test_it_shows_the_time_and_changes_nothing(tama, rtc):
    status, said = tama("clock")
    assert status == 0 and "2021-03-28 01:59:00" in said and "behind this computer" in said
    assert rtc.time == SPRING


def test_setting_leaves_the_steady_time_alone(tama, rtc):
    before = steady(rtc)
    assert tama("clock", "--set", "2099-12-31 23:59")[0] == 0
    assert (rtc.time, steady(rtc)) == (datetime(2099, 12, 31, 23, 59), before)
    assert tama("clock", "--set")[0] == 0
    assert is_right(rtc) and steady(rtc) == before


@pytest.mark.parametrize(
    ("time", "cause"),
    [("2027-02-29", "no date"), ("", "no date"), ("1999-12-31", "2000 to"), ("2100-01-01", "2099")],
)
def test_a_bad_time_is_refused(tama, rtc, time, cause):
    status, said = tama("clock", "--set", time)
    assert (status, rtc.time) == (1, SPRING) and cause in said


def test_a_chip_that_does_not_take_the_time(tama, rtc, monkeypatch):
    rtc.lose_time()
    monkeypatch.setattr(rtc, "receive", lambda value: None)
    monkeypatch.setattr(rtc, "send", lambda: 0x80)  # it goes on saying that it has no time
    for command, status in ((["clock", "--set"], 1), (["flash"], 0)):
        found, said = tama(*command)
        assert found == status and "did not take" in said


@pytest.mark.parametrize("spoil", [Ds3231.lose_time, Ds3231.scramble])
def test_flash_sets_only_a_chip_with_no_time(tama, rtc, spoil):
    assert "clock chip" not in tama("flash")[1] and rtc.time == SPRING
    spoil(rtc)
    assert "it is set to" in tama("flash")[1] and is_right(rtc)


@pytest.mark.parametrize(
    ("spoil", "words", "fault"),
    [
        (Ds3231.lose_time, "lost its time", True),
        (Ds3231.scramble, "holds nonsense", True),
        (lambda rtc: setattr(rtc, "connected", False), "no chip answers on SDA GP4", False),
        (lambda rtc: setattr(rtc, "jammed", True), "is jammed", True),
    ],
)
def test_each_trouble_is_named(tama, rtc, spoil, words, fault):
    spoil(rtc)
    status, said = tama("clock")
    assert status == 1 and words in said
    said = tama("doctor", "--seconds", 0)[1]
    assert words in said and ("Problem: Clock" in said) == fault


def test_pins_that_the_owner_took_are_left_alone(tama, rtc):
    tama.board.put({"/pins.txt": b"feed = 4"})
    status, said = tama("clock", "--set")
    assert (status, rtc.transfers) == (1, 0) and "GP4 or GP5 is taken" in said


@pytest.mark.parametrize("options", [[], ["--all-settings"]])
def test_a_restored_pet_loses_its_stamp(tama, tmp_path, options):
    (tmp_path / "pet.sav").write_bytes(savefile.encode(state(stamp=[1, 2, 0])))
    assert tama("restore", tmp_path / "pet.sav", *options)[0] == 0
    assert "stamp" not in savefile.decode(tama.board.files()[savefile.SAVE])


@pytest.mark.parametrize(("register", "value"), [(0x0F, 0x6F), (0x12, 0x07)], ids=["MPU", "PCF"])
def test_another_chip_at_its_address_is_named_and_never_written(tama, rtc, register, value):
    rtc.scramble()
    rtc.registers[register] = value
    before = bytes(rtc.registers)
    for command, status in (("clock", 1), ("clock --set", 1), ("doctor --seconds 0", 0)):
        found, said = tama(*command.split())
        assert found == status and "not a DS3231" in said
    assert tama("flash")[0] == 0
    assert rtc.registers == before

"""The clock chip's driver and the setting of it, against `datetime` and the datasheet's bytes."""

import random
from datetime import datetime, timedelta

import pytest

from tama import clockset, pins
from tama_drivers import ds3231
from tama_host.parts.ds3231 import Ds3231, fields
from tama_host.sim.breadboard import Breadboard
from tama_host.sim.clock import NEVER, VirtualClock
from tama_host.sim.shims import machine
from tama_host.sim.shims.time import PERIOD, Time

EPOCH = datetime(2000, 1, 1)


@pytest.fixture
def desk():
    """The chip, its driver and the time, whose ticks are about to wrap."""
    clock = VirtualClock()
    clock.limit_us = NEVER
    board, time = Breadboard(clock, pins.STANDARD), Time(clock, PERIOD - 40_000)
    chip = Ds3231(lambda: clock.now_us / 1e6, datetime(2028, 2, 28, 23, 58, 30))
    board.find_rtc = lambda: chip
    parts = machine.create(board)
    i2c = parts.I2C(0, sda=parts.Pin(4), scl=parts.Pin(5), timeout=6000)
    return chip, ds3231.DS3231(i2c, time), time


@pytest.mark.parametrize(
    ("registers", "time"),
    [
        ("59 59 23 04 31 12 99", "2099-12-31 23:59:59"),
        ("00 00 00 02 29 02 00", "2000-02-29 00:00"),
        ("07 30 52 01 15 06 26", "2026-06-15 00:30:07"),  # 12 AM
        ("07 30 72 01 15 06 26", "2026-06-15 12:30:07"),  # 12 PM
        ("07 30 71 01 15 06 26", "2026-06-15 23:30:07"),  # 11 PM
        ("07 30 49 01 15 06 26", "2026-06-15 09:30:07"),
        ("07 30 09 00 15 92 26", "2026-12-15 09:30:07"),  # the century bit, and no weekday
        *((nonsense, None) for nonsense in (
            "60 00 00 01 01 01 26", "0a 00 00 01 01 01 26", "00 60 00 01 01 01 26",
            "00 00 24 01 01 01 26", "00 00 40 01 01 01 26", "00 00 53 01 01 01 26",
            "00 00 00 01 00 01 26", "00 00 00 01 31 04 26", "00 00 00 01 29 02 27",
            "00 00 00 01 01 00 26", "00 00 00 01 01 13 26", "00 00 00 01 01 01 a0",
            "00 00 00 00 00 00 00", "ff ff ff ff ff ff ff",
        )),
    ],
)  # fmt: skip
def test_it_reads_the_datasheets_registers(registers, time):
    now = [0] * 6
    trouble = ds3231.decode(bytes.fromhex(registers) + bytes(9), now)
    assert trouble == (0 if time else ds3231.NONSENSE)
    assert not time or datetime(*now) == datetime.fromisoformat(time)


def test_the_calendar_is_right_for_every_day():
    for days in range(36_525):
        when = EPOCH + timedelta(days, days)
        assert ds3231.seconds(fields(when)) == days * 86_401


def test_no_setting_moves_the_steady_time(desk):
    chip, rtc, time = desk
    chip.write(2, b"\x71")  # another program chose 12-hour mode
    chip.write(0x0E, b"\x9c")  # and told it to stop on its coin cell
    chance, (start, mark) = random.Random(1), rtc.stamp()
    for turn in range(1, 200):
        when = EPOCH + timedelta(seconds=chance.randrange(36_524 * 86_400))
        assert clockset.write(rtc, fields(when))
        assert (chip.time, chip.registers[3], chip.registers[14]) == (when, when.isoweekday(), 0x1C)
        time.sleep(1000)
        assert rtc.stamp() == [(start + 1000 * turn) % 2**32, mark]


@pytest.mark.parametrize("when", [[2027, 2, 29], [1999, 1, 1], [2100, 1, 1], [2027, 14, 1]])
def test_a_date_that_it_cannot_hold_is_refused(desk, when):
    with pytest.raises(ValueError, match="2000 to 2099"):
        clockset.write(desk[1], [*when, 0, 0, 0])


def test_the_minute_turns_on_time_for_one_read_each(desk):
    chip, rtc, time = desk
    chip.transfers = 0
    for _ in range(1500):
        time.sleep_ms(100)
        assert rtc.minutes == chip.time.hour * 60 + chip.time.minute
    assert rtc.now == [2028, 2, 29, 0, 1, 0]
    assert chip.transfers == 3 * 2  # the register's number, and then the read


@pytest.mark.parametrize(
    ("fault", "value", "trouble"),
    [("connected", False, ds3231.GONE), ("jammed", True, ds3231.JAMMED)],
)
def test_a_silent_chip_is_tried_once_a_minute_until_it_is_back(desk, fault, value, trouble):
    chip, rtc, time = desk
    setattr(chip, fault, value)
    assert (rtc.stamp(), rtc.trouble) == (None, trouble)
    assert not clockset.write(rtc, [2027, 1, 1, 0, 0, 0])
    setattr(chip, fault, not value)
    time.sleep(59)
    assert rtc.minutes == -1
    time.sleep(1)
    assert (rtc.minutes, rtc.trouble) == (23 * 60 + 59, 0)


@pytest.mark.parametrize("register", [0x0F, 0x12])
@pytest.mark.parametrize("bit", range(8))
def test_only_a_bit_that_is_always_zero_marks_another_chip(desk, register, bit):
    chip, rtc, _ = desk
    chip.registers[register] |= 1 << bit
    before = bytes(chip.registers)
    foreign = bit in {0x0F: (4, 5, 6), 0x12: range(6)}[register]
    assert (rtc.read() == ds3231.GONE) == foreign
    assert clockset.write(rtc, [2027, 1, 1, 0, 0, 0]) != foreign
    assert (chip.registers == before) == foreign


def test_the_game_takes_another_chip_at_its_address_for_no_clock(sim):
    sim.fit_clock()
    sim.rtc.registers[0x12] = 0x07  # as a PCF8523 starts
    sim.boot()
    assert sim.world.parts.rtc is None

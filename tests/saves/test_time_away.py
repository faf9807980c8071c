"""The game with a clock chip, through power cuts, crashes and a chip in trouble."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from tama import savefile
from tama_drivers import ds3231
from tama_host.parts.ds3231 import ComputerClock, Ds3231, fields
from tests.chips import installed_chip
from tests.support import DAY, HOUR, MINUTE, boot_with, names, saved

NOON = datetime(2040, 6, 1, 12)  # its seconds are no small integer


@pytest.fixture
def rtc(sim):
    return sim.fit_clock(NOON)


def stop(sim):
    sim.wait(1000)
    sim.interrupt()
    sim.wait(20)  # a jammed bus holds the save up
    sim.power_off()


def aged_s(sim, off_ms):
    """How much older the pet starts than it was saved."""
    pet = saved(sim)["pet"]
    sim.wait(off_ms)
    sim.boot()
    boot = next(event for event in reversed(sim.events) if event["event"] == "boot")
    return boot["age_s"] - pet["age_days"] * 86_400 - pet["age_ms"] // 1000


@pytest.mark.parametrize("display", ["nokia", "ssd1306"])
def test_a_month_away_is_one_line_and_never_kills(sim, rtc, display):
    sim.fit_display(display)
    stop(boot_with(sim, day_hours=1))
    seen = len(sim.events)
    assert 8 * 3600 < aged_s(sim, 30 * DAY) <= 16 * 3600
    assert names(sim, seen) == ["boot", "away", "screen"]
    line = sim.events[seen + 1]
    assert (line["health"], line["state"], line["waited"]) == (1, "asleep", True)
    assert line["events"] == ["slept", "found", "grew"]
    assert line["away_s"] == pytest.approx(30 * 86_400, abs=1)


@pytest.mark.parametrize("on_ms", [0, 3000])
def test_cuts_before_and_after_the_next_save_count_nothing_twice(sim, rtc, on_ms):
    started_ms = sim.now_ms
    stop(boot_with(sim))
    for _ in range(3):
        aged_s(sim, HOUR)
        sim.wait(on_ms)
        sim.power_off()
    sim.boot()
    assert sim.status["age_s"] == pytest.approx((sim.now_ms - started_ms) / 1000, abs=4)


def test_a_crash_counts_nothing_twice(sim, rtc):
    stop(boot_with(sim))
    aged_s(sim, HOUR)
    sim.crashes_expected = True
    sim.scene.update = None
    sim.wait(MINUTE)
    assert [names(sim).count(name) for name in ("boot", "crash", "away")] == [3, 1, 1]
    assert sim.world.life.pet.age_ms == pytest.approx(sim.now_ms, abs=3000)


def test_the_minutes_since_the_last_save_are_not_lost(sim, rtc):
    sim.light(True)  # so that nothing happens to cause a save
    boot_with(sim).wait(4 * MINUTE)
    sim.power_off()
    assert aged_s(sim, 0) == pytest.approx(240, abs=2)
    assert "away" not in names(sim)


@pytest.mark.parametrize("hours", [1, -1, 24 * 365 * 50])
def test_setting_the_chip_while_the_game_is_stopped_ages_nothing(sim, rtc, hours):
    stop(boot_with(sim))
    rtc.set(NOON + timedelta(hours=hours))
    assert aged_s(sim, 20 * MINUTE) == pytest.approx(1200, abs=1)


def test_summer_time_on_a_computer_ages_nothing(sim):
    zone = timezone(timedelta(hours=-5))
    start = NOON.replace(tzinfo=UTC)
    sim.fit_clock(ComputerClock(lambda: (start + timedelta(0, sim.now_ms / 1000)).astimezone(zone)))
    stop(boot_with(sim))
    zone = timezone(timedelta(hours=-4))
    assert aged_s(sim, 20 * MINUTE) == pytest.approx(1200, abs=1)
    assert sim.world.parts.rtc.minutes == 8 * 60 + 20


MISHAPS = {
    "lost": Ds3231.lose_time,
    "lost, and set again": lambda rtc: (rtc.lose_time(), rtc.set(NOON + timedelta(1))),
    "nonsense": Ds3231.scramble,
    "earlier": lambda rtc: rtc.write(6, b"\x39"),
    "its alarm was used": lambda rtc: rtc.write(7, b"\x30\x15\x87\xff"),
    "pulled out": lambda rtc: setattr(rtc, "connected", False),
    "jammed": lambda rtc: setattr(rtc, "jammed", True),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_mishap_while_away_costs_nothing_and_time_counts_again_afterwards(sim, rtc, mishap):
    stop(boot_with(sim))
    MISHAPS[mishap](rtc)
    assert aged_s(sim, 5 * HOUR) == 0
    sim.press("feed")
    assert "fed" in names(sim) and "away" not in names(sim)
    stop(sim)
    rtc.connected, rtc.jammed = True, False
    rtc.set(NOON)
    assert aged_s(sim, 0) == 0
    stop(sim)
    assert aged_s(sim, HOUR) == pytest.approx(3600, abs=1)


def test_pulled_out_in_the_game_and_put_back(sim, rtc):
    boot_with(sim).wait(1000)
    rtc.connected = False
    sim.wait(6 * MINUTE)
    assert "stamp" not in saved(sim) and sim.world.parts.rtc.minutes == -1
    rtc.connected = True
    sim.wait(6 * MINUTE)
    assert "stamp" in saved(sim) and sim.world.parts.rtc.minutes == 12 * 60 + 12


def test_a_jammed_bus_is_not_tried_in_every_frame(sim, rtc):
    boot_with(sim).wait(1000)
    i2c, tries = sim.world.parts.rtc.i2c, []
    i2c.readfrom_mem_into = lambda *words, real=i2c.readfrom_mem_into: (
        tries.append(1) or real(*words)
    )
    rtc.jammed = True
    sim.wait(2 * MINUTE)
    assert (len(tries), sim.world.parts.rtc.trouble) == (2, ds3231.JAMMED)
    sim.power_off()


def test_with_no_chip_an_old_stamp_goes(sim):
    boot_with(sim, stamp=[1, 2, 0])
    assert sim.world.parts.rtc is None
    stop(sim)
    assert b"stamp" not in sim.read_file(savefile.SAVE)


@pytest.mark.chip
def test_on_the_emulated_chip_it_is_read_and_set_over_i2c():
    script = """
import machine, time
from tama import clockset
from tama_drivers.ds3231 import DS3231
rtc = DS3231(machine.I2C(0, sda=machine.Pin(4), scl=machine.Pin(5), timeout=6000), time)
before, minutes = rtc.stamp(), rtc.minutes
took = clockset.write(rtc, [2028, 2, 29, 23, 59, 58])
import json, micropython
micropython.heap_lock()
rtc.read()
later = rtc.minutes
micropython.heap_unlock()
print('{"event": "screen", "said": %s}' % json.dumps([minutes, took, later, before, rtc.stamp()]))
"""
    chip = installed_chip({"/main.py": script.encode()})
    rtc = chip.fit_clock(NOON)
    stamp = ds3231.steady(rtc.registers, fields(NOON))
    chip.boot()
    assert chip.status["said"] == [12 * 60, True, 23 * 60 + 59, stamp, stamp]
    assert rtc.time == datetime(2028, 2, 29, 23, 59, 58)

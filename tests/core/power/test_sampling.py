"""The light and sound table on cells, with the modules always on and with them switched."""

import pytest

from tama_host.device import Pulses
from tama_host.navigation import open_screen
from tests.core.power.support import SWITCHED, on_cells, wake_ups
from tests.core.test_sensors import ASLEEP, noise, wakings
from tests.support import MINUTE, boot_with, names

SAMPLE_MS = 2060  # the most that a sample can be late
speeds = pytest.mark.parametrize("speed", [1, 24])
both_microphones = pytest.mark.parametrize("rest", [True, False], ids=["high", "low"])


def sleeping(sim, speed=1, rest=True):
    sim.fit_microphone(rest)
    sim.light(False)
    return on_cells(sim, ASLEEP, day_hours=24 // speed)


def share_on(sim, real_ms):
    before = sim.sensor_power.on_ms
    sim.wait(real_ms)
    return (sim.sensor_power.on_ms - before) / real_ms


@speeds
@both_microphones
@pytest.mark.parametrize("hz", [100, 4000])
def test_unswitched_eleven_seconds_of_pulses_wake_it_and_nine_do_not(sim, speed, rest, hz):
    sleeping(sim, speed, rest)
    for real_ms in (9000 / speed, 100):
        noise(sim, real_ms, hz)
        sim.wait(1007)
    assert wakings(sim) == []
    noise(sim, 11_000 / speed, hz)
    sim.wait(100)
    assert wakings(sim) == ["sound"]


@speeds
def test_unswitched_a_light_counts_from_edge_to_edge(sim, speed):
    sleeping(sim, speed)
    for real_ms, expected in [(10_000 // speed, []), (10_000 // speed + 1, ["light"])]:
        sim.light(True)
        sim.wait(real_ms)
        sim.light(False)
        sim.wait(1000)
        assert wakings(sim) == expected


def test_a_photoresistor_is_read_seldom_and_keeps_to_the_table(build):
    sim = sleeping(build("photoresistor = 26"))
    assert wake_ups(sim, 10_000) < 30
    for real_ms, expected in [(9900, []), (11_000, ["light"])]:
        sim.light(True)
        sim.wait(real_ms)
        sim.light(False)
        sim.wait(1013)
        assert wakings(sim) == expected


def test_on_usb_the_modules_stay_on(build):
    sim = boot_with(build(SWITCHED))
    assert share_on(sim, MINUTE) == 1
    sim.cells(3)
    sim.usb(False)
    sim.wait(11_000)
    assert not sim.sensor_power.on
    sim.usb(True)
    sim.wait(1)
    assert share_on(sim, MINUTE) == pytest.approx(1)


@both_microphones
@pytest.mark.parametrize("light_active", ["low", "high"])
def test_switching_is_never_taken_for_light_or_sound(build, rest, light_active):
    sim = build(SWITCHED)
    sim.fit_microphone(rest)
    sim.drive("light", light_active == "low")
    on_cells(sim, day_hours=1, settings={"light_active": light_active})
    assert 0.02 < share_on(sim, 2 * MINUTE) < 0.04
    assert [name for name in names(sim) if name in ("slept", "woke")] == ["slept"]
    assert not sim.world.lit_once


def test_modules_that_are_off_have_no_pull_up(build):
    sim, seen = sleeping(build(SWITCHED)), set()
    for _ in range(300):
        sim.wait(10)
        seen.add(
            (sim.sensor_power.on, sim.board.wire("light").pull_up, sim.board.wire("sound").pull_up)
        )
    assert seen == {(True, True, True), (False, False, False)}


@speeds
@pytest.mark.parametrize("lamp", [False, Pulses(True, 100, 3000)], ids=["steady", "flickering"])
def test_daylight_needs_only_samples_and_the_dusk_is_seen_one_sample_late(build, speed, lamp):
    sim = build(SWITCHED)
    sim.drive("light", lamp)
    on_cells(sim, day_hours=24 // speed)
    sim.wait(5000)
    assert share_on(sim, 4 * MINUTE / speed + 10_000) < 0.04
    assert sim.world.light
    assert "slept" not in names(sim)
    sim.light(False)
    sim.wait(3 * MINUTE / speed - SAMPLE_MS)
    assert "slept" not in names(sim)
    sim.wait(2 * SAMPLE_MS + 500)
    assert "slept" in names(sim)


@speeds
@both_microphones
@pytest.mark.parametrize("phase_ms", [0, 700, 1400, 1950])
@pytest.mark.parametrize("sense", ["light", "sound"])
def test_it_wakes_one_sample_late_at_most_and_never_early(build, speed, rest, phase_ms, sense):
    sim = sleeping(build(SWITCHED), speed, rest)
    sim.wait(phase_ms)
    switch = sim.light if sense == "light" else lambda on: sim.sound(on, 100)
    switch(True)
    sim.wait(9000 / speed)
    switch(False)
    sim.wait(12_000)
    assert wakings(sim) == []
    switch(True)
    sim.wait(11_000 / speed + SAMPLE_MS)
    assert wakings(sim) == [sense]


def test_after_a_press_or_a_noise_not_a_clap_is_missed(build):
    sim = sleeping(build(SWITCHED))
    for cause in (lambda: sim.press("reset"), lambda: noise(sim, SAMPLE_MS)):
        sim.wait(12_000)
        assert share_on(sim, 4000) < 0.04
        cause()
        assert share_on(sim, 9000) == pytest.approx(1)


@pytest.mark.parametrize("screen", ["wiring", "duet"])
def test_screens_that_watch_the_sensors_keep_them_on(build, screen):
    sim = on_cells(build(SWITCHED))
    open_screen(sim, screen)
    if screen == "duet":
        sim.press("play")
    for _ in range(300):
        sim.wait(100)
        if screen == "wiring" or sim.world.claps is not None:
            assert sim.sensor_power.on
            checked_at = sim.now_ms
    assert checked_at > 22_000

"""The conditioning table of docs/inside/rules.md, row by row."""

import random

import pytest

from tama_host.device import Pulses
from tests.support import MINUTE, boot_with, names

ASLEEP = {"asleep": True}

every_speed = pytest.mark.parametrize("speed", [1, 2, 8, 24])
both_microphones = pytest.mark.parametrize("rest", [True, False], ids=["high", "low"])


def sleeping(device, speed, rest=True, **settings):
    device.fit_microphone(rest)
    boot_with(device, ASLEEP, day_hours=24 // speed, settings=settings)
    device.wait(107)


def noise(device, real_ms, hz=1000):
    device.sound(True, hz)
    device.wait(real_ms)
    device.sound(False)


def wakings(device):
    return [event["cause"] for event in device.events if event["event"] == "woke"]


def bridge_ms(speed):
    return max(500 // speed, 100)


@every_speed
@both_microphones
@pytest.mark.parametrize("hz", [100, 137, 440, 4000])
def test_eleven_seconds_of_pulses_wake_it_and_nine_do_not(sim, speed, rest, hz):
    sleeping(sim, speed, rest)
    for pause_ms in (1000, 1007, 1013):
        noise(sim, 9000 / speed, hz)
        sim.wait(pause_ms)
    assert wakings(sim) == []
    noise(sim, 11_000 / speed, hz)
    sim.wait(100)
    assert wakings(sim) == ["sound"]
    assert sim.status["happiness"] == 1


@pytest.mark.parametrize(("rest", "hz"), [(True, 100), (False, 4000)])
def test_the_tightest_case_holds_on_the_chip_too(device, rest, hz):
    sleeping(device, 24, rest)
    for real_ms in (9000 / 24, 100):
        noise(device, real_ms, hz)
        device.wait(300)
    assert wakings(device) == []
    noise(device, 11_000 / 24, hz)
    device.wait(150)
    assert wakings(device) == ["sound"]


@every_speed
@both_microphones
def test_claps_never_wake_it(sim, speed, rest):
    sleeping(sim, speed, rest)
    for _ in range(30):
        noise(sim, 100)
        sim.wait(bridge_ms(speed) + 30)
    assert wakings(sim) == []


@every_speed
@both_microphones
def test_short_gaps_are_bridged(sim, speed, rest):
    sleeping(sim, speed, rest)
    started = sim.now_ms
    while sim.now_ms - started < 11_000 / speed + bridge_ms(speed):
        noise(sim, 15)
        sim.wait(bridge_ms(speed) - 3)
    assert wakings(sim) == ["sound"]


@every_speed
@both_microphones
@pytest.mark.parametrize("wire", ["light", "sound"])
def test_a_held_level_counts_from_edge_to_edge_and_the_bridge_never(sim, speed, rest, wire):
    sleeping(sim, speed, rest)
    idle = rest if wire == "sound" else True
    for real_ms, expected in [(10_000 // speed, []), (10_000 // speed + 1, [wire])]:
        sim.drive(wire, not idle)
        sim.wait(real_ms)
        sim.drive(wire, idle)
        sim.wait(1000)
        assert wakings(sim) == expected


@every_speed
def test_the_quiet_minutes_start_at_the_last_activity(sim, speed):
    sim.light(True)
    boot_with(sim, day_hours=24 // speed)
    sim.wait(1000)
    sim.light(False)
    sim.wait(3 * MINUTE / speed - 2)
    assert sim.status["state"] == "awake"
    sim.wait(4)
    assert sim.status["event"] == "slept"


@every_speed
@pytest.mark.parametrize(("first", "cause"), [("light", "light"), ("both", "sound")])
def test_light_and_noise_together(sim, speed, first, cause):
    sleeping(sim, speed)
    sim.light(True)
    if first == "light":
        sim.wait(30)
    noise(sim, 12_000 / speed)
    assert wakings(sim) == [cause]


@every_speed
def test_a_noise_that_stops_short_leaves_the_waking_to_the_light(sim, speed):
    sleeping(sim, speed)
    sim.light(True)
    noise(sim, 9000 / speed)
    sim.wait(1100 / speed + bridge_ms(speed) + 50)
    assert wakings(sim) == ["light"]


@pytest.mark.parametrize("signal", [Pulses(True, 1000, 50), False], ids=["pulses", "level"])
def test_a_change_of_speed_does_not_rescale_a_run(sim, signal):
    sleeping(sim, 2)
    sim.drive("sound", signal)
    sim.wait(4000)
    sim.press("speed")  # 8.2 game seconds so far, and 8 times faster from here
    sim.wait(100)
    assert wakings(sim) == []
    sim.wait(250)
    assert wakings(sim) == ["sound"]


@every_speed
@both_microphones
def test_the_resting_level_is_learned_again_after_a_minute(sim, speed, rest):
    sim.fit_microphone(rest)
    boot_with(sim, day_hours=24 // speed)
    sim.wait(1000)
    assert not sim.world.sound
    sim.fit_microphone(not rest)
    sim.wait(59_000)
    assert sim.world.sound
    sim.wait(1700)
    assert not sim.world.sound
    noise(sim, 50)
    assert sim.world.sound


@both_microphones
def test_the_resting_level_is_learned_in_the_middle_of_noise(sim, rest):
    sim.fit_microphone(rest)
    sim.sound(True, 4000)
    boot_with(sim, settings={"buzzer": False})
    sim.sound(False)
    sim.wait(1000)
    assert not sim.world.sound


@every_speed
@both_microphones
def test_a_setting_fixes_the_resting_level(sim, speed, rest):
    sleeping(sim, speed, rest, sound_rest="low" if rest else "high")
    sim.wait(2 * MINUTE)
    assert sim.world.sound
    assert wakings(sim) == ["sound"]


@every_speed
def test_a_setting_inverts_the_light(sim, speed):
    sim.drive("light", False)
    sleeping(sim, speed, light_active="high")
    sim.wait(20_000 / speed)
    assert wakings(sim) == []
    sim.drive("light", True)
    sim.wait(10_100 / speed)
    assert wakings(sim) == ["light"]


@every_speed
@both_microphones
def test_its_own_buzzer_never_counts_as_sound(sim, speed, rest):
    heard = []

    def echo(hz):
        heard.append(hz)
        sim.sound(bool(hz), hz or 1)

    sim.fit_microphone(rest)
    boot_with(sim, day_hours=24 // speed)
    sim.board.on_tone = echo
    sim.press("feed")
    sim.world.play_tune((880, 300, 0, 50, 1320, 300))
    for _ in range(400):
        sim.wait(5)
        assert not sim.world.sound
    assert heard[-4:] == [880, 0, 1320, 0]
    noise(sim, 50)
    assert sim.world.sound


@every_speed
@pytest.mark.parametrize("hz", [100, 120])
def test_a_flickering_lamp_is_light(sim, speed, hz):
    sleeping(sim, speed)
    sim.drive("light", Pulses(True, hz, 3000))
    sim.wait(11_000 / speed)
    assert wakings(sim) == ["light"]
    sim.wait(4 * MINUTE / speed)
    assert sim.status["state"] == "awake"


@every_speed
def test_chatter_at_dusk_is_one_evening(sim, speed):
    sim.light(True)
    boot_with(sim, day_hours=24 // speed)
    chance = random.Random(speed)
    for index in range(400):
        sim.light(index % 2 == 0)
        sim.wait(chance.uniform(0.1, 95))
        assert sim.world.light
    sim.wait(3 * MINUTE / speed + 200)
    assert names(sim) == ["boot", "screen", "slept"]


def test_sensors_that_are_not_connected_are_dark_and_silent(device):
    boot_with(device, day_hours=1)
    device.wait(9000)
    assert names(device) == ["boot", "screen", "slept"]


def test_sensors_that_are_switched_off_are_dark_and_silent(sim):
    sim.light(True)
    boot_with(sim, day_hours=1, settings={"light_sensor": False, "sound_sensor": False})
    noise(sim, 9000)
    assert names(sim) == ["boot", "screen", "slept"]


def test_a_save_waits_for_the_end_of_a_noise_that_might_wake_it(sim):
    """A flash write hides when an edge came, which would make a clap seem 1.2 s long."""
    sim.flash.before_change = lambda path: sim.stall(1200)
    sleeping(sim, 24)
    sim.wait(5 * MINUTE - 107 - 80)
    saved = sim.read_file("/data/pet.sav")
    noise(sim, 300)
    assert sim.read_file("/data/pet.sav") == saved
    sim.wait(2000)
    assert sim.read_file("/data/pet.sav") != saved
    assert wakings(sim) == []

"""With a clock chip: the time on the pet's screen, the time away, and setting it."""

from datetime import datetime

import pytest

from tama import acts
from tama.pet import diary, tuning
from tama_drivers import ds3231
from tama_host.navigation import go_to, hold_ends, open_screen, skip_to_the_parts
from tests.scenes.test_pet_screen import listed
from tests.support import DAY, HOUR, MINUTE, boot_with, names

MORNING = datetime(2026, 1, 31, 7, 45)
FURNISHED = {"hat": 6, "owned": 0x3F40}
languages = pytest.mark.parametrize("language", ["en", "es"])


def start(sim, when=MORNING, pet=None, language="en", **fields):
    sim.fit_clock(when)
    sim.light(not (pet or {}).get("asleep"))
    fields = {"form": "owl", "settings": {"language": language}} | fields
    return boot_with(sim, {"age_days": 5} | (pet or {}), **fields)


def dial(sim):
    return [row[27:57] for row in sim.screen().text().split()[40:]]


def press(sim, *buttons):
    for button in buttons:
        sim.press(button)


@pytest.mark.parametrize(
    ("hour", "part", "greeting"),
    [
        (5, "morning", "Good morning!"),
        (12, "afternoon", "Good afternoon!"),
        (18, "evening", "Good evening!"),
        (0, "night", "The stars are out!"),
    ],
)
def test_each_part_of_the_day_has_its_sky_and_its_greeting(sim, golden, hour, part, greeting):
    start(sim, MORNING.replace(hour=hour), keeps=FURNISHED).wait(500)
    assert sim.shows(greeting)
    sim.wait(2000)
    golden(f"desk-{part}", sim.screen())


def test_a_room_that_is_dark_by_day_has_its_blind_down(sim, golden):
    start(sim, pet={"asleep": True}).wait(200)
    golden("desk-blind", sim.screen())


def test_it_greets_on_waking_and_on_the_first_visit_only(sim):
    def greets_within(real_ms):
        return sum(sim.wait(250) or sim.shows("Good morning!") for _ in range(real_ms // 250)) > 0

    start(sim, pet={"asleep": True})
    assert not greets_within(3000)
    sim.light(True)
    assert greets_within(16_000)
    for expected in (True, False):
        sim.press("feed")
        assert greets_within(9000) == expected


def test_on_its_last_heart_it_calls_and_does_not_greet(sim):
    start(sim, pet={"hearts": [1, 16 * HOUR]})
    assert not any(sim.wait(250) or sim.shows("Good morning") for _ in range(30))


def test_the_minute_turns_on_time_and_midnight_reads_twelve(sim, golden):
    start(sim, datetime(2026, 1, 1, 23, 59, 50), {"asleep": True}, settings={"clock_hours": 12})
    sim.wait(200)
    before = dial(sim)
    sim.wait(8500)
    assert dial(sim) == before
    sim.wait(3000)
    assert dial(sim) != before
    golden("desk-midnight", sim.screen())


def test_nothing_that_the_pet_wears_or_does_touches_the_time(sim):
    start(sim, keeps=FURNISHED).wait(2500)
    expected, life = dial(sim), sim.world.life
    for place, life.diary.form in enumerate(diary.FORMS):
        life.keeps.hat = place % 8
        sim.scene.actor.form = life.diary.form
        sim.scene.actor.react(listed(sim, acts.USES)[place % 6])
        for _ in range(4):
            sim.wait(490)
            assert dial(sim) == expected


def test_the_grave_and_the_lock_show_it_too(sim, golden):
    start(sim, pet={"hearts": [1, 1]}).wait(6000)
    golden("desk-grave", sim.screen())
    sim.press("reset")
    hold_ends(sim)
    golden("desk-lock", sim.screen())


def test_a_chip_without_the_time_leaves_the_screen_as_with_none(sim):
    def still_parts():
        rows = sim.screen().text().split()
        return [row[:20] for row in rows[8:26]] + rows[40:]

    start(sim).rtc.connected = False
    sim.wait(MINUTE + 2000)
    pulled = still_parts()
    sim.power_off()
    boot_with(sim, {"age_days": 5, "age_ms": MINUTE}, form="owl").wait(1000)
    assert sim.world.parts.rtc is None and still_parts() == pulled
    assert "tama.gfx.dials" not in sim.interpreter.modules


def come_back(sim, real_ms):
    """The lines of the scene."""
    sim.wait(3000)
    sim.power_off()
    sim.wait(real_ms)
    sim.boot()
    lines = []
    while sim.screen_name == "away":
        lines.append(" ".join(sim.texts).replace("\n", " "))
        sim.wait(2500)
    return lines


@pytest.mark.parametrize(
    ("real_ms", "pet", "expected"),
    [
        (HOUR, {}, ["You're back", "I slept and slept", "just fine"]),
        (5 * HOUR, {}, ["You're back", "I slept and slept", "bored"]),
        (9 * HOUR, {}, ["You're back", "a gift", "hungry"]),
        (30 * DAY, {}, ["You're back", "a gift", "last heart"]),
        (DAY, {"hearts": [1, 16 * HOUR]}, ["You're back", "last heart"]),
    ],
)
def test_it_tells_what_happened_and_then_goes_home(sim, real_ms, pet, expected):
    lines = come_back(start(sim, pet=pet), real_ms)
    assert len(lines) == len(expected) and sim.screen_name == "pet"
    assert all(part in line for part, line in zip(expected, lines, strict=True)), lines


def test_it_grows_in_front_of_its_owner_afterwards(sim):
    days, age_ms = divmod(tuning.ADULT_AT_MIN * MINUTE - MINUTE, DAY)
    lines = come_back(start(sim, pet={"age_days": days, "age_ms": age_ms}, form="teen"), HOUR)
    assert "about to grow" in lines[2]
    assert any(sim.wait(250) or sim.shows("Look, I grew!") for _ in range(80))


@languages
def test_a_button_skips_it_and_does_nothing_else(sim, golden, language):
    start(sim, language=language).wait(3000)
    sim.power_off()
    sim.wait(3 * DAY + 4 * HOUR)
    sim.boot()
    golden(f"away-{language}", sim.screen())
    sim.wait(5100)
    golden(f"away-last-heart-{language}", sim.screen())
    before = len(sim.events)
    sim.press("reset", 2500)
    assert (names(sim, before), sim.screen_name) == (["screen"], "pet")


@languages
def test_settings_sets_every_field_and_ages_nothing(sim, golden, language):
    open_screen(start(sim, language=language), "clock")
    golden(f"clock-{language}", sim.screen())
    press(sim, *["feed"] * 8, "play", "speed", "play", "speed", "speed", "play")
    press(sim, "speed", "play", "play", "speed")  # the 31st gives way to February's last
    golden(f"clock-12-{language}", sim.screen())
    sim.press("play")
    assert sim.rtc.time == datetime(2028, 2, 29, 23, 46)
    assert sim.world.settings["clock_hours"] == 12
    sim.press("play")
    assert sim.scene.rows[sim.scene.chosen] == "clock"
    assert come_back(sim, 0) == [] and sim.status["age_s"] < 5 * 86_400 + 60


def test_a_change_of_hour_keeps_the_minutes_and_seconds_running(sim):
    open_screen(start(sim), "clock")
    sim.press("speed")
    sim.wait(40_000)
    press(sim, *["play"] * 5)
    before = sim.rtc.time
    sim.press("play")
    assert abs((sim.rtc.time - before).total_seconds() - 3600) <= 1


def test_back_changes_nothing_and_an_unset_chip_is_set_as_shown(sim):
    open_screen(start(sim, None), "clock")
    press(sim, "speed", "play", "reset", "reset")
    assert (sim.screen_name, sim.world.parts.rtc.trouble) == ("settings", ds3231.LOST)
    press(sim, *["play"] * 7)
    assert sim.rtc.time == datetime(2026, 1, 1, 12)


def test_a_chip_that_is_pulled_out_while_it_is_set_is_named(sim):
    open_screen(start(sim), "clock")
    press(sim, "speed", *["play"] * 5)
    sim.rtc.connected = False
    sim.wait(1100)
    assert sim.shows("It no longer answers")
    sim.press("play")
    assert sim.screen_name == "settings"


def test_without_a_chip_settings_has_no_clock(sim):
    go_to(boot_with(sim), "settings")
    assert "clock" not in sim.scene.rows


@languages
def test_the_wiring_check_names_each_trouble_as_it_comes_and_goes(sim, golden, language):
    open_screen(start(sim, language=language), "wiring")
    skip_to_the_parts(sim)
    rtc = sim.rtc
    for name, change in (
        ("jammed", lambda: setattr(rtc, "jammed", True)),
        ("good", lambda: setattr(rtc, "jammed", False)),
        ("nonsense", rtc.scramble),
        ("lost", rtc.lose_time),
        ("gone", lambda: setattr(rtc, "connected", False)),
    ):
        change()
        sim.wait(1100)
        golden(f"wiring-clock-{name}-{language}", sim.screen())
    sim.press("play")
    assert sim.screen_name == "menu"

import random

import pytest

from tama_host.navigation import menu_screens
from tama_host.replay import film, player, story
from tama_host.replay.film import Film


def play(*lines, film=None):
    timeline = []
    outcome = player.play(story.parse("\n".join(lines)), timeline.append, film)
    return outcome, [" ".join(row.split()) for row in timeline]


def passes(*lines):
    outcome, timeline = play(*lines)
    assert not outcome.failures, "\n".join(timeline)
    assert outcome.met == sum(line.startswith("expect") for line in lines)
    return outcome


def test_expectations_see_the_very_millisecond():
    passes(
        *("wait 179990 ms", "expect state awake", "wait 10 ms", "expect state asleep"),
        *("light on", "wait 10 s", "expect state asleep", "wait 1 ms", "expect state awake"),
    )


@pytest.mark.parametrize("cut", [[], ["wait 1 min", "power off", "wait 3 d", "power on"]])
@pytest.mark.parametrize(("taps", "hours"), [(0, 24), (1, 12), (2, 3), (3, 1)])
def test_waits_are_game_time_at_every_day_length(taps, hours, cut):
    passes(
        *["light on", *["press speed"] * taps, *cut, f"expect day {hours} h", "press feed"],
        # The press lasted 120 real ms, which is 2.9 game seconds at most.
        *("light off", "wait 179900 ms", "expect state awake", "wait 100 ms"),
        *("expect state asleep", "light on", "wait 3 h 55 min", "expect happiness 3"),
        *("wait 2 min", "expect happiness 2"),
    )


def test_many_short_waits_add_up_exactly():
    fastest = ["press speed"] * 3
    start_ms = passes(*fastest).game_ms
    assert passes(*fastest, *["wait 1 ms"] * 240).game_ms - start_ms == 240


def test_waits_follow_a_reset_back_to_the_long_day():
    passes(
        *("press speed", "hold reset 2.1 s", "expect day 24 h"),
        *("wait 179 s", "expect state awake", "wait 1 s", "expect state asleep"),
    )


def test_an_event_inside_a_leap_has_its_own_time():
    _, timeline = play("light on", "wait 5 h 7 min", "light off", "wait 30 h")
    assert "04:00:00 happiness down, energy down 3 2 75 % awake" in timeline
    assert "05:10:00 fell asleep 3 2 75 % asleep" in timeline


def test_the_clock_runs_on_through_a_new_pet_and_a_power_cut():
    _, timeline = play("wait 2 d", "press reset", "wait 1 h", "power off", "wait 1 h", "power on")
    assert "2d 00:03:00 fell asleep 3 3 100 % asleep" in timeline
    assert timeline[-1].startswith("2d 02:00:00 screen: pet")


def test_every_failure_is_reported_and_nothing_is_known_without_power():
    outcome, _ = play("expect health 1", "expect health 3", "power off", "expect health 3")
    assert outcome.met == 1
    assert outcome.failures == [
        "line 1: expect health 1, but it is 3",
        "line 4: expect health 3, but the power is off",
    ]


def test_the_room_outlasts_a_power_cut_and_switches_may_repeat():
    passes(
        *("power on", "power off", "power off", "sound on", "press feed", "power on"),
        *("wait 1 h", "expect state awake"),
    )


def test_a_film_changes_nothing_and_stays_short(monkeypatch):
    monkeypatch.setattr(film, "MAX_FRAMES", 50)
    lines = ["sound on", "wait 2 h", "sound off", "wait 1 h", "power off", "wait 1 s", "power on"]
    recording = Film()
    assert play(*lines * 2, film=recording) == play(*lines * 2)
    assert 25 <= len(recording.frames) <= 50


@pytest.mark.parametrize("taps", [0, 3])
def test_at_keeps_to_the_clock_whatever_the_presses_took(taps):
    _, timeline = play(*["press speed"] * taps, "hold feed 5 s", "at 7:30", "light on")
    assert f"07:30 23:30:00 {taps + 3} light on" in timeline


def test_a_story_is_classic_until_it_says_otherwise():
    passes(
        *("expect pace classic", "pace classic", "expect pace classic", "open settings"),
        *("press feed", "pace relaxed", "expect pace relaxed", "expect screen pet"),
        *("at 15:59", "expect happiness 3", "at 16:00", "expect happiness 2"),
        *("power off", "power on", "expect pace relaxed", "pace classic", "expect pace classic"),
    )


def test_the_sitter_stops_the_pets_clock_and_not_the_storys():
    _, timeline = play(
        *("light on", "sitter off", "sitter on", "sitter on", "wait 3 d", "power off", "power on"),
        *("expect sitter on", "sitter off", "expect sitter off", "expect screen pet", "wait 5 h"),
    )
    assert not [row for row in timeline if "FAILED" in row]
    assert sum("the sitter came" in row or "the sitter left" in row for row in timeline) == 2
    assert timeline[-1].startswith("3d 04:00:0") and "happiness down" in timeline[-1]


@pytest.mark.parametrize("screen", ["menu", *menu_screens()])
def test_open_finds_its_way_from_deep_inside_any_screen(screen):
    chance, lines = random.Random(screen), []
    for depth in (0, 2, 9):
        lines += [f"open {screen}", f"expect screen {screen}"]
        for _ in range(depth):
            lines += [f"press {chance.choice(['play', 'play', 'play', 'speed'])}", "wait 500 ms"]
        lines += ["open pet", "expect screen pet", "expect sitter off"]
    outcome = passes(*lines)
    assert "reset" not in [event["event"] for _, event in outcome.events]


def test_a_step_that_cannot_be_done_says_why_and_spares_the_grave():
    outcome, _ = play(
        *("wait 3 d", "open status", "sitter on", "open settings", "open memorial"),
        *("expect screen memorial", "expect state dead", "power off", "pace relaxed"),
    )
    assert outcome.failures == [
        "line 2: open status, but status is not in the menu while the pet is dead",
        "line 3: sitter on, but sitter is not in the menu while the pet is dead",
        "line 9: pace relaxed, but the power is off",
    ]

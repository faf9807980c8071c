"""The example routines keep a pet for a month. For speed, these play them on the rules alone."""

import pytest

from tama.pet.life import Life
from tama_host.replay import library, story
from tama_host.replay.story import At, Pace, Press, Switch, Wait
from tests.support import DAY


def days_lived(name, times, old="", new=""):
    text = library.EXAMPLES[name].read_text(encoding="utf-8")
    assert old in text
    life, now_ms = Life(lambda event, extra: None), 0
    for step in story.parse(f"repeat {times}\n{text.replace(old, new)}\nend"):
        wait_ms = 0
        match step.action:
            case Wait(game_ms):
                wait_ms = int(game_ms)
            case At(game_ms):
                wait_ms = game_ms - now_ms
            case Press(button):
                {"feed": life.feed, "play": life.play}[button]()
            case Pace(pace):
                life.set_pace(pace)
            case Switch(what, on):
                {"light": life.pet.set_light, "sitter": life.set_sitter}[what](on)
                life.report()
        life.advance(wait_ms)
        if not life.pet.alive:
            break
        now_ms += wait_ms
    return now_ms / DAY


@pytest.mark.parametrize(
    ("name", "times"),
    [("good-day", 30), ("four-visits", 5), ("school-week", 5), ("working-week", 5)],
)
def test_a_routine_keeps_the_pet_for_a_month(name, times):
    assert days_lived(name, times) >= 30


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("good-day", "at 23:00\npress feed\npress play", "at 23:00"),
        ("four-visits", "at 19:00\n  press feed\n  press play", ""),
        ("four-visits", "pace relaxed", ""),
        ("working-week", "\nsitter on", ""),
    ],
)
def test_with_less_care_it_dies(name, old, new):
    assert days_lived(name, 30, old, new) < 14

"""The pet explains what went wrong, gives its first day's tips, and its grave tells the truth."""

import pytest

from tama.pet import diary, nights
from tama_host.navigation import go_to, open_screen
from tests.scenes.test_pet_screen import start
from tests.support import HOUR, MINUTE, boot_with, names, power_cycle, state

TOLD_TIPS = {"told": 15}
TIPS = ["dark", "quiet", "menu", "peekaboo"]


def said(sim):
    return [event["about"] for event in sim.events if event["event"] == "said"]


def visit(sim, seconds=30):
    """Feed it, play, and watch until it has no more to say. Returns all the text on the way."""
    sim.press("feed")
    sim.press("play")
    texts = set()
    for _ in range(seconds):
        sim.wait(1000)
        texts.update(sim.texts)
        if not sim.scene._meeting.begun:
            break
    return " | ".join(texts)


def hatch(sim, **fields):
    sim.light(True)
    sim.fit_microphone(True)
    boot_with(sim, pace="relaxed", **fields)


def until(sim, hour):
    """Of the pet's life, which begins at 8:00."""
    pet = sim.world.life.pet
    sim.fast_forward(max(0, round(hour * HOUR) - pet.age_min() * MINUTE))


def day(sim, number, night):
    """Four full visits and a night. Returns the text of the morning's visit."""
    texts = []
    for hour in (0, 5, 11, 14):
        until(sim, 24 * number + hour)
        texts.append(visit(sim))
    sim.light(night == "light")
    if night == "woke":
        until(sim, 24 * number + 15)
        sim.sound(True)
        sim.wait(15_000)
        sim.sound(False)
    if night == "sound":
        sim.drive("sound", False)  # a steady level is far quicker to simulate than pulses
        sim.world.settings["sound_rest"] = "high"
        sim.world.settings_changed = True
    until(sim, 24 * number + 23)
    sim.fit_microphone(True)
    sim.light(True)
    return texts[0]


def last_night(sim):
    open_screen(sim, "status")
    for _ in range(3):
        sim.press("feed")
    texts = " | ".join(sim.texts)
    go_to(sim, "pet")
    return texts


@pytest.mark.parametrize(
    ("night", "complaint", "status", "grave"),
    [
        ("woke", "A noise woke me", "A noise woke it", "It needed quiet sleep"),
        ("light", "Too bright to sleep", "Too bright to sleep", "It needed dark nights"),
        ("sound", "Too noisy to sleep", "Too noisy to sleep", "It needed quiet sleep"),
    ],
)
def test_a_bad_night_is_told_in_the_morning_in_status_and_at_the_grave(
    sim, night, complaint, status, grave
):
    hatch(sim, keeps=TOLD_TIPS)
    day(sim, 0, night)
    assert said(sim) == [] and status in last_night(sim)
    morning = day(sim, 1, night)
    assert complaint in morning and "That hurts my health" in morning
    assert said(sim) == [night]
    assert not sim.world.life.pet.alive
    sim.wait(6000)
    seen = set()
    for _ in range(6):
        sim.wait(1000)
        seen.update(sim.texts)
    assert grave in seen
    sim.press("reset")
    assert sim.world.life.keeps.told == 16 << nights.TROUBLES.index(night)  # advice comes next


@pytest.mark.parametrize(
    ("night", "advice"), [("woke", "turn Microphone off"), ("light", "No night light")]
)
def test_the_second_time_it_says_what_would_help_even_after_a_power_cut(sim, night, advice):
    hatch(sim, keeps=TOLD_TIPS)
    day(sim, 0, night)
    assert advice not in visit(sim)
    sim.wait(2000)
    power_cycle(sim)
    pet = sim.world.life.pet
    pet.hearts.step = pet.hearts.left = 10**10  # so that it lives to tell
    pet.hearts.shown = 3
    day(sim, 1, night)
    assert advice in visit(sim)
    assert [event["advice"] for event in sim.events if "advice" in event] == [False, True]


def test_good_nights_bring_no_complaint_and_the_first_day_brings_each_tip_once(sim):
    hatch(sim)
    assert "No sleep yet" in last_night(sim)
    day(sim, 0, "good")
    assert said(sim) == TIPS
    power_cycle(sim)
    day(sim, 1, "good")
    visit(sim)
    assert said(sim) == TIPS
    assert "Slept well" in last_night(sim)


def test_with_few_visits_the_tips_still_come_on_the_first_day(sim):
    start(sim, {"age_ms": 13 * HOUR})
    visit(sim, 40)
    assert said(sim) == TIPS


def test_no_tip_is_about_a_sensor_that_is_off(sim):
    start(sim, {"age_ms": 13 * HOUR}, settings={"light_sensor": False, "sound_sensor": False})
    visit(sim)
    assert said(sim) == ["menu"]


def test_a_complaint_that_is_pressed_away_comes_back(sim):
    log = [16 * (name in ("woke", "unsaid")) for name in diary.LOGGED]
    start(sim, log=log, keeps=TOLD_TIPS).press("feed")
    sim.wait(3000)
    assert sim.shows("A noise woke me")
    assert "A noise woke me" in visit(sim)
    assert "A noise woke me" not in visit(sim)


@pytest.mark.parametrize("lit", [True, False])
def test_the_grave_of_a_pet_that_was_never_fed_asks_for_meals(sim, lit):
    sim.light(lit)
    sim.boot()
    sim.fast_forward(24 * HOUR)
    sim.wait(6000)
    assert "died" in names(sim)
    assert sim.interpreter.load("tama.gfx.assets").get(sim.scene._view.advice) == (
        b"It needed more meals"
    )


def test_a_save_of_the_last_release_has_no_bad_night_to_tell(sim):
    old = state({"age_days": 5}, form="star")
    del old["log"], old["keeps"]["told"]
    sim.light(True)
    sim.boot()
    sim.world.restore(old)
    visit(sim)
    assert said(sim) == []


def test_a_tap_of_reset_warns_of_a_loss(sim):
    start(sim).press("reset")
    assert sim.shows("Hold 2 s and I'm gone")
    sim.wait(2500)
    assert sim.shows("You would start over")

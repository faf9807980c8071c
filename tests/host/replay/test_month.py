"""A month of ordinary care and play, through the whole firmware and by its buttons."""

from collections import defaultdict
from itertools import pairwise

import pytest

from tama import savefile
from tama.pet.diary import ADULTS
from tama.pet.shop import PRICES
from tama_host.board import readable
from tama_host.errors import UserError
from tama_host.replay import library, player, story
from tests.support import DAY, state

NEWS = ("found", "grew", "birthday", "sprout", "stocked")


@pytest.mark.long
def test_two_months_bring_something_new_nearly_every_day():
    outcome = player.play(story.load(library.find("month")), lambda row: None)
    assert not outcome.failures
    # A line in the first second of a day belongs to the one that it ends.
    dated = [(max(0, game_ms - 1000) // DAY + 1, event) for game_ms, event in outcome.events]
    check_the_first_month([(day, event) for day, event in dated if day <= 30])

    wishes = [(day, event) for day, event in dated if event["event"] == "wish"]
    made = [(day, event["wish"]) for day, event in wishes if not event["granted"]]
    assert [day for day, _ in made] == list(range(1, 61))
    assert all(one[1] != other[1] for one, other in pairwise(made))
    granted = {day for day, event in wishes if event["granted"]}
    assert {day for day, name in made if day > 30 and name != "night"} <= granted
    # Only news counts here, and no birthday but the first: a wish's new wording would be too easy.
    first_seen = {}
    for day, event in dated:
        if event["event"] in NEWS:
            what = "birthday" if event["event"] == "birthday" else readable.happening(event)
            first_seen.setdefault(what, day)
    assert {(day - 1) // 7 for day in first_seen.values()} == set(range(9))


def check_the_first_month(dated):
    days = defaultdict(list)
    for day, event in dated:
        days["dance" if "dance" in event else event["event"]].append(day)
    others = {
        day for kind in ("grew", "bought", "birthday", "sprout", "dance") for day in days[kind]
    }
    assert len(others) >= 12
    assert len(others | set(days["found"])) >= 24
    assert len(days["bought"]) == len(PRICES)
    assert days["bought"][0] == 1
    assert 25 <= days["bought"][-1] <= 30


def test_the_adults_story_expects_every_one():
    steps = story.load(library.find("adults"))
    forms = [step.action.value for step in steps if isinstance(step.action, story.Expect)]
    assert forms == list(ADULTS)


def failures(text):
    return player.play(story.parse(text), lambda row: None).failures


def test_buying_and_wearing_by_the_buttons():
    assert not failures(
        """
        light on
        buy something
        expect goods 0
        win numbers 10
        expect coins 30
        buy bow
        expect hat bow
        buy something
        expect hat cap
        expect coins 0
        wear bow
        expect hat bow
        wear nothing
        expect hat nothing
        expect goods 1 or more
        """
    )


def test_planting_by_the_buttons():
    teller = player.Player(lambda row: None)
    teller.sim.write_file(savefile.SAVE, savefile.encode(state({"age_days": 20}, form="owl")))
    outcome = teller.play(story.parse("expect sprout seed\nplant\nexpect form baby"))
    teller.sim.power_off()
    assert (outcome.met, outcome.failures) == (2, [])


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("buy crown", f"it costs {PRICES[5]} and you have 0"),
        ("press feed\nbuy cap\nbuy cap", "you have the cap already"),
        ("buy cookie", "it costs 4 and you have 0"),
        ("buy pizza", "the shop does not have the pizza yet"),
        ("wear cap", "you have not bought the cap"),
        ("plant", "there is no seed"),
        ("expect coins 1 or more", "it is 0"),
        ("press feed\nexpect coins 9", "it is 10"),
        ("power off\nwin numbers", "the power is off"),
        ("wait 2 d\nwin numbers", "numbers is not in the menu while the pet is dead"),
    ],
)
def test_a_step_that_cannot_be_done_says_why(text, truth):
    [failure] = failures(text)
    assert failure.endswith(f"but {truth}")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("win numbres", "did you mean 'numbers'"),
        ("win duet 101", "limit of 100"),
        ("win office 1.5", "not a number of wins"),
        ("buy fishbowl", "did you mean 'fish bowl'"),
        ("grant twice", "stands alone"),
        ("wear rug", "is not a hat"),
        ("expect keepsakes 25", "use 0 to 24"),
        ("expect form dragon", "is not a form"),
    ],
)
def test_a_mistake_gets_advice(text, advice):
    with pytest.raises(UserError, match=advice):
        story.parse(text)

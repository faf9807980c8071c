"""The wish of the day."""

import itertools
import random

import pytest

from tama import savefile
from tama.pet import shop, treats
from tama.pet.keeps import WISH_COINS, WISHES
from tama_host.replay import errands
from tests.scenes.test_pet_screen import part, start, watch
from tests.scenes.test_pet_talk import visit
from tests.support import HOUR, MINUTE, names, power_cycle, state


def wishes(sim):
    return [(event["wish"], event["granted"]) for event in sim.events if event["event"] == "wish"]


def paid(sim):
    return [event["earned"] for event in sim.events if event.get("reason") == "wish"]


def about_to_wish(sim, name, **keeps):
    keeps = {"wish": (WISHES.index(name) - 1) % len(WISHES) * 16, "heard": 1} | keeps
    start(sim, {"age_days": 5}, form="star", pace="relaxed", keeps=keeps)
    return sim.world.life.keeps


@pytest.mark.parametrize("name", WISHES)
def test_each_wish_is_told_granted_paid_and_thanked_for_once(sim, name):
    about_to_wish(sim, name, coins=30)
    assert "I wish" in visit(sim)
    assert wishes(sim) == [(name, False)]
    sim.wait(2000)
    power_cycle(sim)
    if name == "night":
        sim.light(False)
        sim.fast_forward(9 * HOUR + 5 * MINUTE)
        assert "My wish came true!" in visit(sim)
    else:
        errands.grant(sim)
        assert any(watch(sim, 4000, lambda sim: sim.shows("My wish came true!"), 500))
        sim.wait(6000)
    assert "ish" not in visit(sim)
    assert wishes(sim) == [(name, False), (name, True)]
    assert paid(sim) == [WISH_COINS]


def test_peekaboo_works_while_the_card_still_asks_for_it(sim):
    about_to_wish(sim, "peekaboo")
    sim.press("feed")
    sim.wait(7000)
    assert sim.shows("Cover my light sensor")
    sim.light(False)
    sim.wait(2500)
    sim.light(True)
    sim.wait(200)
    assert sim.shows("Peekaboo!") and paid(sim) == [WISH_COINS]


def test_a_usual_night_is_not_an_early_one(sim):
    about_to_wish(sim, "night")
    visit(sim)
    sim.light(False)
    sim.fast_forward(9 * HOUR)
    assert paid(sim) == []


def test_another_hat_or_game_does_not_grant_it(sim):
    keeps = about_to_wish(sim, "hat", owned=3, hat=1)
    visit(sim)
    life = sim.world.life
    shop.wear(life, -1)
    shop.wear(life, 1)
    life.earn(1, "numbers")
    assert (keeps.wish & 15, paid(sim)) == (0, [])


def test_a_later_visit_reminds_in_a_caption_and_ignoring_it_costs_nothing(sim):
    keeps = about_to_wish(sim, "numbers")
    visit(sim)
    assert "I wish for Numbers!" in visit(sim) and not sim.scene._meeting.card
    life = sim.world.life
    before = life.pet.to_state(), keeps.coins
    keeps.days += 1
    part(sim, "wishes").make(sim.world)
    assert (life.pet.to_state(), keeps.coins) == before
    sim.wait(1000)
    assert wishes(sim) == [("numbers", False), ("hat", False)]


def test_it_asks_only_for_what_parts_and_purse_allow_and_never_twice_running(sim):
    keeps, world, dice = about_to_wish(sim, "treat"), sim.world, random.Random(1)
    world.life.announce = lambda event, extra: None
    made = []
    for keeps.days in range(1, 600):
        keeps.coins, keeps.owned = dice.choice((0, 5, 30, 99)), dice.choice((0, 0, 1, 0x3FFF))
        keeps.hat, keeps.treats = dice.choice((-1, 0)) if keeps.owned else -1, dice.randint(4, 9)
        light, lit, sound, heard, wired = (dice.random() < 0.7 for _ in range(5))
        world.settings |= {"light_sensor": light, "sound_sensor": sound}
        world.lit_once, keeps.heard = lit, int(heard)
        world.parts.has = lambda wire, wired=wired: wired
        part(sim, "wishes").make(world)
        name, thing = WISHES[keeps.wish >> 4], keeps.wish & 15
        made.append(name)
        if name == "treat":
            assert thing < keeps.treats and treats.PRICES[thing] <= keeps.coins
        elif name == "hat":
            assert thing != keeps.hat
            assert keeps.owned >> thing & 1 or shop.PRICES[thing] <= keeps.coins
        assert name != "peekaboo" or (light and lit and wired)
        assert name != "dance" or (sound and heard and wired)
    assert set(made) == set(WISHES)
    assert all(a != b for a, b in itertools.pairwise(made))


def test_a_wish_that_the_room_grants_spends_no_news_on_nobody(sim):
    keeps = about_to_wish(sim, "dance")
    visit(sim)
    keeps.news.append(("birthday", 7))
    sim.sound(True)
    sim.wait(20_000)
    assert paid(sim) == [WISH_COINS] and keeps.news


def test_a_new_pet_neither_inherits_the_wish_nor_gets_a_second_that_day(sim):
    keeps = about_to_wish(sim, "numbers")
    visit(sim)
    sim.press("reset", 2200)
    sim.wait(4000)
    visit(sim)
    assert (keeps.hope, len(wishes(sim))) == (0, 1)


@pytest.mark.parametrize(("days", "stock"), [(27, 4), (28, 5), (500, 5)])
def test_from_the_fifth_week_the_shop_gains_treats_one_at_a_time(sim, days, stock):
    start(sim, {"age_days": days}, form="star")
    assert ("Watermelon" in visit(sim)) == ("stocked" in names(sim)) == (stock == 5)
    assert sim.world.life.keeps.treats == stock


def test_a_save_may_hold_only_a_wish_that_there_is():
    def fits(wish):
        try:
            savefile.check(state(keeps={"wish": wish}))
        except savefile.DamagedSave:
            return False
        return True

    things = {"treat": len(treats.PRICES), "hat": shop.HATS}
    assert [wish for wish in range(-1, 200) if fits(wish)] == [
        16 * kind + thing
        for kind, name in enumerate(WISHES)
        for thing in range(things.get(name, 1))
    ]

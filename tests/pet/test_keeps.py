"""Keepsakes, coins, adults, birthdays and the seed, on the rules alone."""

import random

import pytest

from tama import savefile
from tama.pet import Pet, shop
from tama.pet.diary import ADULTS, FAVOURITES, FORMS
from tama.pet.keeps import KEEPSAKES, SAVED
from tama.pet.life import Life
from tests.support import DAY, HOUR, MINUTE, state


class Watched(Life):
    def __init__(self, saved=None):
        self.told = []
        super().__init__(lambda *line: self.told.append((*line, self.pet.age_min())))
        if saved:
            self.restore(savefile.decode(savefile.encode(saved)))
        else:
            self.set_pace("relaxed")

    def reopened(self):
        return Watched(state() | self.to_state())

    def lines(self, name):
        return [(age_min, extra) for event, extra, age_min in self.told if event == name]

    def care(self, days, night_hours=9):
        """A visit in every lit hour, then a dark night."""
        for _ in range(days):
            self.pet.set_light(True)
            self.report()
            for _ in range(24 - night_hours):
                self.feed()
                self.play()
                self.advance(HOUR)
            self.pet.set_light(False)
            self.report()
            self.advance(night_hours * HOUR)
        assert self.pet.alive
        return self


def test_six_whole_hours_of_sleep_bring_a_keepsake_even_in_naps():
    life = Watched()
    for _ in range(2):
        life.feed()
        life.advance(3 * MINUTE + 3 * HOUR - 1)
        assert not life.keeps.found
        life.advance(1)
    [(_, extra)] = life.lines("found")
    assert life.keeps.found == 1 << extra["keepsake"]
    assert life.keeps.news == [("found", extra["keepsake"])]


def test_one_keepsake_a_day_until_none_is_missing():
    life = Watched()
    for _ in range(26 * 6):  # in the dark, so it sleeps nearly all day
        life.feed()
        life.play()
        life.advance(4 * HOUR)
    found = life.lines("found")
    assert [age_min // 1440 for age_min, _ in found] == list(range(KEEPSAKES))
    assert sorted(extra["keepsake"] for _, extra in found) == list(range(KEEPSAKES))


def test_a_day_pays_one_visit_and_one_dream_however_many_pets_it_sees():
    life = Watched()
    for _ in range(4):
        life.feed()
        life.advance(7 * HOUR)
        life.reset()
        life = life.reopened()
        assert life.keeps.coins == 10
    assert life.keeps.found.bit_count() == 1
    life.play()
    assert life.keeps.coins == 20


def test_no_visit_is_paid_at_the_sitter_s_or_the_grave():
    life = Watched()
    life.set_sitter(True)
    life.feed()
    life.set_sitter(False)
    life.advance(3 * DAY)
    life.feed()
    assert (life.pet.alive, life.keeps.coins) == (False, 0)


@pytest.mark.parametrize("coins", [-1, 1.5, "3", None, True])
def test_a_bad_payment_is_refused_by_name(coins):
    with pytest.raises(ValueError, match="whole number"):
        Watched().earn(coins, "dice")


def test_a_fortune_still_saves():
    life = Watched()
    for _ in range(2):
        life.earn(10**30, "numbers")
    assert life.reopened().keeps.coins == 9999


def test_buying_and_wearing():
    life = Watched()
    life.earn(shop.PRICES[0] + shop.PRICES[8] - 1, "dice")
    assert shop.buy(life, 0)
    assert not any(shop.buy(life, good) for good in (0, 8, -1, len(shop.PRICES)))
    life.earn(1, "dice")
    assert shop.buy(life, 8)
    assert (life.keeps.coins, life.keeps.owned, life.keeps.hat) == (0, 0x101, 0)
    for hat, worn in ((1, -1), (0, 0), (8, -1)):
        shop.wear(life, hat)
        assert life.reopened().keeps.hat == worn


def test_the_tables_agree():
    most = dict(SAVED)
    assert most["owned"] == 2 ** len(shop.PRICES) - 1
    assert most["met"] == 2 ** len(FORMS) - 1
    assert most["found"] == 2**KEEPSAKES - 1
    assert most["hat"] == shop.HATS - 1
    assert len(set(FAVOURITES) & set(range(len(shop.PRICES)))) == len(ADULTS)


@pytest.mark.parametrize(
    ("duets", "numbers", "office", "night_hours", "adult"),
    [
        (9, 29, 29, 12, "star"),
        (10, 0, 0, 9, "bard"),
        (0, 30, 0, 9, "sage"),
        (10, 30, 31, 9, "chief"),
        (0, 0, 0, 13, "cloud"),
        (10, 30, 30, 13, "comet"),
    ],
)
def test_habits_shape_the_adult_and_the_teen_leans_to_it(
    duets, numbers, office, night_hours, adult
):
    life = Watched()
    life.earn(numbers, "numbers")
    life.earn(office, "office")
    life.earn(99, "dice")
    for _ in range(duets):
        life.duet()
    life = life.care(2, night_hours).reopened()
    assert (life.diary.form, life.diary.adult()) == ("teen", adult)
    life.care(1, night_hours)
    life.earn(500, "numbers")
    assert life.care(1).diary.form == adult
    assert life.keeps.met == 0b111 | 1 << FORMS.index(adult)


def test_dances_come_with_duets():
    life = Watched()
    assert [count for count in range(1, 100) if life.duet()] == [3, 15, 35, 60]
    assert [extra["dance"] for _, extra in life.lines("duet") if extra] == [0, 1, 2, 3]


def test_birthdays_and_the_sprout():
    life = Watched().care(91)
    birthdays = [(days * 1440, {"days": days}) for days in (7, 14, 30, 60, 90)]
    assert life.lines("birthday") == birthdays
    stages = [(age_min / 1440, extra["stage"]) for age_min, extra in life.lines("sprout")]
    assert stages == [(10, 1), (16, 2), (20, 3)]
    assert life.keeps.news.count(("seed", 0)) == 1


def test_planting_retires_the_parent_and_its_heir_takes_after_it():
    life = Watched().care(19)
    assert not life.plant()
    life = life.care(1).reopened()
    shop.buy(life, 0)
    life.next_speed()
    kept = life.to_state()["keeps"]
    assert life.plant()
    life = life.reopened()
    assert life.memorial == [{"name": "Pipo", "age_min": 28800, "form": "star", "cause": "retired"}]
    assert (life.diary.form, life.diary.parent, life.diary.sprout) == ("baby", "star", 0)
    assert (life.replaced, life.clock.day_hours, life.to_state()["keeps"]) == (None, 24, kept)
    assert {kind for kind, _ in life.keeps.news} == {"found"}

    life.reset()
    assert life.diary.parent == ""
    life.call_back()
    assert life.diary.parent == "star"


def test_the_dead_plant_nothing():
    life = Watched().care(20)
    life.advance(3 * DAY)
    assert not life.plant()
    assert ("seed", 0) not in life.keeps.news


def old_save(records, **pet):
    saved = state(pet, form="owl", records=records)
    for name in ("keeps", "news", "habits", "hours", "parent"):
        del saved[name]
    return saved


def test_an_older_save_joins_in_and_is_paid_once():
    saved = old_save({"numbers": {"best_round": 12}, "office": {"stars": {"1-1": 3, "1-2": 1}}})
    saved["pet"]["age_days"] = 25
    saved["memorial"] = [{"name": "Ada", "age_min": 9000, "form": "wild", "cause": "sad"}]
    life = Watched(saved)
    for each in (life, Watched(saved | life.to_state())):
        assert (each.diary.form, each.diary.sprout, each.keeps.coins) == ("owl", 3, 42)
        assert each.keeps.news == [("coins", 42), ("seed", 0)]
        assert each.keeps.met == 0b110111
    life.care(2)
    paid = [(extra["reason"], extra["earned"]) for _, extra in life.lines("coins")]
    assert paid == [("records", 42), ("visit", 10), ("visit", 10)]


@pytest.mark.parametrize(
    "junk", [None, 7, "x", [1], {"best_round": "9", "stars": {"a": 4, "b": []}}]
)
def test_records_that_make_no_sense_pay_nothing(junk):
    keeps = Watched(old_save({"numbers": junk, "office": junk})).keeps
    assert (keeps.coins, keeps.news) == (0, [])


@pytest.mark.parametrize("seed", range(4))
def test_steps_and_power_cuts_change_nothing_and_the_gauges_follow_the_plain_rules(seed):
    dice = random.Random(seed)
    whole, cut, plain = Watched(), Watched(), Pet("relaxed")
    for _ in range(130):
        wait_ms = dice.randrange(HOUR, 7 * HOUR)
        for each in (whole, cut, plain):
            each.feed()
            each.play()
        whole.advance(wait_ms)
        plain.advance(wait_ms)
        while wait_ms:
            step_ms = min(wait_ms, dice.choice([1, 999, 20 * MINUTE, HOUR, 2 * HOUR]))
            cut.advance(step_ms)
            wait_ms -= step_ms
            if dice.random() < 0.1:
                cut = cut.reopened()
        assert whole.to_state() == cut.to_state()
        assert whole.pet.to_state() == plain.to_state()
    assert whole.keeps.found and whole.lines("birthday")

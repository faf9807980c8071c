"""What the games pay, on their result pages and on the flash."""

import pytest

from tama.games import office
from tama_host.navigation import open_screen
from tests.scenes.numbers import player as numbers
from tests.scenes.office import support
from tests.support import power_cycle, saved


def paid(sim, reason):
    return [e["earned"] for e in sim.events if e["event"] == "coins" and e["reason"] == reason]


@pytest.mark.parametrize(
    ("best", "right", "coins"), [(1, True, [2]), (9, True, [1]), (1, False, [])]
)
def test_a_round_of_numbers(sim, best, right, coins):
    numbers.open_game(sim, {"round": 1, "score": 0, "best_round": best})
    numbers.start_round(sim)
    numbers.pick(sim, right)
    assert paid(sim, "numbers") == coins
    assert saved(sim)["keeps"]["coins"] == 10 + sum(coins)


@pytest.mark.parametrize(("stars", "coins"), [(0, 20), (2, 10), (3, 5)])
def test_a_project_in_office_pays_once(sim, stars, coins):
    job = support.job_in("1-1")
    job.hours = job.level.days * office.DAY_HOURS - 1
    support.open_office(sim, {"job": support.record.pack(job), "stars": {"1-1": stars}})
    sim.press("play")
    support.do(sim, office.WORK)
    support.read_on(sim)
    assert "+" in sim.texts and sim.scene.coins == coins
    sim.wait(2000)
    power_cycle(sim)
    assert paid(sim, "office") == [coins]
    assert sim.world.life.keeps.coins == 10 + coins


def test_mashing_play_in_office_pays_nothing(sim):
    support.open_office(sim)
    endings = 0
    while endings < 2:
        sim.press("play")
        endings += support.page(sim) == "Result"
    assert paid(sim, "office") == []


def test_replays_in_office_pay_little_after_three_in_a_day(sim):
    def win():
        sim.scene.record["job"] = support.record.pack(support.job_in("1-1", hours=15))
        sim.scene.go(sim.scene.page.project.level)
        sim.wait(1000)
        support.do(sim, office.WORK)
        support.read_on(sim)
        sim.press("play")
        sim.press("feed")

    support.open_office(sim, {"stars": {"1-1": 3}})
    sim.press("feed")
    for _ in range(3):
        win()
    sim.wait(2000)
    power_cycle(sim)
    open_screen(sim, "office")
    sim.press("feed")
    win()
    sim.world.life.pet.age_days += 1
    win()
    assert paid(sim, "office") == [5, 5, 5, 1, 5]

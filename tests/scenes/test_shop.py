"""The shop's screen."""

import pytest

from tama.pet import diary, shop, treats
from tama_host.navigation import open_screen
from tests.support import boot_with, names, power_cycle


def press(sim, buttons):
    for button in buttons.split():
        sim.press(button)


def enter(sim, language="en", form="star", **keeps):
    sim.light(True)
    boot_with(sim, {"age_days": 5}, form=form, settings={"language": language}, keeps=keeps)
    open_screen(sim, "shop")
    return sim.world.life.keeps


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_hat_is_tried_bought_taken_off_and_put_on(sim, golden, language):
    keeps = enter(sim, language, coins=shop.PRICES[0] + 3)
    for page, buttons, hat in (
        ("offer", "", -1),
        ("question", "play", -1),
        ("worn", "speed play", 0),
        ("off", "play", -1),
        ("short", "play" + " speed" * 13, 0),
        ("advice", "play", 0),
    ):
        press(sim, buttons)
        golden(f"shop-{page}-{language}", sim.screen())
        assert keeps.hat == hat
    sim.wait(2500)
    power_cycle(sim)
    keeps = sim.world.life.keeps
    assert (keeps.coins, keeps.owned, keeps.hat) == (3, 1, 0)


@pytest.mark.parametrize("language", ["en", "es"])
def test_everything_can_be_bought_once(sim, golden, language):
    keeps = enter(sim, language, "chief", coins=9999)
    for good in range(len(shop.PRICES)):
        press(sim, "play speed play")
        if good == shop.HATS:
            sim.press("play")
            golden(f"shop-room-{language}", sim.screen())
        sim.press("speed")
    assert (keeps.coins, keeps.owned) == (9999 - sum(shop.PRICES), (1 << len(shop.PRICES)) - 1)


@pytest.mark.parametrize(
    "buttons", ["play play play play", "play speed reset play play", "play speed feed play"]
)
def test_a_slip_buys_nothing(sim, buttons):
    keeps = enter(sim, coins=500)
    press(sim, buttons)
    sim.press("play", 3000)
    assert (keeps.coins, keeps.owned, sim.screen_name) == (500, 0, "shop")


def test_trying_on_changes_nothing_and_one_coin_short_is_too_few(sim):
    keeps = enter(sim, coins=shop.PRICES[0] - 1, owned=4, hat=2)
    sim.press("play")
    assert sim.shows("To earn coins")
    press(sim, "speed play reset speed reset")
    assert (keeps.hat, sim.screen_name) == (2, "menu") and "bought" not in names(sim)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_treat_is_bought_again_and_again_and_changes_no_gauge(sim, golden, language):
    keeps = enter(sim, language, coins=2 * treats.PRICES[3] + 1)
    pet = sim.world.life.pet
    pet.hearts.shown = pet.faces.shown = pet.battery.shown = 2
    sim.press("feed")
    for _ in range(2):
        press(sim, "play speed play play")
        sim.wait(2500)
        golden(f"shop-feast-{language}", sim.screen())
        sim.wait(5000)
    press(sim, "play speed play")
    assert (keeps.coins, keeps.owned, names(sim).count("treat")) == (1, 0, 2)
    assert (pet.health, pet.happiness, pet.energy, pet.feed_wait_ms) == (2, 2, 50, 0)


@pytest.mark.parametrize("form", ["child", *diary.ADULTS])
def test_each_adult_has_one_favourite_among_the_first_treats(sim, form):
    keeps = enter(sim, form=form, coins=99)
    loved = 0
    for _ in range(keeps.treats):
        press(sim, "feed play speed play")
        sim.wait(5000)
        loved += sim.shows("My favourite!")
        sim.press("reset")
    assert loved == (form != "child")


def test_only_the_treats_in_stock_are_for_sale(sim):
    enter(sim, coins=99)
    life = sim.world.life
    assert [treats.buy(life, treat) for treat in (-1, 3, 4)] == [False, True, False]

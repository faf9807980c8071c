"""The menu's groups."""

import pytest

from tama_host.navigation import go_to, menu_screens, open_screen, point_at
from tests.support import boot_with, names


def pointed(sim):
    return sim.interpreter.load("tama.gfx.assets").get(sim.scene.rows[sim.scene.chosen][1]).decode()


def walk(sim, *buttons):
    return [sim.press(button) or pointed(sim) for button in buttons]


@pytest.fixture
def menu(sim):
    open_screen(boot_with(sim), "menu")
    return sim


def test_it_is_short_and_starts_with_status(menu):
    assert pointed(menu) == "Status" and len(menu.scene.rows) <= 6


def test_a_group_unfolds_in_place_and_folds_when_it_is_left_or_chosen_again(menu):
    before = len(menu.events)
    assert walk(menu, "speed", "play", "speed") == ["Games", "Numbers", "Office"]
    assert walk(menu, "feed", "feed", "feed") == ["Numbers", "Games", "Status"]
    assert not menu.shows("Numbers")
    assert walk(menu, "speed", "play", "feed", "play") == ["Games", "Numbers", "Games", "Games"]
    assert not menu.shows("Numbers")
    assert names(menu, before) == []


def test_the_last_group_leads_round_to_the_top(menu):
    point_at(menu, "wiring")
    assert walk(menu, "speed", "feed") == ["Status", "More"]


@pytest.mark.parametrize("name", [n for n in menu_screens() if n not in ("sitter", "lock")])
def test_back_lands_on_the_screens_entry_and_then_on_the_pet(menu, name):
    point_at(menu, name)
    picture = menu.screen()
    menu.press("play")
    assert menu.screen_name == name
    menu.press("reset")
    assert menu.screen() == picture
    menu.press("reset")
    assert menu.screen_name == "pet"


def test_a_group_with_nothing_for_a_dead_pet_is_not_there(sim):
    boot_with(sim, {"hearts": [1, 1]}).wait(5000)
    assert sim.status["state"] == "dead"
    go_to(sim, "menu")
    assert not sim.shows("Games")
    go_to(sim, "memorial")

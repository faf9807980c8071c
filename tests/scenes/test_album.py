"""The album, the seed and the cards of news."""

import pytest

from tama.pet import diary
from tama.pet.keeps import KEEPSAKES
from tama.pictures import keepsakes
from tama.words import album as words
from tama.words.keepsakes import NAMES
from tama_host.gallery import album as gallery
from tama_host.navigation import go_to, open_screen
from tests.support import boot_with, is_loaded, names, power_cycle

LANGUAGES = ("en", "es")
RIPE = {"age_days": 20}


def press(sim, buttons):
    for button in buttons.split():
        sim.press(button)


def album(sim, buttons, pet=None, language="en", **fields):
    sim.light(True)
    open_screen(boot_with(sim, pet, settings={"language": language}, **fields), "album")
    press(sim, buttons)


def said(phrase, language="en"):
    return phrase[LANGUAGES.index(language)].decode("latin-1").replace("\n", " ")


def test_each_keepsake_has_a_picture_a_name_and_a_line_of_its_own(sim):
    art = boot_with(sim).interpreter.load("tama.art.keepsakes")
    assert len(art.PICTURE) == len(set(NAMES)) == len(set(words.LINES)) == KEEPSAKES
    assert all(each.width <= 24 and each.height <= 24 for each in art.PICTURE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_what_was_found_is_told(sim, golden, language):
    found = set(range(KEEPSAKES)) - {0, 1, 9}
    album(sim, "", language=language, keeps={"found": sum(1 << each for each in found)})
    golden(f"album-{language}", sim.screen())
    assert not is_loaded(sim, keepsakes.PICTURE)
    sim.press("play")
    for keepsake in (*range(2, KEEPSAKES), 0, 1):
        assert sim.shows(said(NAMES[keepsake], language)) == (keepsake in found)
        assert sim.shows(said(words.LINES[keepsake], language)) == (keepsake in found)
        if keepsake in (9, 10):
            golden(f"album-keepsake-{keepsake}-{language}", sim.screen())
        sim.press("speed")
    press(sim, "reset speed play")
    assert not is_loaded(sim, keepsakes.PICTURE)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("all_met", [False, True])
def test_a_form_has_a_hint_until_it_is_met(sim, golden, language, all_met):
    album(sim, "speed play", language=language, keeps={"met": 0x7FF * all_met})
    for page, form in enumerate(diary.FORMS):
        met = all_met or form == diary.BABY
        assert sim.shows(said((words.ABOUT if met else words.HINTS)[page], language))
        assert sim.shows("? ? ?") != met
        if form in ("bard", "comet"):
            golden(f"album-{form}-{'met' if met else 'hint'}-{language}", sim.screen())
        sim.press("speed")


def test_it_outlasts_the_pet(sim):
    boot_with(sim, {"hearts": [1, 1]}, keeps={"found": 4}).wait(5000)
    assert sim.status["state"] == "dead"
    go_to(sim, "album")
    assert not sim.shows("Sprout")
    sim.press("play")
    assert sim.shows("Tiny key")


@pytest.mark.parametrize(
    ("days", "buttons"),
    [
        (19, "play speed play"),
        (20, "play play play play play"),
        (20, "play speed reset play play"),
        (20, "play speed feed play"),
    ],
)
def test_nothing_but_a_yes_plants_the_seed(sim, days, buttons):
    album(sim, "feed play " + buttons, {"age_days": days}, form="owl")
    assert sim.screen_name == "album" and "planted" not in names(sim)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_seed_waits_and_the_parent_retires_with_honour(sim, golden, language):
    album(sim, "feed play play play", RIPE, language, form="bard", name="WWWWWWWW")
    golden(f"album-seed-{language}", sim.screen())
    power_cycle(sim)
    open_screen(sim, "album")
    press(sim, "feed play play speed")
    golden(f"album-plant-{language}", sim.screen())
    sim.press("play")
    life = sim.world.life
    assert (sim.screen_name, life.diary.form, life.diary.parent) == ("album", "baby", "bard")
    go_to(sim, "memorial")
    golden(f"memorial-retired-{language}", sim.screen())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cards_of_news(golden, language):
    for index, (label, picture) in enumerate(gallery.news(language)):
        golden(f"{label.replace(', ', '-')}-{index % 2}-{language}", picture)


@pytest.mark.parametrize(("days", "last"), [(14, "Make a wish!"), (30, "Its seed is in the Album")])
def test_a_birthday_recalls_a_seed_that_waits(sim, days, last):
    boot_with(sim, {"age_days": days}, form="owl")
    card = sim.interpreter.load("tama.scenes.news").card(sim.world.life, ("birthday", days))
    card.draw(sim.interpreter.load("tama.gfx.canvas").Canvas(), 2500)
    assert sim.shows(last)


def test_a_card_leaves_nothing_loaded(sim):
    boot_with(sim)
    news = sim.interpreter.load("tama.scenes.news")
    before = set(sim.interpreter.modules)
    for kind in ("found", "birthday", "seed", "coins"):
        news.card(sim.world.life, (kind, 7))
    assert set(sim.interpreter.modules) == before

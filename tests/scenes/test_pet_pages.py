"""The status, name and memorial screens."""

import pytest

from tama.pet import diary, tuning
from tama_host.navigation import open_screen
from tests.support import HOUR, MINUTE, boot_with, power_cycle, saved

LANGUAGES = ("en", "es")
GRAVES = [
    {"name": "WWWWWWWW", "age_min": 1439, "form": "star", "cause": "hunger"},
    {"name": "Luna", "age_min": 2**30 - 1, "form": "owl", "cause": "tired"},
    {"name": "猫", "age_min": 0, "form": "baby", "cause": "left"},
    {"name": "Kiko", "age_min": 99 * 1440 + 1400, "form": "wild", "cause": "sad"},
]


def visit(sim, screen, pet=None, lit=True, language="en", **fields):
    sim.light(lit)
    sim.fit_microphone(True)
    boot_with(sim, {"age_ms": HOUR} | (pet or {}), settings={"language": language}, **fields)
    open_screen(sim, screen)


def plain(sim):
    """The English text and the numbers of one frame, in the order of drawing."""
    module = sim.interpreter.load("tama.gfx.canvas")

    module.Canvas().speak(0, "")

    class Reader(module.Canvas):
        def number(self, value, x, y, ink=1, font=module.TEXT, digits=1):
            sim.texts.append(f"{value:0{digits}}")
            end = super().number(value, x, y, ink, font, digits)
            assert end - 1 <= module.WIDTH
            return end

    sim.texts = []
    sim.scene.draw(Reader())
    return "".join(sim.texts).replace("\n", " ")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_status_pages(sim, golden, language):
    history = bytes(level for n in range(50) for level in (12 - n // 8, n % 13, 12 * (n < 25)))
    pet = {"faces": [2, HOUR], "battery": [1, HOUR], "feed_wait_ms": 20 * MINUTE}
    visit(sim, "status", pet, language=language, history=history.hex())
    for page in ("alone", "health", "timers", "plot", "night", "no-parent", "about"):
        golden(f"status-{page}-{language}", sim.screen())
        sim.press("speed")
    assert sim.scene.page == 0
    sim.press("feed")
    assert sim.scene.page == 6
    sim.press("reset")
    assert sim.screen_name == "menu"


@pytest.mark.parametrize(
    ("faces", "battery", "day_hours", "expected"),
    [
        (3, 4, 24, "in8h 0mDecay rate×1Happiness×1Energy×1H"),
        (2, 3, 24, "in5h 7mDecay rate×1.56Happiness×1.25Energy×1.25H"),
        (1, 1, 12, "in1h 31mDecay rate×2.63Happiness×1.50Energy×1.75H"),
        (0, 0, 1, "in5m 0sDecay rate×4Happiness×2Energy×2H"),
    ],
)
def test_the_health_page_explains_the_decay(sim, faces, battery, day_hours, expected):
    pet = {"faces": [faces, HOUR], "battery": [battery, HOUR]}
    visit(sim, "status", pet, day_hours=day_hours)
    sim.scene.page = 1  # a press would take long enough to change the time shown
    sim.wait(100)
    assert expected in plain(sim)


@pytest.mark.parametrize(
    ("pet", "lit", "expected"),
    [
        ({"play_wait_ms": 91_500}, True, "Feednow!Play1m 31sSleeptoo bright-25%3h 59m"),
        ({"battery": [0, 1], "quiet_ms": 150_500}, False, "Sleep29s-25%empty"),
        ({"asleep": True}, False, "Sleepasleep+25%full"),
        ({"asleep": True, "battery": [2, 5], "slept_ms": 3_000_500}, False, "+25%9m 59s"),
    ],
)
def test_the_timers_page(sim, pet, lit, expected):
    visit(sim, "status", pet, lit)
    sim.press("speed", 20)
    sim.press("speed", 20)
    assert expected in plain(sim)


def test_the_plot_puts_the_newest_sample_at_the_right(sim):
    visit(sim, "status", history=bytes((12, 0, 6, 4, 12, 0)).hex())
    for _ in range(3):
        sim.press("speed")
    picture = sim.screen()

    def heights(x):
        return [sum(picture.pixel(x, top + y) for y in range(9)) for top in (10, 21, 32)]

    assert [heights(x) for x in (81, 82, 83)] == [[0, 0, 0], [9, 0, 5], [3, 9, 0]]


@pytest.mark.parametrize("form", diary.FORMS)
def test_the_last_page_names_the_form_and_what_comes_next(sim, form):
    visit(sim, "status", form=form)
    sim.press("feed")
    coming = {"baby": "in7h 0m", "child": "in23h 0m", "teen": "in2d 23h"}.get(form, "Loves the")
    assert form in plain(sim).lower() and coming in plain(sim)


def test_the_last_page_follows_growth(sim):
    visit(sim, "status", {"age_ms": tuning.CHILD_AT_MIN * MINUTE - 3000})
    sim.press("feed")
    assert sim.shows("Baby")
    sim.wait(3000)
    assert sim.shows("Child")


WHEEL = "abcdefghijklmnñopqrstuvwxyzáéíóúü <>"  # < erases and > saves


def type_keys(sim, keys):
    for key in keys:
        steps = (WHEEL.index(key) - sim.scene.key) % len(WHEEL)
        for _ in range(min(steps, len(WHEEL) - steps)):
            sim.press("speed" if steps < len(WHEEL) / 2 else "feed")
        before = sim.screen()
        sim.press("play")
        assert sim.screen() != before


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("ñu é>", "Ñu É"),
        (">", "Pipo"),
        ("<a>", "Pipa"),
        (" b  >", "B"),
        ("<<<<<>z>", "Z"),
        ("aaaaaaaab>", "Aaaaaaaa"),
    ],
)
def test_a_typed_name_is_kept(sim, keys, name):
    visit(sim, "name")
    type_keys(sim, keys)
    assert sim.screen_name == "pet" and sim.shows(f"I'm {name}")
    sim.wait(3000)
    power_cycle(sim)
    assert sim.status["name_of_pet"] == name


@pytest.mark.parametrize("language", LANGUAGES)
def test_back_leaves_the_name_alone(sim, golden, language):
    visit(sim, "name", language=language)
    type_keys(sim, "ada")
    sim.press("feed")
    golden(f"name-{language}", sim.screen())
    sim.press("reset")
    assert (sim.screen_name, sim.status["name_of_pet"]) == ("menu", "Pipo")


def test_a_name_that_the_font_lacks_survives_the_editor(sim):
    visit(sim, "name", name="猫WWWWWWW")
    type_keys(sim, ">")
    sim.wait(3000)
    assert saved(sim)["name"] == "猫WWWWWWW"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_memorial_pages(sim, golden, language):
    visit(sim, "memorial", language=language, memorial=GRAVES, longest=GRAVES[1])
    golden(f"memorial-{language}", sim.screen())
    pages = []
    for _ in range(6):
        pages.append(plain(sim))
        sim.press("speed")
    assert pages == [
        "Memorial1/5WWWWWWWW23h 59mDied of hunger",
        "Memorial2/5Luna745654dDied of fatigue",
        "Memorial3/5?0mWent to see the world",
        "Memorial4/5Kiko99d 23hDied of sorrow",
        "Longest life5/5Luna745654dDied of fatigue",
        pages[0],
    ]


def test_the_memorial_is_empty_until_a_pet_has_gone(sim):
    visit(sim, "memorial")
    assert sim.shows("Nobody to miss yet")
    sim.press("play")
    sim.press("reset")
    sim.press("reset", 2100)
    open_screen(sim, "memorial")
    assert "Pipo1h 0mWent to see" in plain(sim)

"""The Office game from the menu to the result, with power cuts and other accidents."""

import random

import pytest

from tama.games import office
from tama.games.office import record
from tama_host.navigation import open_screen, wait_for_screen
from tama_host.players import bots
from tests.games.office.support import level_file
from tests.scenes.office.support import (
    LEVELS,
    do,
    job_in,
    open_office,
    page,
    read_on,
    resume,
    shift_of,
)
from tests.support import MINUTE, boot_with, names, power_cycle, saved


def progress(device):
    device.wait(2200)
    return saved(device)["records"]["office"]


def test_the_last_two_hours_of_a_project_with_a_power_cut_between(device):
    def work_an_hour():
        for wait_ms in (1200, 100, 100):  # into the room, the desk's card, the action
            device.press("play")
            device.wait(wait_ms)

    open_office(device, {"job": record.pack(job_in("1-1", hours=14)), "learned": -1})
    work_an_hour()
    assert progress(device)["job"]["player"][0] == 15
    power_cycle(device)
    open_screen(device, "office")
    work_an_hour()
    assert progress(device)["stars"] == {"1-1": 3} and "job" not in progress(device)
    for _ in range(5):  # the reply, the summary, the result, the lobby, the menu
        device.press("reset")
        device.wait(900)
    assert device.screen_name == "pet"
    assert not any("Traceback" in line for line in device.console)


@pytest.mark.parametrize(
    ("work", "title", "then"), [(0, "Deadline missed!", "Party"), (639_000, "It shipped.", "Lobby")]
)
def test_a_power_cut_after_the_last_action_keeps_the_result_page(sim, work, title, then):
    job = job_in("1-3", work=work)
    job.hours = job.level.days * office.DAY_HOURS - 1
    open_office(sim, {"job": record.pack(job), "stars": {"1-1": 1, "1-2": 1}})
    sim.press("play")
    do(sim, office.WORK)
    sim.wait(600)
    coins, paid = sim.world.life.keeps.coins, sim.scene.coins
    power_cycle(sim)
    open_screen(sim, "office")
    sim.wait(1600)
    assert sim.shows(title) and sim.scene.coins == paid
    assert sim.world.life.keeps.coins == coins
    sim.press("play")
    assert page(sim) == then
    assert "result" not in progress(sim)


def test_a_newcomer_wins_the_first_level_and_opens_the_second(sim):
    open_office(sim)
    assert "played" in names(sim)
    sim.press("speed")
    sim.press("play")
    assert sim.shows("Smart Toaster First win Nap Tracker")
    sim.press("feed")
    sim.press("play")
    told = read_on(sim)
    while page(sim) == "Walk":
        choice = bots.thoughtful(bots.look(shift_of(sim).job), None)
        do(sim, choice.action, choice.seat)
        told += read_on(sim)
    assert told.count("Home time!") == 2
    assert sim.shows("Deadline missed!")
    sim.press("play")
    assert sim.shows("Smart Toaster")
    sim.press("play")
    assert "It needs a password" in read_on(sim)
    assert progress(sim)["stars"]["1-1"] >= 1


def test_a_worse_result_keeps_the_stars_and_unknown_fields_stay(sim):
    job = job_in(hours=23, called_in=1)
    open_office(sim, {"job": record.pack(job), "stars": {"1-2": 3}, "later": [1]})
    sim.press("play")
    do(sim, office.WORK)
    assert (progress(sim)["stars"], progress(sim)["later"]) == ({"1-2": 3}, [1])


def test_the_job_outlasts_a_new_pet(sim):
    resume(sim, job_in())
    do(sim, office.OFFER, 0)
    before = record.pack(shift_of(sim).job)
    while sim.screen_name != "pet":
        sim.press("reset")
    sim.press("reset", 2100)
    assert "reset" in names(sim)
    sim.wait(10_000)
    open_screen(sim, "office")
    assert sim.shows("Continue")
    sim.press("play")
    assert record.pack(shift_of(sim).job) == before


def test_starting_another_project_asks_first(sim):
    open_office(sim, {"job": record.pack(job_in(hours=3))})
    sim.press("feed")
    sim.press("play")
    assert sim.shows("Drop your other project")
    for button in (*["play"] * 6, "speed", "reset"):
        sim.press(button)
    assert progress(sim)["job"]["level"] == "1-2"
    for button in ("play", "speed", "play"):
        sim.press(button)
    assert progress(sim)["job"]["level"] == "1-1"


def test_left_alone_it_returns_to_the_pet_and_leaves_memory(sim):
    resume(sim, job_in(hours=3))
    assert not any("lobby" in name or "loader" in name for name in sim.interpreter.modules)
    sim.wait(MINUTE + 2000)
    assert sim.screen_name == "pet"
    assert not [name for name in sim.interpreter.modules if "office" in name]
    assert progress(sim)["job"]["player"][0] == 3


def test_the_job_goes_on_after_a_crash(sim):
    sim.crashes_expected = True
    resume(sim, job_in(hours=3))
    shift_of(sim).floor.stops = None
    wait_for_screen(sim, "pet", 20_000)
    open_screen(sim, "office")
    sim.press("play")
    assert sim.shows("My desk Wed")
    assert shift_of(sim).job.hours == 3


def test_the_pets_death_ends_the_game_and_keeps_the_job(sim):
    sim.light(True)
    boot_with(sim, {"hearts": [1, 16 * 20_000]}, records={"office": {"job": record.pack(job_in())}})
    open_screen(sim, "office")
    sim.press("play")
    do(sim, office.WORK)
    wait_for_screen(sim, "pet", 50_000)
    assert "died" in names(sim)
    assert progress(sim)["job"]["player"][0] == 1


@pytest.mark.parametrize(
    "junk",
    [
        7,
        [],
        {"stars": 1, "job": 2},
        {"stars": {"1-1": "x"}, "job": {"level": []}},
        {"job": {"level": "1-1", "player": 3}},
        {"job": {"level": "gone"}},
        {"learned": "x", "replays": [], "result": 3},
        {"result": ["gone", 1, 0, 0, 5, True]},
        {"result": ["1-1", 9, 0, 0, 5, True]},
        {"result": ["1-1", 1, "x", 0, 5, True]},
    ],
)
def test_a_record_that_makes_no_sense_starts_afresh(sim, junk):
    open_office(sim, junk)
    sim.press("play")
    assert "This must never ship" in read_on(sim)


def test_a_maker_adds_a_level_without_touching_code(sim):
    sim.write_file(f"{LEVELS}/Mine.JSON", level_file(developers=1))
    sim.write_file(f"{LEVELS}/._Mine.json", b"\0")
    open_office(sim)
    sim.press("feed")
    assert sim.shows("Acme Anvil")
    sim.press("play")
    assert "It is heavy." in read_on(sim)
    do(sim, office.REST, 0)
    assert progress(sim)["job"]["level"] == "mine"


@pytest.mark.parametrize(
    ("data", "language", "message"),
    [
        (level_file(developers=0), "en", "1-1.json developers: use a whole number 1-6"),
        (level_file(boss=None), "es", "1-1.json boss: falta"),
        (level_file(**{"€" * 99: 1}), "en", "no such field"),
        (level_file(description="m" * 999), "es", "description: no cabe"),
        (b"{", "en", "1-1.json not valid JSON"),
    ],
    ids=range(5),
)
def test_a_bad_level_explains_itself_and_locks_nothing(sim, data, language, message):
    sim.write_file(f"{LEVELS}/1-1.json", data)
    open_office(sim, language=language)
    sim.press("play")
    assert sim.shows(message)
    sim.press("speed")
    sim.press("play")
    assert shift_of(sim).job.level.name == "1-2"


@pytest.mark.parametrize("seed", range(4))
def test_random_pressing_never_crashes_or_sticks(sim, seed):
    dice = random.Random(seed)
    job = job_in(["1-1", "2-3", "3-3"][seed % 3], [{"stress": 85}, {"impact": 0}], conflict=50)
    resume(sim, job, ["en", "es"][seed % 2])
    pages = set()
    for _ in range(600):
        if sim.screen_name != "office":
            sim.world.open("office")
            sim.wait(600)
        button = dice.choices(["reset", "feed", "play", "speed"], [1, 4, 9, 4])[0]
        if dice.random() < 0.1:  # it stays down under the presses that follow
            sim.down(dice.choice(["feed", "speed"]))
        sim.press(button, dice.choice([30, 30, 60, 500]))
        pages.add(type(getattr(sim.scene, "page", None)).__name__)
    assert {"Walk", "Cards", "Talk", "Notes", "Result", "Lobby"} <= pages
    sim.up("feed")
    sim.up("speed")
    for _ in range(15):
        if sim.screen_name != "pet":
            sim.press("reset")
    assert sim.screen_name == "pet"

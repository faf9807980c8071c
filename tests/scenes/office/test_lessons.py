"""Office teaches each thing once, when it first matters."""

import pytest

from tama.games import office
from tama_host.navigation import open_screen
from tests.scenes.office.support import (
    BOARD,
    EVERYTHING,
    SEAT,
    do,
    job_in,
    open_office,
    page,
    read_on,
    resume,
    shift_of,
    walk_to,
)
from tests.support import power_cycle

HABITS = 21  # the first of the three bosses' bits in `learned`


def test_two_pages_come_before_the_first_move(sim, golden):
    open_office(sim)
    for text in ("MISS its deadline", "This must never ship", "walk to a developer"):
        sim.press("play")
        sim.wait(700)
        assert sim.shows(text)
    golden("office-first-move", sim.screen())
    start_x = shift_of(sim).floor.pet_x
    sim.press("speed")
    assert page(sim) == "Walk" and shift_of(sim).floor.pet_x > start_x


@pytest.mark.parametrize(
    ("bit", "job", "action", "lesson"),
    [
        (2, job_in(), office.FOOL, "tricks you have left"),
        (3, job_in(productivity=40), office.FOOL, "Empty: you're fired"),
        (4, job_in(conflict=25), office.OFFER, "Full: the boss"),
        (6, job_in(team=[{"impact": 80}]), office.REST, "wears out your impact"),
        (7, job_in(team=[{"stress": 30}]), office.HURRY, "Stress builds up"),
        (10, job_in(), office.DECAF, "Tired people"),
    ],
)
def test_a_lesson_waits_until_it_matters_and_comes_once(sim, bit, job, action, lesson):
    resume(sim, job, learned=EVERYTHING ^ 1 << bit)
    do(sim, office.GAZE if bit == 2 else office.COFFEE if bit == 3 else office.WORK)
    assert lesson not in read_on(sim)
    do(sim, action, 0 if action < office.WORK else office.NOBODY)
    assert lesson in read_on(sim)
    do(sim, office.GAZE)
    assert lesson not in read_on(sim)


def test_a_lesson_that_a_power_cut_hid_comes_again(sim):
    resume(sim, job_in(), learned=0)
    do(sim, office.WORK)
    sim.press("play")
    sim.wait(2000)
    assert sim.shows("You win if time runs out")
    power_cycle(sim)
    open_screen(sim, "office")
    sim.press("play")
    do(sim, office.WORK)
    assert "You win if time runs out" in read_on(sim)


def test_a_developers_card_is_explained_as_it_is_opened(sim):
    resume(sim, job_in(), learned=0)
    walk_to(sim, SEAT)
    for lesson in ("8h/d means 8 hours", "Alignment How much they like"):
        sim.press("play")
        assert sim.shows(lesson)
        sim.press("play")
        assert page(sim) == "Cards"
        sim.press("reset")
    sim.press("play")
    assert page(sim) == "Cards"


def test_alignment_is_explained_as_soon_as_it_falls(sim):
    resume(sim, job_in(), learned=EVERYTHING ^ 3 << 8)
    do(sim, office.OFFER, 0)
    assert "How much they like the company" in read_on(sim)


def test_the_napper_is_introduced_when_he_nods_off(sim):
    resume(sim, job_in(hours=2), learned=EVERYTHING ^ 1 << HABITS)
    for asleep in (False, True):
        do(sim, office.WORK)
        assert ("Mr. Snooze naps" in read_on(sim)) == asleep


@pytest.mark.parametrize(("won", "habits"), [(1, False), (3, True)])
def test_a_player_of_a_release_is_told_only_of_the_project_and_a_new_boss(sim, won, habits):
    open_office(sim, {"stars": dict.fromkeys(["1-1", "1-2", "1-3"][:won], 1)})
    sim.press("play")
    brief = read_on(sim)
    assert "MISS" not in brief and "walk to" not in brief
    assert ("Ms. Peek hovers" in brief) == habits


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_board_repeats_every_page(sim, language):
    resume(sim, job_in("1-1"), language)
    walk_to(sim, BOARD)
    sim.press("play")
    pages = set()
    while page(sim) == "Notes":
        pages.add(sim.screen())
        assert not sim.shows("×")
        sim.press("play")
    assert len(pages) == 15

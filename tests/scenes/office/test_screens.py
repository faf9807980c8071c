"""What the Office game shows for each action and each consequence."""

import pytest

from tama.games import office
from tama.games.office import NOBODY
from tama.words import office as words
from tama.words.office_notes import LESSONS
from tama_host.bots import ACTION_NAMES
from tests.scenes.office.support import (
    BOARD,
    DESK,
    DOOR,
    SEAT,
    do,
    job_in,
    open_office,
    page,
    pick,
    read_on,
    resume,
    shift_of,
    walk_to,
)

LANGUAGES = ["en", "es"]
EFFECTS = [
    *("Minutes off", "Energy", "Next day energy", "Alignment", "Alignment", "Stress"),
    *("Next day energy", "Productivity", "Conflict", "Energy", "Energy", "Minutes off"),
    *("Conflict", "Stress"),
]


def said(phrase, language="en"):
    return phrase[LANGUAGES.index(language)].decode("latin-1").replace("\n", " ")


def good_hour(action):
    return office.ACTIONS[action][3] - office.FIRST_HOUR


@pytest.mark.parametrize("action", range(len(office.ACTIONS)), ids=ACTION_NAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_action_has_a_card_a_reply_and_an_effect(sim, action, language):
    resume(sim, job_in(hours=good_hour(action), conflict=40), language)
    pick(sim, action, 1 if action < office.WORK else NOBODY)
    assert sim.shows(said(words.ACTIONS[action], language))
    assert sim.shows(said(words.PROMISES[action], language))
    assert sim.shows("1h")
    sim.press("play")
    assert sim.shows(said(words.REPLIES[action * 2], language))
    assert language == "es" or sim.shows(EFFECTS[action])
    assert shift_of(sim).job.effect
    assert shift_of(sim).job.hours == good_hour(action) + 1


@pytest.mark.parametrize(
    ("changes", "action", "warning"),
    [
        ({"energy": 0}, office.REST, "No energy left"),
        ({}, office.LUNCH, "Only at"),
        ({"hours": 22}, office.PARTY, "There's no tomorrow"),
        ({"done_today": 1 << office.DECAF}, office.COFFEE, "No more today"),
        ({"hours": 4}, office.PRAISE, "Nap time"),
    ],
)
def test_a_card_says_why_it_is_refused(sim, changes, action, warning):
    resume(sim, job_in(**changes))
    do(sim, action, 0 if action < office.WORK else NOBODY)
    assert sim.shows(warning)
    assert shift_of(sim).job.hours == changes.get("hours", 0)


@pytest.mark.parametrize(
    ("job", "warning", "outcome"),
    [
        (job_in(productivity=5), "You'd be FIRED!", "Even the fern"),
        (job_in(conflict=90), "You'd be called in!", "My office. NOW."),
        (job_in(conflict=90, called_in=1), "You'd be FIRED!", "Too much conflict"),
        (job_in(team=[{"impact": 0}]), "It would backfire!", "I have my eye on you"),
        (job_in(team=[{"impact": 0, "stress": 70}]), "It would backfire!", "I quit!"),
        (job_in(team=[{"weakness": 3}], productivity=22), "Weak spot!", "look busy"),
        (job_in(last_trick=3, conflict=60), "Same old trick", "lie low"),
        (job_in(team=[{"weakness": 0}], work=359_000), "Effect", "It shipped."),
        (job_in("3-1", [{"weakness": 0}], hours=1), "Effect", "you are all replaceable"),
        (job_in("3-1", [{"weakness": 0}], hours=7), "Effect", "Everyone stays late!"),
    ],
)
def test_a_consequence_is_foretold_and_told(sim, job, warning, outcome):
    resume(sim, job)
    pick(sim, office.OFFER, 0)
    assert sim.shows(warning)
    sim.press("play")
    assert outcome in read_on(sim) or sim.shows(outcome)


def test_a_frantic_developer_runs_to_the_window_and_is_replaced(sim, golden):
    resume(sim, job_in("3-1", [{"stress": 99}], hours=6))
    do(sim, office.WORK)
    sim.press("play")
    assert sim.shows("Ground floor!")
    sim.wait(300)
    golden("office-escape", sim.screen())
    read_on(sim)
    walk_to(sim, SEAT)
    sim.press("play")
    assert page(sim) == "Walk"  # the chair is empty
    do(sim, office.WORK)
    assert "Hi, I'm new!" in read_on(sim)
    walk_to(sim, SEAT)
    sim.press("play")
    assert sim.shows("Alignment")


def test_each_state_of_a_developer_shows_in_the_room(sim):
    resume(sim, job_in())
    walk_to(sim, SEAT)
    developer, pictures = shift_of(sim).job.team[0], set()
    usual = dict(vars(developer))
    states = [{}, {"energy": 9}, {"stress": 70}, {"stress": 90}, {"alignment": 9}]
    states += [{"rest_min": 60}, {"rush_hours": 1}]
    for state in states:
        vars(developer).update(usual | state)
        sim.wait(3600)  # a whole cycle of the animation
        pictures.add(sim.screen())
    assert len(pictures) == len(states)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_main_screens(sim, golden, language):
    def check(name):
        golden(f"office-{name}-{language}", sim.screen())

    team = [{"energy": 20}, {"stress": 70}, {"alignment": 10}]
    resume(sim, job_in("2-2", team, hours=7, work=90_000, conflict=30), language)
    walk_to(sim, SEAT + 1)
    check("room")
    sim.press("play")
    check("developer")
    sim.press("feed")
    check("action")
    sim.press("play")
    check("reply")
    while page(sim) != "Notes":
        sim.press("play")
    check("summary")
    read_on(sim)
    walk_to(sim, BOARD)
    sim.press("play")
    check("status")
    read_on(sim)
    sim.press("reset")
    check("lobby")


def test_the_first_level_teaches_and_the_board_repeats_it(sim):
    open_office(sim)
    sim.press("play")
    brief = read_on(sim)
    for text in ("Nap Tracker", "This must never ship", "× 0.5 × 8h ×", "MISS", "takes 1 hour"):
        assert text in brief
    lessons = ["tricks you have left", "Empty: you're fired", "Full: the boss", "behind the mark"]
    lessons += ["wears out your impact", "Stress builds up"]
    for lesson in lessons:
        do(sim, office.WORK)
        assert lesson in read_on(sim)
    walk_to(sim, BOARD)
    sim.press("play")
    board = read_on(sim)
    assert all(text in board for text in ["Deadline", "points", "MISS", *lessons])


def test_a_level_once_won_teaches_no_more(sim):
    open_office(sim, {"stars": {"1-1": 1}})
    sim.press("feed")
    sim.press("play")
    brief = read_on(sim)
    assert "Nap Tracker" in brief
    assert "MISS" not in brief


@pytest.mark.parametrize(("button", "back"), [("feed", "speed"), ("speed", "feed")])
def test_walls_stop_the_pet_and_it_walks_away_again(sim, button, back):
    resume(sim, job_in())
    floor = shift_of(sim).floor
    sim.press(button, 5000)
    at_wall = floor.pet_x
    assert at_wall == (4 if button == "feed" else floor.width - 4 - 15)
    sim.press(button, 500)
    sim.press("play")
    assert (floor.pet_x, page(sim)) == (at_wall, "Walk")
    sim.press(back)
    sim.wait(1000)
    assert floor.pet_x == floor.stops[0 if button == "feed" else -1]


def test_the_door_starts_the_project_again(sim):
    resume(sim, job_in(hours=5))
    walk_to(sim, DOOR)
    for button, hours in [("speed", 5), ("reset", 5), ("play", 0)]:
        if page(sim) == "Walk":
            sim.press("play")
        assert sim.shows("Start again?")
        sim.press(button)
        assert shift_of(sim).job.hours == hours
    assert shift_of(sim).floor.pet_x == shift_of(sim).floor.stop_at(DESK)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "work"), [("won", 315_000), ("lost", 359_000)])
def test_the_result(sim, golden, language, name, work):
    resume(sim, job_in(hours=23, work=work), language)
    do(sim, office.WORK)
    read_on(sim)
    golden(f"office-{name}-{language}", sim.screen())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_numbers_stay_on_the_screen(sim, language):
    team = [{"weakness": office.PARTY, "rush_hours": 2}]
    resume(sim, job_in("3-3", team, hours=30, work=1_100_000), language)
    walk_to(sim, BOARD)
    sim.press("play")
    read_on(sim)
    do(sim, office.PARTY, 0)
    assert shift_of(sim).job.effect == -100
    assert not sim.clipped


def test_the_lessons_about_a_gauge_leave_it_a_line():
    assert max(text.count(b"\n") for lesson in LESSONS[2:6] for text in lesson) == 2

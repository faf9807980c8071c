"""What the Office game shows for each action and each consequence."""

from itertools import groupby

import pytest

from tama.games import office
from tama.games.office import NOBODY, record
from tama.pet.diary import FORMS
from tama.words import office as words
from tama.words.office_notes import LESSONS
from tama_host.navigation import open_screen
from tama_host.players.bots import ACTION_NAMES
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
from tests.support import MINUTE, power_cycle

LANGUAGES = ["en", "es"]
EFFECTS = [
    *("Minutes off", "Energy", "Next day energy", "Alignment", "Alignment", "Stress"),
    *("Next day energy", "Productivity", "Conflict", "Your tricks", "Energy", "Minutes off"),
    *("Conflict", "Stress"),
]


def said(phrase, language="en"):
    return phrase[LANGUAGES.index(language)].decode("latin-1").replace("\n", " ")


def good_hour(action):
    return office.ACTIONS[action].first_hour - office.FIRST_HOUR


@pytest.mark.parametrize("action", range(len(office.ACTIONS)), ids=ACTION_NAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_action_has_a_card_a_reply_and_an_effect(sim, action, language):
    resume(sim, job_in(hours=good_hour(action), conflict=40), language)
    pick(sim, action, 1 if action < office.WORK else NOBODY)
    assert sim.shows(said(words.ACTIONS[action], language))
    assert sim.shows(said(words.PROMISES[action], language))
    assert sim.shows("1h")
    rule = office.ACTIONS[action]
    costs = {words.YOUR_ENERGY: rule.energy, words.PRODUCTIVITY: rule.productivity}
    for name, change in (costs | {words.CONFLICT: rule.conflict}).items():
        assert (said(name, language) in sim.texts) == bool(change)
    sim.press("play")
    assert sim.shows(said(words.REPLIES[action * 2], language))
    assert language == "es" or sim.shows(EFFECTS[action])
    assert shift_of(sim).job.effect
    assert shift_of(sim).job.hours == good_hour(action) + 1


@pytest.mark.parametrize(
    ("changes", "action", "warning"),
    [
        ({"energy": 0}, office.REST, "No tricks left"),
        ({}, office.LUNCH, "Only from"),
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
        (job_in(productivity=4), "You'd be FIRED!", "Even the fern"),
        (job_in(conflict=90), "You'd be called in!", "My office. NOW."),
        (job_in(conflict=90, called_in=1), "You'd be FIRED!", "Too much conflict"),
        (job_in(team=[{"impact": 0}]), "It would backfire!", "I have my eye on you"),
        (job_in(team=[{"impact": 0, "stress": 70}]), "It would backfire!", "I quit!"),
        (job_in(team=[{"weakness": 3}], productivity=22), "Weak spot!", "look busy"),
        (job_in(last_trick=3, conflict=60), "Same old trick", "lie low"),
        (job_in(team=[{"weakness": 0, "impact": 80}], work=359_000), "Effect", "It shipped."),
        (job_in("3-1", [{"weakness": 3}], hours=1), "Weak spot!", "you are all replaceable"),
        (job_in("3-1", [{"weakness": 3}], hours=7), "Weak spot!", "Everyone stays late!"),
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


def enter(sim):
    """From the pet's screen into the level on offer."""
    open_screen(sim, "office")
    sim.wait(1600)
    sim.press("play")


def test_the_mission_comes_first_and_waits_until_it_is_read(sim):
    def mission_shows():
        return sim.shows("Make the project MISS its deadline without getting fired.")

    open_office(sim)
    for _ in range(3):  # an impatient newcomer
        sim.press("play")
    assert mission_shows()
    sim.wait(1000)
    sim.press("reset")
    assert page(sim) == "Lobby"
    sim.press("play")
    assert mission_shows()
    sim.wait(MINUTE + 2000)
    assert sim.screen_name == "pet"
    enter(sim)
    assert mission_shows()
    power_cycle(sim)
    enter(sim)
    assert mission_shows()
    read_on(sim)
    sim.wait(2200)
    power_cycle(sim)
    enter(sim)
    assert page(sim) == "Walk"


def test_a_job_saved_by_the_first_release_goes_on_after_its_mission(sim):
    team = [[seat, 0, 90, 10, 75, 55, 100, 0, 0, 0, 0] for seat in range(3)]
    player = [3, 70_000, 0, 1, 34, 22, 0, 0, 0, 9, 3, -1]
    open_office(sim, {"job": {"level": "1-1", "chance": 7, "player": player, "team": team}})
    sim.press("play")
    assert sim.shows("MISS")
    read_on(sim)
    assert record.pack(shift_of(sim).job)["player"] == player


def test_the_pet_at_work_has_its_own_form(sim):
    resume(sim, job_in())
    shift, pictures = shift_of(sim), set()
    for form in FORMS:
        sim.world.life.diary.form = form
        sim.scene.record["learned"] = 0
        shift.restart()
        sim.press("feed")
        assert sim.shows("MISS")
        pictures.add(sim.screen())
    assert len(pictures) == len(FORMS)


def test_the_view_flips_and_never_scrolls(sim):
    resume(sim, job_in("3-3"))
    floor, views = shift_of(sim).floor, []
    walk_to(sim, DOOR)
    sim.down("speed")
    for _ in range(130):
        sim.wait(50)
        views.append(floor.left)
    assert floor.pet_x > floor.stops[-1]
    assert min(len(list(same)) for _, same in groupby(views)) * 50 >= 300


def test_a_press_that_ends_a_reply_walks_to_the_next_place_and_stops(sim):
    resume(sim, job_in())
    do(sim, office.WORK)
    sim.press("feed")
    sim.wait(2000)
    assert sim.shows("Window")


def test_a_promise_leaves_room_for_a_warning():
    long = [action for action, texts in enumerate(words.PROMISES) if b"\n" in b"".join(texts)]
    assert long == [office.WORK]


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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_door_starts_the_project_again_only_for_a_yes(sim, golden, language):
    resume(sim, job_in(hours=5), language)
    walk_to(sim, DOOR)
    for button in (*["play"] * 5, "speed", "reset", "play", "speed", "feed", "play", "play"):
        sim.press(button)
    assert sim.scene.record["job"]["player"][0] == 5
    golden(f"office-door-{language}", sim.screen())
    sim.press("speed")
    sim.press("play")
    assert shift_of(sim).job.hours == 0
    assert shift_of(sim).floor.pet_x == shift_of(sim).floor.stop_at(DESK)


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

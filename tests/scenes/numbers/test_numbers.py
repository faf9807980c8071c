"""Numbers, played through the buttons."""

import random

import pytest

from tama.games.numbers.layout import BOXES
from tama.games.numbers.run import LAST_ROUND, TOP_SCORE
from tama_host.navigation import open_screen, wait_for_screen
from tama_host.picture import WIDTH
from tests.scenes.numbers.player import (
    BAR_HEIGHT,
    COUNTDOWN_MS,
    aim,
    open_game,
    pick,
    read_box,
    read_cursor,
    saved_record,
    search,
    start_round,
    tap,
)
from tests.strict import StrictSimulator
from tests.support import names, power_cycle

ROUND_5 = {"round": 5, "score": 200, "best_round": 9, "best_score": 700}


def progress(device):
    record = saved_record(device)
    return record["round"], record["score"]


def reopen_after_power_cut(device):
    power_cycle(device)
    open_screen(device, "numbers")


def page_mark(picture):
    return tuple(picture.pixel(x, y) for x in range(64, WIDTH) for y in range(BAR_HEIGHT))


def test_a_win_a_miss_and_a_power_cut(device):
    open_game(device)
    assert "played" in names(device)
    start_round(device)
    assert len(pick(device)) == 2
    round_reached, score = progress(device)
    assert round_reached == 2
    assert 40 < score < 40 + 10
    start_round(device)
    assert len(aim(device, right=False)) == 3
    device.press("play", 300)
    device.power_off()
    assert progress(device) == (2, score - 36)
    assert saved_record(device)["best_score"] == score


@pytest.mark.long
def test_a_bot_that_reads_the_screen_wins_sixty_rounds(sim):
    open_game(sim)
    score = 0
    for round_number in range(1, 61):
        start_round(sim)
        assert len(pick(sim)) == min(round_number + 1, 50)
        assert sim.shows("New best round!") and sim.shows("Next")
        record = saved_record(sim)
        assert record["round"] == record["best_round"] == round_number + 1
        assert record["best_score"] == record["score"] > score
        score = record["score"]


def test_a_bot_that_errs_is_sent_back_to_round_one(sim):
    open_game(sim, ROUND_5)
    deals = []
    for expected in [(5, 110), (5, 20), (1, 0), (1, 0)]:
        start_round(sim)
        deals.append(tuple(pick(sim, right=False)))
        assert progress(sim) == expected
        assert sim.shows("Retry")
        assert sim.shows("Back to round 1") == (len(deals) == 3)
    assert len(set(deals)) == 4, "a retry is a new deal, as the answer has been shown"
    start_round(sim)
    pick(sim)
    assert sim.shows("Well done!"), "round 2 has been reached before"
    assert (saved_record(sim)["best_round"], saved_record(sim)["best_score"]) == (9, 700)


def test_the_countdown_shows_the_instruction_and_takes_no_picks(sim):
    open_game(sim, ROUND_5)
    sim.press("play")
    digits = []
    while sim.shows("Pick the LOWEST"):
        picture = sim.screen()
        digit = [picture.pixel(x, y) for x in range(50, 70) for y in range(27, 39)]
        digits += [] if digit in digits else [digit]
        sim.press("play")
        assert sim.now_ms < 20_000
    assert len(digits) == 4
    assert progress(sim) == (5, 200)


@pytest.mark.parametrize(("right", "label"), [(True, "Next"), (False, "Retry")])
def test_the_score_counts_and_then_the_button_comes(sim, right, label):
    open_game(sim, ROUND_5)
    start_round(sim)
    aim(sim, right)
    sim.press("play", 200)
    scores = set()
    while not sim.shows(label):
        picture = sim.screen()
        scores.add(tuple(picture.pixel(x, y) for x in range(34, WIDTH) for y in range(27, 36)))
        sim.wait(50)
        assert sim.now_ms < 20_000
    assert len(scores) > 10


def test_a_press_cuts_the_counting_short_but_does_not_start_the_round(sim):
    open_game(sim, ROUND_5)
    start_round(sim)
    sim.press("play", 200)
    assert not (sim.shows("Next") or sim.shows("Retry"))
    sim.press("play")
    assert sim.shows("Next") or sim.shows("Retry")


@pytest.mark.parametrize(("button", "pages"), [("speed", [1, 2, 3, 0]), ("feed", [3, 2, 1, 0])])
def test_one_hold_shows_every_page_for_a_second(sim, button, pages):
    open_game(sim, {"round": 49, "score": 0})
    sim.press("play")
    assert sim.shows("Hold to turn the page")
    sim.wait(COUNTDOWN_MS)
    field, marks = sim.scene.page.field, set()
    field.cursor = 6
    sim.down(button)
    sim.wait(800)
    for page in pages:
        assert field.page() == page
        assert read_cursor(sim.screen()) == field.chosen().value
        marks.add(page_mark(sim.screen()))
        sim.wait(800)
        assert field.page() == page
        sim.wait(200)
    assert len(marks) == 4


def test_a_hold_on_a_single_page_runs_to_its_edge(sim):
    open_game(sim, {"round": 11, "score": 0})
    start_round(sim)
    sim.press("speed", 2200)
    assert sim.scene.page.field.chosen().x() > WIDTH // 2


def test_there_are_no_records_until_a_round_is_won(sim, golden):
    open_game(sim)
    sim.wait(1600)
    for button in ("speed", "play"):
        sim.press(button)
    assert sim.shows("None yet") and not sim.shows("Best round")
    golden("numbers_no_records", sim.screen())


@pytest.mark.parametrize("round_number", [11, 60])
def test_every_number_of_the_page_is_drawn_whole(sim, round_number):
    open_game(sim, {"round": round_number, "score": 0})
    start_round(sim)
    field = sim.scene.page.field
    for _ in range(6):
        sim.press("speed", 500)
        picture = sim.screen()
        for number in field.pages[field.page()]:
            box = number.x() % WIDTH, number.y() + BAR_HEIGHT + 1, *BOXES[number.size]
            assert read_box(picture, *box, number is field.chosen()) == number.value


def test_a_stall_in_a_round_costs_time_but_does_not_scatter_the_crowd(sim):
    open_game(sim, ROUND_5)
    start_round(sim)
    field = sim.scene.page.field
    before = [number.x() for number in field.numbers]
    sim.stall(5000)
    sim.wait(5010)
    assert field.elapsed_ms > 5000
    assert all(abs(n.x() - x) <= 2 for n, x in zip(field.numbers, before, strict=True))


def test_starting_from_zero_asks_first_and_keeps_the_records(sim, golden):
    open_game(sim, ROUND_5 | {"later": 1})
    for button in (
        "speed",
        *["play"] * 5,
        "speed",
        "reset",
        "play",
        "speed",
        "feed",
        "play",
        "play",
    ):
        sim.press(button)
    assert sim.shows("Sure?")
    sim.wait(2000)
    assert progress(sim) == (5, 200)
    golden("numbers_question", sim.screen())
    sim.press("speed")
    start_round(sim)
    assert len(search(sim)) == 2
    assert saved_record(sim) == ROUND_5 | {"round": 1, "score": 0, "dealt": True, "later": 1}


def test_progress_outlasts_the_pet(sim):
    open_game(sim)
    start_round(sim)
    pick(sim)
    for _ in range(3):
        sim.press("reset")
    wait_for_screen(sim, "pet")
    sim.press("reset", 2100)
    assert "reset" in names(sim)
    sim.wait(3000)
    reopen_after_power_cut(sim)
    start_round(sim)
    assert len(search(sim)) == 3


def test_the_penalty_is_on_the_flash_before_the_screen_or_the_buzzer_tells():
    def after_picking(right):
        sim = StrictSimulator()
        open_game(sim, ROUND_5, settings={"buzzer": True})
        start_round(sim)
        aim(sim, right)
        sim.wait(100)
        sim.down("play")
        sim.wait(2)
        first, tones = sim.screen(), set()
        while progress(sim) == (5, 200):
            assert sim.screen() == first
            assert sim.now_ms < 20_000
            tones.add(sim.board.tone_hz)
            sim.wait(1)
        assert not any(tones)
        assert sim.screen() != first and sim.board.tone_hz
        power_cycle(sim)
        return progress(sim)

    assert after_picking(False) == (5, 110)
    assert after_picking(True)[0] == 6


def test_leaving_straight_after_a_wrong_pick_does_not_undo_it(sim):
    open_game(sim, ROUND_5)
    start_round(sim)
    aim(sim, right=False)
    for button in ("play", "play", "reset"):
        tap(sim, button)
    assert sim.shows("Continue")
    power_cycle(sim)
    assert progress(sim) == (5, 110)


def go_idle_and_reopen(sim):
    sim.fast_forward(61_000)
    open_screen(sim, "numbers")


@pytest.mark.parametrize(
    "leave", [lambda sim: sim.press("reset"), reopen_after_power_cut, go_idle_and_reopen]
)
def test_leaving_a_round_to_get_a_luckier_deal_does_not_pay(sim, leave):
    open_game(sim, ROUND_5)
    start_round(sim)
    first = search(sim)
    leave(sim)
    sim.press("play")
    assert sim.shows("You left")
    sim.wait(COUNTDOWN_MS)
    assert pick(sim) != first
    assert progress(sim) == (6, 200 + 30)


@pytest.mark.parametrize("after_ms", [500, 1800])
def test_leaving_before_the_numbers_show_costs_nothing(sim, after_ms):
    open_game(sim, ROUND_5)
    sim.press("play", after_ms)
    sim.press("reset")
    sim.wait(2000)
    reopen_after_power_cut(sim)
    start_round(sim)
    pick(sim)
    assert progress(sim)[1] > 200 + 90


def test_a_stall_in_the_countdown_is_not_charged_to_the_player(sim):
    open_game(sim, ROUND_5)
    sim.press("play", 1800)
    sim.stall(5000)
    sim.wait(5050)
    pick(sim)
    assert progress(sim)[1] > 200 + 90


@pytest.mark.parametrize("presses", [0, 1, 2], ids=["lobby", "round", "result"])
def test_left_alone_it_returns_to_the_pet_and_unloads(sim, presses):
    open_game(sim, ROUND_5)
    for _ in range(presses):
        start_round(sim)
    sim.fast_forward(55_000)
    assert sim.screen_name == "numbers"
    sim.fast_forward(8000, landing_ms=3000)
    assert sim.screen_name == "pet"
    assert not [name for name in sim.interpreter.modules if "numbers" in name]


def test_the_pets_clock_runs_on_and_its_death_ends_the_game(sim):
    open_game(sim, ROUND_5, pet={"hearts": [1, 16 * 24 * 9000]}, day_hours=1)
    start_round(sim)
    pick(sim, right=False)
    start_round(sim)
    assert sim.screen_name == "numbers"
    wait_for_screen(sim, "pet", 9000)
    assert sim.status["state"] == "dead"
    sim.wait(2000)
    assert progress(sim) == (5, 110)


def test_presses_keep_the_pet_awake_in_the_dark(sim):
    open_game(sim, day_hours=1)
    sim.light(False)
    for _ in range(4):
        sim.wait(5000)
        sim.press("speed")
    assert "slept" not in names(sim)


@pytest.mark.parametrize(
    ("seed", "record"),
    [
        (1, "nonsense"),
        (2, {"round": 12, "score": 2000}),
        (3, {"round": LAST_ROUND, "score": TOP_SCORE}),
    ],
)
@pytest.mark.parametrize("language", ["en", "es"])
def test_random_pressing(sim, seed, record, language):
    open_game(sim, record, settings={"language": language})
    dice, pages, best = random.Random(f"{seed}{language}"), set(), 0
    for _ in range(250):
        if sim.screen_name != "numbers" or dice.random() < 0.01:
            sim.wait(2000)
            reopen_after_power_cut(sim)
        button = dice.choices(["reset", "feed", "play", "speed"], [1, 5, 9, 5])[0]
        sim.press(button, dice.choice([1, 30, 30, 200, 500]))
        if sim.screen_name == "numbers":
            game = sim.scene
            pages.add(type(game.page).__name__)
            assert 0 <= game.run.score <= game.run.best_score >= best
            best = game.run.best_score
            assert not sim.screen().blank
    assert pages >= {"Lobby", "Countdown", "Play", "Result"}
    assert not sim.world.unsaved


@pytest.mark.parametrize("round_number", [1, 5, 20, 49, 60])
def test_golden_rounds(sim, golden, round_number):
    open_game(sim, {"round": round_number, "score": 0})
    sim.scene.chance.__init__(round_number)
    start_round(sim)
    for _ in range(round_number // 2):
        sim.press("speed")
    golden(f"numbers_round_{round_number}", sim.screen())


@pytest.mark.parametrize("language", ["en", "es"])
def test_golden_pages(sim, golden, language):
    def look(page):
        golden(f"numbers_{page}_{language}", sim.screen())

    open_game(sim, ROUND_5 | {"best_round": 5}, settings={"language": language})
    sim.scene.chance.__init__(1)
    sim.wait(1600)  # the face gained covers the title at first
    look("lobby")
    for page in ("help", "records"):
        sim.press("feed")
        sim.press("play")
        look(page)
        sim.press("reset")
    for button in ("feed", "feed", "play"):
        sim.press(button)
    look("countdown")
    sim.wait(COUNTDOWN_MS)
    pick(sim)
    look("right")
    start_round(sim)
    pick(sim, right=False)
    look("wrong")

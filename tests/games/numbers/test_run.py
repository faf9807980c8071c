"""Scoring, progress and the saved record."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama.games.numbers import rounds
from tama.games.numbers.run import LAST_ROUND, TOP_SCORE, Run

FRESH = {"round": 1, "score": 0, "dealt": False, "best_round": 1, "best_score": 0}


def pick(run, right, real_ms=0):
    run.deal()
    return run.settle(right, real_ms)


def reloaded(run):
    return Run(json.loads(json.dumps(run.to_record())))


@pytest.mark.parametrize(
    ("round_number", "allowed_ms", "most", "least", "penalty", "bonus"),
    [
        (1, 5200, 40, 10, 22, 10),
        (5, 8400, 120, 30, 90, 30),
        (20, 23_400, 420, 105, 630, 105),
        (49, 52_600, 1000, 250, 2950, 250),
        (60, 52_600, 1220, 305, 4270, 305),
    ],
)
def test_the_manuals_table_of_points(round_number, allowed_ms, most, least, penalty, bonus):
    assert rounds.reward(round_number, 0) == most
    assert rounds.reward(round_number, allowed_ms - 1) == least + 1
    assert rounds.reward(round_number, allowed_ms) == least
    assert rounds.reward(round_number, 10**8) == least
    assert rounds.penalty(round_number) == penalty
    assert rounds.bonus(round_number + 1) == bonus


@pytest.mark.parametrize("round_number", [1, 2, 20, 60])
def test_a_faster_pick_scores_more(round_number):
    points = [pick(Run(FRESH | {"round": round_number}), True, s * 1000).points for s in range(6)]
    assert points == sorted(set(points), reverse=True)


def test_guessing_loses_points_on_average_after_the_first_round():
    for round_number in range(2, LAST_ROUND + 1):
        wrong_ones = rounds.Plan(round_number).count - 1
        assert rounds.reward(round_number, 0) < wrong_ones * rounds.penalty(round_number)


def test_a_wrong_pick_costs_points_and_keeps_the_round():
    run = Run({"round": 5, "score": 200})
    outcome = pick(run, False)
    assert (outcome.points, outcome.bonus, outcome.restarted) == (-90, 0, False)
    assert (run.round, run.score, run.best_score) == (5, 110, 200)


@pytest.mark.parametrize(("score", "round_after"), [(90, 5), (89, 1)])
def test_only_below_zero_restarts_and_the_records_stay(score, round_after):
    run = Run({"round": 5, "score": score})
    assert pick(run, False).restarted == (round_after == 1)
    assert (run.round, run.score, run.best_round, run.best_score) == (round_after, 0, 5, score)


def test_a_rounds_bonus_is_paid_once_ever():
    run = Run()
    assert [pick(run, True).bonus for _ in range(2)] == [10, 15]
    assert run.score == run.best_score == 40 + 10 + 60 + 15
    run.start_over()
    run = reloaded(run)
    assert (run.round, run.score, run.best_score) == (1, 0, 125)
    assert [pick(run, True).bonus for _ in range(3)] == [0, 0, 20]


@pytest.mark.parametrize("reopen", [reloaded, lambda run: run])
def test_a_round_that_was_left_pays_its_least_but_the_next_pays_in_full(reopen):
    run = Run({"round": 5, "score": 200})
    run.deal()
    run = reopen(run)
    assert pick(run, True).points == 30
    assert pick(run, True).points == 140


def test_the_round_and_the_score_stop_at_their_tops():
    run = Run({"round": LAST_ROUND, "score": TOP_SCORE - 1})
    assert pick(run, True).bonus == 0
    assert reloaded(run).to_record() == run.to_record()
    assert (run.round, run.score) == (LAST_ROUND, TOP_SCORE)


@pytest.mark.parametrize(
    "record",
    [None, 7, "x", [], {}, {"round": 0, "score": 5}, {"round": True, "score": 5}, {"round": 3}],
)
def test_nonsense_starts_afresh(record):
    assert Run(record).to_record() == FRESH


def test_spoilt_progress_costs_neither_the_records_nor_unknown_fields():
    kept = {"best_round": 9, "best_score": 700, "later": [1]}
    assert Run(kept | {"round": 4, "score": -1}).to_record() == FRESH | kept


junk = st.none() | st.booleans() | st.integers(-5, 1200) | st.integers() | st.floats() | st.text()


@given(st.dictionaries(st.sampled_from(list(FRESH)), junk), st.lists(st.booleans(), max_size=20))
def test_any_record_and_any_picks_leave_a_record_that_loads_unchanged(record, picks):
    run = Run(record)
    for right in picks:
        pick(run, right)
    assert 1 <= run.round <= run.best_round <= LAST_ROUND
    assert 0 <= run.score <= run.best_score <= TOP_SCORE
    assert reloaded(run).to_record() == run.to_record()

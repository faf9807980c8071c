"""The Office game's rules, one at a time."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama.games import office
from tama.games.office import NOBODY, record
from tama.games.office.job import POINT, Job
from tests.games.office.support import make_level

FRESH = {"energy": 100, "stress": 0, "alignment": 50, "weakness": NOBODY}


def new_job(boss="napper", seed=5, hour=9, **level):
    """Three fresh developers without weak spots, and a project that will not be done soon."""
    job = Job(make_level(boss=boss, **{"pace": 50} | level), seed)
    job.hours = hour - 9
    for developer in job.team:
        vars(developer).update(FRESH)
    return job


def work_until_morning(job):
    news = job.act(office.WORK)
    while job.hours % 8 and not job.ending:
        news += job.act(office.WORK)
    return news


def kinds(news):
    return [kind for kind, _ in news]


def test_points_needed_and_status():
    job = new_job(developers=4, start_day="thu", deadline="mon")
    assert (job.level.days, job.level.points) == (3, 4 * 0.5 * 8 * 3)
    job.work = 12 * POINT
    assert (job.points(), job.percent()) == (12, 25)


def test_every_action_takes_an_hour_and_a_day_has_eight():
    job, clock = new_job(), []
    for _ in range(9):
        clock.append((job.day(), job.hour()))
        job.act(office.WORK)
    assert clock == [(0, hour) for hour in range(9, 17)] + [(1, 9)]


def test_a_developer_left_alone_works_eight_hours():
    developer = new_job().team[0]
    assert sum(developer.pass_hour(False) for _ in range(8)) == 800


@pytest.mark.parametrize(("stat", "value"), [("energy", 30), ("stress", 75), ("alignment", 15)])
def test_each_stat_can_lower_the_hours_and_so_the_points(stat, value):
    usual, slowed = new_job(), new_job()
    setattr(slowed.team[0], stat, value)
    assert 50 < slowed.team[0].effort() < 80
    usual.act(office.WORK)
    slowed.act(office.WORK)
    assert slowed.work < usual.work


def test_productivity_is_what_the_player_adds():
    usual, keen = new_job(), new_job()
    keen.productivity = 100
    usual.act(office.GAZE)
    keen.act(office.GAZE)
    assert keen.work - usual.work == 25 * 50


@pytest.mark.parametrize(
    ("action", "hour", "stat", "least", "most"),
    [
        (office.REST, 9, "rest_min", 144, 216),
        (office.LUNCH, 12, "energy", -78, -52),
        (office.PARTY, 15, "tomorrow", -100, -68),
        (office.OFFER, 9, "alignment", -36, -24),
        (office.RUMOUR, 9, "alignment", -23, -19),
        (office.HURRY, 9, "stress", 25, 38),
        (office.OVERTIME, 15, "tomorrow", -66, -44),
    ],
)
def test_a_trick_moves_its_stat_and_costs_energy_and_impact(action, hour, stat, least, most):
    job = new_job(hour=hour)
    before = getattr(job.team[1], stat)
    job.act(action, 1)
    assert least <= job.effect <= most
    assert (getattr(job.team[1], stat) - before) * job.effect > 0
    assert job.energy == office.DAY_ENERGY - 1
    assert job.team[1].impact < job.team[0].impact == 100


@pytest.mark.parametrize(
    ("action", "stat", "change"),
    [(office.DECAF, "energy", -40 - 2), (office.SPEECH, "stress", 14 + 1)],
)
def test_some_tricks_reach_the_whole_team(action, stat, change):
    job = new_job()
    job.act(action)
    assert [getattr(each, stat) for each in job.team] == [FRESH[stat] + change] * 3


def test_a_rumour_spreads_and_an_offer_does_not():
    rumour, offer = new_job(), new_job()
    rumour.act(office.RUMOUR, 0)
    offer.act(office.OFFER, 0)
    assert rumour.team[2].alignment < offer.team[2].alignment == 50


def test_fooling_about_stops_everyone_for_the_hour():
    job = new_job()
    job.act(office.FOOL)
    assert job.productivity == 34
    assert job.work == job.productivity // 2 * 50


def test_rest_lowers_stress_and_restores_energy():
    job = new_job()
    vars(job.team[0]).update(stress=50, energy=50)
    job.act(office.REST, 0)
    assert job.team[0].stress < 40
    assert job.team[0].energy > 55


def test_energy_starts_afresh_each_day_and_stress_does_not():
    job = new_job()
    vars(job.team[0]).update(stress=30, energy=20)
    job.energy = 0
    work_until_morning(job)
    assert job.team[0].energy > 85
    assert job.team[0].stress == 38
    assert job.energy == office.DAY_ENERGY


def test_a_night_out_tires_both_tomorrow():
    job = new_job(hour=16)
    job.act(office.PARTY, 0)
    assert job.team[0].energy < 35
    assert job.energy == office.DAY_ENERGY - 1


def test_what_is_left_of_a_break_is_taken_in_the_morning():
    job = new_job(hour=16)
    job.act(office.REST, 0)
    assert job.team[0].rest_min == job.effect - 60 > 60


def test_conflict_cools_overnight():
    job = new_job(hour=16)
    job.conflict = 60
    job.act(office.WORK)
    assert job.conflict == 35


def test_staying_late_helps_today_and_hurts_tomorrow():
    late, usual = new_job(hour=16), new_job(hour=16)
    late.act(office.OVERTIME, 0)
    usual.act(office.WORK)
    assert late.work > usual.work
    assert late.team[0].energy < 60


def test_hurrying_gives_a_sprint():
    job = new_job()
    job.act(office.HURRY, 0)
    assert job.team[0].effort() == 130


def test_impact_multiplies_the_effect_and_recovers():
    full, half = new_job(), new_job()
    half.team[0].impact = 50
    full.act(office.REST, 0)
    half.act(office.REST, 0)
    assert half.effect * 2 == full.effect
    work_until_morning(half)
    assert half.team[0].impact == 30 + 32


def test_a_weak_spot_works_better_and_a_repeated_trick_worse():
    job = new_job()
    job.team[0].weakness = office.OFFER
    assert (job.power(office.OFFER, 0), job.power(office.OFFER, 1)) == (150, 100)
    job.act(office.OFFER, 2)
    assert (job.power(office.OFFER, 1), job.power(office.REST, 1)) == (33, 100)


def test_pestering_without_impact_makes_them_quit_and_the_boss_watch():
    job = new_job()
    job.team[0].impact = 0
    assert kinds(job.act(office.REST, 0)) == [office.BACKFIRED, office.WATCHED]
    assert (job.team[0].stress, job.team[0].rest_min) == (36, 0)
    assert job.conflict_change(office.REST, 1) == 15
    job.act(office.HURRY, 0)
    assert (office.QUIT, 0) in job.act(office.HURRY, 0)
    assert job.team[0].effort() == 0
    assert job.obstacle(office.REST, 0) == office.ABSENT
    job.act(office.PRAISE)
    assert not job.watched


def test_only_too_much_stress_may_send_them_out_of_the_window():
    def escapes(stress):
        jobs = [new_job(seed=seed * 977) for seed in range(100)]
        for job in jobs:
            job.team[1].stress = stress
        return sum((office.ESCAPED, 1) in job.act(office.WORK) for job in jobs)

    assert 0 == escapes(79) < escapes(85) < escapes(99) < 100


def test_energy_counts_the_tricks_and_coffee_adds_two_once_a_day():
    job = new_job()
    job.energy = 0
    assert job.obstacle(office.REST, 0) == office.NO_ENERGY
    with pytest.raises(ValueError, match="cannot be done"):
        job.act(office.REST, 0)
    job.act(office.COFFEE)
    assert job.energy == 2
    assert job.obstacle(office.COFFEE) == job.obstacle(office.DECAF) == office.DONE_TODAY


def test_some_tricks_have_their_time():
    assert new_job().obstacle(office.LUNCH, 0) == office.WRONG_HOUR
    assert new_job(hour=15, deadline="mon").obstacle(office.PARTY, 0) == office.LAST_DAY


def test_idling_gets_the_player_fired():
    job = new_job()
    for _ in range(5):
        job.act(office.GAZE)
    assert (job.ending, job.stars()) == (office.FIRED_IDLE, 0)


def test_conflict_brings_a_warning_and_then_the_sack():
    job = new_job()
    job.conflict = 90
    assert office.CALLED_IN in kinds(job.act(office.OFFER, 0))
    assert (job.ending, job.energy, job.conflict, job.watched) == (0, 0, 50, 1)
    job.conflict, job.energy = 90, 1
    job.act(office.REST, 1)
    assert job.ending == office.FIRED_TROUBLE


@pytest.mark.parametrize(
    ("points", "called_in", "ending", "stars"),
    [
        (10, 0, office.WON, 3),
        (10, 1, office.WON, 2),
        (55, 1, office.WON, 1),
        (59, 0, office.SHIPPED, 0),
    ],
)
def test_the_deadline(points, called_in, ending, stars):
    job = new_job()
    job.hours, job.work, job.called_in = 39, points * POINT, called_in
    job.act(office.WORK)
    assert (job.ending, job.stars()) == (ending, stars)


def test_the_napper_sees_half_as_much_after_lunch():
    awake, asleep = new_job(), new_job(hour=13)
    assert asleep.conflict_change(office.OFFER, 0) * 2 == awake.conflict_change(office.OFFER, 0)
    assert asleep.obstacle(office.PRAISE) == office.ASLEEP


def test_the_hoverer_moves_about_and_sees_twice_as_much():
    job, seats = new_job("hoverer"), set()
    for _ in range(16):
        seats.add(job.boss_seat)
        assert job.conflict_change(office.OFFER, job.boss_seat) == 32
        assert job.conflict_change(office.OFFER, (job.boss_seat + 1) % 3) == 16
        job.act(office.WORK)
    assert seats == {0, 1, 2}


def test_nobody_slacks_much_under_the_hoverer():
    watched, unwatched = new_job("hoverer"), new_job("hoverer")
    watched.boss_seat, unwatched.boss_seat = 0, 1
    watched.act(office.REST, 0)
    unwatched.act(office.REST, 0)
    assert watched.work - unwatched.work == POINT // 4  # half an hour, at half a point


def test_the_cruncher_lectures_orders_overtime_and_hires():
    job = new_job("cruncher")
    job.team[0].gone = 1
    news = kinds(work_until_morning(job))
    assert news == [office.REPLACEABLE, office.CRUNCHED, office.EVENING, office.HIRED]
    assert job.team[1].stress == 8 + 6
    players_hours = sum(min(100, 50 + 30 * hour) // 2 for hour in range(1, 9)) / 100
    assert job.work == pytest.approx((2 * 9 + players_hours) * POINT / 2)
    assert job.day_points == 10
    assert not job.team[0].gone
    assert len({developer.name for developer in job.team}) == 3


@given(
    st.sampled_from(office.BOSSES),
    st.integers(1, 6),
    st.integers(0, 2**30 - 1),
    st.randoms(use_true_random=True),
)
def test_a_job_saved_after_any_action_goes_on_the_same(boss, developers, seed, dice):
    level = make_level(boss=boss, developers=developers, pace=50)
    job = Job(level, seed)
    while not job.ending:
        copy = record.unpack(level, json.loads(json.dumps(record.pack(job))))
        action = dice.randrange(len(office.ACTIONS))
        seat = dice.randrange(developers) if action < office.WORK else NOBODY
        if job.obstacle(action, seat) or job.productivity < 25:
            action, seat = office.WORK, NOBODY
        assert copy.act(action, seat) == job.act(action, seat)
        assert (record.pack(copy), copy.ending) == (record.pack(job), job.ending)
    assert job.hours <= 40


@pytest.mark.parametrize("field", ["level", "chance", "player", "team"])
@pytest.mark.parametrize("junk", [None, "x" * 20, 1.5, [], {}, [[]] * 3, [-7] * 20, [True] * 20])
def test_a_saved_job_that_makes_no_sense_is_refused(field, junk):
    job = new_job()
    job.team = Job(job.level, 1).team
    assert record.unpack(job.level, record.pack(job))
    assert record.unpack(job.level, record.pack(job) | {field: junk}) is None
    assert record.unpack(job.level, junk) is None


@pytest.mark.parametrize("change", [{"developers": 2}, {"deadline": "mon"}])
def test_a_saved_job_is_refused_if_its_level_has_shrunk(change):
    job = Job(make_level(), 1)
    job.hours = 20
    assert record.unpack(make_level(**change), record.pack(job)) is None

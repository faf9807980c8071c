"""Whether people with ordinary days can keep a pet, and what a change of pace does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama.pet import Pet, diary, tuning
from tama.pet.life import Life
from tests.support import DAY, HOUR

# The hours of the visits, and those at which the light goes on and off.
ROUTINES = {
    "home": ((8, 13, 19, 22), (7, 23)),
    "school": ((7.5, 16, 17.5, 19, 21), (7, 23)),
    "desk": ((9, 11, 13, 15, 17), (8, 18)),
}


def keep(pace, visits, lit, days=30, missed=None, plays=True):
    """A pet that hatches at the first visit. `missed` is a day and an hour."""
    life = Life(lambda event, extra: None)
    life.set_pace(pace)
    now = visits[0]
    life.pet.set_light(True)
    for day in range(days + 1):
        for hour in sorted({*visits, *lit}):
            if day * 24 + hour < now:
                continue
            life.report()
            life.advance(round((day * 24 + hour - now) * HOUR))
            now = day * 24 + hour
            if hour in lit:
                life.pet.set_light(hour == lit[0])
            if hour in visits and (day, hour) != missed:
                life.feed()
                if plays is True or hour in plays:
                    life.play()
    return life


@pytest.mark.parametrize("routine", ROUTINES)
def test_an_ordinary_routine_keeps_a_relaxed_pet_for_a_month_but_not_a_classic_one(routine):
    pet = keep("relaxed", *ROUTINES[routine]).pet
    assert pet.alive and pet.age_days == 30
    assert keep("classic", *ROUTINES[routine]).pet.age_days < 3


@pytest.mark.parametrize("hour", ROUTINES["home"][0])
@pytest.mark.parametrize("day", [0, 1, 10])
def test_a_relaxed_pet_survives_a_missed_visit(day, hour):
    assert keep("relaxed", *ROUTINES["home"], missed=(day, hour)).pet.alive


@pytest.mark.parametrize(
    ("pace", "visits"), [("relaxed", (7, 12, 17, 22)), ("classic", (7, 10, 13, 16, 19, 22))]
)
def test_the_visits_that_speed_and_settings_ask_for_are_enough(pace, visits):
    assert len(visits) == tuning.VISITS_A_DAY[pace]
    assert keep(pace, visits, (7, 23)).pet.alive


@pytest.mark.parametrize("pace", tuning.PACES)
@pytest.mark.parametrize(
    ("adult", "lit", "plays"),
    [(diary.STAR, (7, 23), True), (diary.OWL, (7,), True), (diary.WILD, (7, 23), ())],
)
def test_every_adult_can_be_reached_at_both_paces(pace, adult, lit, plays):
    life = keep(pace, tuple(range(7, 24)), lit, days=4, plays=plays)
    assert life.pet.alive and life.diary.form == adult


def test_a_relaxed_face_and_battery_step_last_eight_hours():
    pet = Pet(pace="relaxed")
    pet.set_light(True)
    pet.advance(8 * HOUR - 1)
    assert (pet.health, pet.happiness, pet.energy) == (3, 3, 100)
    pet.advance(1)
    assert (pet.health, pet.happiness, pet.energy) == (2, 2, 75)


def test_a_change_of_pace_keeps_each_gauge_s_share_of_its_step():
    told = []
    life = Life(lambda event, extra: told.append(event))
    life.pet.set_light(True)
    life.advance(HOUR)
    life.set_pace("relaxed")
    assert life.pet.faces.left == life.pet.battery.left == 6 * HOUR
    life.advance(6 * HOUR - 1)
    life.set_pace("classic")
    life.set_pace("classic")
    assert told == ["pace", "pace"]
    life.advance(1)
    assert (life.pet.happiness, life.pet.energy) == (2, 75)


def test_an_unknown_pace_is_refused_by_name():
    life = Life(lambda event, extra: None)
    with pytest.raises(ValueError, match="no pace 'slow'"):
        life.set_pace("slow")
    assert life.pace == life.pet.pace == "classic"


@given(st.sampled_from(list(tuning.PACES)), st.integers(0, DAY // 2), st.booleans(), st.booleans())
def test_the_time_that_it_can_be_left_is_exact(pace, age_ms, was_lit, lit):
    pet = Pet(pace)
    pet.set_light(was_lit)
    pet.advance(age_ms)
    before = pet.to_state()
    lasts_ms = pet.lasts_ms(lit)
    assert pet.to_state() == before
    pet.set_light(lit)
    pet.advance(lasts_ms - 1)
    assert pet.alive
    pet.advance(1)
    assert not pet.alive

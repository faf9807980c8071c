"""Time away, beside a twin that stays on the desk in the dark."""

import json
import random

import pytest

from tama.pet import away, tuning
from tama.pet.clock import Clock
from tama.pet.life import Life
from tests.support import DAY, HOUR, MINUTE, state

MONTH_S = 30 * 86_400


def restored(saved):
    life = Life(lambda event, extra: life.told.append(event))
    life.told = []
    life.restore(json.loads(json.dumps(saved)))
    return life


def any_pet(chance):
    life = restored(state(pace=chance.choice(list(tuning.PACES))))
    life.pet.age_days = chance.choice([0, 0, 2, 6, 9, 19, 29])
    for _ in range(chance.randrange(12)):
        life.advance(chance.randrange(3 * HOUR))
        life.play()
        life.feed()
    life.advance(chance.randrange(5 * MINUTE))
    return life.to_state() | {"day_hours": chance.choice(tuning.DAY_HOURS)}


@pytest.mark.parametrize("seed", range(60))
def test_it_is_as_if_dark_and_silent_until_the_last_heart_begins(seed):
    chance = random.Random(seed)
    saved = any_pet(chance)
    seconds = chance.choice([chance.randrange(600, 3000), chance.randrange(600, 86_400), MONTH_S])
    life, twin = restored(saved), restored(saved)
    told = away.live(life, seconds)

    lived_ms = (life.pet.age_days - twin.pet.age_days) * DAY + life.pet.age_ms - twin.pet.age_ms
    clock, twin.clock = twin.clock, Clock()
    twin.advance(lived_ms - 1)
    assert twin.pet.health > 1
    twin.advance(1)
    twin.clock = clock
    assert life.to_state() == twin.to_state()
    assert (life.frail, life.calm_real_ms()) == (twin.frail, twin.calm_real_ms())
    assert lived_ms <= 1000 * seconds * clock.speed
    assert told["waited"] == (lived_ms < 1000 * seconds * clock.speed)
    assert life.pet.health == 1 or not told["waited"]
    assert (told["away_s"], told["lived_s"]) == (seconds, lived_ms // 1000)
    assert told["hearts"] == saved["pet"]["hearts"][0] - life.pet.health
    assert told["faces"] == saved["pet"]["faces"][0] - life.pet.happiness
    assert sorted(told["events"]) == sorted(set(twin.told) - {"level"})
    assert life.told == []
    life.next_speed()
    assert life.told == ["speed"]


@pytest.mark.parametrize(
    ("saved", "told"),
    [
        (state(sitter=True), False),
        (state({"hearts": [0, 1]}), False),
        (state({"hearts": [1, 5]}), True),
    ],
)
def test_no_time_passes_with_the_sitter_when_dead_or_on_the_last_heart(saved, told):
    life = restored(saved)
    line = away.live(life, MONTH_S)
    assert life.to_state() == restored(saved).to_state()
    assert (line["lived_s"], line["waited"]) == (0, True) if told else line is None


@pytest.mark.parametrize(("day_hours", "seconds"), [(24, 599), (1, 59)])
def test_a_short_absence_passes_without_a_word(day_hours, seconds):
    life = restored(state(day_hours=day_hours))
    assert away.live(life, seconds) is None
    assert life.pet.age_ms == seconds * 1000 * 24 // day_hours
    assert away.live(life, seconds + 1)


@pytest.mark.parametrize(
    ("stamp", "seconds"),
    [
        ([400, 7, 0], 600),
        ([2**32 - 500, 7, 0], 1500),
        ([1001, 7, 0], 0),  # the chip reads earlier
        ([400, 8, 0], 0),  # another chip
        ([400, 7, 5], 0),  # an older release has played since
        *((junk, 0) for junk in (None, 400, [], "400", {}, ["400", 7, 0], [400.5, 7, 0])),
    ],
)
def test_which_stamps_count(stamp, seconds):
    assert away.since(stamp, [1000, 7], restored(state())) == seconds

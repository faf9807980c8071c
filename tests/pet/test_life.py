import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama import savefile
from tama.pet import Pet
from tama.pet.clock import Clock
from tama.pet.life import REMEMBERED, Life
from tama.world import World
from tests.support import DAY, HOUR


def watched():
    told = []
    life = Life(lambda event, extra: told.append((event, life.pet.age_ms, extra)))
    return life, told


def test_the_day_lengths_go_round():
    clock, seen = Clock(), []
    for _ in range(5):
        seen.append((clock.day_hours, clock.game_ms(1000)))
        clock.next_speed()
    assert seen == [(24, 1000), (12, 2000), (3, 8000), (1, 24_000), (24, 1000)]


@given(st.lists(st.one_of(st.integers(0, HOUR), st.sampled_from(["speed", "feed", "play"]))))
def test_life_keeps_the_rules_and_the_time_through_speed_changes(story):
    life, _ = watched()
    pet, speeds = Pet(), [1, 2, 8, 24]
    for step in story:
        if step == "speed":
            life.next_speed()
            speeds.append(speeds.pop(0))
        elif isinstance(step, str):
            assert getattr(life, step)() == getattr(pet, step)()
        else:
            life.advance(step)
            pet.advance(step * speeds[0])
        assert life.pet.to_state() == pet.to_state()


def test_one_long_step_tells_every_event_at_its_own_age():
    life, told = watched()
    life.advance(DAY)
    assert told == [
        ("slept", 180_000, None),
        ("level", 4 * HOUR, None),
        ("found", 6 * HOUR + 180_000, {"keepsake": life.keeps.news[0][1]}),
        ("level", 7.2 * HOUR, None),
        ("level", 8 * HOUR, None),
        ("grew", 8 * HOUR, {"form": "child"}),
        ("level", 12 * HOUR, None),
        ("level", 12.5 * HOUR, None),
        ("level", 16.5 * HOUR, None),
        ("died", 16.5 * HOUR, {"cause": "sad"}),
    ]


@pytest.mark.parametrize(
    ("plays", "dark_hours", "adult"), [(True, 8, "star"), (True, 0, "owl"), (False, 8, "wild")]
)
def test_care_decides_the_adult(plays, dark_hours, adult):
    life, told = watched()
    for hour in range(4 * 24):
        awake = hour % 24 >= dark_hours
        life.pet.set_light(awake)
        life.report()
        if awake or hour % 4 == 0:
            life.feed()
        if awake and plays:
            life.play()
        life.advance(HOUR)
    assert [extra["form"] for event, _, extra in told if event == "grew"] == [
        "child",
        "teen",
        adult,
    ]


def test_the_memorial_keeps_the_last_pets_and_the_longest_life():
    life, _ = watched()
    life.advance(DAY)
    first = life.memorial[0]
    for _ in range(REMEMBERED + 2):
        life.reset()
        life.advance(HOUR)
    assert [entry["cause"] for entry in life.memorial] == ["left"] * REMEMBERED
    assert (
        life.longest == first == {"name": "Pipo", "age_min": 990, "form": "child", "cause": "sad"}
    )
    assert life.name != "Pipo"


def reopened(life):
    state = World(lambda event, extra: None).to_state() | life.to_state()
    again, _ = watched()
    again.restore(savefile.decode(savefile.encode(state)))
    return again


def test_nothing_reaches_a_pet_that_is_with_the_sitter():
    life, told = watched()
    life.advance(HOUR)
    before = life.pet.to_state()
    life.set_sitter(True)
    assert told[-1] == ("sitter", HOUR, {"on": True})
    life = reopened(life)
    life.advance(30 * DAY)
    life.pet.notice("sound", HOUR, False)
    life.keep_awake()
    assert not life.feed() and not life.play()
    assert life.sitter and life.pet.to_state() == before
    life.set_sitter(False)
    life.advance(1)
    assert life.pet.age_ms == HOUR + 1


def test_no_sitter_comes_to_a_grave():
    life, _ = watched()
    life.advance(DAY)
    life.set_sitter(True)
    assert not life.sitter


@pytest.mark.parametrize("slips", [1, 2, REMEMBERED + 1])
def test_a_replaced_pet_comes_back_whole(slips):
    life, _ = watched()
    life.next_speed()
    life.advance(5 * HOUR)
    before = life.to_state()
    for _ in range(slips):
        life.reset()
        life.advance(HOUR)
    life = reopened(life)
    life.call_back()
    after = life.to_state()
    assert "Pipo" not in [entry["name"] for entry in [*after.pop("memorial"), after.pop("longest")]]
    del after["keeps"], after["news"]  # these are the owner's
    assert after.items() <= before.items()


def test_calling_back_gives_the_longest_life_back_too():
    life, _ = watched()
    life.advance(DAY)
    longest = life.longest
    life.reset()
    assert life.replaced is None  # the dead do not return
    for _ in range(20):
        life.feed()
        life.advance(HOUR)
    life.reset()
    assert life.longest != longest
    life.call_back()
    assert life.longest == longest


def test_the_way_back_closes_when_the_newcomer_is_a_child():
    life, _ = watched()
    life.reset()
    life.advance(8 * HOUR - 1)
    assert life.replaced
    life.advance(1)
    life.call_back()
    assert (life.replaced, life.name) == (None, "Momo")


def test_the_pace_is_the_owner_s_through_reset_and_calling_back():
    life, _ = watched()
    life.set_pace("relaxed")
    life.advance(2 * HOUR)
    life.reset()
    assert life.pet.faces.left == 8 * HOUR
    life.set_pace("classic")
    life.call_back()
    assert (life.pace, life.pet.faces.left) == ("classic", 3 * HOUR)

"""What the pet does with its owner, its things and its room."""

import itertools

import pytest

from tama import acts
from tama.pet import diary
from tama_host.navigation import go_to, open_screen
from tests.scenes.test_pet_screen import ASLEEP, BUTTONS, doing, listed, part, room, start, watch
from tests.support import HOUR, MINUTE, names, saved, state

EVERYTHING = 0x3FFF
WAITING = {"feed_wait_ms": HOUR, "play_wait_ms": HOUR}


def keeps(**changes):
    """The day's coins have been paid, and the tips given."""
    return state()["keeps"] | {"today": 1, "told": 15} | changes


def idle_acts(sim, count=400):
    """The acts that it picks by itself, in order."""
    actor, picked = sim.scene.actor, []
    while len(picked) < count:
        actor.advance(actor.left_ms)
        assert 26 <= actor.x <= 58
        if actor._index == actor.doing:
            picked.append(actor.doing)
    return picked


@pytest.mark.parametrize("buttons", [("feed",), ("play",), ("feed", "play")])
def test_a_refused_press_gets_a_new_moment_and_shows_the_wait(sim, buttons):
    start(sim, WAITING, keeps=keeps())
    films = []
    for button in buttons * 5:
        sim.press(button)
        assert sim.status["event"] == "refused" and sim.shows(" in")
        films.append(sim.scene.actor.doing)
    assert len(set(films)) == 5 * len(buttons)
    assert sim.world.life.pet.feed_wait_ms > 59 * MINUTE


@pytest.mark.parametrize("good", range(6))
def test_it_uses_the_thing_that_it_owns_and_no_other(sim, good):
    start(sim, keeps=keeps(owned=256 << good))
    uses = listed(sim, acts.USES)
    assert set(idle_acts(sim)) & set(uses) == {uses[good]}


@pytest.mark.parametrize("form", diary.FORMS)
def test_every_form_moves_with_every_thing(sim, form):
    start(sim, form=form, keeps=keeps(owned=EVERYTHING, hat=6))
    for act in listed(sim, acts.USES):
        sim.scene.actor.react(act)
        assert len(watch(sim, 2400, room, 480)) >= 5


@pytest.mark.parametrize(("name", "pet"), [("day", {}), ("night", ASLEEP)])
def test_the_furnished_room(sim, golden, name, pet):
    start(sim, pet, lit=not pet, keeps=keeps(owned=EVERYTHING))
    golden(f"pet-furnished-{name}", sim.screen())


def test_it_tries_a_new_thing_at_once_and_only_once(sim):
    start(sim, keeps=keeps(owned=256))
    assert doing(sim) == "CONTENT"
    for expected in ("USES", "CONTENT"):
        open_screen(sim, "shop")  # which takes the pet screen's memory
        sim.world.life.keeps.owned |= 1 << 13
        go_to(sim, "pet")
        assert doing(sim) == expected and sim.shows("Thank you") == (expected == "USES")


@pytest.mark.parametrize("form", diary.ADULTS)
def test_each_adult_has_its_own_act_and_adores_its_favourite(sim, form):
    place = diary.ADULTS.index(form)
    good = diary.FAVOURITES[place]
    start(sim, form=form, keeps=keeps(owned=EVERYTHING, hat=good if good < 8 else -1))
    picked = idle_acts(sim)
    assert set(picked) & set(listed(sim, acts.OWN)) == {listed(sim, acts.OWN)[place]}
    adored = {a for a, b in itertools.pairwise(picked) if b == acts.ADORE}
    assert adored and adored & set(listed(sim, acts.USES)) == set(
        listed(sim, acts.USES)[good - 8 :][: good >= 8]
    )


def test_a_teen_tries_the_act_of_the_adult_that_it_leans_to(sim):
    start(sim, form="teen", habits=[30, 0, 0, 0])
    assert set(idle_acts(sim)) & set(listed(sim, acts.OWN)) == {
        listed(sim, acts.OWN)[diary.ADULTS.index("bard")]
    }


@pytest.mark.parametrize("noisy", [False, True])
@pytest.mark.parametrize("known", [0, 2, 4])
def test_it_does_the_dances_that_it_knows(sim, known, noisy):
    start(sim, keeps=keeps(dances=known)).sound(noisy)
    sim.wait(200)
    dances = listed(sim, acts.DANCES)
    assert set(idle_acts(sim)) & set(dances) == set(dances[:known])


@pytest.mark.parametrize(("dark_ms", "plays"), [(1000, True), (4000, True), (9000, False)])
def test_a_hand_over_the_light_sensor_is_peekaboo(sim, dark_ms, plays):
    start(sim).wait(500)
    for _ in range(3):
        sim.light(False)
        sim.wait(dark_ms)
        sim.light(True)
        sim.wait(200)
        assert sim.shows("Peekaboo!") == plays == (doing(sim) == "PEEKABOO")


def test_a_shadow_does_not_disturb_a_meal(sim):
    start(sim).press("feed")
    sim.light(False)
    sim.wait(1000)
    sim.light(True)
    assert watch(sim, 500, doing) == ["EAT"]


@pytest.mark.parametrize(("hours", "greets"), [(7, False), (9, True)])
def test_after_a_meal_come_the_greeting_and_the_day_s_coins(sim, hours, greets):
    start(sim, form="star", pace="relaxed")
    sim.world.life.advance(hours * HOUR)
    sim.press("feed")
    sim.press("play")
    seen = [act for act in watch(sim, 5500, doing) if act != "CONTENT"]
    assert seen == (["PLAY", "WELCOME", "COINS"] if greets else ["PLAY", "COINS"])


def test_it_says_how_many_coins(sim):
    start(sim, keeps=keeps(today=0, coins=33)).press("feed")
    sim.wait(3000)
    assert sim.shows("Today's coins: 10")


def with_news(sim):
    start(sim, keeps=keeps(found=8), news=[["found", 3], ["birthday", 7]]).wait(3000)
    assert not sim.scene._meeting.card
    sim.press("feed")
    sim.wait(2800)
    assert sim.scene._meeting.card
    return sim


def test_news_waits_for_a_meeting_and_is_told_once(sim):
    left = watch(with_news(sim), 13_000, lambda sim: len(sim.world.life.keeps.news), 200)
    assert left == [2, 1, 0] and not saved(sim).get("news")
    assert doing(sim) == "CONTENT" and names(sim).count("screen") == 1


def test_news_comes_before_the_day_s_coins_while_the_owner_still_looks(sim):
    start(sim, news=[["birthday", 7]]).press("feed")
    sim.wait(2800)
    assert sim.shows("Happy birthday!")
    sim.wait(5500)
    assert sim.shows("Today's coins: 10")


def test_no_card_hides_the_last_heart(sim):
    start(sim, {"hearts": [1, 90_000_000]}, news=[["birthday", 7]]).press("play")
    assert not any(watch(sim, 9000, lambda sim: bool(sim.scene._meeting.card), 500))
    sim.press("feed")
    sim.wait(3500)
    assert sim.shows("Happy birthday!")


@pytest.mark.parametrize("button", BUTTONS)
def test_a_press_during_the_news_does_its_job_and_the_news_is_kept(sim, button):
    seen = len(with_news(sim).events)
    sim.press(button)
    event = {"feed": "refused", "play": "played", "speed": "speed"}.get(button)
    assert event in names(sim, seen) if event else sim.shows("Hold 2 s")
    assert not sim.scene._meeting.card and len(sim.world.life.keeps.news) == 2


@pytest.mark.parametrize("lit", [True, False])
def test_no_pose_breaks_the_floor_on_which_captions_rely(sim, lit):
    start(sim, lit=lit, lit_once=True, keeps=keeps(owned=EVERYTHING))
    scene, table = sim.scene, part(sim, "poses").TABLE
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
    for scene.actor.pose in range(len(table[0])):
        scene.draw(canvas)
        assert all(byte & 0x80 for byte in canvas.buffer[336:420])

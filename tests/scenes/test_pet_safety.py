"""What keeps a pet from being lost: the sitter, its warnings, and forgiveness for slips."""

import pytest

from tama.pictures import props
from tama_host.navigation import open_screen, wait_for_screen
from tests.scenes.test_pet_pages import plain
from tests.scenes.test_pet_screen import ASLEEP, BUTTONS, HEART, doing, listen, part, start, watch
from tests.support import DAY, HOUR, names, power_cycle, saved

languages = pytest.mark.parametrize("language", ["en", "es"])


@languages
def test_the_sitter_s_picture(sim, golden, language):
    open_screen(start(sim, form="star", settings={"language": language}), "sitter")
    golden(f"sitter-{language}", sim.screen())


def test_the_sitter_outlasts_time_noise_stray_presses_and_a_power_cut(sim):
    open_screen(start(sim, ASLEEP, lit=False, day_hours=1), "sitter")
    sim.wait(2000)
    before = saved(sim)["pet"]
    sim.sound(True)
    sim.wait(2000)
    sim.sound(False)
    for button in BUTTONS:
        sim.press(button)
        sim.press(button, 1900 if button == "play" else 2500)
    sim.down("feed")
    sim.press("play", 2500)
    sim.up("feed")
    sim.fast_forward(DAY // 24)
    power_cycle(sim)
    assert sim.screen_name == "sitter" and sim.world.life.pet.to_state() == before
    sim.press("play", 2200)
    assert sim.screen_name == "pet" and "played" not in names(sim)
    assert [event["on"] for event in sim.events if event["event"] == "sitter"] == [True, False]


def test_the_device_can_start_with_the_sitter_in(device):
    start(device, sitter=True)
    assert device.screen_name == "sitter"
    device.press("play", 2200)
    wait_for_screen(device, "pet")
    assert "crash" not in names(device)


@pytest.mark.parametrize(
    ("pet", "wishes"),
    [
        ({"hearts": [2, HEART], "faces": [0, 1]}, "FOOD PLAY FOOD PLAY"),
        ({"faces": [1, HOUR], "battery": [0, 1]}, "PLAY SLEEP PLAY SLEEP"),
        ({"hearts": [1, HEART], "faces": [0, 1], "battery": [0, 1]}, "FOOD PLAY SLEEP FOOD"),
    ],
)
def test_the_thought_bubbles_take_turns(sim, pet, wishes):
    poses = part(start(sim, pet), "poses")
    get = sim.interpreter.load("tama.gfx.assets").get
    known = {id(get(n)): name[5:] for name, n in vars(props).items() if name.startswith("WISH_")}
    sim.wait(1600)  # on its last heart, it calls first

    def wish(sim):
        return known.get(id(poses.PARTS[poses.TABLE[6][sim.scene.actor.pose]]))

    assert [each for each in watch(sim, 20_000, wish, 200) if each][:4] == wishes.split()


@pytest.mark.parametrize(("hours", "warns"), [(0.9, True), (1.1, False)])
def test_it_says_so_if_it_falls_asleep_too_weak_for_nine_hours(sim, golden, hours, warns):
    # Unhappy and rested, a whole heart lasts 4 h.
    pet = {"hearts": [3, int(32 * hours * HOUR)], "faces": [0, 1], "quiet_ms": 179_000}
    tones = listen(start(sim, pet, lit=False, lit_once=True))
    sim.wait(2000)
    assert (sim.status["event"], sim.status.get("frail", False)) == ("slept", warns)
    assert sim.shows("I won't last the night") == warns and not tones
    assert doing(sim) == ("TROUBLED" if warns else "SLEEPING")
    if warns:
        golden("pet-frail", sim.screen())
        sim.wait(6000)
        assert sim.shows("I won't last the night")  # for an owner who looks in later
        sim.press("feed")
        assert watch(sim, 8000, lambda sim: sim.shows("night"), 500) == [False]


@pytest.mark.parametrize(
    ("lit", "day_hours", "expected"),
    [(False, 24, "up to12h 0min the dark"), (True, 3, "up to1h 15mwith the light on")],
)
def test_status_says_how_long_it_can_be_left_in_real_time(sim, lit, day_hours, expected):
    open_screen(start(sim, {"faces": [0, 1]}, lit, day_hours=day_hours), "status")
    assert expected in plain(sim)


def test_that_time_counts_down_and_follows_the_room(sim):
    open_screen(start(sim, {"faces": [0, 1]}, False, day_hours=1), "status")
    sim.wait(30_000)
    assert "29m 30s" in plain(sim)
    sim.light(True)
    sim.wait(300)
    assert "24m" in plain(sim)


@pytest.mark.parametrize(
    ("pet", "advice"),
    [({}, "more meals"), ({"faces": [0, 1]}, "more play"), ({"battery": [0, 1]}, "dark nights")],
)
def test_the_grave_says_what_would_have_helped_and_how_to_go_on(sim, pet, advice):
    start(sim, pet | {"hearts": [0, 1]})
    assert sim.shows(advice)
    sim.wait(5000)
    assert sim.shows("Reset: new pet")


@pytest.mark.parametrize("down_ms", [60, 350, 360, 450, 650])
def test_speed_is_a_tap_until_its_bar_shows_and_then_nothing(sim, down_ms):
    gauges = start(sim).screen().data[:84]
    sim.down("speed")
    sim.wait(down_ms)
    sim.up("speed")
    sim.wait(15)
    assert (sim.screen().data[:84] == gauges) == (down_ms <= 350)
    sim.wait(1000)
    assert ("speed" in names(sim)) == (down_ms <= 350) and sim.screen_name == "pet"


@pytest.mark.parametrize(
    ("pace", "meals"),
    [
        ("relaxed", ["3 h", "45 min", "15 min", "6 h"]),
        ("classic", ["2 h", "30 min", "10 min", "4 h"]),
    ],
)
def test_a_tap_of_speed_says_what_it_asks_of_you(sim, pace, meals):
    start(sim, pace=pace)
    for every in meals:
        sim.press("speed")
        assert sim.shows(f"A meal every {every}")


def test_a_tap_of_speed_at_the_grave_asks_for_no_meals(sim):
    start(sim, {"hearts": [1, 1000]}).wait(6000)
    sim.press("speed")
    assert sim.status["state"] == "dead" and sim.shows("Hold Speed") and not sim.shows("A meal")


@languages
def test_a_replaced_pet_is_called_back_from_the_memorial(sim, golden, language):
    start(sim, name="WWWWWWWW", day_hours=12, settings={"language": language})
    sim.press("reset", 2100)
    sim.wait(2000)
    power_cycle(sim)
    open_screen(sim, "memorial")
    golden(f"memorial-away-{language}", sim.screen())
    for button in ("play", "reset", "speed", "play", "feed", "play", "play", "play"):
        sim.press(button)
    assert "returned" not in names(sim)
    golden(f"memorial-question-{language}", sim.screen())
    sim.press("speed")
    sim.press("play")
    assert (sim.screen_name, doing(sim), sim.scene.actor.form) == ("pet", "GREET", "child")
    sim.wait(2000)
    assert (saved(sim)["name"], saved(sim)["day_hours"]) == ("WWWWWWWW", 12)


def test_the_offer_is_withdrawn_if_the_newcomer_grows_meanwhile(sim):
    start(sim).press("reset", 2100)
    sim.world.life.advance(8 * HOUR - 5000)
    open_screen(sim, "memorial")
    sim.press("play")
    sim.wait(5000)
    sim.press("play")
    assert not sim.shows("Call it back?") and sim.status["name_of_pet"] == "Momo"


@pytest.mark.parametrize(
    ("pet", "fields", "day"),
    [
        ({}, {}, True),
        ({}, {"lit_once": True}, False),
        ({}, {"lit_once": True, "settings": {"light_sensor": False}}, True),
        (ASLEEP, {}, False),
    ],
)
def test_without_a_light_sensor_it_is_day_while_it_is_awake(sim, pet, fields, day):
    assert start(sim, pet, lit=False, **fields).screen().pixel(83, 20) != day


def test_an_act_written_for_the_first_release_is_still_played(sim):
    sim.boot()
    face, props = (sim.interpreter.load(name) for name in ("tama.gfx.mascot", "tama.art.props"))
    actor, x = sim.scene.actor, sim.scene.actor.x
    actor.react(((300, face.HAPPY, 0, 2, 1, (props.LOVE, 1, 15), 3),) * 2)
    assert (actor.left_ms, actor.x) == (300, x + 3)
    actor.advance(310)
    assert (actor.reacting, actor.x) == (True, x + 6)


def test_released_acts_can_be_played_and_joined(sim):
    released, actor = part(start(sim), "acts"), sim.scene.actor
    actor.react(released.EAT)
    assert doing(sim) == "EAT"
    actor.react(released.DOZE + released.HAUNTING[0] * 2)
    lengths = []
    while actor.reacting:
        lengths.append(actor.left_ms)
        actor.advance(actor.left_ms)
    assert lengths == [300, 300] + [490] * 4

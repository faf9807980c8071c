"""The pet screen, through the pins."""

import itertools

import pytest

from tama import acts
from tama.pet import diary, tuning
from tama_host.navigation import open_screen
from tests.chips import installed_chip
from tests.support import HOUR, MINUTE, boot_with, names

HEART = 16 * tuning.HEART_MS
ASLEEP = {"asleep": True}
MOODS = {
    "CONTENT": {},
    "HUNGRY": {"hearts": [2, HEART]},
    "BORED": {"faces": [1, HOUR]},
    "TIRED": {"battery": [1, HOUR]},
    "FAINT": {"hearts": [1, HEART]},
}
BUTTONS = ("reset", "feed", "play", "speed")


def start(device, pet=None, lit=True, form="child", **fields):
    """A pet that is past hatching."""
    device.light(lit)
    device.fit_microphone(True)
    return boot_with(device, {"age_ms": 10 * HOUR} | (pet or {}), form=form, **fields)


def nothing_to_tell(sim):
    """The day's coins have been paid, it has no wish, and it has given its tips."""
    sim.world.life.keeps.today, sim.world.life.keeps.told = 1, 15
    return sim


def doing(sim):
    """The name of the reaction in progress, or else of the habit."""
    actor = sim.scene.actor
    wanted = actor.doing if actor.reacting else actor.habit
    for name, number in vars(acts).items():
        if number == wanted or (
            name in ("FULL", "PLAYFUL", "USES") and wanted in listed(sim, number)
        ):
            return name
    raise AssertionError("an act without a name")


def part(sim, name):
    return sim.interpreter.load(f"tama.scenes.pet.{name}")


def listed(sim, number):
    """The acts in a list of acts."""
    return tuple(part(sim, "poses").ACTS[number])


def watch(sim, real_ms, look, step_ms=20):
    """What `look` sees as time passes, without repeats in a row."""
    seen = [look(sim)]
    for _ in range(real_ms // step_ms):
        sim.wait(step_ms)
        seen.append(look(sim))
    return [value for value, _ in itertools.groupby(seen)]


def room(sim):
    return sim.screen().data[84:420]


def listen(sim):
    tones = []
    sim.board.on_tone = lambda hz: hz and tones.append(hz)
    return tones


def notes(sim, tune):
    pitches = getattr(sim.interpreter.load("tama.scenes.pet.tunes"), tune)[::2]
    return [hz for hz in pitches if hz]


@pytest.mark.parametrize("mood", MOODS)
def test_each_mood(sim, golden, mood):
    start(sim, MOODS[mood]).wait(2600)
    assert doing(sim) == mood
    golden(f"pet-{mood.lower()}", sim.screen())


@pytest.mark.parametrize("form", diary.FORMS)
def test_each_form_asleep(sim, golden, form):
    start(sim, ASLEEP, lit=False, form=form).wait(600)
    assert doing(sim) == "SLEEPING"
    golden(f"pet-asleep-{form}", sim.screen())


def test_every_form_and_mood_looks_different_and_keeps_to_its_box(sim):
    start(sim)
    mascot = sim.interpreter.load("tama.gfx.mascot")
    moods = mascot.MOODS
    pictures = set()
    for form, mood in itertools.product(diary.FORMS, moods):
        figure, canvas = mascot.Mascot(form), sim.interpreter.load("tama.gfx.canvas").Canvas()
        assert figure.width <= 32 and 24 <= figure.height <= 32
        figure.draw(canvas, 20, 8, mood)
        pictures.add(bytes(canvas.buffer))
        canvas.fill_rect(20, 8, figure.width, figure.height, 0)
        assert not any(canvas.buffer)
    assert len(pictures) == len(diary.FORMS) * len(moods) > 100


@pytest.mark.parametrize(
    ("pet", "lit"),
    [(pet, True) for pet in MOODS.values()]
    + [({}, False), (ASLEEP, False), ({"hearts": [0, 1]}, True)],
)
def test_the_picture_changes_at_least_twice_a_second(sim, pet, lit):
    start(sim, pet, lit)
    for _ in range(60):
        assert len(watch(sim, 500, room)) > 1


def test_every_pose_outlasts_the_panel_s_slow_pixels(sim):
    poses = part(start(sim), "poses")
    assert min(poses.TABLE[0]) * 10 >= 160
    for act in listed(sim, acts.USES) + listed(sim, acts.OWN) + listed(sim, acts.DANCES):
        places = itertools.takewhile(lambda at: at >= 0, poses.STEPS[act:])
        assert max(poses.TABLE[0][at] for at in places) * 10 < 500


def test_it_wanders_both_ways_and_stays_in_the_room(sim):
    start(sim)
    places = watch(sim, 10 * MINUTE, lambda sim: sim.scene.actor.x, 240)
    assert (min(places), max(places)) == (34, 50)
    assert max(abs(a - b) for a, b in itertools.pairwise(places)) == 2


def test_idling_is_the_same_whenever_the_power_came_on(sim):
    films = []
    for _ in range(2):
        start(sim)
        films.append(watch(sim, 30_000, room, 100))
        sim.power_off()
        sim.wait(1234)
    assert films[0] == films[1]


def test_each_gauge_step_and_mark_has_a_look_of_its_own(sim):
    bars = []
    gauges = [("hearts", 3), ("faces", 3), ("battery", 4)]
    for pet in [{}] + [{name: [n, HOUR]} for name, full in gauges for n in range(full)]:
        bars.append(start(sim, pet).screen().data[:84])
        sim.power_off()
    start(sim)
    for lit, loud, unsaved in itertools.product((False, True), repeat=3):
        sim.light(lit)
        sim.sound(loud)
        sim.world.unsaved = unsaved
        sim.wait(1200)
        bars.append(sim.screen().data[420:])
    assert len(set(bars)) == len(bars) == 19


@pytest.mark.parametrize("days", [9999, 700_000])
def test_a_very_old_pet_s_clock_stays_clear_of_the_marks(sim, days):
    start(sim, {"age_days": days, "age_ms": 24 * HOUR - 30_000}, lit=False, form="star")
    bottom = sim.screen().data[420:]
    assert any(bottom[:42]) and not any(bottom[42:73])


def test_a_new_pet_hatches_says_its_name_and_points_to_the_menu(sim, golden):
    sim.light(True)
    tones = listen(sim)
    sim.boot()
    golden("pet-egg", sim.screen())
    assert doing(sim) == "HATCH"
    sim.wait(2500)
    assert sim.shows("I'm Pipo")
    sim.wait(2000)
    assert sim.shows("Hold Speed: menu") and doing(sim) == "CONTENT"
    assert tones == notes(sim, "HATCH")


@pytest.mark.parametrize(
    ("button", "act", "moment"), [("feed", "EAT", "FULL"), ("play", "PLAY", "PLAYFUL")]
)
def test_care_is_acted_out_then_refused_with_the_wait(sim, golden, button, act, moment):
    tones = listen(start(sim, day_hours=12))
    nothing_to_tell(sim)
    sim.press(button)
    golden(f"pet-{act.lower()}", sim.screen())
    assert watch(sim, 3000, doing) == [act, "CONTENT"]
    sim.press(button)
    golden(f"pet-refuse-{button}", sim.screen())  # 29m 57s: real time, at the 12 h day
    assert watch(sim, 3000, doing) == [moment, "CONTENT"]
    assert tones == notes(sim, act) + notes(sim, "GIGGLE")


def test_the_wait_leaves_the_screen_when_it_runs_out(sim):
    start(sim, {"feed_wait_ms": 700}).press("feed")
    assert sim.shows("Next meal in")
    sim.wait(1100)  # the caption itself would last 2 s
    assert not sim.shows("Next meal in")


def test_it_turns_to_a_clap_and_dances_to_lasting_noise(sim):
    start(sim).sound(True)
    sim.wait(50)
    sim.sound(False)
    assert watch(sim, 2000, doing) == ["TURN", "CONTENT"]
    sim.sound(True)
    assert watch(sim, 5000, doing)[-2:] == ["TURN", "DANCING"]


@pytest.mark.parametrize("day_hours", tuning.DAY_HOURS)
def test_it_yawns_as_sleep_nears(sim, day_hours):
    start(sim, lit=False, day_hours=day_hours)
    real_ms = tuning.FALL_ASLEEP_MS * day_hours // 24 + 1500
    assert watch(sim, real_ms, doing, 100) == ["CONTENT", "DROWSY", "DOZE", "SLEEPING"]


@pytest.mark.parametrize(
    ("sense", "after"), [("light", ["WAKE", "CONTENT"]), ("sound", ["WAKE_GRUMPY", "BORED"])]
)
def test_it_stirs_and_settles_or_wakes(sim, sense, after):
    disturb = getattr(start(sim, ASLEEP, lit=False), sense)
    disturb(True)
    assert watch(sim, 3000, doing)[-1] == "STIRRING"
    disturb(False)
    assert watch(sim, 2000, doing) == ["STIRRING", "SLEEPING"]
    disturb(True)
    sim.wait(10_500)
    disturb(False)
    assert watch(sim, 4000, doing) == after


def growing_up(real_ms):
    return {"age_ms": tuning.CHILD_AT_MIN * MINUTE - real_ms}


def test_it_grows_before_your_eyes_even_if_a_press_cuts_in(sim):
    start(sim, growing_up(500), form="baby").wait(800)
    assert doing(sim) == "GROWING"
    sim.world.life.keeps.today = 1  # the day's coins have been paid
    sim.press("feed")
    assert sim.scene.actor.form == "baby"
    assert watch(sim, 6000, doing) == ["EAT", "GROWING", "REVEAL", "CONTENT"]
    assert sim.scene.actor.form == "child"


def test_growth_in_its_sleep_is_shown_when_it_wakes(sim):
    start(sim, growing_up(500) | ASLEEP, lit=False, form="baby").wait(5000)
    assert "grew" in names(sim) and sim.scene.actor.form == "baby"
    sim.light(True)
    assert watch(sim, 16_000, doing)[-4:] == ["WAKE", "GROWING", "REVEAL", "CONTENT"]


def test_growth_behind_the_menu_is_shown_on_return_and_only_once(sim):
    start(sim, growing_up(2000), form="baby")
    for expected in (["GROWING", "REVEAL", "CONTENT"], ["CONTENT"]):
        open_screen(sim, "menu")
        sim.wait(3000)
        sim.press("reset")
        assert watch(sim, 4000, doing) == expected


def test_death_behind_the_menu_is_shown_and_only_once(sim):
    open_screen(start(sim, {"hearts": [1, 16 * 2000]}), "menu")
    sim.wait(1500)
    assert watch(sim, 4000, doing) == ["DIE", "HAUNTING"]
    open_screen(sim, "menu")
    sim.press("reset")
    assert doing(sim) == "HAUNTING"


@pytest.mark.parametrize(
    ("language", "pet", "cause"),
    [
        ("en", {}, "Died of hunger"),
        ("en", {"faces": [0, 1]}, "Died of sorrow"),
        ("es", {"battery": [0, 1]}, "Murió de fatiga"),
    ],
)
def test_the_grave_gives_the_age_and_the_cause(sim, golden, language, pet, cause):
    pet = pet | {"hearts": [1, 16_000], "age_days": 3}
    start(sim, pet, form="owl", settings={"language": language})
    assert any(watch(sim, 5000, lambda sim: sim.shows(cause)))
    golden(f"pet-dead-{cause.split()[-1]}", sim.screen())


def test_it_calls_on_its_last_heart_until_it_is_fed(sim):
    tones = listen(start(sim, {"hearts": [2, 16 * 24_000]}, day_hours=1))
    nothing_to_tell(sim).wait(35_000)
    assert tones == notes(sim, "CALL") * 2
    sim.press("feed")
    sim.wait(40_000)
    assert tones == notes(sim, "CALL") * 2 + notes(sim, "EAT")


def test_it_does_not_call_in_its_sleep(sim):
    tones = listen(start(sim, ASLEEP | MOODS["FAINT"], lit=False))
    assert watch(sim, 5000, doing) == ["TROUBLED"] and not tones


def test_a_tap_of_reset_explains_and_a_hold_fills_a_bar(sim, golden):
    start(sim).press("reset")
    assert sim.shows("Hold 2 s and I'm gone")
    sim.down("reset")
    sim.wait(1000)
    golden("pet-reset-half", sim.screen())
    filled = watch(sim, 900, lambda sim: sim.screen().data[:84].count(0x7F))
    assert filled == sorted(filled) and len(filled) > 10
    sim.wait(200)
    assert doing(sim) == "HATCH" and names(sim).count("reset") == 1


def test_reset_held_on_a_dead_pet_makes_one_new_pet(sim):
    start(sim, {"hearts": [0, 1]}).press("reset", 3000)
    assert names(sim).count("reset") == 1


def test_speed_names_the_day_and_then_the_menu(sim):
    start(sim).press("speed")
    assert sim.shows("A day lasts 12 h")
    sim.wait(4500)
    assert sim.shows("Hold Speed: menu")


def test_a_jammed_button_does_not_hide_the_clock(sim):
    nothing_to_tell(start(sim)).down("feed")
    sim.wait(3000)  # a meal
    assert not sim.texts


BUSY = {
    "HATCH": ({"age_ms": 0}, ""),
    "EAT": ({}, "feed"),
    "PLAY": ({}, "play"),
    "FULL": ({"feed_wait_ms": HOUR}, "feed"),
    "PLEAD": ({}, "reset"),
    "CALL": (MOODS["FAINT"], ""),
    "SLEEPING": (ASLEEP, ""),
    "DOZE": ({"quiet_ms": tuning.FALL_ASLEEP_MS - 50}, ""),
    "GROWING": ({"age_ms": 24 * HOUR - 50}, ""),
    "DIE": ({"hearts": [1, 16 * 50]}, ""),
    "HAUNTING": ({"hearts": [0, 1]}, ""),
}


@pytest.mark.parametrize("button", BUTTONS)
@pytest.mark.parametrize("act", BUSY)
def test_every_press_shows_at_once_and_counts(sim, act, button):
    pet, first = BUSY[act]
    start(sim, pet, lit=False)
    if first:
        sim.press(first)
    sim.wait(100)
    assert doing(sim) == act
    for _ in range(3):
        before, seen, alive = sim.screen(), len(sim.events), sim.status["state"] != "dead"
        sim.down(button)
        sim.wait(1)
        assert sim.screen() != before
        sim.wait(40)
        sim.up(button)
        sim.wait(40)
        if button == "reset":
            assert sim.shows("Hold 2 s") if alive else "reset" in names(sim, seen)
        else:
            assert {"fed", "played", "refused", "speed"} & set(names(sim, seen))


def test_a_stall_of_minutes_ends_the_act_and_its_captions(sim):
    start(sim).press("feed")
    sim.press("speed")
    sim.stall(5 * MINUTE)
    sim.wait(5 * MINUTE + 10)
    assert doing(sim) == "CONTENT" and sim.scene.caption.text is None


@pytest.mark.parametrize(
    ("adult", "night_hours", "plays"), [("star", 8, True), ("owl", 0, True), ("wild", 8, False)]
)
def test_care_decides_the_adult(sim, adult, night_hours, plays):
    start(sim, {"age_ms": 0}, form="baby", day_hours=1)
    for hour in range(0, 74, 2):
        sim.light(hour % 24 < 24 - night_hours)
        sim.press("feed")
        if plays:
            sim.press("play")
        sim.fast_forward(2 * HOUR // 24, 100)
    sim.wait(3000)
    assert [e["form"] for e in sim.events if e["event"] == "grew"] == ["child", "teen", adult]
    assert sim.scene.actor.form == adult


def test_no_frame_allocates_on_micropython(micropython):
    script = """
import gc
from tama.gfx.canvas import Canvas
from tama.scenes import memorial, name, pet, sitter, status
from tama.world import World

canvas, world = Canvas(), World(lambda event, extra: None)
life = world.life
life.reset()

def allocated(scene, frames):
    scene.draw(canvas)
    gc.collect()
    before = gc.mem_alloc()
    for _ in range(frames):
        life.pet.age_ms += 5000
        scene.update(scene.frame_ms())
        scene.draw(canvas)
    return gc.mem_alloc() - before

for page in range(5):
    scene = status.SCENE(world)
    scene.page = page
    allocated(scene, 1)  # its last page's words are loaded after its first frame
    print(allocated(scene, 3))
scene = memorial.SCENE(world)
allocated(scene, 2)  # its figure is loaded after its first frame
print(allocated(name.SCENE(world), 3), allocated(scene, 3))
for asleep in (False, True):
    for hearts in (3, 2, 1, 0):
        for world.sound in (False, True):
            life.pet.asleep, life.pet.hearts.shown = asleep, hearts
            scene = pet.SCENE(world)
            scene.update(0)
            print(allocated(scene, 200))
life.reset()
life.pet.hearts.shown = life.pet.faces.shown = 1
scene = pet.SCENE(world)
scene.update(0)
print(allocated(scene, 200))
life.keeps.owned, life.keeps.hat, life.keeps.dances, world.sound = 0x3FFF, 6, 4, False
life.pet.hearts.shown = life.pet.faces.shown = 3
for life.diary.form in ("teen", "sage", "comet"):
    world.last_seen = (life.generation, life.diary.form, True)
    scene = pet.SCENE(world)
    scene.update(0)
    print(allocated(scene, 3000))
scene = sitter.SCENE(world)
scene.update(0)
print(allocated(scene, 10))
"""
    assert micropython(script).split() == ["0"] * 28


@pytest.mark.chip
def test_the_chip_shows_what_the_simulator_shows(sim):
    def story(device):
        start(device, MOODS["HUNGRY"], settings={"language": "es"}, name="Ñoño")
        for button in ("feed", "play"):
            device.press(button, 30)
            yield device.screen()
        open_screen(device, "name")
        device.wait(100)
        yield device.screen()

    for ours, theirs in zip(story(sim), story(installed_chip()), strict=True):
        assert ours == theirs

"""House rules: rules.toml in a pack."""

import random
import re

import pytest

from tama import savefile
from tama.pet import tuning
from tama_host import cli, paths
from tama_host.errors import UserError
from tama_host.navigation import open_screen
from tama_host.pack import Pack, new, rules
from tests.support import DAY, HOUR, MINUTE, boot_with, names, saved, state

SLOW = "heart_hours = 18\nface_hours = 48\nbattery_hours = 10.5\n"
QUICK = "heart_hours = 0.25\nface_hours = 1\nbattery_hours = 0.7\nfeed_wait_minutes = 0\n"
WAITING = "wait_on_last_heart = true\n"
GAUGES = ("hearts", "faces", "battery")


@pytest.fixture
def sim_under(folder, sim_with):
    return lambda text: sim_with(folder({"rules.toml": text}))


@pytest.fixture
def pets_under(sim_under):
    """Gives the firmware's class `Pet` with these rules."""

    def load(text):
        sim = sim_under(text)
        sim.power_on()
        return sim.interpreter.load("tama.pet").Pet

    return load


def test_with_no_file_or_the_standard_values_the_firmware_is_unchanged(folder):
    starter = (new.STARTER / "rules.toml").read_text(encoding="utf-8")
    spelt_out = re.sub(r"^# (\w+ = )", r"\1", starter, flags=re.M)
    for files in ({"pins.txt": ""}, {"rules.toml": starter}, {"rules.toml": spelt_out}):
        assert Pack(folder(files)).sources == paths.device_sources()
    assert rules.read(folder({}) / "rules.toml").keys() == rules.RULES.keys()


@pytest.mark.parametrize("key", rules.RULES)
def test_the_starter_and_the_manual_state_each_limit(key):
    rule = rules.RULES[key]
    for path in (new.STARTER / "rules.toml", paths.MANUAL / "making" / "house-rules.md"):
        lines = path.read_text(encoding="utf-8").splitlines()
        (line,) = [line for line in lines if line.startswith((f"# {key} ", f"| `{key}`"))]
        assert rule.as_written(rule.standard) in line
        assert rule.kind is bool or f"{rule.least} to {rule.most}" in line


@pytest.mark.parametrize(("pace", "times"), tuning.PACES.items())
@pytest.mark.parametrize(
    ("line", "gauge", "hours"),
    [
        ("heart_hours = 2.5", "hearts", 2.5),
        ("face_hours = 1", "faces", 1),
        ("battery_hours = 3", "battery", 3),
    ],
)
def test_a_step_lasts_as_long_as_its_rule_says(pets_under, line, gauge, hours, pace, times):
    pet = pets_under(line)(pace)
    pet.set_light(True)
    gauge = getattr(pet, gauge)
    pet.advance(round(hours * HOUR) * (1 if gauge is pet.hearts else times) - 1)
    assert gauge.shown == gauge.full
    pet.advance(1)
    assert gauge.shown == gauge.full - 1


def test_the_two_waits(pets_under):
    pet = pets_under("feed_wait_minutes = 0\nplay_wait_minutes = 90")()
    assert pet.feed() and pet.feed() and pet.play()
    pet.advance(90 * MINUTE - 1)
    assert not pet.play()
    pet.advance(1)
    assert pet.play()


@pytest.mark.parametrize("faces", range(4))
def test_what_noise_costs(pets_under, faces):
    pet = pets_under(f"noise_faces = {faces}")()
    pet.advance(4 * MINUTE)
    pet.set_sound(True)
    pet.advance(11_000)
    assert (pet.asleep, pet.happiness) == (False, 3 - faces)


def test_a_pet_that_waits_is_there_a_week_later_and_a_meal_gives_it_a_whole_heart(sim_under):
    sim = sim_under(WAITING)
    boot_with(sim, {"hearts": [2, 9000], "faces": [0, 1]})
    sim.world.life.advance(7 * DAY)
    sim.wait(5000)
    assert sim.status["health"] == 1 and "died" not in names(sim) and not sim.world.life.frail
    sim.press("feed")
    sim.fast_forward(HOUR)
    assert sim.status["health"] == 2


def test_a_pet_at_the_end_of_its_last_heart_waits_without_hurrying_the_loop(pets_under):
    pet = pets_under(WAITING)()
    pet.restore(state({"hearts": [1, 1]})["pet"])
    assert pet.calm_ms() >= MINUTE
    pet.advance(365 * DAY)
    assert pet.health == 1


def test_waiting_does_not_bring_back_the_dead(sim_under):
    assert boot_with(sim_under(WAITING), {"hearts": [0, 1]}).status["state"] == "dead"


@pytest.mark.parametrize("text", [SLOW, QUICK, QUICK + WAITING])
def test_the_result_does_not_depend_on_step_size(pets_under, text):
    chance, kind = random.Random(7), pets_under(text)
    for _ in range(20):
        whole, cut = kind(), kind()
        for _ in range(12):
            act = chance.choice(["feed", "play", "set_light", "set_sound"])
            arguments = [chance.random() < 0.4] * act.startswith("set")
            left_ms = chance.randrange(chance.choice([20_000, HOUR // 4, 9 * HOUR]))
            for pet in (whole, cut):
                getattr(pet, act)(*arguments)
            whole.advance(left_ms)
            while left_ms:
                cut.advance(step_ms := chance.randint(1, left_ms))
                left_ms -= step_ms
            assert whole.to_state() == cut.to_state()
            assert all(getattr(whole, n).left == getattr(cut, n).left for n in GAUGES)


@pytest.mark.parametrize("pace", tuning.PACES)
def test_a_pet_moves_between_any_two_sets_of_rules_with_its_shares(pets_under, pace):
    kinds = [pets_under(text) for text in ("", SLOW, QUICK)]
    for before in kinds:
        pet = before(pace)
        pet.advance(pet.hearts.step // 16 * 7 // 9 + 1)
        for after in kinds:
            moved = after(pace)
            moved.restore(pet.to_state())
            for name in GAUGES:
                old, now = getattr(pet, name), getattr(moved, name)
                assert now.shown == old.shown
                assert now.left / now.step == pytest.approx(old.left / old.step, abs=1e-6)
            again = after(pace)
            again.restore(moved.to_state())
            assert again.to_state() == moved.to_state()


def test_a_save_is_in_the_standard_units_and_opens_without_the_pack(sim_under, sim):
    house = sim_under(SLOW)
    house.light(True)
    house.boot()
    house.world.life.advance(9 * HOUR)
    house.interrupt()
    half_a_heart = pytest.approx(state()["pet"]["hearts"][1] / 2, rel=1e-3)
    assert saved(house)["pet"]["hearts"] == [3, half_a_heart]
    sim.write_file(savefile.SAVE, house.read_file(savefile.SAVE))
    sim.boot()
    assert sim.screen_name == "pet"
    assert sim.world.life.pet.heart_left_ms() == pytest.approx(4 * HOUR, rel=1e-3)


def test_the_time_that_it_can_be_left_is_exact(pets_under):
    pet = pets_under(SLOW)()
    pet.advance(1_234_567)
    pet.advance(pet.lasts_ms(False) - 1)
    assert pet.alive
    pet.advance(1)
    assert not pet.alive


@pytest.mark.parametrize(("text", "blamed"), [("", True), (SLOW + "noise_faces = 0", False)])
def test_the_pet_blames_only_what_these_rules_punish(sim_under, text, blamed):
    sim = boot_with(sim_under(text))
    nights, diary = sim.interpreter.load("tama.pet.nights"), sim.world.life.diary
    diary.log |= {"woke": 1, "slept": 0xFFFFFF, "fed": 0b11, "played": 0b1}
    found = nights.trouble(diary) >= 0, nights.lacked(diary, "fed"), nights.lacked(diary, "played")
    assert found == (blamed,) * 3


def test_the_standard_rules_ask_for_the_visits_that_the_game_says():
    standard = {rule.name: getattr(tuning, rule.name) for rule in rules.RULES.values()}
    assert {p: rules.visits_a_day(standard, p) for p in tuning.PACES} == tuning.VISITS_A_DAY


@pytest.mark.parametrize("language", ["en", "es"])
def test_status_and_the_hints_tell_the_numbers_in_force(sim_under, golden, language):
    sim = sim_under(SLOW + "feed_wait_minutes = 150")
    sim.light(True)
    boot_with(sim, {"age_ms": 1}, settings={"language": language})
    sim.press("feed")
    sim.press("feed")
    assert sim.events[-1]["wait_ms"] == pytest.approx(150 * MINUTE, abs=999)
    waits = []
    readouts = sim.interpreter.load("tama.gfx.readouts")
    wait = readouts.wait
    readouts.wait = lambda canvas, ms, *rest: (waits.append(ms), wait(canvas, ms, *rest))
    open_screen(sim, "status")
    assert waits[-1] == pytest.approx(sim.world.life.pet.lasts_ms(True), abs=2000)
    assert waits[-1] > DAY  # three standard hearts last no longer
    sim.press("speed")
    sim.press("speed")
    for hours in (18, 2.5, 10.5):
        assert pytest.approx(hours * HOUR, abs=MINUTE) in waits
    sim.world.open("pet")
    sim.wait(4000)
    sim.press("speed")
    assert sim.shows({"en": "A meal every 6 h", "es": "Comida cada 6 h"}[language])  # a 12 h day
    open_screen(sim, "settings")
    sim.press("speed")
    sim.press("play")
    golden(f"house-rules-pace-{language}", sim.screen())


@pytest.mark.parametrize("language", ["en", "es"])
def test_status_says_that_it_waits(sim_under, golden, language):
    sim = boot_with(sim_under(WAITING), {"hearts": [1, 9000]}, settings={"language": language})
    open_screen(sim, "status")
    golden(f"house-rules-waits-{language}", sim.screen())
    sim.press("speed")
    assert sim.shows({"en": "never", "es": "nunca"}[language])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hart_hours = 9", "there is no rule hart_hours; did you mean heart_hours?"),
        ("feed_wait = 9", "did you mean feed_wait_minutes?"),
        ("heart_hours = 18.01", "heart_hours must be a number from 0.25 to 18, not 18.01"),
        ("heart_hours = nan", "heart_hours must be"),
        ("heart_hours = '12 h'", "not '12 h'"),
        ("heart_hours = true", "heart_hours must be"),
        ("face_hours = 0", "from 0.25 to 48"),
        ("noise_faces = 1.5", "noise_faces must be a whole number from 0 to 3"),
        ("play_wait_minutes = -1", "from 0 to 720"),
        ("wait_on_last_heart = 1", "must be true or false"),
        ("face_hours = 5\nface-hours = 6", "face_hours is given twice"),
        ("[rules]\nheart_hours = 9", "no heading"),
        ("\nheart_hours: 9", "line 2"),
        ("#" * 20_000, "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_refused_with_its_cause(folder, text, message):
    with pytest.raises(UserError, match=rf"rules\.toml.*{re.escape(message)}"):
        Pack(folder({"rules.toml": text}))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_saves_it_reads_like_a_clean_one(folder, encoding):
    text = "\r\nHeart-Hours = 12  # más\r\n\r\nWAIT_ON_LAST_HEART = True\r\nnoise_faces = 1.0"
    assert Pack(folder({"Rules.TOML": text.encode(encoding)})).rules == [
        "heart_hours = 12, in place of 8",
        "wait_on_last_heart = true, in place of false",
        "noise_faces = 1, in place of 2",
    ]


@pytest.mark.parametrize("name", ["rules.txt", "rule.toml", "rules.toml.txt"])
def test_a_file_with_nearly_the_right_name_is_noted(folder, name):
    (note,) = Pack(folder({name: "", "pins.txt": ""})).notes
    assert "is it meant to be rules.toml?" in note


def test_rules_that_no_care_can_meet_are_noted(folder):
    notes = Pack(folder({"rules.toml": "heart_hours = 1\nfeed_wait_minutes = 120"})).notes
    assert len(notes) == 2 and "not even a visit every half hour" in notes[0]


def test_replay_shows_what_the_rules_do_as_the_manual_says(folder, tmp_path, capsys):
    page = (paths.MANUAL / "making" / "house-rules.md").read_text(encoding="utf-8")
    text, story, shown = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    (tmp_path / "alone.txt").write_text(story, encoding="utf-8")
    pack = folder({"rules.toml": text})
    assert cli.main(["replay", str(tmp_path / "alone.txt"), "--pack", str(pack)]) == 0
    printed = capsys.readouterr().out.splitlines()
    assert not set(shown.splitlines()) - set(printed) - {"..."}, "\n".join(printed)

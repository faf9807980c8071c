import errno
import json
from pathlib import Path

import pytest

from tama import savefile
from tama.savefile import INCOMING, PREVIOUS, SAVE
from tests.support import HOUR, MINUTE, boot_with, names, power_cycle, saved, state

SAMPLES = sorted((Path(__file__).parent.parent / "data" / "saves").glob("*.sav"))


def save_times(sim):
    times = []
    sim.flash.before_change = lambda path: times.append(sim.now_ms) if path == SAVE else None
    return times


def failing(number):
    def refuse(path):
        raise OSError(number, "the flash refuses")

    return refuse


@pytest.mark.parametrize("button", ["feed", "play", "speed"])
def test_an_action_is_shown_and_then_saved_within_two_seconds(sim, button):
    boot_with(sim, keeps={"today": 1})  # or the day's wish would follow, and be saved too
    sim.wait(5000)
    times, before, pressed_at = save_times(sim), sim.screen(), sim.now_ms
    sim.down(button)
    sim.wait(5)
    assert sim.screen() != before
    assert times == []
    sim.up(button)
    sim.wait(4000)
    assert len(times) == 1
    assert times[0] - pressed_at <= 2000


def test_a_burst_is_merged_but_never_waits_past_two_seconds(sim):
    boot_with(sim)
    times = save_times(sim)
    for _ in range(50):
        sim.press("speed")
    sim.wait(3000)
    assert len(times) == 4  # 50 presses in 6 s
    assert max(b - a for a, b in zip([0, *times], times, strict=False)) <= 2100


def test_an_idle_pet_is_saved_every_five_minutes_with_its_fractions(sim):
    sim.light(True)
    boot_with(sim)
    times = save_times(sim)
    sim.fast_forward(4 * MINUTE)
    sim.wait(MINUTE + 100)
    assert [round(time / 1000) for time in times] == [300]
    assert abs(saved(sim)["pet"]["faces"][1] - (4 * HOUR - 5 * MINUTE)) < 100


def test_ctrl_c_saves_and_reaches_the_repl(device):
    device.light(True)
    boot_with(device)
    device.wait(3000)
    device.interrupt()
    device.wait(400)
    assert saved(device)["pet"]["age_ms"] >= 3000
    device.press("feed")
    assert "fed" not in names(device)


def test_there_is_a_sample_of_every_format():
    assert [path.name for path in SAMPLES] == [
        f"format-{n + 1}.sav" for n in range(savefile.FORMAT)
    ]


@pytest.mark.parametrize(
    ("sample", "shown", "pace"),
    [
        (SAMPLES[0], ["Ñoño", 2, 1, 75, 12, 30], "classic"),
        (SAMPLES[1], ["Luna", 3, 3, 100, 24, 0], "relaxed"),
    ],
    ids=["format-1", "format-2"],
)
def test_a_released_save_opens_whole(device, sample, shown, pace):
    device.write_file(SAVE, sample.read_bytes())
    device.boot()
    assert device.screen_name == "pet"
    keys = ("name_of_pet", "health", "happiness", "energy", "day_hours")
    assert [*(device.status[key] for key in keys), device.status["age_s"] // 3600] == shown
    device.interrupt()
    device.wait(400)
    assert device.read_file(SAVE).startswith(b"tama-save %d " % savefile.FORMAT)
    before, after = json.loads(sample.read_bytes().splitlines()[1]), saved(device)
    assert 0 <= after.pop("pet")["age_ms"] - before.pop("pet")["age_ms"] < 2000
    assert after.pop("settings").items() >= before.pop("settings").items()
    assert after.items() >= before.items()
    assert after.get("pace", "classic") == pace


def test_what_a_later_release_added_is_kept(sim):
    later = {"garden": [1, 2], "records": {"chess": {"won": 3}}, "settings": {"sparkle": 4}}
    boot_with(sim, {"weight": 5}, **later)
    sim.press("feed")
    sim.wait(2000)
    kept = saved(sim)
    assert kept["pet"]["feed_wait_ms"] > 0
    assert (kept["garden"], kept["records"]) == ([1, 2], later["records"])
    assert (kept["settings"]["sparkle"], kept["pet"]["weight"]) == (4, 5)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_damaged_save_falls_back_says_so_and_is_kept(sim, golden, language):
    damaged = savefile.encode(state(name="New")).replace(b"New", b"Now")
    sim.write_file(PREVIOUS, savefile.encode(state(name="Old", settings={"language": language})))
    sim.write_file(SAVE, damaged)
    sim.boot()
    assert (sim.screen_name, sim.status["name_of_pet"]) == ("notice", "Old")
    golden(f"notice-recovered-{language}", sim.screen())
    sim.press("play")
    assert sim.screen_name == "pet"
    sim.wait(2000)
    power_cycle(sim)
    assert (sim.screen_name, sim.status["name_of_pet"]) == ("pet", "Old")
    assert sim.read_file("/data/damaged1.sav") == damaged


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize("bit", range(8))
def test_a_flipped_bit_in_the_format_number_hides_nothing(sim, sample, bit):
    flipped = bytearray(sample.read_bytes())
    flipped[len("tama-save ")] ^= 1 << bit
    sim.write_file(SAVE, bytes(flipped))
    sim.write_file(PREVIOUS, savefile.encode(state(name="Old")))
    sim.boot()
    assert sim.shows("was damaged")
    sim.interrupt()
    assert (saved(sim)["name"], sim.read_file("/data/damaged1.sav")) == ("Old", flipped)


def test_an_unreadable_save_hides_nothing_and_is_left_alone(sim):
    sim.write_file(SAVE + "/a folder in its place", b"")
    sim.write_file(PREVIOUS, savefile.encode(state(name="Old")))
    before = dict(sim.flash.files)
    sim.boot()
    assert sim.shows("cannot be read")
    assert sim.status["name_of_pet"] == "Old"
    sim.interrupt()
    assert sim.flash.files == before


def test_when_every_save_is_damaged_all_are_kept_and_a_new_pet_comes(sim):
    sim.write_file(SAVE, b"")
    sim.write_file(PREVIOUS, b"\xff" * 50_000)
    sim.write_file("/data/damaged1.sav", b"earlier")
    sim.boot()
    assert sim.shows("a new pet is here")
    kept = [sim.read_file(f"/data/damaged{number}.sav") for number in (1, 2, 3)]
    assert kept == [b"earlier", b"", b"\xff" * 50_000]


def test_a_newer_save_is_never_overwritten(sim):
    sim.write_file(SAVE, b"tama-save 3 whatever comes next")
    sim.write_file(PREVIOUS, savefile.encode(state()))
    before = dict(sim.flash.files)
    sim.boot()
    assert sim.shows("newer tama")
    sim.press("play")
    sim.press("feed")
    sim.press("reset", 2100)
    sim.fast_forward(6 * MINUTE)
    assert "fed" in names(sim)
    assert sim.world.unsaved
    sim.interrupt()
    assert sim.flash.files == before


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EIO])
def test_a_failing_flash_shows_a_mark_and_the_game_goes_on(sim, number):
    healthy = type(sim)()
    for each in (sim, healthy):
        each.light(True)
        boot_with(each, name="Ada", keeps={"today": 1, "told": 15})
    sim.flash.before_change = failing(number)
    for each in (sim, healthy):
        each.press("feed")
        each.wait(8000)
    assert sim.screen() != healthy.screen()
    assert saved(sim)["name"] == "Ada"
    sim.flash.before_change = lambda path: None
    for each in (sim, healthy):
        each.press("play")
        each.wait(8000)
    assert sim.screen() == healthy.screen()
    assert saved(sim)["pet"]["feed_wait_ms"] > 0


def test_a_save_that_cannot_be_read_is_left_alone(sim):
    sim.write_file(SAVE, savefile.encode(state(name="Ada")))
    sim.flash.stat = lambda path: failing(errno.EIO)(path)
    sim.boot()
    assert sim.shows("cannot be read")
    sim.fast_forward(6 * MINUTE)
    assert saved(sim)["name"] == "Ada"


def test_the_notice_waits_for_the_owner_and_for_the_wiring_check(sim):
    sim.write_file(SAVE, b"damaged")
    sim.down("speed")
    sim.boot()
    sim.press("reset")
    sim.fast_forward(24 * HOUR)
    assert (sim.screen_name, sim.status["state"]) == ("notice", "dead")
    sim.press("play")
    assert sim.screen_name == "pet"


@pytest.mark.parametrize(("name", "record"), [("", 1), ("Ada", {"a set"})])
def test_a_state_that_would_not_load_never_replaces_a_good_save(sim, name, record):
    boot_with(sim, name="Ada")
    sim.world.life.name = name
    sim.world.records["mine"] = record
    sim.press("feed")
    sim.wait(2000)
    assert (saved(sim)["name"], sim.read_file(INCOMING)) == ("Ada", None)
    assert sim.world.unsaved

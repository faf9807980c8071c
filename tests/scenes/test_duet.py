"""Clap duets, with claps as pulse trains on the microphone's wire."""

import random

import pytest

from tama.chance import Chance
from tama.games.duet import BEAT_MS, compose, matches
from tama_host.navigation import open_screen
from tama_host.players.duet import await_turn, beat_out, clap, play_round, tap
from tests.support import boot_with, names, power_cycle


def start(device, rest=True, **fields):
    device.fit_microphone(rest)
    device.light(True)
    boot_with(device, {"age_days": 5}, form="bard", **fields)
    open_screen(device, "duet")
    device.wait(700)
    return device


def duets(device):
    return names(device).count("duet")


def ragged(seed):
    """A clap of 10 to 100 ms in bursts, and then its echo."""
    chance = random.Random(seed)

    def beat(device):
        end_ms = device.now_ms + chance.uniform(10, 90)
        while device.now_ms < end_ms:
            device.sound(True, chance.randint(300, 4000), chance.randint(20, 120))
            device.wait(chance.uniform(1, 6))
            device.sound(False)
            device.wait(chance.uniform(0, 4))
        device.wait(chance.uniform(20, 130))
        clap(device, chance.uniform(1, 15))

    return beat


@pytest.mark.parametrize(("rest", "day_hours"), [(True, 24), (False, 24), (True, 1)])
def test_ragged_claps_with_echo_answer_rhythms_of_two_to_eight_beats(sim, rest, day_hours):
    start(sim, rest, day_hours=day_hours)
    chance, lengths = random.Random(day_hours), []
    for turn in range(15):
        times = await_turn(sim)
        tempo = chance.uniform(0.9, 1.4)
        beat_out(sim, [t * tempo + chance.uniform(0, 60) for t in times], ragged(turn))
        assert duets(sim) == turn + 1
        lengths.append(len(times))
    assert lengths == [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8]


def test_pulse_trains_start_and_answer_a_duet_on_the_chip_too(device):
    start(device)
    clap(device)
    device.wait(2200)  # the longer call of two beats; 650 ms is near enough to either
    ragged(1)(device)
    device.wait(450)
    assert duets(device) == 0
    ragged(2)(device)
    device.wait(150)
    assert duets(device) == 1


@pytest.mark.parametrize("click_after_ms", [None, -3, 3])
def test_taps_will_do_even_if_the_microphone_hears_the_button(sim, click_after_ms):
    def noisy_tap(device):
        if click_after_ms < 0:
            clap(device, -click_after_ms)
        device.down("play")
        clap(device, abs(click_after_ms))
        device.wait(280)
        device.up("play")
        clap(device, 3)

    start(sim, settings={"buzzer": False, "sound_sensor": click_after_ms is not None})
    for _ in range(4):
        beat_out(sim, await_turn(sim), noisy_tap if click_after_ms else tap)
    assert duets(sim) == 4


def test_its_own_beeps_and_their_echo_are_no_claps(sim):
    start(sim)
    tap(sim)
    beeps, until_ms = set(), 0
    for _ in range(450):
        if sim.board.tone_hz:
            beeps.add(sim.board.tone_hz)
            until_ms = sim.now_ms + 150
        sim.sound(sim.now_ms < until_ms)
        sim.wait(10)
    assert len(beeps) == 2
    assert sim.scene.listening and sim.scene.times and sim.scene.answer == []


def test_a_missed_rhythm_comes_again_and_then_a_shorter_one(sim):
    start(sim)
    play_round(sim)
    play_round(sim)
    asked = []
    for _ in range(3):
        asked.append(await_turn(sim))
        clap(sim)
        sim.wait(2300)
    assert asked[0] == asked[1] and [len(times) for times in asked] == [3, 3, 2]
    assert duets(sim) == 2


def test_the_third_duet_teaches_a_dance_that_is_kept(sim):
    start(sim)
    for _ in range(3):
        play_round(sim, clapping=True)
    sim.wait(5000)
    power_cycle(sim)
    assert sim.world.life.keeps.dances == 1


def earned(device):
    return [e["earned"] for e in device.events if e["event"] == "coins" and e["reason"] == "duet"]


def test_each_rhythm_pays_and_a_best_streak_pays_double_and_is_kept(sim):
    start(sim, records={"duet": {"best": 1, "later": 1}})
    for _ in range(3):
        play_round(sim)
    beat_out(sim, await_turn(sim)[:1], tap)
    sim.wait(2300)
    play_round(sim)
    assert earned(sim) == [1, 2, 2, 1]
    sim.wait(2000)
    power_cycle(sim)
    assert sim.world.records["duet"] == {"best": 3, "later": 1}


@pytest.mark.parametrize("junk", [7, {"best": "x"}, {"best": -1}])
def test_a_record_that_makes_no_sense_starts_afresh(sim, junk):
    play_round(start(sim, records={"duet": junk}))
    assert sim.world.records["duet"] == {"best": 1}


def test_the_coins_do_not_hurry_a_young_pet_toward_the_bard(sim):
    sim.light(True)
    open_screen(boot_with(sim), "duet")
    play_round(sim)
    assert earned(sim) == [2] and sim.world.life.diary.habits[0] == 3


def din(sim, burst_ms):
    """From now on, the room sounds for so long in every 300 ms."""
    wait = sim.wait

    def noisy_wait(real_ms):
        end_ms = sim.now_ms + real_ms
        while sim.now_ms < end_ms - 0.01:
            sim.sound(sim.now_ms % 300 < burst_ms)
            wait(min(10, end_ms - sim.now_ms))

    sim.wait = noisy_wait


@pytest.mark.parametrize("burst_ms", [300, 60], ids=["hum", "drums"])
@pytest.mark.parametrize("rounds_before", [0, 3])
def test_in_steady_noise_it_says_so_fails_nobody_and_takes_taps(sim, burst_ms, rounds_before):
    start(sim)
    for _ in range(rounds_before):
        play_round(sim, clapping=True)
    if rounds_before:
        await_turn(sim)
    din(sim, burst_ms)
    for _ in range(60):
        sim.wait(100)
        assert not sim.shows("Once more")
    assert sim.shows("Too noisy") and sim.scene.answer == []
    before = duets(sim)  # drums that begin with the turn may happen to be its rhythm
    for _ in range(2):
        play_round(sim)
    assert duets(sim) == before + 2

    del sim.wait
    sim.sound(False)
    play_round(sim, clapping=True)
    assert duets(sim) == before + 3


def test_wrong_claps_in_a_quiet_room_are_a_miss(sim):
    start(sim)
    await_turn(sim)
    beat_out(sim, [0, 2000], clap)
    sim.wait(700)
    assert sim.shows("Once more")


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_pages(sim, golden, language):
    start(sim, settings={"language": language}, records={"duet": {"best": 12}})
    sim.scene._chance.__init__(1)
    sim.wait(1000)
    golden(f"duet-ready-{language}", sim.screen())
    for _ in range(13):
        play_round(sim)
    golden(f"duet-best-{language}", sim.screen())
    din(sim, 300)
    beat_out(sim, await_turn(sim)[:3], tap)
    golden(f"duet-noisy-{language}", sim.screen())


def test_left_alone_it_goes_home_and_stops_counting_claps(sim):
    start(sim)
    await_turn(sim)
    sim.wait(66_000)
    clap(sim)
    assert sim.screen_name == "pet" and sim.world.claps is None


def test_rhythms_fit_the_screen_and_differ():
    rhythms = {tuple(compose(Chance(seed * 7919), 5)) for seed in range(300)}
    assert len(rhythms) == 11 and max(times[-1] for times in rhythms) == 6 * BEAT_MS


@pytest.mark.parametrize(
    ("answer", "right"),
    [
        ([0, 450, 1350], True),
        ([0, 300, 800], True),
        ([0, 950, 2500], True),
        ([0, 560, 1300], True),
        ([0, 675, 1350], False),
        ([0, 900, 1350], False),
        ([0, 200, 600], False),
        ([0, 1000, 3000], False),
        ([0, 450], False),
    ],
)
def test_the_rhythm_matters_and_the_speed_hardly(answer, right):
    assert matches([0, 450, 1350], answer) == right

"""A leap must leave the same pet as living through every frame."""

import pytest

from tama_host.sim import Simulator
from tests.support import HOUR, MINUTE, boot_with, names, saved

# The room, and for how many game milliseconds. Every waking and dozing rule is in here.
ROOMS = [
    ("", 4 * MINUTE),
    ("light", 9000),
    ("", MINUTE),
    ("sound", 9000),
    ("", MINUTE),
    ("light", 7 * MINUTE),
    ("", 2 * MINUTE),
    ("sound", 7 * MINUTE),
    ("", 4 * MINUTE),
    ("light sound", 20_000),
    ("", 4 * MINUTE),
]


def live(way, day_hours, rooms):
    sim = Simulator()
    sim.fit_microphone(True)
    boot_with(
        sim, {"hearts": [3, 5 * MINUTE * 16], "battery": [2, 9 * MINUTE]}, day_hours=day_hours
    )
    for room, game_ms in rooms:
        sim.light("light" in room)
        sim.sound("sound" in room)
        way(sim, game_ms * day_hours // 24)
    sim.interrupt()
    sim.power_off()
    return sim.events, saved(sim)["pet"]


@pytest.mark.parametrize(
    ("day_hours", "rooms"),
    [(1, [*ROOMS, ("", 2 * HOUR), ("sound", HOUR)]), (3, ROOMS), (12, ROOMS), (24, ROOMS[:6])],
)
def test_leaping_gives_the_same_events_and_the_same_pet(day_hours, rooms):
    events, pet = live(Simulator.wait, day_hours, rooms)
    leapt_events, leapt_pet = live(Simulator.fast_forward, day_hours, rooms)
    assert {"slept", "woke", "level"} <= {event["event"] for event in events}

    # The end of a noise is found by a poll, every 100 real ms, and a leap shifts the polls.
    slack_ms = 100 * 24 // day_hours
    for event, leapt in zip(events, leapt_events, strict=True):
        assert abs(event.pop("age_s") - leapt.pop("age_s")) <= slack_ms // 1000 + 1
        assert event == leapt
    for name in ("asleep", "faces", "feed_wait_ms", "age_days"):
        assert leapt_pet[name] == pytest.approx(pet[name], abs=500 * 24 // day_hours), name
    assert leapt_pet["hearts"][0] == pet["hearts"][0]
    assert leapt_pet["battery"][0] == pet["battery"][0]


def test_a_tune_is_not_stretched_until_the_pet_sleeps_through_a_din(sim):
    sim.fit_microphone(True)
    boot_with(sim)
    sim.sound(True)
    notes_ms = []
    sim.board.on_tone = lambda hz: notes_ms.append(sim.now_ms) if hz == 881 else None
    sim.clock.at(10 * MINUTE * 1000, lambda: sim.world.play_tune((881, 200, 0, 200) * 4))
    sim.fast_forward(HOUR)
    assert "slept" not in names(sim)
    assert notes_ms[-1] - notes_ms[0] == pytest.approx(1200, abs=5)


def test_a_hold_is_not_stretched(sim):
    boot_with(sim, day_hours=1)
    sim.down("reset")
    sim.fast_forward(2100, landing_ms=0)
    assert "reset" in names(sim)


def test_a_quiet_day_takes_few_frames(sim):
    sim.boot()
    frames = []
    scene = sim.scene
    scene.draw = lambda canvas, draw=scene.draw: frames.append(draw(canvas))
    sim.fast_forward(12 * HOUR)
    assert 100 < len(frames) < 600

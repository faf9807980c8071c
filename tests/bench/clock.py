"""The game clock over a month, in the simulator: an emulated month would take days."""

import random

from tama_host.sim.shims.time import PERIOD
from tests.bench.figure import Figure
from tests.strict import StrictSimulator
from tests.support import DAY, HOUR, boot_with, saved

DEBOUNCE_MS = 20  # Speed acts this long after its release


def figures() -> list[Figure]:
    sim, chance = StrictSimulator(first_tick_ms=PERIOD - HOUR), random.Random(30)
    boot_with(sim, settings={"sound_rest": "high"})
    speeds, expected_ms, counted_to_ms = [1, 2, 8, 24], 0, 0

    def count_up_to(now_ms: float) -> None:
        nonlocal expected_ms, counted_to_ms
        expected_ms += (int(now_ms) - counted_to_ms) * speeds[0]
        counted_to_ms = int(now_ms)

    while expected_ms < 30 * DAY:
        sim.press("feed")
        sim.press("play")
        sim.wait(chance.randrange(3000))
        stall_ms = chance.randrange(3 * HOUR) // speeds[0]
        sim.stall(stall_ms)
        sim.wait(stall_ms + 50)
        sim.down("speed")
        sim.wait(chance.randrange(30, 300))
        sim.up("speed")
        count_up_to(sim.now_ms + DEBOUNCE_MS)
        speeds.append(speeds.pop(0))
        sim.wait(100)
    count_up_to(sim.now_ms)
    sim.interrupt()
    sim.check()
    pet = saved(sim)["pet"]
    error_ms = abs(pet["age_days"] * DAY + pet["age_ms"] - expected_ms)
    name = "Game clock error over 30 simulated days with speed changes and stalls"
    return [Figure(name, error_ms, "ms", 0, 0)]

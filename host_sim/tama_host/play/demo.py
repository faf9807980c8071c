"""A short demonstration for when there is nothing to play on. It has a pet of its own."""

import sys

from tama_host.errors import UserError
from tama_host.play import glyphs
from tama_host.sim import Simulator

_HOURS = 9  # long enough to lose a heart at either pace
_STATUS = "{name_of_pet} is {state}: health {health}/3, happiness {happiness}/3, energy {energy} %"


def show(pace: str = "classic", language: str | None = None, display: str | None = None) -> None:
    style = glyphs.BRAILLE if glyphs.BRAILLE.fits(sys.stdout.encoding) else glyphs.ASCII
    sim = Simulator(pace=pace, language=language, display=display)
    if sim.oled:
        style = style.for_oled()

    def scene(caption: str) -> None:
        if any(event["event"] == "crash" for event in sim.events) or not sim.running:
            raise UserError("the firmware crashed:\n" + "\n".join(sim.console))
        edge = "+" + "-" * style.columns + "+"
        rows = [f"|{line}|" for line in style.lines(sim.oled.glass() if sim.oled else sim.screen())]
        print("\n".join([caption, edge, *rows, edge, _STATUS.format_map(sim.status), ""]))

    try:
        sim.light(True)
        sim.power_on()
        sim.fast_forward(_HOURS * 3_600_000)
        scene(f"A new pet, {_HOURS} hours later:")
        sim.press("feed")
        sim.wait(600)
        scene("Feed is pressed:")
        sim.light(False)
        sim.fast_forward(4 * 60_000)
        scene("Four minutes after the light goes out:")
    finally:
        sim.power_off()
    print("That was the real firmware, simulated. To play, use `tama run` in a terminal.")

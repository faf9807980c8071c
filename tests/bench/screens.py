"""How long a change of screen takes: from the button's edge to the new screen itself."""

from collections import defaultdict

from tama.scenes import HOLD_MS, SPEED, registry
from tama_host.navigation import menu_screens
from tests.bench.figure import Figure
from tests.bench.idle import ADULT
from tests.bench.probe import Probe

_SAVE_MS = 1000  # a save is done by then, and cannot fall into the next measurement
_SITTER_HOLD_MS = 2000


def times_ms() -> dict[str, dict[str, float]]:
    """The worst time of each kind of change, by the screen concerned."""
    probe = Probe(**ADULT)
    chip = probe.chip
    times: dict[str, dict[str, float]] = defaultdict(dict)

    def change(kind: str, name: str, button: str, hold_ms: int = 0) -> None:
        times[kind][name] = max(times[kind].get(name, 0), probe.change_ms(button, hold_ms))
        chip.wait(_SAVE_MS)

    chip.wait(_SAVE_MS)
    change("menu", "first", "speed", HOLD_MS[SPEED])
    for place, name in enumerate(menu_screens()):
        if registry.find(name).weight == registry.EVERYDAY:
            for kind in ("first", "seen"):
                change(kind, name, "play")
                change("menu", name, "reset")
        else:
            change("into", name, "play")
            if name == "sitter":  # which leads to the pet
                change("out", name, "play", _SITTER_HOLD_MS)
                change("menu", "pet", "speed", HOLD_MS[SPEED])
                for _ in range(place):
                    chip.press("speed")
            else:
                change("out", name, "reset")
        chip.press("speed")
    for lit in (True, False, True):
        chip.light(lit)
        change("pet", "menu", "reset")
        change("menu", "pet", "speed", HOLD_MS[SPEED])
    times["first"]["menu"] = times["menu"].pop("first")
    return times


def figures() -> list[Figure]:
    worst = {kind: max(each.values()) for kind, each in times_ms().items()}
    return [
        Figure("Back to the pet", worst["pet"], "ms", 50, 20),
        Figure("The menu, or an everyday screen seen before", max(worst["menu"], worst["seen"]),
               "ms", 50, 20),
        Figure("An everyday screen for the first time", worst["first"], "ms", 150, 50),
        Figure("Into a game or another screen", worst["into"], "ms", 400, 200),
        Figure("Out of it", worst["out"], "ms", 150, 50),
    ]  # fmt: skip

"""How long a change of screen takes: from the button's edge to the new screen itself."""

from collections import defaultdict

from tama.scenes import HOLD_MS, SPEED, registry
from tama_host.navigation import go_to, menu_screens, point_at
from tests.bench.figure import Figure
from tests.bench.idle import ADULT
from tests.bench.probe import GAMES, Probe

_SAVE_MS = 1000  # a save is done by then, and cannot fall into the next measurement
_RELOAD_MS = 1600  # the everyday screens are back by then, and a game has been saved
_SITTER_HOLD_MS = 2000


def times_ms() -> dict[str, dict[str, float]]:
    """The worst time of each kind of change, by the screen concerned."""
    probe = Probe(**ADULT)
    chip = probe.chip
    times: dict[str, dict[str, float]] = defaultdict(dict)

    def note(kind: str, name: str, took_ms: float) -> None:
        times[kind][name] = max(times[kind].get(name, 0), took_ms)

    def change(kind: str, name: str, button: str, hold_ms: int = 0) -> None:
        note(kind, name, probe.change_ms(button, hold_ms))
        chip.wait(_SAVE_MS)

    chip.wait(_SAVE_MS)
    change("first", "menu", "speed", HOLD_MS[SPEED])
    # The games come last, as loading slows with every name that MicroPython has seen.
    for name in sorted(menu_screens(), key=lambda name: name in GAMES):
        point_at(chip, name)
        weight = registry.find(name).weight
        if weight == registry.EVERYDAY:
            for kind in ("first", "seen"):
                change(kind, name, "play")
                change("seen", "menu", "reset")
            continue
        change("into", name, "play")
        if name == "lock":  # the next `point_at` frees the keys
            continue
        if name == "sitter":  # which leads to the pet
            change("out", name, "play", _SITTER_HOLD_MS)
        elif weight == registry.HEAVY:
            note("out", name, probe.change_ms("reset"))
            if name != "office":
                chip.wait(_RELOAD_MS)
            change("hasty" if name == "office" else "pet", name, "reset")
        else:
            change("out", name, "reset")
    go_to(chip, "status")  # reloaded after a game
    change("seen", "menu", "reset")
    for lit in (False, True):
        chip.light(lit)
        change("pet", "menu", "reset")
        change("seen", "menu", "speed", HOLD_MS[SPEED])
    return times


def figures() -> list[Figure]:
    worst = {kind: max(each.values()) for kind, each in times_ms().items()}
    return [
        Figure("Back to the pet", worst["pet"], "ms", 50, 20),
        Figure("The menu, or an everyday screen seen before", worst["seen"], "ms", 50, 20),
        Figure("An everyday screen for the first time", worst["first"], "ms", 150, 50),
        Figure("Into a game or another screen", worst["into"], "ms", 400, 200),
        Figure("Out of it", worst["out"], "ms", 150, 50),
        Figure("Back to the pet, pressed the moment that a game has closed", worst["hasty"], "ms",
               50, missed_because="on purpose: a game and the pet's screen do not both fit a W"),
    ]  # fmt: skip

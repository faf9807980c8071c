"""How long a change of screen takes: from the button's edge to the new screen itself."""

from collections import defaultdict

from tama.scenes import HOLD_MS, SPEED, registry
from tama_host.navigation import menu_screens, point_at
from tests.bench.figure import Figure
from tests.bench.probe import Probe
from tests.bench.route import ADULT, GAMES
from tests.forks import in_a_fork

_SAVE_MS = 1000  # a save is done by then, and cannot fall into the next measurement
_RELOAD_MS = 1600  # the pet's screen is back by then, and a game has been saved
_BOUNCE_MS = 21  # the same button again, any sooner, is taken for a bounce
_SITTER_HOLD_MS = 2000
_EVERYDAY = ("status", "settings")


def times_ms(files: dict[str, bytes] | None) -> dict[str, dict[str, float]]:
    """The worst time of each kind of change, by the screen concerned."""
    probe = Probe(files=files, **ADULT)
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
        if name in _EVERYDAY:
            for _ in range(2):
                change("everyday", name, "play")
                change("seen", "menu", "reset")
            continue
        change("into", name, "play")
        if name == "lock":  # the next `point_at` frees the keys
            continue
        if name == "sitter":  # which leads to the pet
            change("out", name, "play", _SITTER_HOLD_MS)
        elif registry.find(name).weight == registry.HEAVY:
            note("out", name, probe.change_ms("reset"))
            if name in GAMES:
                chip.wait(_BOUNCE_MS)
                note("hasty", name, in_a_fork(lambda: probe.change_ms("reset")))
            chip.wait(_RELOAD_MS)
            change("pet", name, "reset")
        else:
            change("out", name, "reset")
    for name in _EVERYDAY:  # again, now that every qstr has been loaded
        point_at(chip, name)
        change("everyday", name, "play")
        change("seen", "menu", "reset")
    for lit in (False, True):
        chip.light(lit)
        change("pet", "menu", "reset")
        change("seen", "menu", "speed", HOLD_MS[SPEED])
    return times


def figures(files: dict[str, bytes] | None = None) -> list[Figure]:
    times = times_ms(files)

    def worst(kind: str, name: str, must: float, aim: float) -> Figure:
        screen = max(times[kind], key=times[kind].__getitem__)
        return Figure(f"{name} (worst: {screen})", times[kind][screen], "ms", must, aim)

    return [
        worst("pet", "Back to the pet", 50, 20),
        worst("hasty", "Back to the pet, pressed the moment that a game has closed", 300, 50),
        worst("first", "The menu for the first time", 150, 50),
        worst("seen", "The menu again", 50, 20),
        worst("everyday", "Status or Settings, at any opening", 120, 20),
        worst("into", "Into a game or another screen", 400, 200),
        worst("out", "Out of it", 150, 50),
    ]

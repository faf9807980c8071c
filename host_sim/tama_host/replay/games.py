"""Wins the games by the real buttons, with a look inside the simulator for what a person sees."""

import random
from collections.abc import Callable
from typing import Any

from tama.games import office
from tama.scenes import HOME
from tama_host import navigation
from tama_host.errors import UserError
from tama_host.players import bots, duet
from tama_host.sim import Simulator

_PATIENCE_MS = 20_000
_GLANCE_MS = 100
_QUICK_TAP_MS = 30  # a longer one walks past the next place
_TRIES = 10
# As in `tama.scenes.office.floor`, which only a device can import.
_PLANT, _WINDOW, _DESK, _COFFEE, _BOSS, _SEAT = range(2, 8)
_PLACES = {
    office.WORK: _DESK,
    office.GAZE: _WINDOW,
    office.COFFEE: _COFFEE,
    office.DECAF: _COFFEE,
    office.FOOL: _PLANT,
    office.PRAISE: _BOSS,
    office.SPEECH: _BOSS,
}


def win(sim: Simulator, game: str, times: int) -> None:
    """Open one of GAMES, win that many rounds, jobs or rhythms, and go back to the pet."""
    navigation.go_to(sim, HOME)
    navigation.go_to(sim, game)
    for _ in range(times):
        GAMES[game](sim)
    navigation.go_to(sim, HOME)


def _until(sim: Simulator, done: Callable[[], object], button: str = "") -> None:
    """Tap a button, or just watch, until `done`."""
    screen, end_ms = sim.screen_name, sim.now_ms + _PATIENCE_MS
    while not done():
        if button:
            sim.press(button)
        else:
            sim.wait(_GLANCE_MS)
        if not sim.running or sim.screen_name != screen:
            raise UserError(f"{screen} closed before that was done")
        if sim.now_ms > end_ms:
            raise UserError(f"the buttons did not lead there in {screen}")


def _on(sim: Simulator, *pages: str) -> bool:
    return type(sim.scene.page).__name__ in pages


def _numbers(sim: Simulator) -> None:
    _until(sim, lambda: _on(sim, "Countdown"), "play")
    _until(sim, lambda: _on(sim, "Play"))
    field = sim.scene.page.field
    _until(sim, lambda: field.chosen().value == field.answer, "speed")
    sim.press("play")
    _until(sim, lambda: _on(sim, "Result"))


def _office(sim: Simulator) -> None:
    """The project that the map offers, again if it is lost."""
    dice = random.Random(0)
    for _ in range(_TRIES):
        _until(sim, lambda: _on(sim, "Walk"), "play")
        shift = sim.scene.page._shift
        while not shift.job.ending:
            _take_turn(sim, shift.floor, bots.thoughtful(bots.look(shift.job), dice))
        if shift.job.ending == office.WON:
            return
    raise UserError(f"the project was lost {_TRIES} times")


def _take_turn(sim: Simulator, room: Any, choice: bots.Choice) -> None:
    place = _PLACES.get(choice.action, _SEAT + choice.seat)
    steps = room.places.index(place) - room.stops.index(room.pet_x)
    for _ in range(abs(steps)):
        sim.press("speed" if steps > 0 else "feed", _QUICK_TAP_MS)
    _until(sim, lambda: _on(sim, "Cards"), "play")
    _until(sim, lambda: sim.scene.page.action == choice.action, "speed")
    _until(sim, lambda: _on(sim, "Walk", "Result"), "play")


GAMES: dict[str, Callable[[Simulator], None]] = {
    "numbers": _numbers,
    "office": _office,
    "duet": duet.play_round,
}

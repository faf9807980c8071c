"""Wins the games by the real buttons, with a look inside the simulator for what a person sees."""

import random
from collections.abc import Callable
from typing import Any

from tama.games import office
from tama.scenes import HOME
from tama.scenes.office import floor
from tama_host import bots, navigation
from tama_host.errors import UserError
from tama_host.sim import Simulator

_PATIENCE_MS = 20_000
_GLANCE_MS = 100
_QUICK_TAP_MS = 30  # a longer one walks past the next place
_TRIES = 10
_OWNERS_TURN = 2  # a phase of the duet
_PLACES = {
    office.WORK: floor.DESK,
    office.GAZE: floor.WINDOW,
    office.COFFEE: floor.COFFEE,
    office.DECAF: floor.COFFEE,
    office.FOOL: floor.PLANT,
    office.PRAISE: floor.BOSS,
    office.SPEECH: floor.BOSS,
}


def win(sim: Simulator, game: str, times: int) -> None:
    """Open one of GAMES, win that many rounds, jobs or rhythms, and go back to the pet."""
    navigation.go_to(sim, HOME)
    navigation.go_to(sim, game)
    for _ in range(times):
        GAMES[game](sim)
    navigation.go_to(sim, HOME)


def until(sim: Simulator, done: Callable[[], object], button: str = "") -> None:
    """Tap a button, or just watch, until `done`. It is asked only while this screen is up."""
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
    until(sim, lambda: _on(sim, "Countdown"), "play")
    until(sim, lambda: _on(sim, "Play"))
    field = sim.scene.page.field
    until(sim, lambda: field.chosen().value == field.answer, "speed")
    sim.press("play")
    until(sim, lambda: _on(sim, "Result"))


def _office(sim: Simulator) -> None:
    """The project that the map offers, again if it is lost."""
    dice = random.Random(0)
    for _ in range(_TRIES):
        until(sim, lambda: _on(sim, "Walk"), "play")
        shift = sim.scene.page._shift
        while not shift.job.ending:
            _take_turn(sim, shift.floor, bots.thoughtful(bots.look(shift.job), dice))
        if shift.job.ending == office.WON:
            return
    raise UserError(f"the project was lost {_TRIES} times")


def _take_turn(sim: Simulator, room: Any, choice: bots.Choice) -> None:
    place = _PLACES.get(choice.action, floor.SEAT + choice.seat)
    steps = room.places.index(place) - room.stops.index(room.pet_x)
    for _ in range(abs(steps)):
        sim.press("speed" if steps > 0 else "feed", _QUICK_TAP_MS)
    until(sim, lambda: _on(sim, "Cards"), "play")
    until(sim, lambda: sim.scene.page.action == choice.action, "speed")
    until(sim, lambda: _on(sim, "Walk", "Result"), "play")


def _duet(sim: Simulator) -> None:
    """Tapped on Play, as with no microphone."""
    scene = sim.scene
    if not scene.times:
        sim.press("play")
    until(sim, lambda: scene.phase == _OWNERS_TURN)
    began_ms = sim.now_ms
    for beat_ms in scene.times:
        sim.wait(max(0, began_ms + beat_ms - sim.now_ms))
        sim.press("play")
    if sim.status["event"] != "duet":
        raise UserError("the pet did not accept the rhythm")


GAMES = {"numbers": _numbers, "office": _office, "duet": _duet}

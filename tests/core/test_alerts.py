"""What shows over every screen: the last heart, failing saves and the face from a game."""

import errno

import pytest

from tama.pictures import icons
from tama_host.navigation import menu_screens, open_screen
from tests.support import HOUR, boot_with

LAST_HEART = {"hearts": [1, 16 * 8 * HOUR], "play_wait_ms": HOUR}
SCREENS = ["menu", *(name for name in menu_screens() if name != "sitter")]


def drawn(sim, icon, real_ms):
    """Whether each of the frames in this time showed the icon."""
    canvas = sim.interpreter.load("tama.gfx.canvas")
    sprite, seen = canvas.Canvas.sprite, []
    canvas.Canvas.sprite = lambda *arguments: seen.append(arguments[1]) or sprite(*arguments)
    sim.wait(real_ms)
    canvas.Canvas.sprite = sprite
    return getattr(icons, icon) in seen


def tones(sim, real_ms):
    heard = []
    sim.board.on_tone = heard.append
    sim.wait(real_ms)
    return [hz for hz in heard if hz]


@pytest.mark.parametrize("name", SCREENS)
def test_the_last_heart_shows_and_calls_on_every_screen(sim, name):
    sim.light(True)
    boot_with(sim, LAST_HEART | {"hearts": [2, 16 * 24 * 6000]}, day_hours=1)
    open_screen(sim, name)
    assert not drawn(sim, "LAST_HEART", 1500)
    assert tones(sim, 5000).count(2637) == 2
    assert drawn(sim, "LAST_HEART", 1500)
    assert tones(sim, 30_000).count(2637) == 2
    assert sim.screen_name == name


def test_asleep_it_shows_and_stays_quiet(sim, golden):
    boot_with(sim, LAST_HEART | {"asleep": True})
    open_screen(sim, "menu")
    golden("alert-last-heart", sim.screen())
    assert tones(sim, 5000) == []


@pytest.mark.parametrize("name", SCREENS)
def test_failing_saves_show_on_every_screen_and_are_told_once(sim, name):
    def refuse(path):
        raise OSError(errno.ENOSPC, "full")

    boot_with(sim)
    open_screen(sim, name)
    sim.flash.before_change = refuse
    for _ in range(2):
        sim.world.save_soon()
        sim.wait(3000)
    assert drawn(sim, "UNSAVED", 1500)
    sim.flash.before_change = lambda path: None
    sim.world.save_soon()
    sim.wait(3000)
    assert not drawn(sim, "UNSAVED", 1500)
    assert [event["on"] for event in sim.events if event["event"] == "unsaved"] == [True, False]


@pytest.mark.parametrize("game", ["numbers", "office"])
@pytest.mark.parametrize("wait_ms", [0, HOUR])
def test_opening_a_game_shows_the_face_that_it_gains(sim, game, wait_ms):
    boot_with(sim, {"faces": [1, HOUR], "play_wait_ms": wait_ms})
    open_screen(sim, game)
    assert sim.shows("+1") == (not wait_ms)
    sim.wait(1600)
    assert not sim.shows("+1")

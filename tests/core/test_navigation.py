"""The registry, what stays in memory, and presses that wait for a screen."""

import pytest

from tama.pictures import icons
from tama.scenes import registry
from tama_host.navigation import go_to, menu_screens, open_screen, wait_for_screen
from tama_host.sim.shims import gc
from tests.support import names

EVERYDAY = [each.name for each in registry.SCREENS if each.weight == registry.EVERYDAY]

# A screen that takes a second to load, and notes the presses that it gets.
SLOW = b"""
import time
from tama.scenes import Scene
time.sleep_ms(1000)
class SCENE(Scene):
    def __init__(self, world):
        super().__init__(world)
        self.got = []
    def press(self, button):
        self.got.append(button)
"""
IN_PARTS = b"""
from tama.scenes.pages import Paged
class SCENE(Paged):
    def __init__(self, world):
        super().__init__(world)
        self.load(self.first)
    def first(self):
        from tama.scenes.first_part import SCENE
        return SCENE(self.world)
    def second(self):
        from tama.scenes.slow import SCENE
        return SCENE(self.world)
"""
PLAIN = b"from tama.scenes import Scene as SCENE"


def with_main(device, setup, **screens):
    device.write_file("/main.py", f"{setup}\nfrom tama.boot import main\nmain()\n".encode())
    for name, source in screens.items():
        device.write_file(f"/lib/tama/scenes/{name}.py", source)
    device.light(True)
    device.boot()


def open_last(device):
    open_screen(device, "menu")
    device.press("feed")
    device.press("play")


def test_the_everyday_screens_are_these():
    assert sorted(EVERYDAY) == ["menu", "pet", "settings", "status"]


def in_memory(sim):
    return {*sim.interpreter.modules, *sim.interpreter.load("tama.gfx.assets").loaded}


@pytest.mark.parametrize("free", [20_000, 200_000])
@pytest.mark.parametrize("name", menu_screens())
def test_only_a_heavy_screen_replaces_the_pet_and_none_stays(sim, monkeypatch, name, free):
    monkeypatch.setattr(gc, "mem_free", lambda: free)
    sim.light(True)
    sim.boot()
    open_screen(sim, "menu")
    resident = in_memory(sim)
    assert f"tama.scenes.{name}" not in resident
    go_to(sim, name)
    is_game = sim.scene.is_game
    assert not sim.screen().blank
    beside = {"tama.scenes.pet", "tama.scenes.menu"} & in_memory(sim)
    assert len(beside) == (0 if registry.find(name).weight == registry.HEAVY else 2)
    if name == "sitter":
        sim.press("play", 2100)
    go_to(sim, "menu")
    assert in_memory(sim) == resident  # with the pet's screen, before it is asked for
    assert ("played" in names(sim)) == is_game


@pytest.mark.parametrize(("name", "waits"), [("status", False), ("memorial", True)])
def test_only_an_occasional_screen_loads_behind_an_hourglass(sim, name, waits):
    sim.boot()
    canvas = sim.interpreter.load("tama.gfx.canvas")
    drawn, sprite = [], canvas.Canvas.sprite
    canvas.Canvas.sprite = lambda *arguments: drawn.append(arguments[1]) or sprite(*arguments)
    open_screen(sim, name)
    sim.press("reset")
    sim.press("reset")
    assert sim.screen_name == "pet"
    assert drawn.count(icons.HOURGLASS) == waits


@pytest.mark.parametrize(
    "setup",
    [
        "from tama.scenes import registry\nregistry.add('mine', b'Mine')",
        "from tama.scenes import menu, registry\nregistry.add('mine', b'Mine')",
        "from tama.scenes import menu\nmenu.ITEMS += (('mine', b'Mine', False),)",
    ],
)
def test_a_program_adds_a_screen_without_editing_ours(sim, setup):
    with_main(sim, setup, mine=PLAIN)
    for _ in range(2):
        open_last(sim)
        assert sim.screen_name == "mine"
        sim.press("reset")
        assert sim.shows("Mine")
        sim.press("reset")


def test_presses_made_while_a_screen_loads_come_in_their_order(sim):
    with_main(sim, "from tama.scenes import registry\nregistry.add('slow', b'Slow')", slow=SLOW)
    open_last(sim)
    for button in ("speed", "play", "speed", "speed", "reset", "feed"):
        sim.press(button, 30)
    assert sim.screen_name == "menu"
    wait_for_screen(sim, "slow")
    sim.wait(100)
    assert sim.scene.got == [3, 2, 3, 3, 0, 1]


def test_a_screen_in_parts_holds_one_at_a_time_and_keeps_the_presses(sim):
    setup = "from tama.scenes import registry\nregistry.add('big', b'Big')"
    with_main(sim, setup, big=IN_PARTS, first_part=PLAIN, slow=SLOW)
    open_last(sim)
    assert "tama.scenes.first_part" in sim.interpreter.modules
    sim.scene.page.press = lambda button: sim.scene.load(sim.scene.second)
    for button in ("play", "speed", "feed"):
        sim.press(button)
    sim.wait(1000)
    assert sim.scene.page.got == [3, 1]
    assert "tama.scenes.first_part" not in sim.interpreter.modules


def test_the_rest_of_a_press_stays_with_its_page(sim):
    setup = "from tama.scenes import registry\nregistry.add('big', b'Big')"
    with_main(sim, setup, big=IN_PARTS, first_part=PLAIN, slow=SLOW)
    open_last(sim)
    scene = sim.scene
    sim.down("speed")
    sim.wait(100)
    scene.page = scene.world  # it has none of a page's methods but these
    scene.page.update = scene.page.draw = lambda _: None
    scene.page.frame_ms = lambda: 1000
    sim.wait(1000)
    sim.up("speed")
    sim.wait(100)
    assert "crash" not in names(sim)

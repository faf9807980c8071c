"""The registry, what stays in memory, and presses that wait for a screen."""

import pytest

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


@pytest.mark.parametrize("name", menu_screens())
def test_a_screen_opens_and_only_an_everyday_one_stays_in_memory(sim, name):
    sim.light(True)
    sim.boot()
    open_screen(sim, "menu")
    sim.press("reset")
    resident = set(sim.interpreter.modules)
    assert f"tama.scenes.{name}" not in resident
    open_screen(sim, name)
    is_game = sim.scene.is_game
    assert not sim.screen().blank
    if name == "sitter":
        sim.press("play", 2100)
    if name == "lock":
        go_to(sim, "pet")
    for _ in range(4):
        if sim.screen_name != "pet":
            sim.press("reset")
    assert sim.screen_name == "pet"
    now = set(sim.interpreter.modules)
    assert resident <= now
    assert f"tama.scenes.{name}" in now if name in EVERYDAY else now == resident
    assert ("played" in names(sim)) == is_game


def test_a_game_borrows_the_everyday_screens_memory_and_gives_it_back_at_once(sim):
    sim.boot()
    for name in ("status", "settings", "menu"):
        go_to(sim, name)
    resident = set(sim.interpreter.modules)
    go_to(sim, "numbers")
    assert not {f"tama.scenes.{name}" for name in EVERYDAY} & set(sim.interpreter.modules)
    sim.press("reset")
    assert sim.screen_name == "menu"
    assert set(sim.interpreter.modules) >= resident


def test_a_large_screen_leaves_the_pet_and_the_menu_in_memory(sim):
    sim.boot()
    for name in ("status", "settings", "menu"):
        go_to(sim, name)
    resident = set(sim.interpreter.modules)
    for _ in range(2):
        go_to(sim, "shop")
        kept = {name for name in EVERYDAY if f"tama.scenes.{name}" in sim.interpreter.modules}
        assert kept == {"pet", "menu"}
        sim.press("reset")
        assert set(sim.interpreter.modules) >= resident


def test_with_little_heap_only_the_pet_and_the_menu_stay(sim, monkeypatch):
    monkeypatch.setattr(gc, "mem_free", lambda: 85_000)
    sim.boot()
    for name in ("status", "settings", "numbers", "status", "menu"):
        go_to(sim, name)
    kept = {name for name in EVERYDAY if f"tama.scenes.{name}" in sim.interpreter.modules}
    assert kept == {"pet", "menu"}


def test_a_short_heap_keeps_a_gap_that_only_a_save_may_use(sim, monkeypatch):
    monkeypatch.setattr(gc, "mem_free", lambda: 85_000)
    sim.boot()
    heap, storage = (sim.interpreter.load(name) for name in ("tama.heap", "tama.storage"))
    while_saving, make_folder = [], storage.make_folder
    storage.make_folder = lambda: while_saving.append(heap.spare) or make_folder()
    sim.wait(3000)
    assert while_saving == [None] and len(heap.spare) >= 1148


def test_in_a_crowded_heap_the_pet_gives_way_to_every_screen_but_the_menu(sim, monkeypatch):
    monkeypatch.setattr(gc, "mem_free", lambda: 20_000)
    sim.boot()

    def kept():
        return {name for name in EVERYDAY if f"tama.scenes.{name}" in sim.interpreter.modules}

    for name in ("status", "shop", "cells", "settings", "lock"):
        go_to(sim, name)
        sim.wait(1000)
        assert kept() <= {name}
        go_to(sim, "menu")
        assert kept() == {"pet", "menu"}


@pytest.mark.parametrize(("name", "waits"), [("status", False), ("memorial", True)])
def test_only_an_occasional_screen_loads_behind_an_hourglass(sim, name, waits):
    sim.boot()
    canvas, icons = (sim.interpreter.load(m) for m in ("tama.gfx.canvas", "tama.art.icons"))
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

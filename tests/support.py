"""Helpers for stories on a `Device`."""

import ast

from tama import savefile
from tama.world import World
from tama_host import paths

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def state(pet=None, **fields):
    """A new pet's state with changes, e.g. `state({"hearts": [1, 9000]}, day_hours=1)`."""
    result = World(lambda event, extra: None).to_state()
    result["pet"].update(pet or {})
    result["settings"].update(fields.pop("settings", {}))
    return result | fields


def boot_with(device, pet=None, **fields):
    """Power up from a save made by `state`."""
    device.write_file(savefile.SAVE, savefile.encode(state(pet, **fields)))
    device.boot()
    return device


def saved(device):
    return savefile.decode(device.read_file(savefile.SAVE))


def power_cycle(device):
    device.power_off()
    device.boot()


def names(device, since=0):
    """The kinds of the event lines so far."""
    return [event["event"] for event in device.events[since:]]


def wait_for_screen(device, name, limit_ms=3000):
    end = device.now_ms + limit_ms
    while device.screen_name != name:
        assert device.now_ms < end, f"on {device.screen_name}, not {name}: {device.console[-9:]}"
        device.wait(10)


def menu_screens():
    """The screens in a living pet's menu, in order."""
    tree = ast.parse((paths.FIRMWARE / "scenes" / "menu.py").read_text(encoding="utf-8"))
    items = next(node for node in tree.body if isinstance(node, ast.AnnAssign))
    return [item.elts[0].value for item in items.value.elts]


def open_screen(device, name):
    """From a living pet's screen, by the buttons alone."""
    device.press("speed", 800)
    wait_for_screen(device, "menu")
    if name != "menu":
        for _ in range(menu_screens().index(name)):
            device.press("speed")
        device.press("play")
        wait_for_screen(device, name)


def app_of(sim):
    return sim.interpreter.shims["asyncio"].exception_handler.__self__


def world_of(sim):
    return app_of(sim).world


def scene_of(sim):
    return app_of(sim)._stage.scene

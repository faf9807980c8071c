"""Helpers for stories on a `Device`."""

from tama import savefile
from tama.world import World
from tama_host.assets.groups import MAX_ITEMS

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


def is_loaded(sim, number):
    """Whether the group of this picture or phrase is in the simulated board's memory."""
    return number // MAX_ITEMS in sim.interpreter.load("tama.gfx.assets").loaded

"""Keeps the world fit to save while a pack's screen is open, by going back to when it last was."""

import json

from tama import const, savefile
from tama.pet.tuning import DAY_HOURS
from tama.scenes import registry
from tama.settings import CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.world import World

# With the largest pet, these two still fit in a save.
_RECORDS_BYTES = const(8000)
_SETTINGS_BYTES = const(3000)
_GAMES = ("numbers", "office")  # their records are never offered for erasing


class RecordsFull(ValueError):
    """The screen's records would fit but for others. The argument names the largest of those."""


class Checkpoint:
    """The last state of `world` that was fit to save, as `text`. `name` is the open screen's."""

    def __init__(self, world: "World", name: str) -> None:
        self.world = world
        self._name = name
        self.text = json.dumps(world.to_state())
        names = [screen.name for screen in registry.SCREENS]
        self._neighbours = [key for key in world.records if key != name and key in names]
        # A screen is not to blame for what was there when it opened.
        self._records_bytes = max(_RECORDS_BYTES, json_bytes("records", world.records))
        self._settings_bytes = max(_SETTINGS_BYTES, json_bytes("settings", world.settings))

    def commit(self) -> None:
        """Take the present state. If that is unfit, put back the fields at fault, and raise."""
        state = self.world.to_state()
        try:
            self._check(state)
        except Exception:
            self._roll_back(state)
            raise
        self.text = json.dumps(state)

    def _roll_back(self, state: "dict[str, Any]") -> None:
        fit = json.loads(self.text)
        for field, value in state.items():
            before, fit[field] = fit[field], value
            try:
                self._check(fit)
            except Exception:
                fit[field] = before
        self.world.restore(fit)
        self.world.settings_changed = True

    def _check(self, state: "dict[str, Any]") -> None:
        savefile.check(state)
        if state["day_hours"] not in DAY_HOURS:
            raise ValueError("no day has %r hours" % state["day_hours"])
        self.check_settings(state["settings"])
        self.check_records(state["records"])

    def check_settings(self, settings: "dict[str, Any]") -> None:
        check_choices(settings)
        if json_bytes("settings", settings) > self._settings_bytes:
            raise ValueError("settings are over %d bytes" % _SETTINGS_BYTES)

    def check_records(self, records: "dict[str, Any]") -> None:
        if self._neighbours and not any(name in records for name in self._neighbours):
            raise ValueError("other screens' records must stay")  # as after `records.clear()`
        excess = json_bytes("records", records) - self._records_bytes
        if excess <= 0:
            return
        others = [
            (len(json.dumps({name: value}).encode()), name)
            for name, value in json.loads(self.text)["records"].items()
            if name != self._name and name not in _GAMES and records.get(name) == value
        ]
        if sum(size for size, _ in others) >= excess:
            raise RecordsFull(max(others)[1])
        raise ValueError("records are over %d bytes" % _RECORDS_BYTES)


def check_choices(settings: "dict[str, Any]") -> None:
    """Each of the game's own settings must have one of its values. This does not allocate."""
    for name in CHOICES:
        values, value = CHOICES[name], settings.get(name)
        if value not in values:
            raise ValueError("%s cannot be %r" % (name, value))
        if type(value) is not type(values[0]):
            settings[name] = type(values[0])(value)  # as 0 for False


def json_bytes(what: str, value: object) -> int:
    """The size of a value as JSON. Raises if it would not read back."""
    _check_json(what, value)
    return len(json.dumps(value).encode())


def _check_json(what: str, value: object) -> None:
    """MicroPython's `json.dumps` writes whatever it is given, such as a set."""
    if isinstance(value, dict):
        for key, item in value.items():
            if not isinstance(key, (str, int)):
                raise TypeError("%s cannot have the key %r" % (what, key))
            _check_json(what, item)
    elif isinstance(value, (list, tuple)):
        for item in value:
            _check_json(what, item)
    elif isinstance(value, float):
        int(value)  # refuses infinity and nan
    elif not (value is None or isinstance(value, (str, int, bool))):
        raise TypeError("%s cannot hold %s" % (what, type(value).__name__))

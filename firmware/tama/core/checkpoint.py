"""Keeps the world fit to save while a pack's code runs, by going back to when it last was."""

import json

from tama import const, savefile
from tama.pet import succession  # noqa: F401  # now, as a pack's call leaves too little stack
from tama.pet.tuning import DAY_HOURS
from tama.savefile import NAME_LENGTH, DamagedSave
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
_GAMES_OWN_EVENTS = ("screen", "set_aside", "crash")  # programs on the computer act on these
_EVENT_BYTES = const(1000)


class RecordsFull(ValueError):
    """The screen's records would fit but for others. The argument names the largest of those."""


class Checkpoint:
    """The last state of `world` that was fit to save, as `text`.

    At first that is `fit`, or else the present state. `name` is the running screen's or plugin's.
    """

    def __init__(self, world: "World", name: str, fit: "dict[str, Any] | None" = None) -> None:
        self.world = world
        self._name = name
        fit = fit or world.to_state()
        self.text = json.dumps(fit)
        names = [screen.name for screen in registry.SCREENS]
        self._neighbours = [key for key in fit["records"] if key != name and key in names]
        # It is not to blame for what was there already.
        self._records_bytes = max(_RECORDS_BYTES, len(json.dumps(fit["records"]).encode()))
        self._settings_bytes = max(_SETTINGS_BYTES, len(json.dumps(fit["settings"]).encode()))

    def commit(self) -> None:
        """Take the present state. If that is unfit, put back the fields at fault, and raise."""
        state = self.world.to_state()
        try:
            if json.dumps(state) == self.text:  # many times quicker than the checks
                return
        except (TypeError, ValueError, RuntimeError):  # they will name what is wrong
            pass
        try:
            self._check(state)
        except MemoryError:  # that says nothing of the state
            raise
        except Exception:
            self._roll_back(state)
            raise
        self.text = json.dumps(state)

    def call(self, name: str, method: "Any", arguments: "Any", keywords: "Any") -> None:
        """Call a method that trusts its arguments, and undo it if they were bad."""
        self.commit()
        try:
            method(*arguments, **keywords)
            self.commit()
        except DamagedSave:
            raise ValueError("%s cannot take %r" % (name, arguments))

    def replace(self, target: object, name: str, value: "Any") -> None:
        """A screen may set a flag, or whatever is saved, to a value that a save can hold."""
        old = getattr(target, name)
        if type(value) is not type(old):
            raise TypeError("%s must be %s" % (name, type(old).__name__))
        if value == old or type(value) is bool:
            setattr(target, name, value)
            return
        if name == "name" and not 0 < len(value) <= NAME_LENGTH:
            raise ValueError("a name has 1 to %d letters" % NAME_LENGTH)
        self.commit()
        before = self.text
        setattr(target, name, value)
        try:
            self.commit()
        except DamagedSave:
            raise ValueError("%s cannot be %r" % (name, value))
        if self.text == before:
            setattr(target, name, old)
            raise AttributeError("a screen cannot set " + name)

    def announce(self, event: str, extra: "dict[str, Any] | None") -> None:
        """The line is worded later, with the name as it stands, so it gets a copy of `extra`."""
        plain = isinstance(event, str) and all(mark >= " " and mark not in '"\\' for mark in event)
        if not plain or event in _GAMES_OWN_EVENTS:
            raise ValueError("an event cannot be named %r" % (event,))
        if extra and (not isinstance(extra, dict) or "event" in extra):
            raise TypeError("an event takes a dict of extra keys")
        if json_bytes("an event", (event, extra)) > _EVENT_BYTES:
            raise ValueError("an event is over %d bytes" % _EVENT_BYTES)
        self.world.announce(event, json.loads(json.dumps(extra)))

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

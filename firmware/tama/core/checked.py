"""The world as a pack's screen or plugin gets it.

Reading passes straight through. What is handed over is checked at once, so that a bad value raises
on the owner's own line and leaves the game as it was. The longer checks are in
`tama.core.checkpoint`, which a plugin loads only if it needs them.
"""

from tama import const
from tama.scenes import registry
from tama.settings import CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.core.checkpoint import Checkpoint

# The objects that are reached from the world, and are checked in their turn.
_PARTS = ("life", "pet", "clock", "keeps", "diary", "hearts", "faces", "battery")
# Their methods that put an argument into the pet without looking at it.
_TRUSTING = ("advance", "step", "move", "drain", "notice", "practise", "restore")
_CHANGEABLE = (dict, list, bytearray)  # in place, which no stand-in sees

_LOWEST_HZ = const(20)
_HIGHEST_HZ = const(20_000)
_LONGEST_NOTE_MS = const(60_000)
_REASON_LETTERS = const(1000)


def whole(name: str, value: object) -> int:
    if not isinstance(value, (int, bool)):
        raise TypeError(name + " must be a whole number")
    return value


class Checked:
    """Stands in for `target`, which is the world or one of its parts.

    It calls `checkpoint` before anything can be spoilt.
    """

    _target: "Any"
    _checkpoint: "Callable[[], Checkpoint]"
    _known: "dict[str, Any]"  # stand-ins and bound methods, so that a frame does not allocate

    def __init__(self, target: "Any", checkpoint: "Callable[[], Checkpoint]") -> None:
        object.__setattr__(self, "_target", target)
        object.__setattr__(self, "_checkpoint", checkpoint)
        object.__setattr__(self, "_known", {})

    def __getattr__(self, name: str) -> "Any":
        known = self._known.get(name)
        if known is not None and name not in _PARTS:
            return known
        value = getattr(self._target, name)
        if name in getattr(self._target, "added_names", ()):
            return value
        if name in _PARTS:
            if known is None or known._target is not value:
                kind = CheckedLife if name == "life" else Checked
                self._known[name] = kind(value, self._checkpoint)
        elif callable(value) and name != "next_part":
            self._known[name] = self._watched(name, value) if name in _TRUSTING else value
        else:
            if isinstance(value, _CHANGEABLE):
                self._checkpoint()
            return value
        return self._known[name]

    def announce(self, event: str, extra: "dict[str, Any] | None") -> None:
        self._checkpoint().announce(event, extra)

    def _watched(self, name: str, method: "Any") -> "Any":
        return lambda *arguments, **keywords: self._checkpoint().call(
            name, method, arguments, keywords
        )

    def __setattr__(self, name: str, value: "Any") -> None:
        target = self._target
        added: tuple[str, ...] = getattr(target, "added_names", ())
        if not hasattr(target, name):  # the screen's own, which the game never reads
            target.added_names = added + (name,)
        elif name not in added:
            self._replace(name, value._target if isinstance(value, Checked) else value)
            return
        setattr(target, name, value)

    def _replace(self, name: str, value: "Any") -> None:
        self._checkpoint().replace(self._target, name, value)


class CheckedLife(Checked):
    def earn(self, coins: int, reason: str) -> None:
        if not isinstance(reason, str):
            raise TypeError("the reason must be text, with no b")
        self._target.earn(coins, reason[:_REASON_LETTERS])

    def spend(self, coins: int) -> bool:
        """Take that many coins, if there are enough. Returns whether there were."""
        keeps = self._target.keeps
        if whole("coins", coins) < 0:
            raise ValueError("coins cannot be %d" % coins)
        if coins > keeps.coins:
            return False
        keeps.coins -= coins
        self._target.announce("spent", {"spent": coins, "coins": keeps.coins})
        return True

    def set_sitter(self, on: bool) -> None:
        if on not in (True, False):
            raise TypeError("set_sitter takes True or False")
        self._target.set_sitter(bool(on))


class CheckedWorld(Checked):
    def _replace(self, name: str, value: "Any") -> None:
        world = self._target
        if name == "claps":
            world.claps = None if value is None else whole(name, value)
        elif name == "next_part":  # the guard calls it
            world.next_part = value
        elif name == "life" and value is not world.life:
            raise AttributeError("a screen cannot set life")
        else:
            super()._replace(name, value)

    def open(self, name: str) -> None:
        if name == "notice" or not any(screen.name == name for screen in registry.SCREENS):
            raise ValueError("there is no screen %r to open" % (name,))
        self._target.open(name)

    def play_tune(self, tune: "tuple[int, ...]", alarm: bool = False) -> None:
        tune = tuple(tune or ())  # a list might change while it plays
        if len(tune) % 2:
            raise ValueError("a tune is pairs of Hz and ms")
        for at in range(0, len(tune), 2):
            hz, ms = whole("Hz", tune[at]), whole("ms", tune[at + 1])
            if (hz and not _LOWEST_HZ <= hz <= _HIGHEST_HZ) or not 0 <= ms <= _LONGEST_NOTE_MS:
                raise ValueError("no note has %d Hz, %d ms" % (hz, ms))
        self._target.play_tune(tune, alarm)

    def save_soon(self) -> None:
        self._checkpoint().check_records(self._target.records)
        self._target.save_soon()

    def save_now(self) -> None:
        self._checkpoint().check_records(self._target.records)
        self._target.save_now()

    def change(self, setting: str, value: "Any") -> None:
        trial = dict(self._target.settings)
        trial[setting] = value
        self._checkpoint().check_settings(trial)
        self._target.change(setting, trial[setting])

    def try_contrast(self, contrast: int) -> None:
        if whole("contrast", contrast) and contrast not in CHOICES["contrast"]:
            raise ValueError("contrast cannot be %d" % contrast)
        self._target.try_contrast(contrast)

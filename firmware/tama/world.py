"""All that a scene can see and ask for. The app carries out requests once the scene returns."""

from tama import const, settings
from tama.pet.life import Life

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.core.parts import Parts
    from tama.pet.life import Listener

_UNHATCHED = const(-1)


class _NoParts:
    """A World that no App runs has no optional parts."""

    rtc = oled = None


class World:
    """The pet's life, the room, the settings and the games' records."""

    parts: "Parts" = _NoParts  # type: ignore[assignment]
    board: "Any"  # for owners' older screens only: the game's reach hardware through `parts`

    def __init__(self, listener: "Listener") -> None:
        self.announce = listener  # (event, extra keys or None) prints an event line
        self.life = Life(listener)
        self.settings = settings.restore({})
        self.records: dict[str, Any] = {}  # JSON values by screen name; they outlast the pet
        self.light = False
        self.sound = False
        self.claps: int | None = None  # set it to 0 to have claps counted, and None on leaving
        self.lit_once = False  # the light sensor has ever seen light, so there is one
        self.unsaved = False  # saves are failing
        self.charge = -1  # of the batteries, 0 to 100; -1 on USB, or when it is not known
        self.cells_low = False
        self.calm = False  # on batteries and left alone: move less often
        self.away: dict[str, Any] | None = None  # the keys of the `away` line, until it is told
        self.notice: tuple[str, str] = ("", "")  # for the notice screen: a kind and a detail
        self.came_from = ""  # the screen before this one; "" at power-up
        # The generation, the form and whether it lived, when the pet screen last showed the pet.
        # What has happened since is acted out on return.
        self.last_seen = (_UNHATCHED, self.life.diary.form, False)
        self.memos: dict[str, Any] = {}  # like `records`, but never saved
        self.now_ms = 0  # ticks_ms of this step: good as a seed
        self._unknown: dict[str, Any] = {}  # fields of a later release, saved back as they came
        self._unknown_of_pet: dict[str, Any] = {}

        self.next_screen = ""
        self.next_part: Callable[[], Any] | None = None  # see `tama.scenes.pages.Paged.load`
        self.next_tune: tuple[int, ...] | None = None
        self.alarm = False  # the latest tune is one
        self.wants_save = False
        self.must_save = False
        self.settings_changed = True
        self.trial_contrast = 0

    def open(self, name: str) -> None:
        """Go to another screen."""
        self.next_screen = name

    def play_tune(self, tune: "tuple[int, ...]", alarm: bool = False) -> None:
        """Sound (Hz, ms, Hz, ms, ...) unless muted. 0 Hz is a rest.

        While the pet is asleep, only an `alarm` sounds.
        """
        self.next_tune = tune
        self.alarm = alarm

    def save_soon(self) -> None:
        """Save within two seconds, together with whatever else changes by then."""
        self.wants_save = True

    def save_now(self) -> None:
        """Save before the next frame is shown: for bad news that a pulled cable must not undo."""
        self.must_save = True

    def change(self, setting: str, value: "Any") -> None:
        """Put a setting into effect, and keep it."""
        self.settings[setting] = value
        self.settings_changed = True
        self.save_soon()

    def try_contrast(self, contrast: int) -> None:
        """Show the screen at this contrast, until it closes. 0 goes back to the setting."""
        self.trial_contrast = contrast
        self.settings_changed = True

    def begin(self, pace: str, language: "str | None") -> None:
        """In place of `restore`, when there is no save. This is no event."""
        life = self.life
        life.pace = pace
        life.pet.set_pace(pace)
        life.report()
        self.settings = settings.restore({"language": language})
        self.save_soon()

    def to_state(self) -> "dict[str, Any]":
        state = self.life.to_state()
        state.update(self._unknown)
        state["pet"].update(self._unknown_of_pet)
        state["lit_once"] = self.lit_once
        state["settings"] = self.settings
        state["records"] = self.records
        return state

    def restore(self, state: "dict[str, Any]") -> None:
        known = self.to_state()
        life = self.life
        life.restore(state)
        hatched = life.pet.age_days or life.pet.age_ms
        self.last_seen = (life.generation if hatched else _UNHATCHED, life.diary.form, False)
        self.settings = settings.restore(state["settings"])
        self.records = state["records"]
        self.lit_once = state.get("lit_once") is True
        self._unknown = _without(state, known)
        self._unknown_of_pet = _without(state["pet"], known["pet"])


def _without(fields: "dict[str, Any]", known: "dict[str, Any]") -> "dict[str, Any]":
    return {name: value for name, value in fields.items() if name not in known}

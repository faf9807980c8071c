"""A simulator with a camera on its screen."""

from contextlib import suppress
from types import TracebackType
from typing import Any, Self

from tama import savefile
from tama.world import World
from tama_host import navigation
from tama_host.errors import UserError
from tama_host.picture import Picture
from tama_host.sim import Simulator

Shot = tuple[str, Picture]  # with its label

_SHUTTER_MS = 20


class Take(Simulator):
    """Starts from a new pet's save, changed by `pet` and `fields`. Use it in a `with`.

    `film` holds what the screen has shown since the last `cut`, as (picture, milliseconds).
    """

    def __init__(
        self,
        language: str = "en",
        lit: bool = True,
        pet: dict[str, Any] | None = None,
        **fields: Any,
    ) -> None:
        super().__init__()
        self.film: list[tuple[Picture, int]] = []
        state = World(lambda event, extra: None).to_state() | fields
        state["pet"].update(pet or {})
        state["settings"]["language"] = language
        self.write_file(savefile.SAVE, savefile.encode(state))
        self.light(lit)
        self.fit_microphone(True)

    def __enter__(self) -> Self:
        self.boot()
        self.cut()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.power_off()
        if error is None and any("Traceback" in line for line in self.console):
            lines = [line for line in self.console if not line.startswith('{"event"')]
            raise UserError("the firmware crashed:\n" + "\n".join(lines[-20:]))

    def press_each(self, *buttons: str) -> None:
        for button in buttons:
            self.press(button)

    def wait(self, real_ms: float) -> None:
        left_ms = round(real_ms)
        while left_ms > 0:
            step_ms = min(left_ms, _SHUTTER_MS)
            left_ms -= step_ms
            super().wait(step_ms)
            picture = self.screen()
            if self.film and self.film[-1][0] == picture:
                step_ms += self.film.pop()[1]
            self.film.append((picture, step_ms))

    def cut(self) -> None:
        self.film = []

    def menu(self) -> list[str]:
        """The screens in a living pet's menu, in order."""
        return navigation.menu_now(self)

    def open(self, name: str) -> None:
        """Go from a living pet's screen to another, by the buttons."""
        with suppress(TimeoutError):  # if the screen crashed, `__exit__` says how
            navigation.open_screen(self, name)

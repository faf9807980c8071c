"""Runs a pack's screen, and sets it aside at its first mistake. Only such a screen loads this."""

import gc
import io
import json
import sys

from tama import const, modules
from tama.scenes import HOME, Scene, registry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Canvas
    from tama.world import World

_MISTAKES = (Exception, SystemExit)
_RECORDS_BYTES = const(8000)  # half of the largest save
_LOWEST_HZ = const(20)
_HIGHEST_HZ = const(20_000)
_LONGEST_NOTE_MS = const(60_000)


class Guard(Scene):
    """Stands in for the `SCENE` of `tama.pack.NAME`. Whatever runs `with self` may fail."""

    def __init__(self, world: "World", name: str) -> None:
        super().__init__(world)
        self.name = name
        self.scene: Any = Scene(world)
        self._failed = False
        self._globals: dict[str, Any] = {}
        self._records = json.dumps(world.records)  # as they last were fit to save
        with self:
            module = modules.load("tama.pack." + name)
            self._globals = module.__dict__
            self.scene = module.SCENE(world)

    def update(self, real_ms: int) -> None:
        with self:
            self.scene.update(real_ms)

    def press(self, button: int) -> None:
        with self:
            self.scene.press(button)

    def repeat(self, button: int) -> None:
        with self:
            self.scene.repeat(button)

    def hold(self, button: int) -> None:
        with self:
            self.scene.hold(button)

    def release(self, button: int, tapped: bool) -> None:
        with self:
            self.scene.release(button, tapped)

    def event(self, name: str) -> None:
        with self:
            self.scene.event(name)

    def draw(self, canvas: "Canvas") -> None:
        with self:
            self.scene.draw(canvas)

    def frame_ms(self) -> int:
        real_ms = 0
        with self:
            real_ms = _whole("frame_ms", self.scene.frame_ms())
        return 0 if self.world.next_screen else real_ms

    def store(self) -> None:
        with self:
            self.scene.store()
        with self:
            self._check_records()

    def leave(self) -> None:
        with self:
            self.scene.leave()
        with self:
            self._check_records()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: "BaseException | None", trace: object) -> bool:
        if error is None:
            try:
                self._check_requests()
            except Exception as mistake:
                error = mistake
        if not isinstance(error, _MISTAKES):
            return False
        if not self._failed:  # a hook may fail inside another, which then fails too
            self._set_aside(error)
        return True

    def _check_requests(self) -> None:
        """The game acts on these after the screen has returned, when a mistake would crash it."""
        world, scene = self.world, self.scene
        if make_page := world.next_part:
            world.next_part = None
            scene.page = make_page()
        self.idle_ms = _whole("idle_ms", scene.idle_ms)
        self.is_game = scene.is_game
        if world.next_screen and registry.find(world.next_screen) not in registry.SCREENS:
            raise ValueError("there is no screen " + world.next_screen)
        if tune := world.next_tune:
            for at in range(0, len(tune), 2):
                hz, ms = _whole("Hz", tune[at]), _whole("ms", tune[at + 1])
                if (hz and not _LOWEST_HZ <= hz <= _HIGHEST_HZ) or not 0 <= ms <= _LONGEST_NOTE_MS:
                    raise ValueError("no note has %d Hz, %d ms" % (hz, ms))

    def _check_records(self) -> None:
        """A save with records that do not read back would cost the pet."""
        try:
            _check_json(self.world.records)
            text = json.dumps(self.world.records)
            if len(text.encode()) > _RECORDS_BYTES:
                raise ValueError("records are over %d bytes" % _RECORDS_BYTES)
            self._records = text
        except Exception:
            self.world.records = json.loads(self._records)
            raise

    def _set_aside(self, error: BaseException) -> None:
        """Name it, and take it out of the menu until the next power-up."""
        world = self.world
        self._failed = True
        self.scene = None
        self._globals.clear()  # it may have taken every byte
        gc.collect()
        self.scene = Scene(world)
        registry.find(self.name).label = None
        trace = io.StringIO()
        sys.print_exception(error, trace)
        print(trace.getvalue())
        place = self.name + ".py" + _line_in(trace.getvalue(), self.name)
        summary = "%s: %s" % (type(error).__name__, str(error)[:80])
        world.notice = ("screen", place + " " + summary)
        world.next_tune = world.next_part = None
        world.open(HOME)
        world.announce("set_aside", {"name": self.name, "place": place, "error": summary})


def _whole(name: str, value: object) -> int:
    if not isinstance(value, int):
        raise TypeError(name + " must be a whole number")
    return value


def _check_json(value: object) -> None:
    """MicroPython's `json.dumps` writes whatever it is given, such as a set."""
    if isinstance(value, dict):
        for key, item in value.items():
            if not isinstance(key, (str, int)):
                raise TypeError("records cannot have the key %r" % (key,))
            _check_json(item)
    elif isinstance(value, (list, tuple)):
        for item in value:
            _check_json(item)
    elif isinstance(value, float):
        int(value)  # refuses infinity and nan
    elif not (value is None or isinstance(value, (str, int, bool))):
        raise TypeError("records cannot hold " + type(value).__name__)


def _line_in(trace: str, name: str) -> str:
    """Such as ":12": the screen's last line in a traceback, where its file goes by two names."""
    found = ""
    for line in trace.split("\n"):
        file, _, rest = line.partition('", line ')
        if file.lower().endswith(name + ".py") or file.endswith("pack." + name):
            found = ":" + rest.split(",")[0]
    return found

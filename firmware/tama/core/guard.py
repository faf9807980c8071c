"""Runs a pack's screen, and sets it aside at its first mistake. Only such a screen loads this."""

from tama import const
from tama.core.checked import CheckedWorld, whole
from tama.core.checkpoint import Checkpoint, RecordsFull, check_choices
from tama.scenes import BACK, HOLD_MS, HOME, Scene, registry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Canvas
    from tama.world import World

_MISTAKES = (Exception, SystemExit)
_SHORTEST_FRAME_MS = const(20)  # so that the board still sleeps between frames
_MOST_HOPS = const(8)


class Guard(Scene):
    """Stands in for the `SCENE` of `tama.pack.NAME`. Whatever runs `with self` may fail."""

    def __init__(self, world: "World", name: str) -> None:
        super().__init__(world)
        self.name = name
        self.scene: Any = Scene(world)
        self._closed = False  # the pack's scene has been dropped
        self._finishing = False  # its `store` or `leave` is running
        self._open_ms = 0
        self._reset_held = world.parts.is_down("reset")  # since before it opened
        self._globals: dict[str, Any] = {}
        self._checkpoint = Checkpoint(world, name)
        # Counts packs' screens in a row that each opened the next at once, with no press. The count
        # is kept in the world, as this module is unloaded with each screen.
        last, hops = getattr(world, "pack_hops", ("", 0))
        self._hops: int = hops if last == world.came_from else 0
        with self:
            if self._hops >= _MOST_HOPS:
                raise RuntimeError("screens open each other without end")
            module = __import__("tama.pack." + name, None, None, ("SCENE",))
            self._globals = module.__dict__
            self.scene = module.SCENE(CheckedWorld(world, lambda: self._checkpoint))

    def update(self, real_ms: int) -> None:
        self._open_ms = min(self._open_ms + real_ms, HOLD_MS[BACK])
        with self:
            self.scene.update(real_ms)
        if self._reset_held and self._open_ms == HOLD_MS[BACK]:
            self._reset_held = False
            if self.world.parts.is_down("reset"):  # the rest of that press is not passed on
                self._escape()

    def press(self, button: int) -> None:
        self._hops = -1
        if button == BACK:
            self._reset_held = False
        with self:
            self.scene.press(button)

    def repeat(self, button: int) -> None:
        with self:
            self.scene.repeat(button)

    def hold(self, button: int) -> None:
        with self:
            self.scene.hold(button)
        if button == BACK:
            self._escape()

    def release(self, button: int, tapped: bool) -> None:
        with self:
            self.scene.release(button, tapped)

    def event(self, name: str) -> None:
        with self:
            self.scene.event(name)

    def draw(self, canvas: "Canvas") -> None:
        language = canvas.language
        with self:
            self.scene.draw(canvas)
        canvas.language = language

    def frame_ms(self) -> int:
        real_ms = 0
        with self:
            real_ms = max(_SHORTEST_FRAME_MS, whole("frame_ms", self.scene.frame_ms()))
        if self._reset_held:
            real_ms = min(real_ms, HOLD_MS[BACK] - self._open_ms)
        return 0 if self.world.next_screen else real_ms

    def store(self) -> None:
        self._finish("store")

    def leave(self) -> None:
        self._finish("leave")
        world: Any = self.world
        world.claps = None
        world.pack_hops = (self.name, self._hops + 1 if self._open_ms < HOLD_MS[BACK] else 0)

    def _finish(self, hook: str) -> None:
        """Ctrl-C saves, so a hook that it had to cut short must not run again."""
        if not self._finishing:
            self._finishing = True
            with self:
                getattr(self.scene, hook)()
            self._finishing = False
        with self:
            self._checkpoint.commit()

    def _escape(self) -> None:
        """A long hold of Reset leads to the pet, wherever the screen would rather go."""
        self.store()
        self.leave()
        self._drop_scene()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: "BaseException | None", trace: object) -> bool:
        if error is None and not self._closed:
            try:
                self._take_requests()
            except _MISTAKES as mistake:
                error = mistake
        if not isinstance(error, _MISTAKES):
            return False
        if not self._closed:  # a hook may fail inside another, which then fails too
            self._fail(error)
        return True

    def _take_requests(self) -> None:
        """The game acts on these after the screen has returned, when a mistake would crash it."""
        world, scene = self.world, self.scene
        while make_page := world.next_part:
            world.next_part = None
            scene.page = make_page()
        self.idle_ms = max(0, whole("idle_ms", scene.idle_ms))
        self.is_game = bool(scene.is_game)
        check_choices(world.settings)

    def _drop_scene(self) -> None:
        world = self.world
        self._closed = True
        self.scene = None
        self._globals.clear()  # it may have taken every byte
        self.scene = Scene(world)
        self._hops = -1
        world.next_part = None
        world.open(HOME)

    def _fail(self, error: BaseException) -> None:
        world = self.world
        self._drop_scene()
        world.next_tune = None
        try:
            self._checkpoint.commit()
        except Exception:  # what the screen spoilt has been put back
            pass
        from tama.core import mistakes

        if not isinstance(error, RecordsFull):  # it is out of the menu until the next power-up
            registry.find(self.name).label = None
        world.notice = mistakes.tell(world, "screen", self.name, error)

"""Leads from screen to screen, and gives the open one its time, its buttons and its frames."""

from tama import const
from tama.core.alerts import Alerts
from tama.pictures import icons
from tama.scenes import HOME, NEVER_MS, SPEED, registry
from tama.stage import Stage
from tama_drivers import button as buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tama.core.display import Display
    from tama.scenes.registry import Screen
    from tama.world import World

_SHOW_ALERTS = ("pet", "lock")  # these screens do that themselves
_SETTLE_MS = const(2000)


class Navigator:
    """The loop adds the time that passes to `unseen_ms`."""

    def __init__(self, world: "World", display: "Display", find: "Callable[[str], Screen]") -> None:
        self.stage = Stage(world, find)
        self.unseen_ms = 0
        self._world = world
        self._display = display
        self._find = find
        self._alerts = Alerts(world)
        self._idle_ms = 0  # since the last press
        # A screen has timed out, and a tap of Speed may still be meant for it, as "next".
        self._timed_out = False

    def update(self) -> None:
        real_ms = max(0, self.unseen_ms)
        self.unseen_ms -= real_ms
        stage = self.stage
        scene = stage.scene
        scene.update(real_ms)
        if stage.name != HOME:
            self._alerts.update(real_ms)
        if self._idle_ms < _SETTLE_MS or scene.idle_ms:
            self._idle_ms += real_ms
            if self._idle_ms >= _SETTLE_MS:
                self._timed_out = False

    def on_button(self, button: int, action: int) -> None:
        self.update()
        self._idle_ms = 0
        scene = self.stage.scene
        if scene.is_game:
            self._world.life.keep_awake()
        if action == buttons.PRESS:
            scene.press(button)
        elif action == buttons.REPEAT:
            scene.repeat(button)
        elif action == buttons.HOLD:
            scene.hold(button)
        else:
            slip = self._timed_out and button == SPEED and self.stage.name == HOME
            scene.release(button, action == buttons.TAP and not slip)

    def move_on(self) -> bool:
        """Open the screen or load the part that is wanted. Returns whether there was any."""
        world, stage = self._world, self.stage
        if 0 < stage.scene.idle_ms <= self._idle_ms:
            world.open(HOME)
        if not (world.next_screen or world.next_part):
            return False
        if self._idle_ms >= _SETTLE_MS:  # no press has asked for this
            self._timed_out = True
        while world.next_screen or world.next_part:
            if world.next_screen:
                stage.open(self._take_next_screen())
                self._alerts.screen_opened(stage.scene.is_game and world.life.play())
                world.announce("screen", {"name": stage.name})
            else:
                self._show_hourglass()
                stage.load_part()
        stage.scene.update(0)
        self._idle_ms = 0
        button = world.memos.pop("press", None)  # one that the last screen leaves to the pet's
        if button and stage.name == HOME:
            stage.scene.press(button)
            stage.scene.release(button, True)
        return True

    def _take_next_screen(self) -> str:
        world = self._world
        name, world.next_screen = world.next_screen, ""
        if name == HOME and world.notice[0]:
            name = "notice"
        elif name == HOME and world.away:
            name = "away"
        elif name == HOME and world.life.sitter:
            name = "sitter"
        if self._find(name).weight != registry.EVERYDAY:
            self._show_hourglass()
        if self.stage.scene.is_game:
            world.save_soon()
        return name

    def _show_hourglass(self) -> None:
        if self.stage.name:  # at power-up, the logo stays instead
            self._display.canvas.sprite(icons.HOURGLASS, 36, 18)
            self._display.show()

    def draw(self) -> None:
        canvas = self._display.canvas
        canvas.clear()
        self.stage.scene.draw(canvas)
        if self.stage.name not in _SHOW_ALERTS:
            self._alerts.draw(canvas)

    def frame_ms(self) -> int:
        """Time until the next frame is needed."""
        scene = self.stage.scene
        idle_ms = scene.idle_ms - self._idle_ms if scene.idle_ms else NEVER_MS
        alerts_ms = NEVER_MS if self.stage.name in _SHOW_ALERTS else self._alerts.frame_ms()
        return min(scene.frame_ms(), idle_ms, alerts_ms)

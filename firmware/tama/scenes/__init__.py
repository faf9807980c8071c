"""The screens, and the one contract that they follow.

A screen is a module whose `SCENE` is a subclass of `Scene`. `tama.scenes.registry` lists them.
A new scene is made each time that the screen opens, so put what must last into the `World`.
"""

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

# The buttons, left to right, by their job on the pet screen and on every other.
RESET = BACK = 0
FEED = LEFT = 1
PLAY = CHOOSE = 2
SPEED = RIGHT = 3
HOLD_MS = (2000, 700, 700, 700)

HOME = "pet"
STILL_MS = const(1000)
NEVER_MS = const(0x1FFFFFFF)  # for `frame_ms`, when only a press or an event changes the picture


class Scene:
    """One screen. Every method must return within a few milliseconds, and none may sleep.

    A frame is `update`, then any input, then `draw` and `frame_ms`. There is one when the scene
    asked for it, and at once after a button, an event of the pet or a change in the room.
    """

    parent = "menu"  # where Back leads
    idle_ms = 60_000  # without a press, return to the pet; 0 is never
    is_game = False  # opening it is a press of Play, and presses in it keep the pet awake

    def __init__(self, world: "World") -> None:
        """Runs when the screen opens. Allocate here, so that frames need not."""
        self.world = world

    def update(self, real_ms: int) -> None:
        """Time has passed since the last frame: perhaps none, perhaps minutes."""

    def press(self, button: int) -> None:
        """A button went down. If this opens another screen, the rest of the press is dropped."""
        if button == BACK:
            self.world.open(self.parent)

    def repeat(self, button: int) -> None:
        """It is still down: nine times a second, after a third of a second."""
        if button == LEFT or button == RIGHT:
            self.press(button)

    def hold(self, button: int) -> None:
        """It has been down for its HOLD_MS."""

    def release(self, button: int, tapped: bool) -> None:
        """It came up. `tapped` means before `hold`."""

    def event(self, name: str) -> None:
        """The pet had an event, named as in its event line. This may come before `update`."""
        if name == "died":
            self.world.open(HOME)

    def draw(self, canvas: "Canvas") -> None:
        """Draw the screen. The canvas is blank."""

    def frame_ms(self) -> int:
        """Real time until the next frame is needed."""
        return STILL_MS

    def store(self) -> None:
        """A save is coming, or the screen is closing: put what must last into `world.records`."""

    def leave(self) -> None:
        """The screen is closing, for whatever reason: undo anything that must not outlast it."""

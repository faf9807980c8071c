"""Roll a die with Play. The number of sixes is kept for good."""

from tama.chance import Chance
from tama.gfx import widgets
from tama.scenes import CHOOSE, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

TITLE = (b"Dice", b"Dado")  # English, Spanish
SIXES = (b"Sixes: ", b"Seises: ")
PIPS = (0o020, 0o401, 0o421, 0o505, 0o525, 0o555)  # three rows of three bits for each face


class Dice(Scene):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.chance = Chance(world.now_ms)
        self.face = 1
        self.rolling_ms = 0
        self.sixes = world.records.get("dice", 0)

    def press(self, button: int) -> None:
        if button == CHOOSE:
            self.rolling_ms = 600
        else:
            super().press(button)  # Reset goes back

    def update(self, real_ms: int) -> None:
        if self.rolling_ms:
            self.rolling_ms = max(0, self.rolling_ms - real_ms)
            self.face = self.chance.between(1, 6)
            if not self.rolling_ms and self.face == 6:
                self.sixes += 1
                self.world.records["dice"] = self.sixes
                self.world.save_soon()
                self.world.play_tune((1047, 80, 1568, 160))  # Hz, ms, Hz, ms

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, TITLE)
        rolling = self.rolling_ms > 0
        widgets.panel(canvas, 6, 14, 23, 23, rolling)
        for pip in range(9):
            if PIPS[self.face - 1] >> pip & 1:
                canvas.fill_rect(10 + pip % 3 * 6, 18 + pip // 3 * 6, 3, 3, 0 if rolling else 1)
        canvas.number(self.sixes, canvas.write(SIXES, 36, 22), 22)
        widgets.hints(canvas, sides=False)

    def frame_ms(self) -> int:
        return 60 if self.rolling_ms else 1000


SCENE = Dice

"""A line said in the room, and what goes with it. Any button moves on."""

from tama import const
from tama.games import office
from tama.games.office import NOBODY
from tama.games.office.job import MAIN_STATS
from tama.gfx import widgets
from tama.gfx.canvas import WIDTH
from tama.phrases import office as words
from tama.pictures import office as art
from tama.scenes import LEFT, RIGHT, Scene
from tama.scenes.office import gauges
from tama.scenes.office.floor import BEAT_MS, BOSS, DOOR, FLOOR_Y, PET_WIDTH, SEAT, WINDOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.office.contracts import Director

PET = const(-1)  # as a speaker

_STAT_NAMES = {
    "energy": words.STATS,
    "stress": words.STATS + 1,
    "alignment": words.STATS + 3,
    "rest_min": words.MINUTES_OFF,
    "tomorrow": words.TOMORROW,
    "productivity": words.PRODUCTIVITY,
    "conflict": words.CONFLICT,
}
_LEAP = const(11)  # pixels
_LEAP_MS = const(150)


class Talk(Scene):
    """`speaker` is a place or PET. After an `action`, its effect is shown below the room."""

    def __init__(self, shift: "Director", line: "Text", speaker: int, action: int = NOBODY) -> None:
        super().__init__(shift.world)
        self._shift = shift
        self._floor = floor = shift.floor
        self._line = line
        self._action = action
        self._focus_x = self._mouth_x = floor.pet_x
        if speaker == BOSS and shift.job.boss_seat != NOBODY:
            self._focus_x = floor.stop_at(SEAT + shift.job.boss_seat)
            self._mouth_x = self._focus_x + PET_WIDTH + 9
        elif speaker != PET:
            self._focus_x = floor.stop_at(speaker)
            self._mouth_x = self._focus_x + PET_WIDTH
        elif action == office.WORK:
            self._mouth_x += PET_WIDTH - 3

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self._shift.walk_on(button)
        else:
            self._shift.show_next()

    def update(self, real_ms: int) -> None:
        self._floor.tick(real_ms)

    def draw(self, canvas: "Canvas") -> None:
        floor, job, action = self._floor, self._shift.job, self._action
        floor.draw(canvas, self._focus_x)
        beat = floor.beat()
        if action == office.WORK:
            floor.draw_pet(canvas, self._mouth_x, 1 + beat, False, 3)
        elif action == office.FOOL:
            floor.draw_pet(canvas, floor.pet_x, 1 + beat, beat == 1, 3 * beat)
        else:
            floor.draw_pet(canvas, floor.pet_x, 0, False)
        canvas.fill_rect(0, 0, WIDTH, 18, 0)
        widgets.panel(canvas, 0, 0, WIDTH, 18)
        canvas.centre(self._line, 1)
        x = self._mouth_x - floor.left + 4
        canvas.sprite(art.TAIL, x, 17)
        if action == NOBODY:
            gauges.draw_player(canvas, job, beat)
        else:
            canvas.fill_rect(0, 39, WIDTH, 9, 1)
            own = action == office.COFFEE  # the one action that is done for the player's energy
            name = words.YOUR_ENERGY if own else _STAT_NAMES[MAIN_STATS[action]]
            x = canvas.write(name, 1, 40, 0)
            gauges.signed(canvas, job.effect, x + 2, 40, 0)

    def frame_ms(self) -> int:
        return BEAT_MS - self._floor.clock_ms % BEAT_MS


class Exit(Talk):
    """A developer runs for the door or the window, and the view follows."""

    def __init__(self, shift: "Director", how: int, seat: int) -> None:
        super().__init__(shift, words.NEWS + how, SEAT + seat)
        floor = self._floor
        developer = floor.seated[seat]
        self._head = art.HEAD + (developer.name % 4 if developer else 0)
        floor.seated[seat] = None
        self._by_window = how == office.ESCAPED
        self._start_x = self._focus_x
        self._end_x = floor.stop_at(WINDOW if self._by_window else DOOR) + 2
        self._run_ms = 0

    def update(self, real_ms: int) -> None:
        super().update(real_ms)
        self._run_ms = min(self._run_ms + real_ms, 60_000)
        pixels = self._run_ms // _LEAP_MS * _LEAP
        self._focus_x = self._start_x + max(-pixels, min(pixels, self._end_x - self._start_x))
        self._mouth_x = self._focus_x + PET_WIDTH

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        x = self._mouth_x - self._floor.left
        step = self._run_ms // _LEAP_MS
        if self._focus_x != self._end_x:
            y = FLOOR_Y - 16 - step % 2
            canvas.sprite(self._head, x, y)
            canvas.sprite(art.CONTENT, x + 2, y + 4)
            canvas.sprite(art.RUNNING + step % 2, x, y + 9)
        elif self._by_window:
            canvas.sprite(art.FAR_RUNNER + step % 2, x + step % 14, FLOOR_Y - 14)

    def frame_ms(self) -> int:
        return _LEAP_MS - self._run_ms % _LEAP_MS

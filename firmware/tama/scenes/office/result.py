"""How a job ended: the stars that it earned, or what to do better."""

from tama import const
from tama.games.office import STAR_PERCENT, WON
from tama.gfx import mascot, payout, widgets
from tama.phrases import office_result as words
from tama.pictures import office_bosses as bosses
from tama.scenes import BACK, CHOOSE, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office.job import Job
    from tama.gfx.canvas import Canvas
    from tama.scenes.office.office import Office

_SWAY_MS = const(300)
_FANFARE = (523, 90, 659, 90, 784, 90, 1047, 240)
_LAMENT = (392, 160, 370, 160, 349, 320)


class Result(Scene):
    def __init__(self, office: "Office", job: "Job") -> None:
        super().__init__(office.world)
        self._office = office
        self._job = job
        self._pet = mascot.of(self.world.life)
        self._clock_ms = 0
        self.world.play_tune(_FANFARE if job.ending == WON else _LAMENT)

    def press(self, button: int) -> None:
        if button != CHOOSE and button != BACK:
            return
        self._office.record.pop("result", None)
        self.world.save_soon()
        if self._job.ending == WON:
            self._office.go_on(self._job.level)
        else:
            self._office.go()

    def update(self, real_ms: int) -> None:
        self._clock_ms = (self._clock_ms + real_ms) % (2 * _SWAY_MS)

    def draw(self, canvas: "Canvas") -> None:
        job, pet = self._job, self._pet
        widgets.title(canvas, words.ENDINGS + job.ending - 1)
        mood = mascot.HAPPY if job.ending == WON else mascot.SAD
        pet.draw(canvas, 16 - pet.width // 2, 44 - pet.height, mood, self._clock_ms // _SWAY_MS)
        widgets.hints(canvas, back=False, sides=False)
        payout.draw(canvas, self._office.coins, 62, 40)
        if job.ending != WON:
            canvas.write(words.MORALS + job.ending - 2, 36, 14)
            return
        canvas.sprite(bosses.STAR, 32, 11)
        x = canvas.number(job.percent(), canvas.write(words.ONLY, 43, 12) + 2, 12)
        canvas.write(b"%", x, 12)
        canvas.sprite(bosses.STAR if job.percent() < STAR_PERCENT else bosses.NO_STAR, 32, 21)
        canvas.write(words.WIDE_MARGIN, 43, 22)
        canvas.sprite(bosses.NO_STAR if job.called_in else bosses.STAR, 32, 31)
        canvas.write(words.NO_WARNING, 43, 32)

    def frame_ms(self) -> int:
        return _SWAY_MS - self._clock_ms % _SWAY_MS

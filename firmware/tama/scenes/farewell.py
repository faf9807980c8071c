"""The parent looks back, plants its seed and flies away. It is the Album's last page."""

from tama import const
from tama.gfx import assets, mascot, widgets
from tama.gfx.canvas import WIDTH, latin1
from tama.pet.diary import ADULTS, FORMS
from tama.pet.keeps import KEEPSAKES
from tama.phrases import farewell as words
from tama.pictures import icons, keepsakes, news, props
from tama.scenes import BACK, HOME, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

# The scenes. Each lasts _BEATS beats.
_DAYS = const(0)
_SMALL = const(1)
_GROWING = const(2)
_DREAMS = const(3)
_SEED = const(4)
_HEIR = const(5)
_PLANS = const(6)
_FLIGHT = const(7)
_STIRRING = const(8)
_BEATS = const(8)
_BEAT_MS = const(350)

_FLOOR = const(39)
_WREATH = const(7)  # of the hats
_FLOWER = const(2)  # of the sprout's stages
_BALLOON = const(12)  # of the keepsakes
_TUNE = (1568, 200, 1319, 200, 1568, 200, 2093, 400, 1760, 200, 1568, 200, 1319, 200, 1568, 500)


class Farewell(Scene):
    """Make it while the parent is still the pet. Only Back cuts it short."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        life = world.life
        self._name = latin1(life.name)
        self._days = life.pet.age_days
        form = life.diary.form
        self._plans = words.PLANS + (ADULTS.index(form) if form in ADULTS else 0)
        self._young = [mascot.Mascot(each) for each in FORMS[:3]]
        self._grown = mascot.of(life)
        self._retired = mascot.Mascot(form, _WREATH, _FLOWER)
        found = [each for each in range(KEEPSAKES) if life.keeps.found >> each & 1]
        self._dreams = [keepsakes.PICTURE + each for each in found] or [news.CAKE]
        self._shown_ms = 0

    def update(self, real_ms: int) -> None:
        before, self._shown_ms = self._shown_ms, self._shown_ms + real_ms
        if not before or before < _FLIGHT * _BEATS * _BEAT_MS <= self._shown_ms:
            self.world.play_tune(_TUNE)
        if self._shown_ms >= (_STIRRING + 1) * _BEATS * _BEAT_MS:
            self.world.open(HOME)

    def press(self, button: int) -> None:
        if button == BACK:
            self.world.open(HOME)

    def draw(self, canvas: "Canvas") -> None:
        beats = self._shown_ms // _BEAT_MS
        scene, beat = min(beats // _BEATS, _STIRRING), beats % _BEATS
        sway = beat & 1
        if scene == _DREAMS:
            _stand(canvas, self._dreams[beat // 2 * len(self._dreams) // 4], 62, 4 + sway)
        elif scene == _STIRRING:
            _stand(canvas, props.EGG if beat > 3 else news.SEED, 61 + 2 * sway, 0)
        elif scene >= _SEED:
            _stand(canvas, news.SEED, 62, 0)
        if scene in (_DAYS, _HEIR):
            for heart in range(2):
                canvas.sprite(icons.HEART, 44 + 27 * heart, 28 - (beat + 4 * heart) % 8 * 2)
        if scene == _DAYS:
            _stand(canvas, news.CAKE, 61, 0)
        if scene != _STIRRING:
            self._draw_parent(canvas, scene, beat)
        widgets.title(canvas, canvas.codes(words.TITLE) + self._name)
        canvas.hline(0, _FLOOR, WIDTH, 1)
        if scene == _DAYS:
            x = 42 - (canvas.measure_number(self._days) + 1 + canvas.measure(words.DAYS)) // 2
            canvas.write(words.DAYS, canvas.number(self._days, x, _FLOOR + 1), _FLOOR + 1)
        else:
            line = self._plans if scene == _PLANS else words.LINES + scene - 1 - (scene > _PLANS)
            canvas.centre(line, _FLOOR + 1)

    def _draw_parent(self, canvas: "Canvas", scene: int, beat: int) -> None:
        figure, middle, lift, sway = self._grown, 22, 0, beat & 1
        mood = mascot.HAPPY if sway else mascot.PLEASED
        if scene in (_SMALL, _GROWING):
            middle, lift = 42, 2 * sway
            figure = (self._young + [figure])[0 if scene == _SMALL else 1 + beat // 3]
        elif scene >= _SEED:
            figure = self._retired
        if scene == _HEIR:
            middle, mood = 26, mascot.BLINKING if sway else mascot.PLEASED
        elif scene == _FLIGHT:
            middle, lift = 22 - beat, beat * (beat + 1) // 2
        if scene >= _PLANS:
            _stand(canvas, keepsakes.PICTURE + _BALLOON, middle + figure.width // 2 + 6, 8 + lift)
        figure.draw(canvas, middle - figure.width // 2, _FLOOR - figure.height - lift, mood, sway)

    def frame_ms(self) -> int:
        return _BEAT_MS - self._shown_ms % _BEAT_MS


def _stand(canvas: "Canvas", picture: int, middle: int, lift: int) -> None:
    x, y = middle - assets.width(picture) // 2, _FLOOR - assets.height(picture) - lift
    canvas.sprite(picture, x, y)

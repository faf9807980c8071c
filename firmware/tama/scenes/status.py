"""Pages that explain the rules as they bite. Waits are in real time, ages in game time."""

from tama import const
from tama.gfx import assets, mascot, readouts, widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.gfx.widgets import BODY_TOP
from tama.pet import diary, tuning
from tama.pet.rules import NEVER_MS
from tama.phrases import status as words
from tama.phrases import status_adults
from tama.pictures import icons
from tama.scenes import BACK, LEFT, STILL_MS, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.status_past import Past
    from tama.world import World

_ALONE = const(0)
_HEALTH = const(1)
_TIMERS = const(2)
_PLOT = const(3)
_NIGHT = const(4)
_FAMILY = const(5)
_PAGES = const(7)

_VALUE_X = const(57)
_BAR_X = const(29)
_PLOT_X = const(11)
_PLOT_HEIGHT = const(9)
_ABOUT_X = const(35)

# By a sample's level; rounded up, so that only an empty gauge shows nothing.
_COLUMN_HEIGHTS = bytes(-(-level * _PLOT_HEIGHT // diary.SCALE) for level in range(diary.SCALE + 1))

_FORMS = {
    diary.BABY: words.BABY,
    diary.CHILD: words.CHILD,
    diary.STAR: words.STAR,
    diary.OWL: words.OWL,
    diary.WILD: words.WILD,
}
_NEXT_AGE_MIN = {
    diary.BABY: tuning.CHILD_AT_MIN,
    diary.CHILD: tuning.TEEN_AT_MIN,
    diary.TEEN: tuning.ADULT_AT_MIN,
}


class Status(Scene):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.page = _ALONE
        self._note_pet()
        assets.group(status_adults.NAMES)  # now, so that no press waits for it

    def _note_pet(self) -> None:
        self._name = b""
        # Two pages load once their title is on show, so that Status opens and turns quickly.
        self._past: Past | None = None
        self._wanted = False
        self._mascot = mascot.of(self.world.life)
        self._alone_ms = 0  # real time; foreseeing it allocates, so it is counted down
        self._foreseen_lit: bool | None = None  # the room for which that was done

    def update(self, real_ms: int) -> None:
        self._alone_ms = max(0, self._alone_ms - real_ms)
        if self._wanted:
            from tama.scenes import status_past

            self._past, self._wanted = status_past.Past(self.world.life), False

    def frame_ms(self) -> int:
        return 0 if self._wanted else STILL_MS

    def event(self, name: str) -> None:
        self._note_pet()
        super().event(name)

    def press(self, button: int) -> None:
        if button == BACK:
            super().press(button)
        else:
            self.page = (self.page + (-1 if button == LEFT else 1)) % _PAGES

    def draw(self, canvas: "Canvas") -> None:
        self._name = self._name or canvas.codes(self.world.life.name)
        title: Text
        if self.page == _ALONE:
            title = words.ALONE
            self._draw_alone(canvas)
        elif self.page == _HEALTH:
            title = words.HEALTH
            self._draw_health(canvas)
        elif self.page == _TIMERS:
            title = words.TIMERS
            self._draw_timers(canvas)
        elif self.page == _PLOT:
            title = words.LAST_DAY
            self._draw_plot(canvas, 0, icons.HEART)
            self._draw_plot(canvas, 1, icons.FACE)
            self._draw_plot(canvas, 2, icons.BOLT)
        elif self.page <= _FAMILY:
            title = words.PAST + self.page - _NIGHT
            self._wanted = not self._past
            if self._past:
                self._past.draw(canvas, self.page == _NIGHT)
        else:
            title = self._name
            self._draw_about(canvas)
        readouts.page_title(canvas, title, self.page, _PAGES)
        widgets.hints(canvas, True, True, False)

    def _draw_alone(self, canvas: "Canvas") -> None:
        life, lit = self.world.life, self.world.light
        if life.pet.hearts.kept:
            canvas.centre(words.WAITS, BODY_TOP + 4)
            return
        if lit != self._foreseen_lit:
            self._foreseen_lit = lit
            self._alone_ms = life.clock.real_ms(life.pet.lasts_ms(lit))
        canvas.centre(words.CAN_BE_LEFT, BODY_TOP + 1)
        y = BODY_TOP + LINE + 4
        canvas.fill_rect(13, y, WIDTH - 26, LINE + 1, 1)
        readouts.wait(canvas, self._alone_ms, canvas.write(words.UP_TO, 17, y, 0) + 2, y, 0)
        canvas.centre(words.IF_LIT if lit else words.IF_DARK, y + LINE + 2)

    def _draw_health(self, canvas: "Canvas") -> None:
        life = self.world.life
        pet = life.pet
        y = BODY_TOP
        canvas.write(words.HEART_IN, 0, y)
        if pet.heart_left_ms() == NEVER_MS:
            canvas.write(words.NEVER, _VALUE_X, y)
        else:
            readouts.wait(canvas, life.clock.real_ms(pet.heart_left_ms()), _VALUE_X, y)
        y += LINE
        canvas.write(words.DECAY, 0, y)
        _multiplier(canvas, pet.decay(), y)
        y += LINE
        canvas.sprite(icons.FACE, 3, y + 1)
        canvas.write(words.HAPPINESS, 12, y)
        _multiplier(canvas, 4 * tuning.DECAY_BY_FACES[pet.faces.shown], y)
        y += LINE
        canvas.sprite(icons.BOLT, 3, y + 1)
        canvas.write(words.ENERGY, 12, y)
        _multiplier(canvas, 4 * tuning.DECAY_BY_ENERGY[pet.battery.shown], y)

    def _draw_timers(self, canvas: "Canvas") -> None:
        world = self.world
        pet = world.life.pet
        y = BODY_TOP
        canvas.write(words.FEED, 0, y)
        self._draw_wait(canvas, pet.feed_wait_ms, tuning.FEED_WAIT_MS, y)
        y += LINE
        canvas.write(words.PLAY, 0, y)
        self._draw_wait(canvas, pet.play_wait_ms, tuning.PLAY_WAIT_MS, y)
        y += LINE
        canvas.write(words.SLEEP, 0, y)
        if pet.asleep:
            canvas.write(words.ASLEEP, _BAR_X, y)
        elif world.light or world.sound:
            canvas.write(words.TOO_BRIGHT if world.light else words.TOO_NOISY, _BAR_X, y)
        else:
            self._draw_wait(canvas, tuning.FALL_ASLEEP_MS - pet.quiet_ms, tuning.FALL_ASLEEP_MS, y)
        y += LINE
        battery = pet.battery
        canvas.sprite(icons.BOLT, 0, y + 1)
        canvas.write(b"+25%" if pet.asleep else b"-25%", 8, y)
        if not pet.asleep:
            if battery.shown:
                self._draw_wait(canvas, battery.left, battery.step, y)
            else:
                canvas.write(words.EMPTY, _BAR_X, y)
        elif battery.shown == battery.full and battery.left == battery.step:
            canvas.write(words.FULL, _BAR_X, y)
        else:
            self._draw_wait(canvas, tuning.RECHARGE_MS - pet.slept_ms, tuning.RECHARGE_MS, y)

    def _draw_wait(self, canvas: "Canvas", left_ms: int, whole_ms: int, y: int) -> None:
        if not left_ms:
            canvas.write(words.NOW, _BAR_X, y)
            return
        done_s = (whole_ms - left_ms) // 1000  # in seconds, to stay a small integer
        widgets.bar(canvas, _BAR_X, y + 2, _VALUE_X - _BAR_X - 3, 5, done_s, whole_ms // 1000)
        readouts.wait(canvas, self.world.life.clock.real_ms(left_ms), _VALUE_X, y)

    def _draw_plot(self, canvas: "Canvas", gauge: int, icon: int) -> None:
        """One column a sample, with now at the right."""
        kept = self.world.life.diary
        history = kept.history
        base = BODY_TOP + _PLOT_HEIGHT + gauge * (_PLOT_HEIGHT + 2)
        canvas.sprite(icon, 1, base - 7)
        canvas.hline(_PLOT_X, base, WIDTH - _PLOT_X, 1)
        canvas.vline(_PLOT_X, base - _PLOT_HEIGHT, _PLOT_HEIGHT, 1)
        heights = _COLUMN_HEIGHTS
        index = 3 * (diary.SAMPLES - kept.samples) + gauge
        for x in range(WIDTH - kept.samples, WIDTH):
            height = heights[history[index]]
            canvas.vline(x, base - height, height, 1)
            index += 3

    def _kind(self) -> int:
        """The phrase for its form, or a teen's hint of the next."""
        kept = self.world.life.diary
        if kept.form == diary.TEEN:
            return status_adults.HINTS + diary.ADULTS.index(kept.adult())
        return _FORMS.get(kept.form) or status_adults.NAMES + diary.ADULTS.index(kept.form) - 3

    def _draw_about(self, canvas: "Canvas") -> None:
        life, figure = self.world.life, self._mascot
        mood = mascot.ASLEEP if life.pet.asleep else mascot.CALM
        figure.draw(canvas, 16 - figure.width // 2, 41 - figure.height, mood)
        age_min = life.pet.age_min()
        canvas.write(self._kind(), _ABOUT_X, BODY_TOP)
        y = BODY_TOP + LINE
        readouts.age(canvas, age_min, canvas.write(words.AGE, _ABOUT_X, y) + 2, y)
        y += LINE
        if life.diary.form in diary.ADULTS:
            canvas.write(
                status_adults.FAVOURITES + diary.ADULTS.index(life.diary.form), _ABOUT_X, y
            )
        else:
            canvas.write(words.GROWS_IN, _ABOUT_X, y)
            left_min = max(1, _NEXT_AGE_MIN[life.diary.form] - age_min)
            readouts.age(canvas, max(1, left_min // life.clock.speed), _ABOUT_X, y + LINE)


def _multiplier(canvas: "Canvas", sixteenths: int, y: int) -> None:
    hundredths = (sixteenths * 100 + 8) // 16
    x = canvas.number(hundredths // 100, canvas.write(b"\xd7", _VALUE_X, y), y)
    if hundredths % 100:
        canvas.number(hundredths % 100, canvas.write(b".", x, y), y, digits=2)


SCENE = Status

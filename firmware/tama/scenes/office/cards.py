"""What can be done at a place: a card for each action, and one to inspect a developer."""

from tama import const
from tama.games import office
from tama.games.office import ACTIONS, DAY_HOURS, FULL, NOBODY
from tama.games.office.developer import NEUTRAL, STRESSED, TIRED
from tama.gfx import widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.phrases import office as words
from tama.pictures import icons
from tama.pictures import office as art
from tama.scenes import BACK, CHOOSE, LEFT, Scene
from tama.scenes.office import floor, gauges

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.office.contracts import Director

INSPECT = const(-1)

_AT_SEAT = (INSPECT,) + tuple(range(office.WORK))
_AT_PLACE = {
    floor.PLANT: (office.FOOL,),
    floor.WINDOW: (office.GAZE,),
    floor.DESK: (office.WORK,),
    floor.COFFEE: (office.COFFEE, office.DECAF),
    floor.BOSS: (office.PRAISE, office.SPEECH),
}
_REMARK_Y = const(17)
_WARNING_Y = const(20)
_REFUSED = (196, 90)


class Cards(Scene):
    def __init__(self, shift: "Director", place: int) -> None:
        super().__init__(shift.world)
        self._shift = shift
        self._job = shift.job
        self._seat = place - floor.SEAT if place >= floor.SEAT else NOBODY
        self._actions = _AT_PLACE.get(place, _AT_SEAT)
        self.action = self._actions[0]

    def press(self, button: int) -> None:
        if button == BACK:
            self._shift.show_next()
        elif button != CHOOSE or self.action == INSPECT:
            index = self._actions.index(self.action) + (-1 if button == LEFT else 1)
            self.action = self._actions[index % len(self._actions)]
        elif self._job.obstacle(self.action, self._seat):
            self.world.play_tune(_REFUSED)
        else:
            self._shift.act(self.action, self._seat)

    def draw(self, canvas: "Canvas") -> None:
        action = self.action
        if action == INSPECT:
            self._draw_developer(canvas)
            return
        widgets.title(canvas, words.ACTIONS + action)
        if len(self._actions) > 1:
            canvas.sprite(icons.LEFT, 1, 2, 0)
            canvas.sprite(icons.RIGHT, WIDTH - 4, 2, 0)
        canvas.write(words.PROMISES + action, 0, 9)
        job, seat, rule = self._job, self._seat, ACTIONS[action]
        warning = self._warning()
        if warning:
            canvas.fill_rect(0, _WARNING_Y, WIDTH, LINE + 1, 1)
            x = canvas.write(warning, 1, _WARNING_Y, 0)
            if job.obstacle(action, seat) == office.WRONG_HOUR:
                x = canvas.number(rule.first_hour, x + 2, _WARNING_Y, 0)
                x = canvas.write(words.UNTIL, x + 2, _WARNING_Y, 0)
                canvas.write(
                    b"h", canvas.number(rule.last_hour, x + 2, _WARNING_Y, 0), _WARNING_Y, 0
                )
        else:
            self._draw_remark(canvas)
            _draw_change(canvas, 25, art.ENERGY, words.YOUR_ENERGY, rule.energy, job.energy * 12)
        change = job.productivity_change(action)
        _draw_change(canvas, 33, art.PRODUCTIVITY, words.PRODUCTIVITY, change, job.productivity)
        change = job.conflict_change(action, seat)
        _draw_change(canvas, 41, art.CONFLICT, words.CONFLICT, change, job.conflict)

    def _warning(self) -> "Text | None":
        """The most pressing obstacle or danger."""
        job, action, seat = self._job, self.action, self._seat
        obstacle = job.obstacle(action, seat)
        called = job.conflict + job.conflict_change(action, seat) >= FULL
        if obstacle:
            return words.OBSTACLES + obstacle - 1
        if job.productivity + job.productivity_change(action) <= 0 or (called and job.called_in):
            return words.WOULD_FIRE
        if called:
            return words.WOULD_CALL
        return None if seat == NOBODY or job.team[seat].impact else words.WOULD_BACKFIRE

    def _draw_remark(self, canvas: "Canvas") -> None:
        """The button and the hour that it takes, and how well it will work if not as usual."""
        job, action, seat = self._job, self.action, self._seat
        canvas.sprite(icons.CHOOSE, WIDTH - 13, _REMARK_Y + 2)
        canvas.write(b"1h", WIDTH - 7, _REMARK_Y)
        power = FULL if seat == NOBODY else job.power(action, seat)
        if power != FULL:
            remark = words.WEAK_SPOT if action == job.team[seat].weakness else words.EFFECT
            x = canvas.write(words.OLD_TRICK if action == job.last_trick else remark, 0, _REMARK_Y)
            canvas.write(b"%", canvas.number(power, x + 2, _REMARK_Y), _REMARK_Y)

    def _draw_developer(self, canvas: "Canvas") -> None:
        developer = self._job.team[self._seat]
        widgets.title(canvas, b"")
        x = canvas.write(floor.NAMES[developer.name], 1, 0, 0)
        canvas.sprite(art.LIKES, x + 2, 2, 0)
        canvas.write(words.LIKES + developer.weakness, x + 9, 0, 0)
        hours = 0 if developer.rest_min >= 60 else (developer.effort() * DAY_HOURS + 50) // FULL
        x = canvas.number(hours, WIDTH - 21 - canvas.measure_number(hours), 0, 0)
        canvas.write(b"h/d", x, 0, 0)
        for row in range(4):
            canvas.write(words.STATS + row, 1, 10 + row * LINE)
        gauges.marked_bar(canvas, 50, 10, 34, developer.energy, TIRED)
        gauges.marked_bar(canvas, 50, 18, 34, developer.stress, STRESSED)
        widgets.bar(canvas, 50, 27, 34, 5, developer.impact, FULL)
        gauges.marked_bar(canvas, 50, 34, 34, developer.alignment, NEUTRAL)
        widgets.hints(canvas)


def _draw_change(
    canvas: "Canvas", y: int, icon: int, name: "Text", change: int, percent: int
) -> None:
    """A line for one of the player's stats, if it would change: by how much, and from where."""
    if change:
        canvas.sprite(icon, 0, y)
        widgets.bar(canvas, 73, y + 1, 11, 5, percent, FULL)
        y = min(y, 40)
        canvas.write(name, 9, y)
        gauges.signed(canvas, change, 67 - canvas.measure_number(abs(change)), y)

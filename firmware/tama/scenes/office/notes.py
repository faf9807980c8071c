"""Pages to read: the project's brief and status, the day's summary, the lessons, and so on."""

from tama import const
from tama.games.office import DAY_ENERGY, DAY_HOURS, NAPPER
from tama.games.office.developer import NEUTRAL, STRESSED, TIRED
from tama.gfx import widgets
from tama.gfx.canvas import WIDTH
from tama.phrases import office_notes as words
from tama.pictures import icons
from tama.pictures import office as art
from tama.scenes import BACK, CHOOSE, LEFT, NEVER_MS, RIGHT, Scene
from tama.scenes.office import gauges

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office.job import Job
    from tama.gfx.canvas import Canvas
    from tama.scenes.office.contracts import Director

# The lessons come first, in the order of their words.
MISSION = const(0)
BUTTONS = const(1)
ENERGY = const(2)  # the player's, which the screens call tricks
_PRODUCTIVITY = const(3)
_CONFLICT = const(4)
PROJECT = const(5)
_IMPACT = const(6)
_STRESS = const(7)
_HOURS = const(8)
_ALIGNMENT = const(9)
_TIRED = const(10)
LESSONS = const(11)
STATUS = const(16)  # saves hold these numbers, so there is room for more lessons
DESCRIPTION = const(17)
PLAN = const(18)
RESTART = const(19)  # only for owners' programs: the door asks a `Question`
SUMMARY = const(20)
HABITS = const(21)  # the last, as each type of boss has a `bit` from here on

BRIEF = (DESCRIPTION, PLAN, HABITS)
BOARD = (STATUS,) + BRIEF + tuple(range(LESSONS))
SEAT = (_HOURS, _ALIGNMENT)  # the lessons that come before a developer's card

_WARNING = const(35)  # productivity this low, or conflict this high, is worth a lesson
_WORN = const(70)  # and so is impact this low
_READING_MS = const(600)
_TICK_MS = const(100)
_GAUGE_X = (3, gauges.PRODUCTIVITY_X + 17, gauges.CONFLICT_X + 13, 60)


def bit(job: "Job", page: int) -> int:
    """The page's place in the set of those that the player has read."""
    return 1 << (page + job.level.boss if page == HABITS else page)


def due(job: "Job") -> "list[int]":
    """The lessons that matter now, the most pressing first."""
    pages = []
    if job.productivity <= _WARNING:
        pages.append(_PRODUCTIVITY)
    if job.conflict >= _WARNING:
        pages.append(_CONFLICT)
    if job.hours:
        pages.append(PROJECT)
    if job.energy < DAY_ENERGY:
        pages.append(ENERGY)
    if job.level.boss != NAPPER or job.boss_asleep():
        pages.append(HABITS)
    for developer in job.team:
        if developer.alignment < NEUTRAL:
            pages.append(_ALIGNMENT)
        if developer.energy < TIRED:
            pages.append(_TIRED)
        if developer.stress > STRESSED:
            pages.append(_STRESS)
        if developer.impact <= _WORN:
            pages.append(_IMPACT)
    return pages


class Notes(Scene):
    def __init__(self, shift: "Director", pages: "tuple[int, ...]") -> None:
        super().__init__(shift.world)
        self._shift = shift
        self._pages = pages
        self._index = 0
        # So that the presses which opened the first level cannot also turn this page.
        self._pause_ms = _READING_MS if shift.job.mission_due and shift.job.level.tutorial else 0

    def update(self, real_ms: int) -> None:
        self._pause_ms = max(0, self._pause_ms - min(real_ms, _TICK_MS))

    def frame_ms(self) -> int:
        return _TICK_MS if self._pause_ms else NEVER_MS

    def press(self, button: int) -> None:
        if button == BACK and self._shift.job.mission_due and not self._index:
            self._shift.leave()  # the mission cannot be skipped: it waits for the next visit
        elif self._pause_ms:
            return
        elif button == CHOOSE and self._pages[0] == RESTART:
            self._shift.restart()
        elif button == RIGHT and len(self._pages) == 1:
            return  # a walker's stray press must not skip it
        elif button == LEFT:
            self._index = max(0, self._index - 1)
        else:
            self._shift.learn(self._pages[self._index])
            if button == BACK or self._index == len(self._pages) - 1:
                self._shift.show_next()
            else:
                self._index += 1

    def repeat(self, button: int) -> None:
        pass  # a held button would run through pages unread

    def draw(self, canvas: "Canvas") -> None:
        page, job = self._pages[self._index], self._shift.job
        if page == STATUS or page == SUMMARY:
            _draw_status(canvas, job, page == SUMMARY)
        elif page == DESCRIPTION:
            widgets.title(canvas, job.level.project)
            canvas.write(job.level.description, 0, 10)
        elif page == PLAN:
            self._draw_plan(canvas)
        elif page == HABITS:
            widgets.title(canvas, words.BOSS)
            canvas.write(words.HABITS + job.level.boss, 0, 10)
        elif page == RESTART:
            widgets.title(canvas, words.RESTART)
            canvas.write(words.RESTART_TEXT, 0, 10)
        else:
            self._draw_lesson(canvas, page)
        if not ENERGY <= page <= PROJECT and not self._pause_ms:
            widgets.hints(canvas, sides=len(self._pages) > 1)

    def _draw_plan(self, canvas: "Canvas") -> None:
        job = self._shift.job
        level = job.level
        widgets.title(canvas, words.PLAN)
        x = canvas.write(b" 9h - ", canvas.write(gauges.weekday(job, 0), 0, 10), 10)
        canvas.write(b" 17h", canvas.write(gauges.weekday(job, level.days - 1), x, 10), 10)
        canvas.number(level.developers, canvas.write(words.DEVELOPERS, 0, 18) + 2, 18)
        canvas.number(level.points, canvas.write(words.NEEDED, 0, 26) + 2, 26)

    def _draw_lesson(self, canvas: "Canvas", page: int) -> None:
        widgets.title(canvas, words.LESSON_TITLES + page)
        if page == BUTTONS:
            canvas.sprite(icons.LEFT, 1, 15)
            canvas.sprite(icons.RIGHT, 7, 15)
            canvas.sprite(icons.CHOOSE, 3, 23)
            canvas.sprite(icons.BACK, 2, 31)
            canvas.write(words.LESSONS + page, 14, 13)
            return
        canvas.write(words.LESSONS + page, 0, 10)
        if page == MISSION:
            floor = self._shift.floor
            floor.draw_pet(canvas, floor.left + WIDTH - 16, 0, True, 4)
        elif ENERGY <= page <= PROJECT:
            canvas.sprite(icons.CHOOSE, 78, 35)
            canvas.sprite(art.POINTER, _GAUGE_X[page - ENERGY], 36)
            if page == PROJECT:
                gauges.draw_project(canvas, self._shift.job, 40)
            else:
                gauges.draw_player(canvas, self._shift.job)


def _draw_status(canvas: "Canvas", job: "Job", evening: bool) -> None:
    widgets.title(canvas, words.DAY_OVER if evening else job.level.project)
    if evening:
        gauges.signed(canvas, job.day_points, canvas.write(words.TODAY, 0, 10) + 2, 10)
        canvas.right(gauges.weekday(job, (job.hours - 1) // DAY_HOURS), WIDTH, 10)
    else:
        x = canvas.write(words.DUE, 0, 10)
        x = canvas.write(gauges.weekday(job, job.level.days - 1), x + 2, 10)
        canvas.write(b"17h", x + 2, 10)
    x = canvas.write(b"/", canvas.number(job.points(), 0, 18), 18)
    canvas.write(words.POINTS, canvas.number(job.level.points, x, 18) + 2, 18)
    percent = job.percent()
    canvas.write(b"%", canvas.number(percent, WIDTH - 5 - canvas.measure_number(percent), 18), 18)
    gauges.marked_bar(canvas, 0, 26, WIDTH, percent, job.time_percent())
    canvas.centre(words.LATE if percent < job.time_percent() else words.ON_TIME, 34)

"""The strips above and below the room: the time and the project, and the player's stats."""

from tama import const
from tama.games.office import FULL, WEEK_DAYS
from tama.gfx import widgets
from tama.gfx.canvas import WIDTH
from tama.phrases import office as words
from tama.pictures import office as art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office.job import Job
    from tama.gfx.canvas import Canvas, Text

PLAYER_Y = const(41)
PRODUCTIVITY_X = const(16)
CONFLICT_X = const(52)
LOW_PRODUCTIVITY = const(20)
HIGH_CONFLICT = const(70)


def weekday(job: "Job", day: int) -> "Text":
    return words.DAYS + (job.level.start_day + day) % WEEK_DAYS


def signed(canvas: "Canvas", value: int, x: int, y: int, ink: int = 1) -> int:
    return canvas.number(value, canvas.write(b"+", x, y, ink) if value > 0 else x, y, ink)


def marked_bar(canvas: "Canvas", x: int, y: int, width: int, value: int, mark: int) -> None:
    """A percentage, with a notch above and below at another. It is 7 pixels high."""
    widgets.bar(canvas, x, y + 1, width, 5, value, FULL)
    x += 1 + (width - 3) * mark // FULL
    canvas.vline(x, y, 7, 1)
    if value > mark:
        canvas.vline(x, y + 2, 3, 0)


def draw_project(canvas: "Canvas", job: "Job", y: int = 0) -> None:
    """The day and the hour, and the work done against the time gone."""
    x = canvas.write(weekday(job, job.day()), 0, y)
    canvas.write(b"h", canvas.number(job.hour(), x + 2, y), y)
    percent = job.percent()
    canvas.write(b"%", canvas.number(percent, 41 - canvas.measure_number(percent), y), y)
    marked_bar(canvas, 49, y, WIDTH - 49, percent, job.time_percent())


def draw_player(canvas: "Canvas", job: "Job", blink: int = 0) -> None:
    """With `blink`, the icon of a stat that is in danger is left out."""
    canvas.sprite(art.ENERGY, 0, PLAYER_Y)
    canvas.number(job.energy, 7, PLAYER_Y - 1)
    if not blink or job.productivity > LOW_PRODUCTIVITY:
        canvas.sprite(art.PRODUCTIVITY, PRODUCTIVITY_X, PLAYER_Y)
    widgets.bar(canvas, PRODUCTIVITY_X + 8, PLAYER_Y + 1, 24, 5, job.productivity + 4, FULL + 4)
    if not blink or job.conflict < HIGH_CONFLICT:
        if job.watched:
            canvas.sprite(art.EYE, CONFLICT_X, PLAYER_Y + 1)
        else:
            canvas.sprite(art.CONFLICT, CONFLICT_X, PLAYER_Y)
    widgets.bar(canvas, CONFLICT_X + 8, PLAYER_Y + 1, 24, 5, job.conflict, FULL)

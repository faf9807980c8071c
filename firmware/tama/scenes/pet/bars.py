"""The rows above and below the room: the gauges, the age and marks, and passing captions."""

from tama import const
from tama.art.font_tiny import FONT as TINY
from tama.gfx import readouts, widgets
from tama.gfx.canvas import LINE, SLICES, WIDTH, Canvas
from tama.pictures import icons, props

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Text
    from tama.world import World

_BOTTOM = const(40)
_MARKS_X = const(42)
_CAPTION_MS = const(2000)

# The panel keeps eight rows in each run of WIDTH bytes, so a bar is one slice of a buffer.
_TOP_BYTES = SLICES[:WIDTH]
_BOTTOM_BYTES = SLICES[_BOTTOM // 8 * WIDTH :]


class Bars:
    """The two bars. Each part is painted again only when its numbers change."""

    def __init__(self, world: "World") -> None:
        self._world = world
        self._sheet = Canvas()
        self._top = memoryview(self._sheet.buffer)[_TOP_BYTES]
        self._bottom = memoryview(self._sheet.buffer)[_BOTTOM_BYTES]
        self._gauges = self._minutes = self._marks = -1

    def draw(self, canvas: Canvas) -> None:
        world = self._world
        life = world.life
        pet = life.pet
        gauges = life.gauges()
        if gauges != self._gauges:
            self._gauges = gauges
            self._paint_gauges()
        minutes = pet.age_min()
        if minutes != self._minutes:
            self._minutes = minutes
            self._paint_age(minutes)
        marks = life.clock.day_hours << 3 | world.light << 2 | world.sound << 1 | world.unsaved
        if marks != self._marks:
            self._marks = marks
            self._paint_marks()
        canvas.buffer[_TOP_BYTES] = self._top
        canvas.buffer[_BOTTOM_BYTES] = self._bottom

    def _paint_gauges(self) -> None:
        self._sheet.fill_rect(0, 0, WIDTH, LINE, 0)
        readouts.gauges(self._sheet, self._world.life.pet)

    def _paint_age(self, minutes: int) -> None:
        sheet = self._sheet
        sheet.fill_rect(0, _BOTTOM, _MARKS_X, LINE, 0)
        sheet.sprite(props.CAKE, 0, _BOTTOM + 1)
        readouts.age(sheet, minutes, 10, _BOTTOM + 2, 1, TINY)

    def _paint_marks(self) -> None:
        sheet, world = self._sheet, self._world
        sheet.fill_rect(_MARKS_X, _BOTTOM, WIDTH - _MARKS_X, LINE, 0)
        if world.unsaved:
            sheet.sprite(icons.UNSAVED, _MARKS_X, _BOTTOM + 1)
        if world.light:
            sheet.sprite(icons.SUN, _MARKS_X + 11, _BOTTOM + 1)
        if world.sound:
            sheet.sprite(icons.NOISE, _MARKS_X + 20, _BOTTOM + 1)
        self._paint_speed()

    def _paint_speed(self) -> None:
        sheet, hours = self._sheet, self._world.life.clock.day_hours
        x = sheet.number(hours, 73 if hours > 9 else 77, _BOTTOM + 2, 1, TINY)
        sheet.write(b"h", x, _BOTTOM + 2, 1, TINY)


class Caption:
    """A line that takes the bottom bar's place for a moment. `text` is None when there is none."""

    def __init__(self) -> None:
        self.text: Text | None = None
        self._then: tuple[Text, ...] = ()
        self._shown_ms = 0

    def say(self, text: "Text", *then: "Text") -> None:
        """Show these one after another, in place of whatever was being said."""
        self.text = text
        self._then = then  # apart from the first, since gathering arguments allocates
        self._shown_ms = 0

    def advance(self, real_ms: int) -> None:
        self._shown_ms += real_ms
        index = self._shown_ms // _CAPTION_MS - 1
        if index >= 0:
            self.text = self._then[index] if index < len(self._then) else None


def draw_caption(canvas: Canvas, text: "Text", wait_ms: int, ink: int) -> None:
    """Cover the bottom bar with the text, followed by the wait if there is one."""
    canvas.fill_rect(0, _BOTTOM, WIDTH, LINE, 1 - ink)
    y = _BOTTOM - 1 + ink  # a dark bar takes in the floor, so that tails clear the screen's edge
    if wait_ms:
        x = (WIDTH - canvas.measure(text) - 3 - readouts.WAIT_WIDTH) // 2
        readouts.wait(canvas, wait_ms, canvas.write(text, x, y, ink) + 2, y, ink)
    else:
        canvas.centre(text, y, ink)


def draw_progress(canvas: Canvas, part: int, whole: int) -> None:
    """Cover the top bar with how far a hold has come."""
    canvas.fill_rect(0, 0, WIDTH, 7, 0)
    widgets.bar(canvas, 0, 0, WIDTH, 7, part, whole)

"""The wiring check's pages for the sensors: live traces, and learning the light's polarity."""

from tama.gfx import widgets
from tama.gfx.canvas import WIDTH, Canvas
from tama.phrases import wiring as words
from tama.scenes import CHOOSE
from tama.scenes.wiring.page import VERDICT_Y, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Text
    from tama.world import World

_TRACE_X = 24
_TRACE_HEIGHT = 10
_COLUMN_MS = 100
_STUCK_MS = 8000
_VERDICT_MS = 2500
_GLANCE_MS = 300
_STEADY_MS = 150  # longer than the time between two polls of the sensor


class _Trace:
    """One sensor's last six seconds, drawn a column at a time on `paper`, from row `top`."""

    def __init__(self, world: "World", wire: str, label: "Text", top: int) -> None:
        self.wire = wire
        self.label = label
        self.top = top
        self.enabled = world.parts.has(wire) and world.settings[wire + "_sensor"]
        self._parts = world.parts
        self._edges = world.parts.edges(wire)
        self._on = self._sample()
        self._same_ms = 0
        self._moved = False

    def _sample(self) -> bool:
        before, self._edges = self._edges, self._parts.edges(self.wire)
        return self._edges != before or not self._parts.at_rest(self.wire)

    def extend(self, paper: Canvas, x: int) -> None:
        on = self._sample()
        self._moved = self._moved or on != self._on
        self._same_ms = min(self._same_ms + _COLUMN_MS, _STUCK_MS) if on == self._on else 0
        self._on = on
        paper.fill_rect(x, self.top, 3, _TRACE_HEIGHT, 0)  # a gap ahead of the pen
        height = _TRACE_HEIGHT if on else 1
        paper.vline(x, self.top + _TRACE_HEIGHT - height, height, 1)

    def stuck(self) -> bool:
        """It has never moved, or it is a microphone that never falls quiet."""
        suspect = not self._moved or (self._on and self.wire == "sound")
        return bool(self.enabled and suspect and self._same_ms >= _STUCK_MS)


class TracesPage(Page):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._traces = (
            _Trace(world, "light", words.LIGHT, 12),
            _Trace(world, "sound", words.SOUND, 26),
        )
        self._paper = Canvas()
        self._columns = 0

    def update(self, real_ms: int) -> None:
        columns = self.open_ms // _COLUMN_MS
        if columns != self._columns:
            for column in range(max(self._columns, columns - WIDTH), columns):
                for trace in self._traces:
                    if trace.enabled:
                        trace.extend(self._paper, _TRACE_X + column % (WIDTH - _TRACE_X))
            self._columns = columns

    def draw(self, canvas: Canvas) -> None:
        canvas.copy(self._paper)
        widgets.title(canvas, words.TURN_SCREWS)
        for trace in self._traces:
            canvas.write(trace.label, 0, trace.top + 2)
            if not trace.enabled:
                why = words.SWITCHED_OFF if self.world.parts.has(trace.wire) else words.NOT_FITTED
                canvas.write(why, _TRACE_X + 1, trace.top + 2)
        turn = self.open_ms // _VERDICT_MS % 3
        if turn < 2 and self._traces[turn].stuck():
            self.blame(canvas, self._traces[turn].label, words.STILL, self._traces[turn].wire)
        elif turn < 2:
            canvas.centre(words.TRY_THEM, VERDICT_Y)
        else:
            widgets.hints(canvas, sides=False)


_ASKING, _LEARNED, _NO_CHANGE = 0, 1, 2


class PolarityPage(Page):
    """The level of the covered sensor is dark, if it was something else before."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._state = _ASKING
        self._start_over()

    def _start_over(self) -> None:
        self._first_level = self.world.parts.level("light")
        self._edges = self._first_edges = self.world.parts.edges("light")
        self._edge_at_ms = 0
        self._flickered = False
        self.open_ms = 0

    def update(self, real_ms: int) -> None:
        edges = self.world.parts.edges("light")
        if edges != self._edges:
            self._edges = edges
            self._edge_at_ms = self.open_ms
        if self.open_ms <= _GLANCE_MS:  # under a lamp, lit may be both levels in turn
            self._flickered = (self._edges - self._first_edges) % 0x10000 > 1

    def press(self, button: int) -> None:
        if button != CHOOSE or self._state == _LEARNED:
            super().press(button)
        elif self._state == _NO_CHANGE:
            self._state = _ASKING
            self._start_over()
        else:
            self._learn()

    def _learn(self) -> None:
        dark = self.world.parts.level("light")
        steady = self.open_ms - self._edge_at_ms >= _STEADY_MS
        if steady if self._flickered else dark != self._first_level:
            self.world.change("light_active", "low" if dark else "high")
            self._state = _LEARNED
        else:
            self._state = _NO_CHANGE

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, words.LIGHT_SENSOR)
        if self._state == _ASKING:
            canvas.write(words.COVER, 0, widgets.BODY_TOP + 2)
        elif self._state == _LEARNED:
            draw_learned(canvas, self.world.light)
        else:
            canvas.write(words.NO_CHANGE, 0, widgets.BODY_TOP)
            canvas.number(self.world.parts.gpio("light"), canvas.write(b"GP", 0, 34), 34)
        widgets.hints(canvas, sides=False)


def draw_learned(canvas: Canvas, lit: bool) -> None:
    canvas.write(words.LEARNED, 0, widgets.BODY_TOP)
    widgets.panel(canvas, 14, 28, 56, 12, not lit)
    canvas.centre(words.LIT if lit else words.DARK, 30, int(lit))

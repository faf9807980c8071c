"""Draws the breadboard upright, with the Pico's USB socket at the top, and the items in it."""

import itertools
import math
from collections.abc import Sequence

from tama_host.wiring import steps
from tama_host.wiring.parts import Part
from tama_host.wiring.sheet import BLACK, GREY, RED, Sheet
from tama_host.wiring.steps import Item

_ROWS = 63
_PITCH = 15
_MIDDLE = 164  # of the centre gap
_EDGE = 10.4 * _PITCH
_MODULE, _MODULE_WIDTH = 362, 68
_BLUE = "#2f74d0"


class Breadboard:
    """Only as many rows are drawn as the new items need."""

    def __init__(self, sheet: Sheet, top: float, new: Sequence[Item]) -> None:
        self._sheet, self._top, self._new = sheet, top + 24, new
        last = max(steps.position(hole)[1] for item in new for hole in item.holes)
        self._rows = min(_ROWS, last + 3)
        self.bottom = self._y(self._rows + 1.5)

    def draw(self, earlier: Sequence[Item]) -> None:
        """The earlier steps' items are pale."""
        sheet = self._sheet
        self._board()
        self._pico(*next(item for item in (*earlier, *self._new) if item.kind == steps.PICO).holes)
        with sheet.group(opacity=0.25):
            for item in earlier:
                self._item(item)
        sheet.add("rect", y=self.bottom, width="100%", height="100%", fill="white")
        for part in dict.fromkeys(item.part for item in self._new if item.kind == steps.LEAD):
            assert part
            self._module(part, [item for item in self._new if item.part == part])
        for item in self._new:
            self._item(item)

    def _y(self, row: float) -> float:
        return self._top + row * _PITCH

    def _at(self, hole: str) -> tuple[float, float]:
        across, row = steps.position(hole)
        return _MIDDLE + across * _PITCH, self._y(row)

    def _board(self) -> None:
        sheet, top = self._sheet, self._y(-1.2)
        middle_y, height = (top + self.bottom) / 2, self.bottom - top
        sheet.box(_MIDDLE, middle_y, 2 * _EDGE, height, "#f4f2ec", "#c9c6bd")
        sheet.box(_MIDDLE, middle_y, 10, height - 2, "#e2dfd6")
        for column in "abcdefghij":
            x = self._at(f"{column}1")[0]
            self._holes(x, self._rows)
            sheet.text(column, x, self._y(-0.4), 13, bold=True)
        for across, sign, colour in ((8.25, "-", _BLUE), (9.25, "+", RED)):
            for x in (_MIDDLE + across * _PITCH, _MIDDLE + (across - 17.5) * _PITCH):
                self._holes(x, min(self._rows, 61), rail=True)
                sheet.text(sign, x, self._y(-0.4), 17, colour, bold=True)
                line_x = x + (9 if sign == "+" else -9)
                sheet.line(colour, 1.5, (line_x, self._y(1)), (line_x, self._y(self._rows)))
        for row in (1, *range(5, self._rows + 1, 5)):
            for side in (-1, 1):
                sheet.text(str(row), _MIDDLE + side * 6.7 * _PITCH, self._y(row), 12, GREY)

    def _holes(self, x: float, last_row: int, rail: bool = False) -> None:
        """One dashed line. A rail's holes start in row 3, and come in fives."""
        dashes = f"5 {_PITCH - 5} " * 4 + f"5 {2 * _PITCH - 5}" if rail else f"5 {_PITCH - 5}"
        self._sheet.add(
            "path", d=f"M{x:g} {self._y(3 if rail else 1) - 2.5:g}V{self._y(last_row) + 2.5:g}",
            stroke="#a9a69d", stroke_width=5, stroke_dasharray=dashes,
        )  # fmt: skip

    def _module(self, part: Part, leads: Sequence[Item]) -> None:
        """A part that hangs on leads, beside the breadboard."""
        sheet, left = self._sheet, _MODULE - _MODULE_WIDTH / 2
        holes = [self._at(lead.holes[0]) for lead in leads]
        middle = sum(y for _, y in holes) / len(holes)
        # A lead from the far side bends toward the others, which keeps two modules apart.
        pins = [y + math.copysign(_PITCH, middle - y) * (x < _MIDDLE) for x, y in holes]
        middle, height = (min(pins) + max(pins)) / 2, max(pins) - min(pins) + _PITCH + 8
        sheet.box(_MODULE, middle, _MODULE_WIDTH, height, part.colour, GREY)
        with sheet.group(transform=f"rotate(90 {_MODULE + 22} {middle:g})"):
            sheet.text(sheet.say(part.name), _MODULE + 22, middle, 13)
        for lead, (x, y), pin_y in zip(leads, holes, pins, strict=True):
            self._wire(lead.colour, f"M{x:g} {y:g}H{left - _PITCH:g}L{left:g} {pin_y:g}")
            sheet.text(lead.label, left + 6, pin_y, 13, anchor="start", bold=True)

    def _item(self, item: Item) -> None:
        sheet, ends = self._sheet, [self._at(hole) for hole in item.holes]
        x, y = (sum(values) / len(ends) for values in zip(*ends, strict=True))
        if item.kind == steps.JUMPER:
            self._wire(item.colour, self._route(*item.holes))
        elif item.kind == steps.RESISTOR:
            sheet.line(GREY, 2, *ends)
            sheet.box(x, y, 12, 34, "#e6c98f", GREY)
            for offset, band in ((-9, "#e07b16"), (-3, "#e07b16"), (3, "#6b4226")):  # 330 ohm
                sheet.line(band, 3, (x - 6, y + offset), (x + 6, y + offset))
        elif item.kind == steps.BUZZER:
            sheet.dot(x, y, 2.3 * _PITCH, "#4a4e55")
            sheet.text("+", x + 14, y - 16, 17, "white", bold=True)
        elif item.kind == steps.BUTTON:
            sheet.box(x, y, 38, 38, "#4a4e55")
            sheet.dot(x, y, 11, item.colour)
        for end in ends:
            sheet.dot(*end, 5.5, item.colour if item.kind in (steps.JUMPER, steps.LEAD) else BLACK)
            sheet.dot(*end, 2.2, "white")

    def _wire(self, colour: str, path: str) -> None:
        for stroke, width in (("white", 6), (colour, 3.5)):
            self._sheet.add("path", d=path, fill="none", stroke=stroke, stroke_width=width)

    def _pico(self, *corners: str) -> None:
        sheet = self._sheet
        x, y = (sum(values) / 4 for values in zip(*map(self._at, corners), strict=True))
        sheet.box(x, y, 8 * _PITCH, 20 * _PITCH, "#1c6b44")
        sheet.box(x, self._y(1.1), 40, 34, "#c8cdd3", GREY)
        sheet.text("USB", x, self._y(1.1), 13, bold=True)
        sheet.text("Pico", x, y, 20, "white", bold=True)
        for column, row in itertools.product("ch", range(1, 21)):
            sheet.dot(*self._at(f"{column}{row}"), 4, "#ffd966")

    def _route(self, start: str, end: str) -> str:
        """A curve that keeps off the Pico, the porch and its neighbours' holes."""
        (x1, y1), (x2, y2) = self._at(start), self._at(end)
        if x1 == x2:
            bow = math.copysign((y2 - y1) / 4, x1 - _MIDDLE)
            return f"M{x1:g} {y1:g}Q{x1 + bow:g} {(y1 + y2) / 2:g} {x2:g} {y2:g}"
        if x1 > _MIDDLE:
            return f"M{x1:g} {y1:g}L{x2:g} {y2:g}"
        # From the Pico to a button: down the left side, across above the porch, down the right.
        lane = (y2 - self._y(39)) / 17
        left, right, across = x1 - 30 + lane, x2 + 11 + lane, self._y(34.6) - lane
        return (
            f"M{x1:g} {y1:g}Q{left:g} {y1:g} {left:g} {y1 + 20:g}V{across - 20:g}q0 20 20 20"
            f"H{right - 20:g}q20 0 20 20V{y2 - 20:g}Q{right:g} {y2:g} {x2:g} {y2:g}"
        )

"""The optional parts under the wiring picture."""

from collections.abc import Mapping

from tama_host.wiring.extras import Extra, cable, extras
from tama_host.wiring.parts import BASE_RESISTOR, CABLE_RESISTOR
from tama_host.wiring.sheet import BLACK, GREY, RED, Sheet

HEIGHT = 680

_MIDDLES = (216, 620, 1024)
_PANEL_WIDTH, _PANEL_HEIGHT = 388, 296
_LEGS_SPAN = 120
_WIDER = 60  # the cable's panel is four times this much wider
# Distances from the middle of a panel.
_TAG, _TAG_WIDTH, _INLINE, _PART, _PART_WIDTH = -116, 136, 4, 118, 128


def draw(sheet: Sheet, wiring: Mapping[str, int], top: int) -> None:
    sheet.text(sheet.say("Optional parts"), _MIDDLES[1], top + 22, 22, bold=True)
    y = top + 188
    clock, cells, switch = extras(wiring, sheet.language)
    for x, extra in zip(_MIDDLES, (clock, cells, switch), strict=True):
        _panel(sheet, extra, x, y)
    _cells(sheet, _MIDDLES[1] + _PART + 14, y)
    _diode(sheet, _MIDDLES[1] + _INLINE, y - _LEGS_SPAN / 2)
    _resistor(sheet, BASE_RESISTOR, _MIDDLES[2] + _INLINE, y)
    y += _PANEL_HEIGHT + 14
    _panel(sheet, cable(wiring, sheet.language), _MIDDLES[1], y, _WIDER)
    for leg_y in (y - _LEGS_SPAN / 2, y):
        _resistor(sheet, CABLE_RESISTOR, _MIDDLES[1] + _INLINE, leg_y)


def _resistor(sheet: Sheet, ohms: str, x: float, y: float) -> None:
    sheet.box(x, y, 72, 24, "#f3e2bd", GREY)
    sheet.text(ohms, x, y, 14)


def _panel(sheet: Sheet, extra: Extra, x: int, y: int, wider: int = 0) -> None:
    sheet.box(x, y + 10, _PANEL_WIDTH + 4 * wider, _PANEL_HEIGHT, "#fafbfc", GREY)
    sheet.text(f"{extra.name}: {extra.kind}", x, y - 112, 18, bold=True)
    sheet.box(x + _PART + wider, y, _PART_WIDTH + wider, _LEGS_SPAN + 40, "#e8ebef", GREY)
    edge, tag = x + _PART + (wider - _PART_WIDTH) / 2, x + _TAG - wider
    for place, leg in enumerate(extra.legs):
        leg_y = y + _LEGS_SPAN * (place / (len(extra.legs) - 1) - 0.5)
        sheet.line(leg.colour, 4, (tag, leg_y), (edge, leg_y))
        sheet.dot(edge, leg_y, 6, leg.colour)
        sheet.box(tag, leg_y, _TAG_WIDTH, 28, "white", leg.colour)
        sheet.text(leg.to, tag, leg_y, 14, bold=True)
        label = sheet.leg(leg.label)
        sheet.text(label, edge + 12, leg_y, 14 if label[1:] else 22, BLACK, "start", True)
    for row, words in enumerate(extra.advice):
        sheet.text(words, x, y + 108 + 24 * row, 15, RED if row else GREY, bold=row > 0)


def _cells(sheet: Sheet, x: float, y: float) -> None:
    """In series, so one is upside down."""
    for side in (-1, 1):
        sheet.box(x + 20 * side, y + 56 * side, 14, 14, "#c8cdd3", GREY)
        sheet.box(x + 20 * side, y, 34, 112, BLACK)
        sheet.box(x + 20 * side, y + 38 * side, 34, 36, "#c98a3c")


def _diode(sheet: Sheet, x: float, y: float) -> None:
    sheet.box(x, y, 54, 22, BLACK)
    sheet.line("#d9dde2", 8, (x - 16, y - 11), (x - 16, y + 11))
    sheet.text(sheet.say("Schottky diode"), x, y + 26, 13)
    sheet.text("1N5817", x, y + 42, 13)

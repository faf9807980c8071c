"""The wiring picture, as SVG.

Each part stands level with its pins, so that no two signal wires cross whatever the pin map. A part
whose pins are scattered is drawn in several pieces.
"""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass

from tama_host.wiring import panels
from tama_host.wiring.parts import (
    GROUND_PIN,
    HEADER,
    LIGHT_RESISTOR,
    PHOTORESISTOR,
    POWER_PIN,
    SCREEN,
    Part,
    Wire,
    pin_number,
    wires_of,
)
from tama_host.wiring.sheet import BLACK, GREY, RED, Sheet

TITLE = "tama: how to wire it"

_WIDTH, _HEIGHT = 1240, 1150  # without the optional parts below
_TOP, _PITCH = 170, 42
_RAIL_TOP, _RAIL_BOTTOM = _TOP - 24, _TOP + 20 * _PITCH + 10
# Distances from the middle of the Pico, the same on both sides.
_PAD, _EDGE, _RESISTOR, _NEAR, _FAR, _POWER_RAIL, _GROUND_RAIL = 112, 130, 200, 270, 520, 556, 592


@dataclass(frozen=True)
class _Lead:
    """A wire at its place on the header."""

    wire: Wire
    pin: int


def _side(pin: int) -> int:
    return -1 if pin <= 20 else 1


def _x(pin: int, distance: float) -> float:
    return _WIDTH / 2 + _side(pin) * distance


def _y(pin: int) -> int:
    return _TOP + _PITCH * (pin - 1 if pin <= 20 else 40 - pin)


def _anchor(pin: int, outward: bool) -> str:
    """For text that runs away from the Pico's middle, or toward it."""
    return "start" if (_side(pin) > 0) == outward else "end"


def svg(wiring: Mapping[str, int], language: str = "en") -> str:
    """The same map always gives the same text."""
    leads = [_Lead(wire, pin_number(wiring[name])) for name, wire in wires_of(wiring).items()]
    leads.sort(key=lambda lead: lead.pin)
    sheet = Sheet(_WIDTH, _HEIGHT + panels.HEIGHT, language)
    sheet.add("title").text = sheet.say(TITLE)
    sheet.add("rect", width=_WIDTH, height=_HEIGHT + panels.HEIGHT, fill="white")
    _captions(sheet)
    _rails(sheet)
    _pico(sheet, {lead.pin: lead.wire.colour for lead in leads})
    groups = itertools.groupby(leads, lambda lead: (lead.wire.part, _side(lead.pin)))
    pieces = [list(group) for _, group in groups]
    powered: set[Part] = set()
    for piece in sorted(pieces, key=len, reverse=True):
        part = piece[0].wire.part
        if part is PHOTORESISTOR:
            _divider(sheet, piece[0])
        else:
            _part(sheet, piece, with_supply=part not in powered)
        powered.add(part)
    panels.draw(sheet, wiring, _HEIGHT)
    return sheet.markup()


def _captions(sheet: Sheet) -> None:
    middle = _WIDTH / 2
    sheet.text(sheet.say(TITLE), middle, 36, 28, bold=True)
    first = "Unplug USB first. Go by the labels on your parts: their order differs between makers."
    sheet.text(sheet.say(first), middle, 72, 17, GREY)
    for row, note in enumerate(
        (
            "The Pico is seen from above. Wires join only at a dot. The long lines are the "
            "breadboard's rails: link both sides.",
            "Everything runs on 3V3. Feed no part from VBUS or VSYS: 5 V damages the Pico's pins.",
        )
    ):
        y = _HEIGHT - 58 + 28 * row
        sheet.text(sheet.say(note), middle, y, 17, RED if row else GREY, bold=row > 0)


def _rails(sheet: Sheet) -> None:
    for name, colour, distance, pin in (
        ("3V3", RED, _POWER_RAIL, POWER_PIN),
        ("GND", BLACK, _GROUND_RAIL, GROUND_PIN),
    ):
        left, right = _WIDTH / 2 - distance, _WIDTH / 2 + distance
        bottom = _RAIL_BOTTOM + distance - _POWER_RAIL
        corners = ((left, _RAIL_TOP), (left, bottom), (right, bottom), (right, _RAIL_TOP))
        sheet.line(colour, 6, *corners)
        for x in (left, right):
            sheet.text(name, x, _RAIL_TOP - 14, 14, colour, bold=True)
        _to_rail(sheet, colour, _x(pin, _NEAR), _x(pin, distance), _y(pin), width=5)
        words = sheet.say("pin {pin} to the {name} rail", pin=pin, name=name)
        sheet.text(words, _x(pin, 330), _y(pin) - 15, 15, colour)


def _to_rail(
    sheet: Sheet, colour: str, from_x: float, rail_x: float, y: float, width: int = 3
) -> None:
    sheet.line("white", width + 6, (from_x, y), (rail_x + (8 if rail_x < from_x else -8), y))
    sheet.line(colour, width, (from_x, y), (rail_x, y))
    sheet.dot(rail_x, y, 7, colour)


def _pico(sheet: Sheet, colours: dict[int, str]) -> None:
    middle_x, middle_y = _WIDTH / 2, _TOP + 9.5 * _PITCH
    sheet.box(middle_x, middle_y, 2 * _EDGE, 20.4 * _PITCH, "#1c6b44")
    sheet.box(middle_x, _TOP - 26, 76, 64, "#c8cdd3", GREY)
    sheet.text("USB", middle_x, _TOP - 26, bold=True)
    sheet.box(middle_x, middle_y, 64, 64, BLACK)
    sheet.text("Pico", middle_x, middle_y, 18, "white", bold=True)
    colours = colours | {POWER_PIN: RED, GROUND_PIN: BLACK}
    for pin, name in enumerate(HEADER, 1):
        x, y, used = _x(pin, _PAD), _y(pin), pin in colours
        if used:
            sheet.line(colours[pin], 5, (x, y), (_x(pin, _NEAR), y))
        sheet.dot(x, y, 14, "#ffd966" if used else "#5d9478")
        sheet.text(str(pin), x, y, 14, bold=used)
        ink = "white" if used else "#8fbba4"
        sheet.text(name, _x(pin, _PAD - 20), y, 16, ink, _anchor(pin, outward=False), bold=used)


def _part(sheet: Sheet, piece: list[_Lead], with_supply: bool) -> None:
    pin, part = piece[0].pin, piece[0].wire.part
    span = abs(_y(piece[-1].pin) - _y(pin))
    x, y = _x(pin, (_NEAR + _FAR) / 2), (_y(pin) + _y(piece[-1].pin)) / 2
    sheet.box(x, y, _FAR - _NEAR, span + _PITCH - 6, part.colour, GREY)
    for lead in piece:
        _lead(sheet, lead)
    if part is SCREEN and span >= 3 * _PITCH:
        sheet.box(x, y, 124, 80, "#bcc2c9", GREY)
        sheet.box(x, y, 108, 64, "#becfa8")
    name = sheet.say(part.name)
    if not with_supply:
        name = sheet.say("the same {part}", part=name.lower())
    sheet.text(name, x, y - 7 * part.switched, bold=with_supply)
    if not with_supply:
        return
    supply = [(part.ground, BLACK, _GROUND_RAIL, y + 9 * bool(part.power))]
    if part.switched:
        supply.clear()
        words = sheet.say("{leg} to the transistor", leg=part.ground)
        sheet.text(words, _x(pin, _FAR - 8), y + 10, 12, BLACK, _anchor(pin, outward=False))
    if part.power:
        supply.append((part.power, RED, _POWER_RAIL, y - 9))
    for label, colour, distance, wire_y in supply:
        _to_rail(sheet, colour, _x(pin, _FAR), _x(pin, distance), wire_y)
        _label(sheet, label, _x(pin, _FAR - 8), wire_y, colour, _anchor(pin, outward=False))


def _divider(sheet: Sheet, lead: _Lead) -> None:
    """The pin meets two bare parts: the photoresistor from 3V3, and a resistor to ground."""
    pin, y = lead.pin, _y(lead.pin)
    joint, middle = _x(pin, _NEAR), _x(pin, (_NEAR + _FAR) / 2)
    for name, fill, colour, rail, leg_y in (
        (sheet.say(PHOTORESISTOR.name), PHOTORESISTOR.colour, RED, _POWER_RAIL, y - 11),
        (LIGHT_RESISTOR, "#f3e2bd", BLACK, _GROUND_RAIL, y + 11),
    ):
        sheet.line(lead.wire.colour, 3, (joint, y), (_x(pin, _NEAR + 24), leg_y), (middle, leg_y))
        _to_rail(sheet, colour, middle, _x(pin, rail), leg_y)
        sheet.box(middle, leg_y, 130, 19, fill, GREY)
        sheet.text(name, middle, leg_y, 14, bold=True)
    sheet.dot(joint, y, 6, lead.wire.colour)


def _lead(sheet: Sheet, lead: _Lead) -> None:
    pin, wire, y = lead.pin, lead.wire, _y(lead.pin)
    sheet.dot(_x(pin, _NEAR), y, 6, wire.colour)
    _label(sheet, wire.label, _x(pin, _NEAR + 12), y, BLACK, _anchor(pin, outward=True))
    if wire.resistor:
        sheet.box(_x(pin, _RESISTOR), y, 76, 24, "#f3e2bd", GREY)
        sheet.text(wire.ohms, _x(pin, _RESISTOR), y, 14)


def _label(sheet: Sheet, label: str, x: float, y: float, colour: str, anchor: str) -> None:
    """What is printed on a part is bold. A description takes a small line for each word."""
    label = sheet.leg(label)
    words = label.split()
    if len(words) == 1:
        sheet.text(label, x, y, 14 if label.isalpha() else 22, colour, anchor, bold=True)
        return
    for row, word in enumerate(words):
        sheet.text(word, x, y - 7 + 13 * row, 12, colour, anchor)

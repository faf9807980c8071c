"""The window's list of spare pins. It covers the tips, and the keys too if it needs the room."""

from functools import lru_cache

import pygame

from tama_host.play.desk import BRIGHT, CARD, DIM, ON, PANEL
from tama_host.play.labels import LABELS, Labels
from tama_host.play.pen import Pen, blend
from tama_host.play.spare_pins import ShownPin
from tama_host.portable import gpio

_SMALL, _LARGE = pygame.Rect(676, 444, 268, 142), pygame.Rect(676, 294, 268, 292)
_HEADING, _FOOT = 26, 20
_ROW, _GAP = 32, 4
_NAME_WIDTH = 46
_UNLIT, _LIT = "#566073", "#ffd34d"


def places(shown: tuple[ShownPin, ...]) -> list[tuple[ShownPin, pygame.Rect]]:
    """Where each pin's switch, slider or lamp is."""
    area, columns = _area(shown), 1 if len(shown) <= 3 else 2
    width = (area.width - _GAP) // columns
    rows = max(1, -(-len(shown) // columns))
    height = min(_ROW, (area.height - _HEADING - _FOOT) // rows)
    found = []
    for index, pin in enumerate(shown):
        row, column = divmod(index, columns)
        left, top = area.x + _GAP + column * width, area.y + _HEADING + row * height
        found.append((pin, pygame.Rect(left, top, width - _GAP, height - _GAP)))
    return found


def volts(place: pygame.Rect, x: float) -> float:
    """What a pointer at `x` asks of the slider in that place."""
    track = _track(place)
    return gpio.SUPPLY_VOLTS * (x - track.x) / track.width


def draw(surface: pygame.Surface, shown: tuple[ShownPin, ...], language: str) -> None:
    if shown:
        area, settable = _area(shown), any(pin.settable for pin in shown)
        surface.blit(_backing(area.size, language, settable), area)
        for pin, place in places(shown):
            surface.blit(_card(pin, place.size, language), place)


def _area(shown: tuple[ShownPin, ...]) -> pygame.Rect:
    return _SMALL if len(shown) <= 6 else _LARGE


def _track(place: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(place.x + _NAME_WIDTH, place.y + 4, place.w - _NAME_WIDTH - 4, place.h - 8)


@lru_cache(maxsize=2)
def _backing(size: tuple[int, int], language: str, settable: bool) -> pygame.Surface:
    pen, labels = Pen(size, PANEL), LABELS[language]
    pen.text(labels.pins_title, 6, 14, 12, DIM, bold=True, anchor="midleft")
    if settable:
        pen.text(labels.pin_keys, 6, size[1] - 12, 12, DIM, anchor="midleft")
    return pen.finish()


@lru_cache(maxsize=128)
def _card(pin: ShownPin, size: tuple[int, int], language: str) -> pygame.Surface:
    pen, place = Pen(size, PANEL), pygame.Rect((0, 0), size)
    pen.box(DIM if pin.chosen else CARD, (0, 0, *size), 7)
    pen.box(CARD, (1, 1, size[0] - 2, size[1] - 2), 6)
    pen.text(pin.name, 6, place.centery, 12, BRIGHT, bold=True, anchor="midleft")
    _state(pen, pin, _track(place), LABELS[language])
    return pen.finish()


def _state(pen: Pen, pin: ShownPin, track: pygame.Rect, labels: Labels) -> None:
    x, y, width, height = track
    middle = track.centery
    if pin.kind == "neopixel":
        colours = pin.colours()
        step = min(height, width / max(1, len(colours)))
        for index, colour in enumerate(colours):
            box = (x + index * step, middle - 7, max(1, step * 0.85), 14)
            pen.box("#" + bytes(colour).hex(), box, 7)
    elif pin.kind in ("input", "output"):
        if pin.kind == "input":
            pen.box(ON if pin.value else _UNLIT, (x, middle - 8, 32, 16), 8)
            pen.disc(BRIGHT, x + (24 if pin.value else 8), middle, 6)
        else:
            pen.disc(_LIT if pin.value else _UNLIT, x + 16, middle, 7)
        pen.text(pin.text(labels), x + 40, middle, 12, BRIGHT, anchor="midleft")
    else:
        is_adc = pin.kind == "adc"
        filled = width * (pin.value / gpio.SUPPLY_VOLTS if is_adc else pin.value[1] / 65535)
        pen.box(PANEL, (x, y, width, height), 4)
        pen.box(blend(PANEL, ON if is_adc else _LIT, 0.45), (x, y, filled, height), 4)
        if is_adc:
            pen.box(ON, (x + min(max(0, filled - 2), width - 4), y - 1, 4, height + 2), 2)
        pen.text(
            pin.text(labels), track.centerx, middle, 12 if width > 99 or is_adc else 10, BRIGHT
        )

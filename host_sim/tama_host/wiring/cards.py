"""One picture for each breadboard step, narrow enough to read on a phone."""

import functools
import textwrap
from dataclasses import dataclass

from tama_host.wiring import parts, steps
from tama_host.wiring.breadboard import Breadboard
from tama_host.wiring.sheet import BLACK, GREY, RED, Sheet
from tama_host.wiring.steps import STEPS, Item
from tama_host.wiring.words import say

_WIDTH, _MARGIN = 400, 10
_SIZE, _LINE, _LETTERS = 17, 23, 43  # of the text, its lines, and the most in one


@dataclass(frozen=True)
class Card:
    title: str
    svg: str
    text: str  # all that the picture says, for a screen reader


def cards(language: str = "en") -> list[Card]:
    return [_card(index, language) for index in range(len(STEPS))]


def _card(index: int, language: str) -> Card:
    words, step = functools.partial(say, language), STEPS[index]
    title = f"{index + 1}. {words(step.title)}"
    warning, advice = words("Unplug USB before you touch a wire."), words(step.advice)
    rows = [(_name(item, language), _holes(item)) for item in step.items]
    check = words("Check: {check}", check=words(step.check))

    sheet = Sheet(_WIDTH, 0, language)
    sheet.add("title").text = title
    sheet.add("rect", width="100%", height="100%", fill="white")
    sheet.text(title, _MARGIN, 24, 23, anchor="start", bold=True)
    y = _paragraph(sheet, warning, 56, RED)
    y = _paragraph(sheet, advice, y, BLACK)
    board = Breadboard(sheet, y, step.items)
    board.draw([item for earlier in STEPS[:index] for item in earlier.items])
    y = board.bottom + 26
    for item, (name, holes) in zip(step.items, rows, strict=True):
        sheet.dot(_MARGIN + 7, y, 6, item.colour)
        sheet.text(name, _MARGIN + 22, y, _SIZE, anchor="start")
        sheet.text(holes, _WIDTH - _MARGIN, y, _SIZE, anchor="end", bold=True)
        sheet.line("#e3e6ea", 1, (_MARGIN, y + 14), (_WIDTH - _MARGIN, y + 14))
        y += 28
    height = len(textwrap.wrap(check, _LETTERS)) * _LINE + 16
    sheet.box(_WIDTH / 2, y + height / 2, _WIDTH - 4, height, "#e6f4e4", GREY)
    _paragraph(sheet, check, y + 20, BLACK)
    sheet.resize(_WIDTH, round(y + height + 4))
    said = [warning, advice, *(f"{name}: {holes}." for name, holes in rows), check]
    return Card(title, sheet.markup(), " ".join(said))


def _paragraph(sheet: Sheet, text: str, y: float, colour: str) -> float:
    """Returns where the next line goes."""
    for line in textwrap.wrap(text, _LETTERS):
        sheet.text(line, _MARGIN, y, _SIZE, colour, "start")
        y += _LINE
    return y


def _name(item: Item, language: str) -> str:
    if item.part:
        name = say(language, item.part.name)
        return f"{name}: {item.label}" if item.label else name
    names = {
        steps.PICO: "The Pico's corners",
        steps.JUMPER: "Wire",
        steps.RESISTOR: "{ohms} resistor",
        steps.BUZZER: "Buzzer",
    }
    return say(language, names[item.kind], ohms=parts.RESISTOR)


def _holes(item: Item) -> str:
    return (" → " if item.kind == steps.JUMPER else ", ").join(item.holes)

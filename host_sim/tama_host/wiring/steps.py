"""The standard build on a full-size breadboard, hole by hole.

A hole is a letter and a row, such as "j5". "+5" and "-5" are in the two rails beside column j.
Rows 37 to 63 of columns a to h hold only the buttons, because they are the house's porch.
"""

from dataclasses import dataclass

from tama_host.wiring.parts import SCREEN, WIRES, Part
from tama_host.wiring.sheet import BLACK, RED

PICO, BUTTON, RESISTOR = "Pico", "button", "resistor"
BUZZER, JUMPER, LEAD = "buzzer", "jumper", "lead"


@dataclass(frozen=True)
class Item:
    """Something to push into the breadboard."""

    kind: str
    holes: tuple[str, ...]
    colour: str = BLACK
    part: Part | None = None  # of a button, or at the far end of a lead
    label: str = ""  # printed beside the pin that a lead goes to


@dataclass(frozen=True)
class Step:
    title: str
    advice: str
    items: tuple[Item, ...]
    check: str


def _jumper(start: str, end: str, wire: str) -> Item:
    return Item(JUMPER, (start, end), WIRES[wire].colour)


def _button(wire: str, row: int, pin: str, rail: str) -> tuple[Item, ...]:
    legs = (f"e{row}", f"f{row}", f"e{row + 2}", f"f{row + 2}")
    return (
        Item(BUTTON, legs, WIRES[wire].colour, WIRES[wire].part),
        _jumper(pin, f"j{row}", wire),
        Item(JUMPER, (f"j{row + 2}", rail)),
    )


def _lead(wire: str, hole: str) -> Item:
    return Item(LEAD, (hole,), WIRES[wire].colour, WIRES[wire].part, WIRES[wire].label)


def _supply(part: Part, power: str, ground: str) -> tuple[Item, Item]:
    return Item(LEAD, (power,), RED, part, part.power), Item(
        LEAD, (ground,), BLACK, part, part.ground
    )


STEPS = (
    Step(
        "The Pico and one button",
        "The + rail has a red line, and the - rail a blue one. Any hole of a rail near the one "
        "named will do. The button's legs point to the two long sides. Keep wires out of j1 and "
        "j2, which carry 5 V.",
        (
            Item(PICO, ("c1", "c20", "h20", "h1")),  # pins 1, 20, 21 and 40
            Item(JUMPER, ("j3", "-3")),
            Item(JUMPER, ("j5", "+5"), RED),
            Item(JUMPER, ("-30", "-35")),  # some breadboards' rails are cut in the middle
            *_button("speed", 60, "a17", "-61"),
        ),
        "Plug in USB and install the game. Then hold Speed while you plug it in again. This starts "
        "the wiring check, and the Pico's LED blinks (except on a Pico W).",
    ),
    Step(
        "The screen",
        "Go by the labels on your screen, as their order differs between makers. BL may be LED or "
        "LIGHT, CE may be CS, and DIN may be DN.",
        (
            *_supply(SCREEN, "+9", "-10"),
            _lead("lcd_rst", "j14"),
            _lead("lcd_dc", "j15"),
            _lead("lcd_din", "j16"),
            _lead("lcd_clk", "j17"),
            _lead("lcd_ce", "j19"),
            _jumper("j12", "j24", "backlight"),
            Item(RESISTOR, ("g24", "g28")),
            _lead("backlight", "j28"),
        ),
        "Hold Speed while you plug in. Wait until the screen is easy to read, and tap Speed. A "
        "chequerboard appears, with a line on all four edges.",
    ),
    Step(
        "Three more buttons",
        "Their legs point the same way as those of Speed. Lead the wires around the buttons.",
        (
            *_button("reset", 39, "a14", "-41"),
            *_button("feed", 46, "a15", "-48"),
            *_button("play", 53, "a16", "-55"),
        ),
        'Hold Speed while you plug in. Tap Play until you see "Press each button", and press each. '
        'The screen says "All four work!"',
    ),
    Step(
        "The sensors",
        "Go by their labels. DO may be OUT, and an AO pin stays free.",
        (
            *_supply(WIRES["light"].part, "+12", "-15"),
            _lead("light", "a19"),
            *_supply(WIRES["sound"].part, "+25", "-28"),
            _lead("sound", "a20"),
        ),
        'Go through the wiring check to "Turn the screws". Turn each screw until one line follows '
        "your hand's shadow, and the other jumps when you clap.",
    ),
    Step(
        "The buzzer",
        "Its + leg is the one nearer the Pico. If its legs are closer together, put the other leg "
        "and its wire in row 29.",
        (
            _jumper("a12", "a23", "buzzer"),
            Item(RESISTOR, ("b23", "b27")),
            Item(BUZZER, ("e27", "e30")),
            Item(JUMPER, ("a13", "a30")),
        ),
        "Go through the wiring check to its end: every part still works. When your pet is awake, "
        "press Feed, and you hear a tune.",
    ),
)


def position(hole: str) -> tuple[float, int]:
    """How many holes' widths it lies from the centre gap toward the rails, and its row."""
    column, row = hole[0], int(hole[1:])
    if column in "+-":
        return (9.25 if column == "+" else 8.25), row
    place = "abcdefghij".index(column)
    return place - (5.5 if place < 5 else 3.5), row

"""The parts list and the wiring table, as text that also reads as Markdown."""

import itertools
from collections.abc import Mapping, Sequence

from tama import pins
from tama_host.wiring.extras import cable, extras
from tama_host.wiring.parts import (
    GROUND_PIN,
    LIGHT_RESISTOR,
    PHOTORESISTOR,
    POWER_PIN,
    pin_number,
    purchases,
    wires_of,
)

_HEADINGS = ("Part", "Label", "Pico", "Pin", "Note", "In pins.txt")


def parts_list(wiring: Mapping[str, int] = pins.STANDARD, builds: int = 1) -> str:
    return "".join(
        f'- {count * builds} x {part}: search for "{search}"\n'
        for count, part, search in purchases(wiring)
    )


def wiring_table(wiring: Mapping[str, int]) -> str:
    rows = [_HEADINGS]
    wires = wires_of(wiring)
    for part, names in itertools.groupby(wires, lambda name: wires[name].part):
        for name in names:
            wire, gpio = wires[name], wiring[name]
            label = f"{wire.label} ({wire.aliases})" if wire.aliases else wire.label
            note = f"via {wire.ohms}" if wire.resistor else ""
            rows.append((part.name, label, f"GP{gpio}", str(pin_number(gpio)), note, name))
        if part.power:
            rows.append((part.name, part.power, "3V3", str(POWER_PIN), "red rail", ""))
        note = f"via {LIGHT_RESISTOR}" if part is PHOTORESISTOR else "ground rail"
        if part.switched:
            rows.append((part.name, part.ground, "", "", "to the transistor's collector", ""))
        else:
            rows.append((part.name, part.ground, "GND", str(GROUND_PIN), note, ""))
    return _table(rows)


def optional_table(wiring: Mapping[str, int]) -> str:
    """The wires of the clock chip, the cells, the sensors' switch and the cable to a friend."""
    rows: list[tuple[str, ...]] = [("Part", "Label", "To", "Note")]
    for extra in (*extras(wiring), cable(wiring)):
        rows += [(extra.name, leg.label, leg.to, leg.note) for leg in extra.legs]
    return _table(rows)


def _table(rows: Sequence[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["| " + " | ".join(map(str.ljust, row, widths)) + " |\n" for row in rows]
    lines.insert(1, "|" + "|".join("-" * (width + 2) for width in widths) + "|\n")
    return "".join(lines)

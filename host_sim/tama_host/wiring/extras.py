"""The optional parts that take a build off the cable, and where each of their legs goes."""

from collections.abc import Mapping
from dataclasses import dataclass

from tama import pins
from tama_host.wiring.parts import BASE_RESISTOR, VSYS_PIN, pin_number
from tama_host.wiring.sheet import BLACK, RED

_GROUND = "GND rail"
_FOR_THE_SWITCH = (8, 7, 6, *range(23), 26, 27, 28)  # the first that is free is suggested


@dataclass(frozen=True)
class Leg:
    label: str
    to: str
    colour: str
    note: str = ""


@dataclass(frozen=True)
class Extra:
    name: str
    kind: str
    legs: tuple[Leg, ...]
    advice: tuple[str, ...]  # short lines


def extras(wiring: Mapping[str, int]) -> tuple[Extra, Extra, Extra]:
    """The clock chip, the cells and the sensors' switch, as they fit this build."""
    return _clock(wiring), _CELLS, _switch(wiring)


def _place(gpio: int) -> str:
    return f"GP{gpio}, pin {pin_number(gpio)}"


def _clock(wiring: Mapping[str, int]) -> Extra:
    bus = pins.i2c_pins(dict(wiring))
    sda, scl = map(_place, bus) if bus else ("sda in pins.txt", "scl in pins.txt")
    legs = (
        Leg("SDA", sda, "#2f74d0"),
        Leg("SCL", scl, "#b8930a"),
        Leg("VCC", "3V3 rail", RED, "never 5 V"),
        Leg("GND", _GROUND, BLACK),
    )
    where = (
        "It can share both wires with an I2C screen." if bus else "GP4 or GP5 is taken: choose two."
    )
    return Extra("Clock chip", "DS3231", legs, (where, "Never 5 V: its coin cell may swell."))


_CELLS = Extra(
    "Cells",
    "2 or 3 AA",
    (
        Leg("+", f"VSYS, pin {VSYS_PIN}", RED, "via a Schottky diode, its band toward the Pico"),
        Leg("-", _GROUND, BLACK),
    ),
    ("The diode's band faces the Pico.", "Never four cells, and never without the diode."),
)


def _switch(wiring: Mapping[str, int]) -> Extra:
    taken = {*wiring.values(), *(pins.i2c_pins(dict(wiring)) or ())}
    gpio = wiring.get("sensor_power", next(n for n in _FOR_THE_SWITCH if n not in taken))
    line = f"sensor_power = {gpio}"
    legs = (
        Leg("collector", "both sensors' GND", BLACK, "in place of the ground rail"),
        Leg("base", _place(gpio), "#d1559c", f"via {BASE_RESISTOR}; {line} in pins.txt"),
        Leg("emitter", _GROUND, BLACK),
    )
    advice = (f"It needs {line} in pins.txt.", "Take both sensors' GND off the rail.")
    return Extra("Sensor switch", "NPN transistor", legs, advice)

"""The optional parts and the cable to a friend, and where each of their legs goes."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tama import pins
from tama_host.wiring.parts import BASE_RESISTOR, CABLE_RESISTOR, VSYS_PIN, pin_number
from tama_host.wiring.sheet import BLACK, RED
from tama_host.wiring.words import say

_FOR_THE_SWITCH = (8, 7, 6, *range(23), 26, 27, 28)  # the first that is free is suggested


@dataclass(frozen=True)
class Leg:
    label: str
    to: str
    colour: str
    note: str = ""  # for the table, which is in English


@dataclass(frozen=True)
class Extra:
    name: str
    kind: str
    legs: tuple[Leg, ...]
    advice: tuple[str, ...]  # short lines


def extras(wiring: Mapping[str, int], language: str = "en") -> tuple[Extra, Extra, Extra]:
    """The clock chip, the cells and the sensors' switch, as they fit this build."""
    words = functools.partial(say, language)
    return _clock(wiring, words), _cells(words), _switch(wiring, words)


def cable(wiring: Mapping[str, int], language: str = "en") -> Extra:
    """Each leg is labelled with its end at the friend's Pico, by the standard pins."""
    words = functools.partial(say, language)
    pair = pins.cable_pins(dict(wiring))
    if "tx" in wiring or not {*pair} & {*wiring.values()}:
        tx, rx = map(_place, pair)
        where = words("Both open Friends, and the pets meet. The two wires cross.")
    else:
        tx, rx = (words("{name} in pins.txt", name=name) for name in ("tx", "rx"))
        where = words("GP0 or GP1 is taken, so there is no cable until you choose two pins.")
    legs = (
        Leg("RX: GP1, pin 2", tx, "#2e9650", f"this is TX, via {CABLE_RESISTOR}"),
        Leg("TX: GP0, pin 1", rx, "#8a5cc7", f"this is RX, via {CABLE_RESISTOR}"),
        Leg("GND", words("{name} rail", name="GND"), BLACK),
    )
    advice = (where, words("Join the grounds first. Never join 3V3, VSYS or VBUS."))
    return Extra(words("Friend's Pico"), words("a cable of three wires"), legs, advice)


def _place(gpio: int) -> str:
    return f"GP{gpio}, pin {pin_number(gpio)}"


def _clock(wiring: Mapping[str, int], words: Callable[..., str]) -> Extra:
    if bus := pins.i2c_pins(dict(wiring)):
        sda, scl = map(_place, bus)
        where = words("It can share both wires with an I2C screen.")
    else:
        sda, scl = (words("{name} in pins.txt", name=name) for name in ("sda", "scl"))
        where = words("GP4 or GP5 is taken: choose two.")
    legs = (
        Leg("SDA", sda, "#2f74d0"),
        Leg("SCL", scl, "#b8930a"),
        Leg("VCC", words("{name} rail", name="3V3"), RED, "never 5 V"),
        Leg("GND", words("{name} rail", name="GND"), BLACK),
    )
    advice = (where, words("Never 5 V: its coin cell may swell."))
    return Extra(words("Clock chip"), "DS3231", legs, advice)


def _cells(words: Callable[..., str]) -> Extra:
    legs = (
        Leg("+", f"VSYS, pin {VSYS_PIN}", RED, "via a Schottky diode, its band toward the Pico"),
        Leg("-", words("{name} rail", name="GND"), BLACK),
    )
    advice = (
        words("The diode's band faces the Pico."),
        words("Never four cells, and never without the diode."),
    )
    return Extra(words("Cells"), words("2 or 3 AA"), legs, advice)


def _switch(wiring: Mapping[str, int], words: Callable[..., str]) -> Extra:
    taken = {*wiring.values(), *(pins.i2c_pins(dict(wiring)) or ())}
    gpio = wiring.get("sensor_power", next(n for n in _FOR_THE_SWITCH if n not in taken))
    line = f"sensor_power = {gpio}"
    legs = (
        Leg("collector", words("both sensors' GND"), BLACK, "in place of the ground rail"),
        Leg("base", _place(gpio), "#d1559c", f"via {BASE_RESISTOR}; {line} in pins.txt"),
        Leg("emitter", words("{name} rail", name="GND"), BLACK),
    )
    advice = (
        words("It needs {line} in pins.txt.", line=line),
        words("Take both sensors' GND off the rail."),
    )
    return Extra(words("Sensor switch"), words("NPN transistor"), legs, advice)

"""The Pico's header, the parts, and which wire belongs to which."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tama import pins

# Pins 1 to 40: down the left side from the USB socket, then up the right.
HEADER = (
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
    *("GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN"),
    *("GP26", "GP27", "AGND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)
POWER_PIN = 36
GROUND_PIN = 38
RESISTOR = "330 ohm"  # keeps a pin under 10 mA even into a short circuit
LIGHT_RESISTOR = "47k ohm"  # at most 70 uA flow through it
BASE_RESISTOR = "4.7k ohm"  # half a milliampere, which switches both sensor modules
CABLE_RESISTOR = "1k ohm"  # 3 mA at most into a wrong pin, or a Pico that has no power
VSYS_PIN = 39
TRANSISTOR = "NPN transistor, such as a 2N2222 or BC547"

# How many, what, the words to search a shop for, and the wire of a pin map that calls for it.
_NEEDS = (
    (1, "Raspberry Pi Pico, Pico W or Pico 2, with header pins", "Raspberry Pi Pico H", "reset"),
    (1, "Nokia 5110 screen module (PCD8544, 84x48)", "Nokia 5110 LCD soldered", "lcd_clk"),
    (1, "128x64 OLED module with four pins, for I2C (SSD1306 or SH1106)", "0.96 OLED I2C", "sda"),
    (4, "push buttons", "6x6 tactile switch", "plain buttons"),
    (4, "button modules whose output is high when pressed", "push button module", "buttons"),
    (1, "light sensor module with a digital output, DO (LM393)", "LDR module", "light"),
    (1, f"photoresistor, and a {LIGHT_RESISTOR} resistor", "GL5528", "photoresistor"),
    (1, "sound sensor module with a digital output, DO (LM393)", "LM393 microphone", "sound"),
    (1, "passive piezo buzzer (optional)", "12 mm passive buzzer", "buzzer"),
    (1, f"{TRANSISTOR}, and a {BASE_RESISTOR} resistor", "2N2222 TO-92", "sensor_power"),
)


def purchases(wiring: Mapping[str, int]) -> list[tuple[int, str, str]]:
    """How many of what a build needs, and the words to search for."""
    has_modules = "buttons" in wiring
    wires = {*wiring} if has_modules else {*wiring, "plain buttons"}
    needs = [(count, part, search) for count, part, search, wire in _NEEDS if wire in wires]
    if guarded := [name for name in ("backlight", "buzzer") if name in wiring]:
        resistors = "resistors" if guarded[1:] else "resistor"
        uses = " and the ".join(guarded)
        part = f"{RESISTOR} {resistors}, for the {uses} (optional)"
        needs.append((len(guarded), part, f"{RESISTOR} 1/4 W"))
    return [
        *needs,
        (1, "full-size breadboard", "830 point breadboard"),
        (15, "jumper wires of 20 cm, pin to pin", "Dupont male male"),
        (27 if has_modules else 15, "jumper leads of 20 cm, pin to socket", "Dupont male female"),
        (1, "micro USB cable that carries data", "micro USB data cable"),
    ]


SHOPPING = tuple((count, part) for count, part, _ in purchases(pins.STANDARD))


@dataclass(frozen=True)
class Part:
    name: str
    colour: str
    power: str  # the label of its 3V3 pin, if it has one
    ground: str
    switched: bool = False  # its ground goes through the transistor


@dataclass(frozen=True)
class Wire:
    part: Part
    label: str
    colour: str
    aliases: str = ""  # what other makers print
    resistor: bool = False
    ohms: str = RESISTOR


SCREEN = Part("Screen", "#fbe3e0", "VCC", "GND")
OLED = Part("OLED screen", "#dde3f5", "VCC", "GND")
PHOTORESISTOR = Part("Photoresistor", "#fdf3d0", "other leg", "first leg")
SWITCH = Part("Transistor", "#f1f1ee", "", "emitter")


def _button(name: str, colour: str) -> Wire:
    return Wire(Part(f"{name} button", "#f1f1ee", "", "diagonal leg"), "one leg", colour)


# By their names in the pin map. No signal is red or black, which are the supply's colours.
WIRES = {
    "lcd_rst": Wire(SCREEN, "RST", "#8a5cc7", "RES"),
    "lcd_ce": Wire(SCREEN, "CE", "#e07b16", "CS, SCE"),
    "lcd_dc": Wire(SCREEN, "DC", "#2e9650", "D/C"),
    "lcd_din": Wire(SCREEN, "DIN", "#2f74d0", "DN, MOSI"),
    "lcd_clk": Wire(SCREEN, "CLK", "#b8930a", "SCLK"),
    "backlight": Wire(SCREEN, "BL", "#12938f", "LED, LIGHT", resistor=True),
    "reset": _button("Reset", "#d1559c"),
    "feed": _button("Feed", "#2e9650"),
    "play": _button("Play", "#b8930a"),
    "speed": _button("Speed", "#2f74d0"),
    "light": Wire(Part("Light sensor", "#dfecfb", "VCC", "GND"), "DO", "#e07b16"),
    "sound": Wire(Part("Sound sensor", "#dfecfb", "VCC", "GND"), "DO", "#8a5cc7", "OUT"),
    "buzzer": Wire(Part("Buzzer", "#f1f1ee", "", "-"), "+", "#12938f", resistor=True),
}


_OTHER_WIRES = {
    "sda": Wire(OLED, "SDA", "#2f74d0"),
    "scl": Wire(OLED, "SCL", "#b8930a", "SCK"),
    "photoresistor": Wire(PHOTORESISTOR, "first leg", "#e07b16"),
    "sensor_power": Wire(SWITCH, "base", "#d1559c", resistor=True, ohms=BASE_RESISTOR),
}


def wires_of(wiring: Mapping[str, int]) -> dict[str, Wire]:
    """The wires of one build, in the table's order."""
    wires = WIRES | _OTHER_WIRES
    if "buttons" in wiring:
        for name in pins.BUTTONS:
            module = replace(wires[name].part, power="VCC", ground="GND")
            wires[name] = Wire(module, "OUT", wires[name].colour, "S")
    if "sensor_power" in wiring:
        for name in ("light", "sound"):
            wires[name] = replace(wires[name], part=replace(wires[name].part, switched=True))
    return {name: wire for name, wire in wires.items() if name in wiring}


def pin_number(gpio: int) -> int:
    """The place of a GPIO on the header, 1 to 40."""
    return HEADER.index(f"GP{gpio}") + 1

"""The pin map: the one place that says which GPIO each wire goes to.

To move a wire, leave this file alone and put a `pins.txt` on the board: see `tama.pinfile`.
A map made from that file lacks the wires of absent parts, and may have "sda" and "scl",
"tx" and "rx", "photoresistor" in place of "light", "sensor_power" and "buttons".
"""

OVERRIDES_FILE = "/pins.txt"

STANDARD = {
    "lcd_clk": 18,
    "lcd_din": 19,
    "lcd_ce": 17,
    "lcd_dc": 20,
    "lcd_rst": 21,
    "backlight": 22,
    "buzzer": 9,
    "reset": 10,
    "feed": 11,
    "play": 12,
    "speed": 13,
    "light": 14,
    "sound": 15,
}

BUTTONS = ("reset", "feed", "play", "speed")  # left to right
TO_3V3 = -1  # "buttons" in a map: their other legs go to the supply, so they rest low


def i2c_pins(wiring: "dict[str, int]") -> "tuple[int, int] | None":
    """SDA and SCL. They are GP4 and GP5 unless the map moves them, or gives those to others."""
    if "sda" in wiring:
        return wiring["sda"], wiring["scl"]
    return None if 4 in wiring.values() or 5 in wiring.values() else (4, 5)


def cable_pins(wiring: "dict[str, int]") -> "tuple[int, int]":
    """TX and RX of the cable to a friend. They are GP0 and GP1 unless the map moves them."""
    return wiring.get("tx", 0), wiring.get("rx", 1)


def uart_bus(gpio: int) -> int:
    """Which of the two UARTs can reach a GPIO. They take turns by eight pins, from GP4."""
    return gpio + 4 >> 3 & 1


def i2c_bus(gpio: int) -> int:
    """Which of the two I2C blocks can reach a GPIO."""
    return gpio >> 1 & 1


def spi_bus(gpio: int) -> int:
    """Which of the two SPI blocks can reach a GPIO (RP2040 datasheet, GPIO functions)."""
    return gpio >> 3 & 1

"""Reads the owner's wiring: lines such as `feed = 5` or `buzzer = none`, with `#` comments."""

from tama import pins

MAX_BYTES = 4096

_ANALOGUE = (26, 27, 28)
_ON_HEADER = tuple(range(23)) + _ANALOGUE
_OTHER_WIRES = ("photoresistor", "scl", "sda", "sensor_power", "rx", "tx")
_NOKIA = ("lcd_clk", "lcd_din", "lcd_ce", "lcd_dc", "lcd_rst", "backlight")
_WORDS = {  # what may stand in place of a number
    "backlight": ("none",),
    "buzzer": ("none",),
    "light": ("none",),
    "sound": ("none",),
    "buttons": ("3v3", "gnd"),
    "screen": ("oled",),
}


class PinError(ValueError):
    """The pins cannot work as given. The message names the wire, and the line if there is one."""


def load() -> "dict[str, int]":
    """The pin map of this board."""
    try:
        with open(pins.OVERRIDES_FILE, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError:
        return pins.STANDARD
    return decode(data)


def decode(data: bytes) -> "dict[str, int]":
    """`parse`, for the bytes of a file in UTF-8, an 8-bit encoding or UTF-16."""
    if len(data) > MAX_BYTES:
        raise PinError("larger than %d bytes" % MAX_BYTES)
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        low = int(data[0] == 0xFE)
        codes = [data[i + low] | data[i + 1 - low] << 8 for i in range(2, len(data) - 1, 2)]
    else:
        codes = list(data.replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" "))
    # Names and numbers are ASCII, so nothing else needs decoding. Zeros are UTF-16 with no mark.
    plain = (code if code < 128 else 32 if code == 0xA0 else 63 for code in codes if code)
    return parse(bytes(plain).decode())


def parse(text: str) -> "dict[str, int]":
    """The standard map with the choices in `text` applied."""
    chosen = dict(pins.STANDARD)
    lines: dict[str, int] = {}
    said: dict[str, str] = {}
    for index, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        words = line.split("#")[0].lower()
        for mark in "=:\ufeff\u00a0":
            words = words.replace(mark, " ")
        parts = words.replace("gpio", " ").replace("gp", " ").split()
        if not parts:
            continue
        place = "line %d: " % (index + 1)
        name = "_".join(parts[:-1]).replace("-", "_")
        value = parts[-1].replace("3.3v", "3v3")
        if name in lines:
            raise PinError(place + "%s is already on line %d" % (name, lines[name]))
        lines[name] = index + 1
        if value in _WORDS.get(name, ()):
            said[name] = value
        else:
            chosen[name] = _gpio(name, value, place)

    absent = [name for name in said if said[name] == "none"]
    if "photoresistor" in chosen:
        _replace(("light",), "photoresistor", lines, absent)
    if "screen" in said:
        _replace(_NOKIA, "screen = oled", lines, absent)
    for name in absent:
        del chosen[name]
    if "screen" in said or "sda" in chosen or "scl" in chosen:
        chosen["sda"], chosen["scl"] = chosen.get("sda", 4), chosen.get("scl", 5)
    if "tx" in chosen or "rx" in chosen:
        chosen["tx"], chosen["rx"] = pins.cable_pins(chosen)
    if said.get("buttons") == "3v3":
        chosen["buttons"] = pins.TO_3V3
    _check(chosen)
    return chosen


def _gpio(name: str, value: str, place: str) -> int:
    if name in _WORDS and name not in pins.STANDARD:
        raise PinError(place + "write %s = %s" % (name, " or ".join(_WORDS[name])))
    if not name or (value.strip("0123456789") and value != "none"):
        hint = ", or %s = none" % name if name in _WORDS else ""
        raise PinError(place + "write it like feed = 5" + hint)
    if name not in pins.STANDARD and name not in _OTHER_WIRES:
        known = ", ".join(tuple(sorted(pins.STANDARD)) + _OTHER_WIRES)
        raise PinError(place + "no wire '%s'; use %s, buttons, screen" % (name[:20], known))
    if value == "none":
        raise PinError(place + "only backlight, buzzer, light and sound can be none")
    if len(value) > 3 or int(value) not in _ON_HEADER:
        raise PinError(place + "%s: the Pico has no pin GP%s" % (name, value[:9]))
    if name == "photoresistor" and int(value) not in _ANALOGUE:
        raise PinError(place + "photoresistor cannot be GP%s: use 26, 27 or 28" % value)
    return int(value)


def _replace(
    wires: "tuple[str, ...]", part: str, lines: "dict[str, int]", absent: "list[str]"
) -> None:
    """Another part takes the place of these wires, so they are absent too."""
    for name in wires:
        if name not in absent:
            if name in lines:
                raise PinError("line %d: %s has no use with %s" % (lines[name], name, part))
            absent.append(name)


def _check(chosen: "dict[str, int]") -> None:
    owners: dict[int, str] = {}
    for name in sorted(chosen):
        gpio = chosen[name]
        if gpio in owners:
            raise PinError("%s and %s are both on GP%d" % (owners[gpio], name, gpio))
        owners[gpio] = name
    if "sda" in chosen:
        _check_i2c(chosen["sda"], chosen["scl"])
    if "tx" in chosen:
        _check_uart(chosen["tx"], chosen["rx"])
    if "lcd_clk" in chosen:
        _check_spi(chosen["lcd_clk"], chosen["lcd_din"])


def _check_i2c(data: int, clock: int) -> None:
    if data % 2:
        raise PinError("sda cannot be GP%d: use an even pin" % data)
    fitting = [p for p in _ON_HEADER if p % 2 and pins.i2c_bus(p) == pins.i2c_bus(data)]
    if clock not in fitting:
        options = ", ".join(map(str, fitting))
        raise PinError("scl cannot be GP%d with sda on GP%d: use %s" % (clock, data, options))


def _check_uart(tx: int, rx: int) -> None:
    # In each group of four GPIOs, the first can send and the second receive.
    if tx % 4:
        raise PinError("tx cannot be GP%d: use 0, 4, 8, 12, 16, 20 or 28" % tx)
    fitting = [p for p in _ON_HEADER if p % 4 == 1 and pins.uart_bus(p) == pins.uart_bus(tx)]
    if rx not in fitting:
        options = ", ".join(map(str, fitting))
        raise PinError("rx cannot be GP%d with tx on GP%d: use %s" % (rx, tx, options))


def _check_spi(clock: int, data: int) -> None:
    # In each group of four GPIOs, the third carries an SPI clock and the fourth its data.
    if clock % 4 != 2:
        raise PinError("lcd_clk cannot be GP%d: use 2, 6, 10, 14, 18, 22 or 26" % clock)
    fitting = [p for p in _ON_HEADER if p % 4 == 3 and pins.spi_bus(p) == pins.spi_bus(clock)]
    if data not in fitting:
        options = ", ".join(map(str, fitting))
        raise PinError(
            "lcd_din cannot be GP%d with lcd_clk on GP%d: use %s" % (data, clock, options)
        )

"""The `--pins FILE` option: checks the owner's pin choices before they go onto a board."""

from collections.abc import Mapping
from pathlib import Path

from tama import pinfile, pins
from tama_host.errors import UserError
from tama_host.textfile import read_text

_LIMIT_BYTES = 65_536


def board_file(path: Path | None) -> dict[str, bytes]:
    """The board's pins.txt, by its path, as plain lines for what differs. Empty for None."""
    if path is None:
        return {}
    try:
        chosen = pinfile.parse(read_text(path, _LIMIT_BYTES))
    except pinfile.PinError as error:
        raise UserError(f"{path}: {error}") from None
    text = "".join(f"{line}\n" for line in ["# Wires off their standard pins", *lines(chosen)])
    return {pins.OVERRIDES_FILE: text.encode()}


def lines(wiring: Mapping[str, int]) -> list[str]:
    """The shortest pins.txt that gives this map."""
    said = []
    implied = {"light"} if "photoresistor" in wiring else set()
    if "lcd_clk" not in wiring:
        said.append("screen = oled")
        implied |= {name for name in pins.STANDARD if name.startswith("lcd_")} | {"backlight"}
    for name, gpio in wiring.items():
        if gpio != pins.STANDARD.get(name):
            said.append(f"{name} = {'3v3' if gpio == pins.TO_3V3 else gpio}")
    absent = [name for name in pins.STANDARD if name not in wiring and name not in implied]
    return said + [f"{name} = none" for name in absent]

"""Asks a board about the parts that can answer: an OLED and a photoresistor."""

import time

from tama import pins
from tama_host.board.link import Board

OLED_ADDRESSES = (0x3C, 0x3D)

_SETTLE_S = 0.1
_ASKERS = """
machine = built_in("machine")
def oled_answers(bus, sda, scl, address):
    i2c = machine.I2C(bus, sda=machine.Pin(sda), scl=machine.Pin(scl), timeout=10000)
    try:
        i2c.writeto(address, b"\\x80\\xe3")
    except OSError:
        return False
    return True
def percent(gpio):
    return machine.ADC(machine.Pin(gpio)).read_u16() * 100 >> 16
"""


def oled_address(board: Board, sda: int, scl: int) -> int | None:
    """Where one takes a no-op, as the firmware finds it."""
    board.run(_ASKERS)
    for address in OLED_ADDRESSES:
        if board.value(f"oled_answers({pins.i2c_bus(sda)}, {sda}, {scl}, {address})"):
            return address
    return None


def power_sensors(board: Board, gpio: int) -> None:
    """Switch their modules on, and let them settle."""
    board.run(f"{_ASKERS}machine.Pin({gpio}, machine.Pin.OUT, value=1)")
    time.sleep(_SETTLE_S)


def light_percent(board: Board, gpio: int) -> int:
    board.run(_ASKERS)
    return int(board.value(f"percent({gpio})"))

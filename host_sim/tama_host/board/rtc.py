"""A board's clock chip, as `tama clock`, `tama flash` and `tama doctor` see it."""

from datetime import datetime

from tama_drivers import ds3231
from tama_host.board import readable
from tama_host.board.link import Board, finish
from tama_host.errors import UserError
from tama_host.parts.ds3231 import fields
from tama_host.portable import clock_chip
from tama_host.portable.clock_chip import Chip

_NEAR_S = 120
_SET = "`tama clock --set` sets it from this computer"
_TROUBLES = {  # what is seen, and what to do
    ds3231.LOST: (
        "the chip has lost its time, or was never set",
        f"{_SET}; if this comes back, change its coin cell",
    ),
    ds3231.NONSENSE: (
        "the chip holds nonsense",
        f"{_SET}; if this comes back, check that it is a DS3231",
    ),
    ds3231.GONE: (
        "no chip answers on {place}",
        "if one is fitted, check its VCC and GND, and that SDA and SCL have not changed places; "
        "a DS1307 does not answer on 3V3",
    ),
    ds3231.JAMMED: (
        "the bus on {place} is jammed",
        "look for a wire shorted to GND or a module with no VCC; take the modules off one by one",
    ),
}
_FOREIGN = (
    "the chip at 0x68 is not a DS3231, so it is left alone",
    "an MPU6050 and a PCF8523 have that address too; only a DS3231 serves as a clock",
)
_NO_BUS = ("GP4 or GP5 is taken, so no chip is sought", "give it `sda` and `scl` in pins.txt")


def find(board: Board) -> Chip:
    return finish(clock_chip.find(board.remote))


def describe(chip: Chip) -> tuple[str, str]:
    """What it holds, and any advice."""
    if not chip.bus:
        return _NO_BUS
    if chip.foreign:
        return _FOREIGN
    if chip.trouble:
        text, advice = _TROUBLES[chip.trouble]
        return text.format(place="SDA GP{}, SCL GP{}".format(*chip.bus)), advice
    year, month, day, hour, minute, second = chip.now
    time = datetime(year, month, day, hour, minute, second)
    ahead_s = round((time - datetime.now()).total_seconds())
    if abs(ahead_s) < _NEAR_S:
        return str(time), ""
    side = "ahead of" if ahead_s > 0 else "behind"
    return f"{time}, {readable.duration(abs(ahead_s))} {side} this computer", _SET


def set_to(chip: Chip, when: datetime) -> None:
    if chip.trouble and not chip.unset:
        raise UserError("; ".join(describe(chip)))
    try:
        taken = finish(chip.set(fields(when)))
    except ValueError as error:
        raise UserError(f"cannot set {when.date()}: {error}") from None
    if not taken:
        raise UserError("the clock chip did not take the time; check that it is a DS3231")


def set_if_unset(board: Board) -> str:
    """From this computer. Returns what to tell the owner, if anything."""
    chip = find(board)
    if not chip.unset:
        return ""
    try:
        set_to(chip, datetime.now())
    except UserError as error:
        return f"Warning: {error}."
    return f"The clock chip had no time; it is set to {describe(chip)[0]}."

"""A board's clock chip, as `tama clock`, `tama flash` and `tama doctor` see it."""

from datetime import datetime

from tama import pinfile, pins
from tama_drivers import ds3231
from tama_host.board import readable
from tama_host.board.link import Board
from tama_host.ds3231 import fields
from tama_host.errors import UserError
from tama_host.portable import clock_chip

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
        "if one is fitted, check its VCC and GND, and that SDA and SCL have not changed places",
    ),
    ds3231.JAMMED: (
        "the bus on {place} is jammed",
        "look for a wire shorted to GND or a module with no VCC; take the modules off one by one",
    ),
}
_NO_BUS = ("GP4 or GP5 is taken, so no chip is sought", "give it `sda` and `scl` in pins.txt")


class ClockChip:
    """As just read. It has a `time`, or else the driver's `trouble`."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._bus = clock_chip.bus_of(board.read(pins.OVERRIDES_FILE, pinfile.MAX_BYTES + 1))
        self._take(board.run(clock_chip.reading(self._bus)) if self._bus else "gone")

    def _take(self, answer: str) -> None:
        self._answer = answer
        self.trouble, (year, month, day, hour, minute, second) = clock_chip.understand(answer)
        self.time = None if self.trouble else datetime(year, month, day, hour, minute, second)

    @property
    def unset(self) -> bool:
        return self.trouble in clock_chip.UNSET

    def describe(self) -> tuple[str, str]:
        """What it holds, and any advice."""
        if not self._bus:
            return _NO_BUS
        if not self.time:
            text, advice = _TROUBLES[self.trouble]
            return text.format(place="SDA GP{}, SCL GP{}".format(*self._bus)), advice
        ahead_s = round((self.time - datetime.now()).total_seconds())
        if abs(ahead_s) < _NEAR_S:
            return str(self.time), ""
        side = "ahead of" if ahead_s > 0 else "behind"
        return f"{self.time}, {readable.duration(abs(ahead_s))} {side} this computer", _SET

    def set_if_unset(self) -> str:
        """From this computer. Returns what to tell the owner, if anything."""
        if not self.unset:
            return ""
        try:
            self.set(datetime.now())
        except UserError as error:
            return f"Warning: the clock was not set: {error}."
        return f"The clock chip had no time; it is set to {self.time}."

    def set(self, when: datetime) -> None:
        if not (self.time or self.unset):
            raise UserError("; ".join(self.describe()))
        try:
            code = clock_chip.setting(self._answer, fields(when))
        except ValueError as error:
            raise UserError(f"cannot set {when:%Y-%m-%d}: {error}") from None
        self._take(self._board.run(code))
        if not self.time or abs((self.time - when).total_seconds()) > _NEAR_S:
            raise UserError("the clock chip did not take the time; check that it is a DS3231")

"""A DS3231 clock chip on I2C. It needs no MicroPython module, so a computer can use it too.

The chip holds the wall time, of 2000 to 2099. Its alarm registers, which the coin cell keeps too,
serve as memory: 0x07 to 0x0A hold the sum of all the shifts that setting it has made, in seconds,
and 0x0B to 0x0D that sum plus a mark, low byte first. The wall time less the sum is steady.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

const = int  # MicroPython's compiler folds it by this name

# `trouble`, which is 0 while the time is good.
LOST = const(1)  # it was never set, or its coin cell gave out
NONSENSE = const(2)
GONE = const(3)  # nothing answers, or another kind of chip does
JAMMED = const(4)  # something holds a wire of the bus low

_ADDRESS = const(0x68)
_EIO = const(5)
_MINUTE_MS = const(60_000)


def days_in(year: int, month: int) -> int:
    if month == 2:
        return 28 if year % 4 else 29
    return 30 if month in (4, 6, 9, 11) else 31


def seconds(now: "list[int]") -> int:
    """Since 2000 began. From 2034 on, this allocates."""
    year, month, days, hour, minute, second = now
    days += (year - 2000) * 365 + (year - 1997) // 4 - 1
    for earlier in range(1, month):
        days += days_in(year, earlier)
    return ((days * 24 + hour) * 60 + minute) * 60 + second


def decode(data: "bytes | bytearray", now: "list[int]") -> int:
    """Fill in `now` from the first 16 registers, or all 19. Returns 0, LOST, NONSENSE or GONE."""
    # These bits always read 0. An MPU6050 or a PCF8523 has the same address, and must not be set.
    if data[15] & 0x70 or (len(data) > 18 and data[18] & 0x3F):
        return GONE
    if data[15] & 0x80:
        return LOST
    twelve = data[2] & 0x40
    for place in range(6):
        value = data[(6, 5, 4, 2, 1, 0)[place]]
        if place == 1:
            value &= 0x7F  # without the century, as libraries differ on which one sets that bit
        if place == 3 and twelve:
            value &= 0x9F
        now[place] = (value >> 4) * 10 + (value & 15)
        if value & 15 > 9 or now[place] > (99, 12, 31, 23, 59, 59)[place]:
            return NONSENSE
    now[0] += 2000
    if not (now[1] and 0 < now[2] <= days_in(now[0], now[1])) or (twelve and not 0 < now[3] <= 12):
        return NONSENSE
    if twelve:
        now[3] = now[3] % 12 + (12 if data[2] & 0x20 else 0)
    return 0


def steady(data: "bytes | bytearray", now: "list[int]") -> "list[int]":
    """Seconds that wrap at 2**32, and the mark. Only readings with one mark can be compared."""
    shift = int.from_bytes(data[7:11], "little")
    mark = int.from_bytes(data[11:14], "little") - shift
    return [seconds(now) - shift & 0xFFFFFFFF, mark & 0xFFFFFF]


class DS3231:
    """`now` is [year, month, day, hour, minute, second] as last read, unless there is `trouble`.

    `clock` has `ticks_ms` and `ticks_diff`. No method raises. The bus needs a short timeout.
    """

    def __init__(self, i2c: "Any", clock: "Any") -> None:
        self.i2c = i2c
        self._clock = clock
        self.data = bytearray(19)
        self.now = [0] * 6
        self.read()

    def read(self) -> int:
        """Ask the chip, and return `trouble`. This allocates only if there is no answer."""
        try:
            self.i2c.readfrom_mem_into(_ADDRESS, 0, self.data)
            self.trouble = decode(self.data, self.now)
        except OSError as error:
            self.trouble = GONE if error.args[0] == _EIO else JAMMED
        self._read_at: int = self._clock.ticks_ms()
        return self.trouble

    @property
    def minutes(self) -> int:
        """Since midnight, or -1. The chip is asked once a minute, as the minute turns."""
        now, clock = self.now, self._clock
        wait_ms = _MINUTE_MS if self.trouble else _MINUTE_MS - 1000 * now[5]
        if not 0 <= clock.ticks_diff(clock.ticks_ms(), self._read_at) < wait_ms:
            self.read()
        return -1 if self.trouble else now[3] * 60 + now[4]

    def stamp(self) -> "list[int] | None":
        """The `steady` time at this moment, if it is known."""
        return None if self.read() else steady(self.data, self.now)

"""A model of the DS3231 clock chip with its coin cell, which answers I2C bytes.

Its registers are as in the datasheet; alarms never ring. Only `Ds3231.set` and `ComputerClock`
know of our firmware.
"""

import random
from collections.abc import Callable
from datetime import datetime, timedelta

from tama import clockset

ADDRESS = 0x68

_REGISTERS = 0x13
_STATUS, _STOPPED = 0x0F, 0x80
_WRITABLE = b"\x7f\x7f\x7f\x07\x3f\x9f\xff" + b"\xff" * 8 + b"\x08\xff\0\0"  # the bits of each
_TWELVE, _PM, _CENTURY = 0x40, 0x20, 0x80


class Ds3231:
    """One module. It shows `when`, or is as new from the shop: running, but never set.

    `seconds` tells the time that passes, with or without power, from any origin.
    `connected` False is a module pulled out. `jammed` is a wire held low, so that every transfer
    on the bus times out.
    """

    address = ADDRESS

    def __init__(self, seconds: Callable[[], float], when: datetime | None = None) -> None:
        self._seconds = seconds
        self.connected = True
        self.jammed = False
        self.transfers = 0
        self._pointer = 0
        self._pointing = False
        self.lose_time()
        if when:
            self.set(when)

    def lose_time(self) -> None:
        """What a flat coin cell does: it starts again from 2000, and says that it had stopped."""
        alarms = random.Random(self.transfers).randbytes(7)  # undefined at power-up
        self.registers = bytearray(b"\0\0\0\1\1\1\0" + alarms + b"\x1c\x88\0\x19\0")
        self._counted = self._seconds()

    def scramble(self) -> None:
        """Hold a time that does not exist, and claim that it is good."""
        self.registers[:7] = b"\x7a\x6b\x3f\0\x39\x1d\xee"
        self.registers[_STATUS] &= ~_STOPPED

    def set(self, when: datetime) -> None:
        """As `tama clock` does, so that the pet does not age by it."""
        self._count()
        self.write(0, clockset.moved(self.registers, fields(when)))

    def write(self, register: int, data: bytes) -> None:
        """As any program on the bus may."""
        self._count()
        self._pointer, self._pointing = register, False
        for value in data:
            self.receive(value)

    @property
    def time(self) -> datetime | None:
        """What its registers say, unless that is no time at all."""
        self._count()
        return self._held()

    def start(self, address: int, clock_hz: float = 0) -> bool:
        """A start condition and an address, to write or to read. Returns whether it answers."""
        if address != self.address or not self.connected:
            return False
        self.transfers += 1
        self._pointing = True
        self._count()
        return True

    def receive(self, value: int) -> None:
        """One byte written. The first after a start chooses the register."""
        if self._pointing:
            self._pointer, self._pointing = value % _REGISTERS, False
            return
        register = self._advance()
        if register == 0:  # this restarts the second
            self._counted = self._seconds()
        kept = self.registers[register] & ~_WRITABLE[register]
        if register == _STATUS:  # its flags can be cleared, but not set
            kept &= value
        self.registers[register] = kept | value & _WRITABLE[register]

    def send(self) -> int:
        """One byte read."""
        return self.registers[self._advance()]

    def _advance(self) -> int:
        register, self._pointer = self._pointer, (self._pointer + 1) % _REGISTERS
        return register

    def _held(self) -> datetime | None:
        second, minute, hours, _, day, month, year = self.registers[:7]
        try:
            hour = _number(hours & ~_TWELVE & ~_PM if hours & _TWELVE else hours)
            if hours & _TWELVE:
                hour = datetime.strptime(str(hour), "%I").hour + (12 if hours & _PM else 0)
            date = 2000 + _number(year), _number(month & ~_CENTURY), _number(day)
            return datetime(*date, hour, _number(minute), _number(second))
        except ValueError:
            return None

    def _count(self) -> None:
        """Bring the registers up to date. What a real chip makes of nonsense is undefined."""
        passed = int(self._seconds() - self._counted)
        self._counted += passed
        if not passed or not (before := self._held()):
            return
        now, registers = before + timedelta(seconds=passed), self.registers
        hours = _bcd(now.hour)
        if registers[2] & _TWELVE:
            hours = _TWELVE | (_PM if now.hour >= 12 else 0) | _bcd(now.hour % 12 or 12)
        weekday = (registers[3] - 1 + (now.date() - before.date()).days) % 7 + 1
        century = (registers[5] & _CENTURY) ^ (_CENTURY if now.year >= 2100 else 0)
        registers[:3] = _bcd(now.second), _bcd(now.minute), hours
        registers[3:7] = weekday, _bcd(now.day), century | _bcd(now.month), _bcd(now.year % 100)


class ComputerClock(Ds3231):
    """A chip played by a computer. `now` gives its local time, with the UTC offset.

    Its steady time is UTC, so summer time and travel age no pet. Setting it has no effect.
    While the computer's date is one that no such chip can hold, it does not answer.
    """

    def __init__(self, now: Callable[[], datetime] = lambda: datetime.now().astimezone()) -> None:
        self._now = now
        super().__init__(lambda: 0)

    @property
    def has_time(self) -> bool:
        return 2000 <= self._now().year <= 2099

    def start(self, address: int, clock_hz: float = 0) -> bool:
        return self.has_time and super().start(address, clock_hz)

    def _count(self) -> None:
        now = self._now()
        offset = now.utcoffset() or timedelta()
        self.registers[:16] = clockset.encode(fields(now), int(offset.total_seconds()), 0)


def fields(when: datetime) -> list[int]:
    """A time as the firmware takes it."""
    return list(when.timetuple()[:6])


def _bcd(number: int) -> int:
    return int(str(number), 16)


def _number(bcd: int) -> int:
    return int(f"{bcd:x}")

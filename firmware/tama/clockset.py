"""Sets the clock chip without moving its steady time, so that the pet never ages by it.

Settings, the `tama` command and the browser all come here. `when` is always
[year, month, day, hour, minute, second], by the wall.
"""

from tama import const
from tama_drivers import ds3231
from tama_drivers.ds3231 import days_in

__all__ = ["days_in", "encode", "moved", "write"]

_ADDRESS = const(0x68)


def encode(when: "list[int]", shift: int, mark: int) -> bytes:
    """The first 16 registers. A computer that plays the chip shifts it by its UTC offset."""
    year, month, day, hour, minute, second = when
    weekday = (ds3231.seconds(when) // 86_400 + 5) % 7 + 1  # Monday is 1
    fields = (second, minute, hour, weekday, day, month, year % 100)
    data = (
        bytes([value // 10 << 4 | value % 10 for value in fields])
        + (shift & 0xFFFFFFFF).to_bytes(4, "little")
        + (shift + mark & 0xFFFFFF).to_bytes(3, "little")
        # Run on the coin cell, with no alarms. The last byte says that the time is good.
        + b"\x1c\0"
    )
    now = [0] * 6
    if ds3231.decode(data, now) or now != list(when):
        raise ValueError("the clock chip takes real dates from 2000 to 2099")
    return data


def moved(data: "bytes | bytearray", when: "list[int]") -> bytes:
    """What to write, in one burst from register 0, to a chip whose first 16 now hold `data`."""
    now, wall = [0] * 6, ds3231.seconds(when)
    if ds3231.decode(data, now):  # a new mark, as no earlier stamp can be compared with it
        return encode(when, 0, wall | 1)
    steady, mark = ds3231.steady(data, now)
    return encode(when, wall - steady, mark)


def write(rtc: ds3231.DS3231, when: "list[int]") -> bool:
    """True if the chip took it. A screen then calls `world.save_soon`, to have the save stamped."""
    if rtc.read() >= ds3231.GONE:
        return False
    try:
        rtc.i2c.writeto_mem(_ADDRESS, 0, moved(rtc.data, when))
    except OSError:
        return False
    return not rtc.read()

"""Code for a board's raw REPL that reads and sets its clock chip, whatever is installed there.

`bus` is the GPIOs of SDA and SCL. `answer` is what the code from `reading` printed.
"""

from tama import clockset, pinfile, pins
from tama_drivers import ds3231

UNSET = (ds3231.LOST, ds3231.NONSENSE)

_OPEN = """
machine = built_in("machine")
i2c = machine.I2C(%d, sda=machine.Pin(%d), scl=machine.Pin(%d), timeout=6000)
"""
# A read that fails also frees a chip that was cut off in the middle of a byte, so there are two.
_READ = """
for _ in range(2):
    try:
        answer = i2c.readfrom_mem(0x68, 0, 16).hex()
        break
    except OSError as error:
        answer = "gone" if error.errno == 5 else "jammed"
print(answer)
"""
_WRITE = "i2c.writeto_mem(0x68, 0, %s)"
_SILENCES = {"gone": ds3231.GONE, "jammed": ds3231.JAMMED}


def bus_of(pins_file: "bytes | None") -> "tuple[int, int] | None":
    """Where the firmware looks for the chip, given the board's pins.txt."""
    try:
        return pins.i2c_pins(pinfile.decode(pins_file or b""))
    except pinfile.PinError:
        return pins.i2c_pins(pins.STANDARD)


def reading(bus: "tuple[int, int]") -> str:
    return _OPEN % (pins.i2c_bus(bus[0]), bus[0], bus[1]) + _READ


def understand(answer: str) -> "tuple[int, list[int]]":
    """The driver's `trouble` and `now`."""
    now = [0] * 6
    return _SILENCES.get(answer) or ds3231.decode(bytes.fromhex(answer), now), now


def setting(answer: str, when: "list[int]") -> str:
    """Run it straight after `reading`; it prints a new answer. A bad `when` is a ValueError."""
    data = clockset.moved(bytes.fromhex(answer), when)
    return _WRITE % repr(data) + _READ

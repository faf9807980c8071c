"""Reads and sets a board's clock chip, whatever is installed on the board."""

from tama import clockset, pinfile, pins
from tama_drivers import ds3231
from tama_host.portable.remote import Remote

_OPEN = """
machine = built_in("machine")
i2c = machine.I2C(%d, sda=machine.Pin(%d), scl=machine.Pin(%d), timeout=10000)
"""
_WRITE = "i2c.writeto_mem(0x68, 0, %s)"
# A read that fails also frees a chip that was cut off in the middle of a byte, so there are two.
_READ = """
for _ in range(2):
    try:
        answer = i2c.readfrom_mem(0x68, 0, 19).hex()
        break
    except OSError as error:
        answer = "gone" if error.args[0] == 5 else "jammed"
print(answer)
"""
_SILENCES = {"gone": ds3231.GONE, "jammed": ds3231.JAMMED}


class Chip:
    """`trouble` and `now` are as the driver's. `bus` is SDA and SCL, unless they are taken."""

    def __init__(self, board: Remote, bus: tuple[int, int] | None) -> None:
        self._board = board
        self._data = b""
        self.bus = bus
        self.trouble = ds3231.GONE
        self.now = [0] * 6

    @property
    def unset(self) -> bool:
        return self.trouble in (ds3231.LOST, ds3231.NONSENSE)

    @property
    def foreign(self) -> bool:
        """Whether another kind of chip answers at the DS3231's address."""
        return self.trouble == ds3231.GONE and bool(self._data)

    async def read(self, first: str = "") -> None:
        answer = await self._board.run(first + _READ)
        if answer in _SILENCES:
            self._data, self.trouble = b"", _SILENCES[answer]
        else:
            self._data = bytes.fromhex(answer)
            self.trouble = ds3231.decode(self._data, self.now)

    async def set(self, when: list[int]) -> bool:
        """As `tama.clockset.write`. The chip must have been read just now."""
        if self.trouble >= ds3231.GONE:
            return False
        await self.read(_WRITE % repr(clockset.moved(self._data, when)))
        return not self.trouble and 0 <= ds3231.seconds(self.now) - ds3231.seconds(when) < 60


async def find(board: Remote) -> Chip:
    """Read it, on the pins where the firmware looks for it."""
    try:
        wiring = pinfile.decode(await board.read(pins.OVERRIDES_FILE, pinfile.MAX_BYTES + 1) or b"")
    except pinfile.PinError:
        wiring = pins.STANDARD
    chip = Chip(board, pins.i2c_pins(wiring))
    if chip.bus:
        sda, scl = chip.bus
        await chip.read(_OPEN % (pins.i2c_bus(sda), sda, scl))
    return chip

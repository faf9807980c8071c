"""What rp2040py leaves out of the CLOCKS block: the peripheral clock, and the sleep registers."""

from collections.abc import Callable

from rp2040py.peripherals.clocks import CLK_PERI_CTRL, CLK_SYS_CTRL
from rp2040py.rp2040 import RP2040

CLOCK_HZ = 125_000_000  # the core's, which rp2040py cannot change
_USB_HZ, _CRYSTAL_HZ = 48_000_000, 12_000_000
_PERIPHERAL_HZ = {0: CLOCK_HZ, 1: CLOCK_HZ, 2: _USB_HZ, 4: _CRYSTAL_HZ}  # by AUXSRC
_SLEEP_EN0 = 0xA8
_ALL, _PLL_USB = 0xFFFFFFFF, 1 << 15


class Clocks:
    """Calls `on_change` when `gated` or `owed_nanos` has changed.

    Around a light sleep the core runs from the crystal, ten times slower than it is emulated.
    The difference is owed, and the processor must stand still for that long.
    """

    def __init__(self, mcu: RP2040, on_change: Callable[[], None]) -> None:
        self.gated = False  # the next WFI is a light sleep
        self.owed_nanos = 0.0
        self._mcu = mcu
        self._on_change = on_change
        self._sleep_enable = _ALL
        self._slow_since: int | None = None  # in cycles
        self._slept = False  # since the core went over to the crystal
        block = mcu.clocks
        self._read, self._write = block.read_uint32, block.write_uint32
        block.read_uint32 = self._register  # type: ignore[method-assign]
        block.write_uint32 = self._set_register  # type: ignore[method-assign]

    def _register(self, offset: int) -> int:
        return self._sleep_enable if offset == _SLEEP_EN0 else self._read(offset)

    def _set_register(self, offset: int, value: int) -> None:
        self._write(offset, value)
        if offset == CLK_PERI_CTRL:
            self._mcu.clk_peri = _PERIPHERAL_HZ[value >> 5 & 7]
        elif offset == CLK_SYS_CTRL and not value & 1:
            self._slow_since = self._slow_since or self._mcu.core.cycles
        elif offset == CLK_SYS_CTRL:
            if self._slept:
                self._charge()
            self._slow_since, self._slept = None, False
        elif offset == _SLEEP_EN0:
            self._sleep_enable = value & _ALL
            self.gated = not self._sleep_enable & ~_PLL_USB
            self._slept = True
            self._charge()

    def _charge(self) -> None:
        if self._slow_since:
            cycles, self._slow_since = (
                self._mcu.core.cycles - self._slow_since,
                self._mcu.core.cycles,
            )
            self.owed_nanos += cycles * (1e9 / _CRYSTAL_HZ - 1e9 / CLOCK_HZ)
        self._on_change()

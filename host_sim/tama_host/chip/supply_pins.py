"""Where the emulated chip meets its supply: VBUS, VSYS and the flash."""

from rp2040py.rp2040 import RP2040

from tama_host.chip.inputs import InputPin
from tama_host.parts.supply import VBUS_GPIO, Supply

_VSYS_CHANNEL = 3
_FLASH_WRITES = (0x02, 0x20, 0xD8)  # program a page, erase a sector, erase a block


class SupplyPins:
    def __init__(self, mcu: RP2040, supply: Supply) -> None:
        self._mcu = mcu
        self._supply = supply
        self._vbus = InputPin(mcu, VBUS_GPIO)
        self._apply_command = mcu.ssi._apply_command
        mcu.ssi._apply_command = self._flash_command  # type: ignore[method-assign]
        self.follow()

    def follow(self) -> None:
        self._vbus.drive(self._supply.usb)
        self._mcu.adc.channel_values[_VSYS_CHANNEL] = round(4095 * self._supply.vsys_percent / 100)

    def _flash_command(self) -> None:
        command = self._mcu.ssi._tx_buffer
        if command and command[0] in _FLASH_WRITES:
            self._supply.check_write()
        self._apply_command()

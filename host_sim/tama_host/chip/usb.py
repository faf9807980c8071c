"""The computer's end of the emulated chip's USB serial port."""

from collections.abc import Callable

from rp2040py.peripherals.usb import (
    EP0_IN_BUFFER_CONTROL,
    SIE_RESUME,
    SIE_STATUS,
    SIE_SUSPENDED,
    SOF_RD,
    USB_BUF_CTRL_AVAILABLE,
)
from rp2040py.rp2040 import RP2040
from rp2040py.usb.cdc import USBCDC

# MicroPython's CDC data endpoints are 0x02 and 0x82 (shared/tinyusb/mp_usbd.h).
_DATA_ENDPOINT = 2
_DATA_IN_CONTROL = EP0_IN_BUFFER_CONTROL + 8 * _DATA_ENDPOINT
_FRAME_NANOS = 1_000_000
_FRAMES = 2048


class UsbHost:
    """Enumerates the chip and holds its port open.

    To a chip that has been enumerated, a pulled cable is a suspended bus, and its return a resume.
    """

    def __init__(
        self, mcu: RP2040, on_data: Callable[[bytes], None], reading: bool, cable: bool = True
    ) -> None:
        self._usb = usb = mcu.usb_ctrl
        self._clock = mcu.clock
        self._reading = reading
        self._awake = self._met = cable
        self._enabled = False
        self._frame = 0
        self._outgoing = bytearray()
        self._room = 0  # the size of the read that the chip has pending
        self._uncollected: int | None = None  # the control word of a packet that it has ready
        USBCDC(usb).on_serial_data = lambda data: on_data(bytes(data))
        usb.on_usb_enabled = self._on_enabled
        self._control_read = usb.on_endpoint_read
        usb.on_endpoint_read = self._chip_reads
        self._start_transfer = usb.dpram_updated
        usb.dpram_updated = self._buffer_offered  # type: ignore[method-assign]
        self._read_register = usb.read_uint32
        usb.read_uint32 = self._register  # type: ignore[method-assign]
        self._write_register = usb.write_uint32
        usb.write_uint32 = self._set_register  # type: ignore[method-assign]

    def send(self, data: bytes) -> None:
        self._outgoing += data
        # Answering a read with an empty packet, as rp2040py does, would keep the core busy.
        if self._room and self._outgoing:
            packet = self._outgoing[: self._room]
            del self._outgoing[: self._room]
            self._room = 0
            self._usb.endpoint_read_done(_DATA_ENDPOINT, packet)

    def set_reading(self, reading: bool) -> None:
        self._reading = reading
        self._collect()

    def set_awake(self, awake: bool) -> None:
        """Suspend the bus, or resume it. The chip hears of that at once, not after 3 ms."""
        if awake and not self._met:
            self._awake = self._met = True
            if self._enabled:
                self._usb.reset_device()
        elif awake != self._awake:
            self._register(SOF_RD)
            self._awake = awake
            self._usb._sie_status |= SIE_RESUME if awake else SIE_SUSPENDED
            self._usb._sie_status_updated()
            self._collect()

    def _on_enabled(self) -> None:
        self._enabled = True
        if self._met:
            self._usb.reset_device()

    def _collect(self) -> None:
        if self._reading and self._awake and self._uncollected is not None:
            value, self._uncollected = self._uncollected, None
            self._start_transfer(_DATA_IN_CONTROL, value)

    def _register(self, offset: int) -> int:
        """rp2040py counts frames only as a host."""
        if offset != SOF_RD:
            return self._read_register(offset)
        if self._awake:
            self._frame = int(self._clock.nanos // _FRAME_NANOS) % _FRAMES
        return self._frame

    def _set_register(self, offset: int, value: int) -> None:
        """rp2040py never lets the firmware acknowledge a suspension."""
        if offset == SIE_STATUS:
            self._usb._sie_status &= ~(self._usb.raw_write_value & SIE_SUSPENDED)
        self._write_register(offset, value)

    def _chip_reads(self, endpoint: int, size: int) -> None:
        if endpoint == _DATA_ENDPOINT:
            self._room = size
            self.send(b"")
        elif self._control_read:
            self._control_read(endpoint, size)

    def _buffer_offered(self, offset: int, value: int) -> None:
        collecting = self._reading and self._awake
        if offset == _DATA_IN_CONTROL and value & USB_BUF_CTRL_AVAILABLE and not collecting:
            self._uncollected = value
        else:
            self._start_transfer(offset, value)

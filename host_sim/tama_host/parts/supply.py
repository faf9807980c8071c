"""What feeds the board, and the sensor modules: USB, cells behind a diode, and a switch.

It raises `PowerViolation` on what a real board would suffer from.
"""

from collections.abc import Callable

USB_VOLTS = 5.0
DIODE_VOLTS = 0.3  # lost in a Schottky diode: the Pico's own for USB, the owner's for the cells
LEAST_VSYS, MOST_VSYS = 1.8, 5.5
WRITING_VSYS = 1.9  # an estimate: tired cells sag while the flash is written
SETTLE_MS = 10  # an estimate of how long a module's output is wrong once it has power
VBUS_GPIO, VSYS_GPIO = 24, 29
_ATTACH_MS = 100  # a computer waits this long before it speaks to a new device (USB 2.0, 7.1.7.3)


class PowerViolation(BaseException):
    """Not an Exception, or the firmware's crash handler would hide it."""


class Supply:
    """USB and no cells, at first. It also keeps the account of light sleep.

    A Pico W cannot see VBUS, so `usb_known` is False there, and it may sleep on the cable.
    """

    def __init__(self, now_ms: Callable[[], float]) -> None:
        self.usb = self.usb_known = True
        self.cells: float | None = None  # volts, of all of them together
        self.light_sleeps = 0
        self._now_ms = now_ms
        self._slept_ms = self._plugged_at = 0.0
        self._asleep_since: float | None = None

    def connect(self, usb: bool, cells: float | None) -> None:
        if cells is not None and not 0 <= cells <= MOST_VSYS + DIODE_VOLTS:
            raise ValueError(f"cells of {cells} V: VSYS takes 0 to {MOST_VSYS} V")
        if usb and not self.usb:
            self._plugged_at = self._now_ms()
        self.usb, self.cells = usb, cells

    @property
    def vsys(self) -> float:
        return max(0.0, max(USB_VOLTS * self.usb, self.cells or 0) - DIODE_VOLTS)

    @property
    def vsys_percent(self) -> float:
        """A third of VSYS, as a share of the converter's 3.3 V."""
        return 100 * self.vsys / 3 / 3.3

    @property
    def enough(self) -> bool:
        return round(self.vsys, 3) >= LEAST_VSYS

    @property
    def asleep(self) -> bool:
        return self._asleep_since is not None

    @property
    def light_sleep_ms(self) -> float:
        since = self._asleep_since
        return self._slept_ms + (0 if since is None else self._now_ms() - since)

    def fall_asleep(self, sounding: bool) -> None:
        if self.usb and self.usb_known:
            raise PowerViolation("light sleep with VBUS present stops USB's clock")
        if sounding:
            raise PowerViolation("light sleep stops the buzzer in the middle of a note")
        self.light_sleeps += 1
        self._asleep_since = self._now_ms()

    def wake(self) -> None:
        late_ms = self._now_ms() - self._plugged_at
        deaf = self.asleep and self.usb and self.usb_known and late_ms > _ATTACH_MS
        self.end_sleep()
        if deaf:
            raise PowerViolation(f"light sleep went on for {late_ms:.0f} ms after VBUS came")

    def end_sleep(self) -> None:
        self._slept_ms, self._asleep_since = self.light_sleep_ms, None

    def check_write(self) -> None:
        if round(self.vsys, 3) < WRITING_VSYS:
            raise PowerViolation(f"a flash write with VSYS at {self.vsys:.2f} V could brown out")

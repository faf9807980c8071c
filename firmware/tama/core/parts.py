"""What a screen may know of the hardware."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.boards import Board
    from tama.boards.batteries import Batteries


class Parts:
    """Wires go by their names in `tama.pins`."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._sensors = {"light": board.light, "sound": board.sound}
        self.rtc = board.rtc  # the clock chip, if there is one
        self.oled = board.oled
        self.cable = board.cable
        self.photoresistor = board.photoresistor
        self.wireless = board.wireless  # a W: it has the setting "batteries", and no LED to blink

    def batteries(self) -> "Batteries | None":
        """None on USB."""
        batteries = self._board.batteries
        return None if not batteries or batteries.usb() else batteries

    def has(self, wire: str) -> bool:
        """Whether that part is fitted. A photoresistor is the "light"."""
        return wire in self._board.wiring or (wire == "light" and bool(self.photoresistor))

    def gpio(self, wire: str) -> int:
        wiring = self._board.wiring
        return wiring["photoresistor" if wire == "light" and self.photoresistor else wire]

    def is_down(self, button: str) -> bool:
        return self._board.is_down(button)

    def level(self, sensor: str) -> int:
        """The sensor's output at this instant."""
        return self._sensors[sensor].pin.value()

    def at_rest(self, sensor: str) -> bool:
        return self.level(sensor) == self._sensors[sensor].rest

    def edges(self, sensor: str) -> int:
        """A count that moves on when the sensor's output has changed, and wraps at 0x10000."""
        return self._sensors[sensor].edges

    def led(self, on: bool) -> None:
        self._board.led(on)

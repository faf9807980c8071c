"""Life on batteries: their charge, when to sleep, and all that slows down while it is left alone.

It is loaded when USB's power is first missing.
"""

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.boards import Board
    from tama.core.display import Display
    from tama.core.inputs import Inputs
    from tama.core.sampling import Sampler
    from tama.stage import Stage
    from tama.world import World

# After a press.
_CALM_MS = const(10_000)
_DARK_MS = const(30_000)
_DARK_LOCKED_MS = const(3000)

_REFRESH_MS = const(1000)
_REFRESH_CALM_MS = const(7000)
_REFRESH_DARK_MS = const(60_000)
_SAMPLE_MS = const(40)  # of a photoresistor
_SAMPLE_CALM_MS = const(500)

_READING_MS = const(15_000)  # it joins the first step after this
_CONFIRM_MS = const(1000)
_SAG_MV = const(30)
_LOW = const(15)  # percent
_RISE = const(10)  # percent; less is a battery that has rested or warmed up
_EMPTY_MV = const(1125)  # of one battery
_FEWEST = const(2)  # batteries
# One battery at 0, 25, 50, 75 and 100 %, under a light load.
_CURVES = {
    "alkaline": (_EMPTY_MV, 1220, 1290, 1380, 1550),
    "nimh": (_EMPTY_MV, 1220, 1255, 1285, 1370),
}


def charge(millivolts: int, settings: "dict[str, Any]") -> int:
    """An estimate in percent, from the voltage of all the batteries together."""
    curve, each = _CURVES[settings["cell_kind"]], millivolts // settings["cells"]
    for quarter in range(4):
        low, high = curve[quarter], curve[quarter + 1]
        if each < high:
            return int(max(0, 25 * quarter + 25 * (each - low) // (high - low)))
    return 100


class Power:
    """Keeps `world.charge`, `world.cells_low` and `world.calm` true."""

    def __init__(
        self, board: "Board", world: "World", display: "Display", inputs: "Inputs", stage: "Stage"
    ) -> None:
        self._board = board
        self._batteries = board.open_batteries()
        self._world = world
        self._display = display
        self._room = inputs.room
        self._stage = stage
        self._sampler: Sampler | None = None
        if "sensor_power" in board.wiring:
            from tama.core import sampling

            self._sampler = sampling.Sampler(board, inputs)
        self._idle_ms = -1  # since the last press; -1 in the step that had it
        self._lit = True
        self._due_ms = 0  # until the next reading; 0 on USB
        self._before = 0  # the last reading
        self._chosen = 0  # the voltage of full batteries, by the settings at that time
        self._limit = 0  # the game stops below this voltage

    def press(self) -> None:
        self._idle_ms = -1
        self._world.calm = self._world.calm and self._world.settings["locked"]
        self._light(True)

    def tend(self, elapsed_ms: int) -> int:
        """Call it after each step. Returns the time until it must be called again.

        Once the batteries are empty, it ends the game with an OSError.
        """
        usb = self._batteries.usb()
        if usb and not (self._due_ms or self._sampler or self._batteries.stopped_at):
            return _CALM_MS  # the last step was on USB too, so nothing has changed
        return self._follow(elapsed_ms, usb)

    def _follow(self, elapsed_ms: int, usb: bool) -> int:
        board, world, batteries = self._board, self._world, self._batteries
        locked = world.settings["locked"]
        # Claps, and hands that are busy with wires, are no presses.
        in_use = usb or world.claps is not None or self._stage.name == "wiring"
        idle_ms = 0 if in_use or self._idle_ms < 0 else min(self._idle_ms + elapsed_ms, _DARK_MS)
        self._idle_ms = idle_ms
        world.calm = calm = not usb and (locked or idle_ms >= _CALM_MS)
        dark_ms = _DARK_LOCKED_MS if locked else _DARK_MS
        self._light(idle_ms < dark_ms)
        self._display.refresh_ms = (
            _REFRESH_DARK_MS if not self._lit else _REFRESH_CALM_MS if calm else _REFRESH_MS
        )
        attentive = not calm or self._room.deciding()
        if board.photoresistor:
            board.photoresistor.pace(_SAMPLE_MS if attentive else _SAMPLE_CALM_MS)
        # PWM stops in light sleep, and so does the cable to a friend.
        busy = board.buzzer.busy or batteries.busy or self._stage.name == "friends"
        batteries.may_sleep = not (usb or batteries.faulty or busy)

        due_ms = _READING_MS if calm else _CALM_MS - idle_ms
        if board.oled and self._lit:
            due_ms = min(due_ms, dark_ms - idle_ms)
        if self._sampler:
            due_ms = min(due_ms, self._sampler.tend(attentive))
        self._due_ms -= elapsed_ms
        if usb:
            world.charge, world.cells_low = -1, False
            self._due_ms = self._before = self._limit = 0
        elif self._due_ms <= 0 or not calm:  # the settings may have changed
            self._read()
        if batteries.stopped_at:
            world.announce("cells_empty", None)
            raise OSError("the batteries are empty")
        return min(due_ms, self._due_ms) if 0 < self._due_ms <= _CONFIRM_MS else due_ms

    def _read(self) -> None:
        """A fall counts only if it is still there a second later: batteries sag under a load."""
        world, settings = self._world, self._world.settings
        chosen = settings["cells"] * _CURVES[settings["cell_kind"]][4]
        if chosen != self._chosen:
            self._chosen, self._limit, world.charge = chosen, 0, -1
        elif self._due_ms > 0:
            return
        before, now = self._before, self._batteries.millivolts()
        self._before, best = now, max(before, now)
        limit = self._limit or _FEWEST * _EMPTY_MV
        self._due_ms = _CONFIRM_MS if now < before - _SAG_MV or 0 < now < limit else _READING_MS
        if not now:
            return
        if before and best < limit:
            self._batteries.stopped_at = best
        found = charge(best, settings)
        if found:  # only now is the number of batteries believed, so a wrong one stops nothing
            self._limit = settings["cells"] * _EMPTY_MV
        if world.charge < 0 or not world.charge <= found < world.charge + _RISE:
            world.charge = found
            was_low, world.cells_low = world.cells_low, found <= _LOW
            if world.cells_low and not was_low:
                world.announce("cells_low", {"charge": found})

    def _light(self, on: bool) -> None:
        """An OLED's pixels draw more than all the rest, and a dark one needs no frames."""
        oled = self._board.oled
        if oled and on != self._lit:
            self._lit = on
            oled.power(on)
            self._display.show = oled.show if on else _nothing
            oled.show()

    def may_write(self) -> bool:
        """If the batteries could not carry a write, the game stops without it."""
        batteries = self._batteries
        if batteries.may_write():
            return True
        batteries.stopped_at = batteries.stopped_at or batteries.millivolts()
        return False

    def close(self) -> None:
        self._light(True)
        self._batteries.power(True)
        self._batteries.may_sleep = False
        if self._board.photoresistor:
            self._board.photoresistor.pace(_SAMPLE_MS)


def _nothing() -> None:
    pass

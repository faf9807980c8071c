"""Switches the sensor modules on for short samples, and keeps them on while something happens."""

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.boards import Board
    from tama.core.inputs import Inputs

_OFF = const(0)
_SETTLING = const(1)
_LISTENING = const(2)
_ON = const(3)

_OFF_MS = const(1940)  # so there is a sample every two seconds
_SETTLE_MS = const(30)
_LISTEN_MS = const(30)  # three pulses of the lowest tone, or of a lamp's flicker
_LINGER_MS = const(10_000)  # after a noise, or a change of light


class Sampler:
    """Between samples, the room stays as it was last seen."""

    def __init__(self, board: "Board", inputs: "Inputs") -> None:
        self._board = board
        self._batteries = board.open_batteries()
        self._inputs = inputs
        self._state = _ON
        self._began = board.clock.ticks_ms()
        self._lasts_ms = 0
        self._lit = False
        self._edges = -1  # the light's count as the sample began

    def tend(self, attentive: bool) -> int:
        """Returns the time until it must be called again. They stay on while `attentive`."""
        board, state = self._board, self._state
        light, room = board.light, self._inputs.room
        if state == _ON and (board.sound.active or light.active != self._lit):
            self._lit = light.active
            return self._begin(_ON, _LINGER_MS)
        # By ticks, as a frame or a save may have come between the step's start and the switch.
        gone_ms = board.clock.ticks_diff(board.clock.ticks_ms(), self._began)
        if 0 <= gone_ms < self._lasts_ms and not (attentive and state == _OFF):
            return self._lasts_ms - gone_ms
        if state == _OFF:
            self._batteries.power(True)
            return self._begin(_SETTLING, _SETTLE_MS)
        if state == _SETTLING:
            room.power(True)
            self._edges = light.edges
            return self._begin(_LISTENING, _LISTEN_MS)
        if state == _LISTENING:
            self._inputs.listen_anew()
            return self._begin(_ON, 0)
        # Neither a steady light nor a flickering one: it is dark, once the gap is too long.
        fading = light.active and not light.held and light.edges == self._edges
        if attentive or fading or room.has_news():
            self._begin(_ON, 0)
            return _LINGER_MS
        room.power(False)
        self._batteries.power(False)
        return self._begin(_OFF, _OFF_MS)

    def _begin(self, state: int, lasts_ms: int) -> int:
        self._state, self._lasts_ms = state, lasts_ms
        self._began = self._board.clock.ticks_ms()
        return lasts_ms

"""A passive buzzer that plays tunes without blocking."""

from time import ticks_add, ticks_diff, ticks_ms

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM

_HALF = const(32768)
_NARROW = const(2048)  # a 32nd of the period, which leaves a tenth of the tone's amplitude
_RING_MS = const(80)  # the disc and the room go on sounding for a moment


class Buzzer:
    """A tune is a flat tuple of pitch in Hz (0 is a rest) and length in ms, note after note."""

    def __init__(self, pwm: "PWM") -> None:
        self.busy = False  # sounding, or only just stopped
        self.quiet = False
        self._pwm = pwm
        self._tune: tuple[int, ...] = ()
        self._index = 0
        self._next_at = 0
        pwm.duty_u16(0)

    def play(self, tune: "tuple[int, ...]") -> None:
        """Start a tune in place of any other. It sounds from the next `poll`."""
        self._tune = tune
        self._index = 0
        self._next_at = ticks_ms()
        self.busy = True

    def stop(self) -> None:
        """Cut the tune short, at the next `poll`."""
        if self.busy and self._index <= len(self._tune):
            self.play(())

    def poll(self) -> int:
        """Move through the tune. While `busy`, returns the time until it must be called again."""
        now = ticks_ms()
        tune, was = self._tune, self._index
        while self.busy and ticks_diff(self._next_at, now) <= 0:
            index = self._index
            self._index += 2
            if index < len(tune):
                self._next_at = ticks_add(self._next_at, tune[index + 1])
            elif index == len(tune):
                self._next_at = ticks_add(now, _RING_MS)
            else:
                self.busy = False
        if self._index != was:
            hz = tune[self._index - 2] if self._index <= len(tune) else 0
            if hz:
                self._pwm.freq(hz)
            self._pwm.duty_u16((_NARROW if self.quiet else _HALF) if hz else 0)
        return ticks_diff(self._next_at, now)

    def close(self) -> None:
        self.busy = False
        self._pwm.duty_u16(0)

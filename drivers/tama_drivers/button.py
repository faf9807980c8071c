"""A push button: debounced by interrupt, with tap, hold and repeat."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from asyncio import ThreadSafeFlag

NOTHING = const(0)
PRESS = const(1)  # on the first edge
REPEAT = const(2)  # again and again while it is down
HOLD = const(3)  # once, after `hold_ms`
TAP = const(4)  # let go before that
RELEASE = const(5)  # let go after it

STUCK_MS = const(30_000)  # repeats stop here, so that a jammed button leaves the device idle

_SETTLE_MS = const(20)
_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(110)
_QUEUE = const(8)  # waiting presses whose times are kept
_NEVER = const(0x1FFFFFFF)


class Button:
    """Call `poll` until it gives NOTHING, whenever `wake` is set or `due_ms` has passed.

    A button that is already down at the start reports nothing until it is pressed anew.
    `rest` is the pin's level while it is up: 1 for a button to ground.
    """

    def __init__(self, pin: Pin, wake: "ThreadSafeFlag", hold_ms: int = 700, rest: int = 1) -> None:
        self.rest = rest
        self.pin = pin
        self.hold_ms = hold_ms
        self.down = False  # between PRESS and TAP or RELEASE
        self._wake = wake
        self._held = False
        self._down_at = self._repeat_at = 0
        self.reported = 0  # behind `presses` while one waits for `poll`
        # Only the interrupt handler writes these four.
        self.presses = 0
        self._up = pin.value() == self.rest
        self._pressed_at = [0] * _QUEUE
        self._edge_at = ticks_add(ticks_ms(), -_SETTLE_MS)
        pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        # Any edge after a quiet spell at rest is a press, whatever the pin reads now:
        # a press that came and went during a flash write arrives as one late interrupt.
        now = ticks_ms()
        if self._up and not 0 <= ticks_diff(now, self._edge_at) < _SETTLE_MS:
            self._pressed_at[self.presses % _QUEUE] = now
            self.presses = self.presses + 1 & 0xFF
        self._edge_at = now
        self._up = pin.value() == self.rest
        self._wake.set()

    def settling(self, now: int) -> bool:
        """Whether the contact may still be bouncing."""
        return -_SETTLE_MS < ticks_diff(now, self._edge_at) < _SETTLE_MS

    def busy(self) -> bool:
        """Whether there is any point in calling `poll`."""
        return self.down or self.presses != self.reported

    def waits_since(self) -> int:
        """The ticks of the oldest press that `poll` has not yet given."""
        return self._pressed_at[self.reported % _QUEUE]

    def poll(self, now: int) -> int:
        """The next thing that the button has done."""
        pressed_again = self.presses != self.reported
        if not self.down:
            if not pressed_again:
                return NOTHING
            self._down_at = self.waits_since()  # a hold counts from the edge, however late this is
            self.reported = self.reported + 1 & 0xFF
            self.down = True
            self._held = False
            self._repeat_at = _FIRST_REPEAT_MS
            return PRESS
        if pressed_again or (self._up and not self.settling(now)):
            self.down = False
            return RELEASE if self._held else TAP
        if self._up:
            return NOTHING
        down_ms = ticks_diff(now, self._down_at)
        if not self._held and down_ms >= self.hold_ms:
            self._held = True
            return HOLD
        if self._repeat_at <= down_ms and self._repeat_at < STUCK_MS:
            self._repeat_at = down_ms + _REPEAT_MS
            return REPEAT
        return NOTHING

    def due_ms(self, now: int) -> int:
        """Time until `poll` may have news without another edge."""
        if not self.down:
            return 0 if self.busy() else _NEVER
        if self._up:
            return _SETTLE_MS - ticks_diff(now, self._edge_at) if self.settling(now) else 0
        if self._repeat_at >= STUCK_MS:
            return _NEVER
        next_ms = self._repeat_at if self._held else min(self._repeat_at, self.hold_ms)
        return next_ms - ticks_diff(now, self._down_at)

    def forget(self) -> None:
        """Report nothing more of the press in progress."""
        self.down = False

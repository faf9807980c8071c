"""A simulator that keeps a story's clock, which counts game time and never restarts."""

import math
from collections import deque
from collections.abc import Callable
from fractions import Fraction

from tama_host.device import AFTER_PRESS_MS, BOOT_LIMIT_MS, TAP_MS, Event, parse_event
from tama_host.sim import Simulator

# The rules raise these, perhaps inside a leap: the pet's age says when, and their arrival does not.
_DATED_BY_AGE = ("level", "slept", "woke", "grew", "died", "found", "birthday", "sprout")
# After these the pet's age stands in a new relation to the story's clock.
_REDATING = ("boot", "reset", "returned", "sitter")
# A story acts late in each of the firmware's milliseconds, when that one's lines have all come.
_PHASE_MS = 0.9


class TimedSimulator(Simulator):
    """Adds each event to `dated`, with its game time since the story began.

    Whatever else the firmware prints is there too, as a `print` event with its `text`.
    """

    def __init__(self, language: str | None = None, seed: int = 0) -> None:
        super().__init__(language=language, seed=seed)
        self.dated: deque[tuple[int, Event]] = deque()
        self.on_press: Callable[[int], None] = lambda real_ms: None  # told how long it will take
        self._speed = 0  # the clock starts with the pet's
        self._game_us = self._read_at_us = 0
        self._born_ms = 0
        self._overshoot_ms = Fraction(0)

    @property
    def game_ms(self) -> int:
        return (self._game_us + (self.clock.now_us - self._read_at_us) * self._speed) // 1000

    def press(self, button: str, real_ms: float = TAP_MS) -> None:
        self.on_press(round(real_ms) + AFTER_PRESS_MS)
        super().press(button, real_ms)

    def received(self, data: bytes) -> None:
        seen, heard = len(self.console), len(self.events)
        super().received(data)
        for line in self.console[seen:]:
            event = parse_event(line)
            if event and "age_s" not in event and event["event"] != "crash":
                event = None  # a screen's own JSON
            if text := line.partition('{"event"')[0] if event else line:
                self.dated.append((self.game_ms, {"event": "print", "text": text}))
            if event and event in self.events[heard:]:  # or it was overheard long ago
                self._date(event)

    def _overheard(self, event: Event) -> None:
        super()._overheard(event)
        self._date(event)

    def _date(self, event: Event) -> None:
        self._game_us += (self.clock.now_us - self._read_at_us) * self._speed
        self._read_at_us = self.clock.now_us
        if "day_hours" in event:
            self._speed = 24 // event["day_hours"]
        if event["event"] in _REDATING:
            self._born_ms = self.game_ms - event["age_s"] * 1000
        if event["event"] in _DATED_BY_AGE:
            self.dated.append((self._born_ms + event["age_s"] * 1000, event))
        else:
            self.dated.append((self.game_ms, event))

    def boot(self) -> None:
        """Power on, and stop as soon as a screen is up or the firmware has given up."""
        seen = len(self.events)
        self.power_on()
        self.wait(_PHASE_MS)
        for _ in range(BOOT_LIMIT_MS):
            told = any(event["event"] not in ("boot", "away") for event in self.events[seen:])
            if told or not self.running or self.supply.asleep:
                return
            self.wait(1)

    def spend(self, game_ms: Fraction) -> int:
        """The whole real milliseconds for a wait. What they overshoot comes off the next one."""
        owed_ms = game_ms - self._overshoot_ms
        real_ms = max(0, math.ceil(owed_ms / self._speed))
        self._overshoot_ms = real_ms * self._speed - owed_ms
        return real_ms

    def spend_until(self, game_ms: int) -> int:
        """Like `spend`, up to a reading of the story's clock."""
        self._overshoot_ms = Fraction(0)
        return self.spend(Fraction(max(0, game_ms - self.game_ms)))

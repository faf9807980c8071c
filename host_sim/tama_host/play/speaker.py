"""The buzzer, through the computer's speakers."""

import math
from array import array

import pygame

_RATE_HZ = 44_100
_BUFFER_SAMPLES = 512
_AMPLITUDE = 1800  # a square wave is harsh, so keep it low


def square_wave(hz: int) -> "array[int]":
    """About a tenth of a second, in whole cycles, so that it loops without a click."""
    cycles = max(1, hz // 10)
    length = round(cycles * _RATE_HZ / hz)
    halves = (2 * cycles * index // length for index in range(length))
    return array("h", (-_AMPLITUDE if half % 2 else _AMPLITUDE for half in halves))


class Speaker:
    """Silent, and none the worse, on a computer without audio."""

    def __init__(self, muted: bool) -> None:
        self.muted = muted
        self.duty = 0.5  # of the buzzer's pulses: narrower ones are quieter
        self._hz = 0
        self._works: bool | None = None  # not known until the first tone
        self._sounds: dict[int, pygame.mixer.Sound] = {}

    def sound(self, hz: int) -> None:
        """Hold a tone until the next call. 0 is silence."""
        hz = 0 if self.muted else hz
        if hz == self._hz or not self._open():
            return
        self._hz = hz
        pygame.mixer.stop()
        if hz:
            if hz not in self._sounds:
                self._sounds[hz] = pygame.mixer.Sound(buffer=square_wave(hz))
            self._sounds[hz].set_volume(math.sin(math.pi * self.duty))
            self._sounds[hz].play(loops=-1)

    def _open(self) -> bool:
        if self._works is None:
            try:
                pygame.mixer.init(_RATE_HZ, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return self._works

"""The panel's slow pixels: what the eye sees while the LCD's picture changes.

A pixel closes nine tenths of the gap to its new state in TURN_MS, quickly at first, as a liquid
crystal does. The time is an estimate for a Nokia 5110 panel, not a measurement.
"""

from tama_host.device import Device
from tama_host.picture import DARK, Picture, Shades

TURN_MS = 120

_LOOK_MS = 10  # how often `watch` reads the LCD


class Fade:
    """Follows one panel. The first picture that it is given shows at once."""

    def __init__(self, turn_ms: float = TURN_MS) -> None:
        self._turn_ms = turn_ms
        self._shades: list[float] = []

    def follow(self, picture: Picture, real_ms: float) -> Shades:
        """What is seen once the LCD has held `picture` for this much longer."""
        dots = picture.dots()
        kept = 0.1 ** (real_ms / self._turn_ms) if self._shades else 0.0
        gained = DARK * (1 - kept)
        self._shades = [
            shade * kept + dot * gained
            for shade, dot in zip(self._shades or dots, dots, strict=True)
        ]
        return Shades(bytes(map(round, self._shades)))


def watch(
    device: Device, frames: int = 8, every_ms: int = 100, fade: Fade | None = None
) -> list[tuple[str, Shades]]:
    """Let the device run, and return what is seen at each interval, for `contact_sheet`.

    Hand the same `fade` to several calls to press buttons between them.
    """
    fade = fade or Fade()
    seen = fade.follow(device.screen(), 0)
    strip = []
    for frame in range(1, frames + 1):
        for done_ms in range(0, every_ms, _LOOK_MS):
            step_ms = min(_LOOK_MS, every_ms - done_ms)
            device.wait(step_ms)
            seen = fade.follow(device.screen(), step_ms)
        strip.append((f"{frame * every_ms} ms", seen))
    return strip

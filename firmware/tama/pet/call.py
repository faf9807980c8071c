"""The pet's call for food on its last heart, which is the same on every screen."""

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.clock import Clock

TUNE = (2637, 90, 2093, 130, 0, 120, 2637, 90, 2093, 130)

_GAME_MS = const(600_000)
_LEAST_REAL_MS = const(30_000)


def period_ms(clock: "Clock") -> int:
    """Real time from one call to the next."""
    return max(_LEAST_REAL_MS, clock.real_ms(_GAME_MS))

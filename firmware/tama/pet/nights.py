"""Reads `Diary.log`, to tell how the pet has slept and what it lacked. It loads only when asked."""

from tama import const
from tama.pet import tuning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.diary import Diary

TROUBLES = ("woke", "light", "sound")  # a noise woke it; light kept it up; sound kept it up

_SLEEPLESS_HOURS = const(20)  # of 24, which is more than any waking day
_NIGHT_HOURS = const(4)


def hours(bits: int) -> int:
    """How many are marked in an entry of the log."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def trouble(diary: "Diary") -> int:
    """The worst of the last 24 hours, as a place in TROUBLES, or -1."""
    log = diary.log
    if hours((log["light"] | log["sound"]) & ~log["slept"]) >= _SLEEPLESS_HOURS:
        return 2 if hours(log["sound"] & ~log["light"]) >= _NIGHT_HOURS else 1
    return 0 if log["woke"] and tuning.GRUMPY_FACES else -1


def lacked(diary: "Diary", event: str) -> bool:
    """Whether "fed" or "played" came too seldom for any pet, in the hours that the log knows."""
    log = diary.log
    at_best_ms = tuning.HEART_MS if event == "fed" else tuning.FACE_MS * tuning.PACES["relaxed"]
    known_ms = tuning.HOUR_MS * hours(log["slept"] | log["light"] | log["sound"])
    return at_best_ms * hours(log[event]) < known_ms

"""Lets the time without power pass. The device loads this only at power-up, with a clock chip."""

from tama import const
from tama.pet import tuning
from tama.pet.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.pet.life import Life

# A save may be 5 minutes older than the power cut, so a shorter absence passes without a word.
_TOLD_REAL_S = const(60)
_TOLD_GAME_S = const(600)
_MOST_S = const(1_000_000)  # longer than any two hearts, and a small integer in milliseconds


def since(stamp: "Any", now: "list[int]", life: "Life") -> int:
    """Real seconds from a save's `stamp` to the chip's reading `now`; 0 if that is not known.

    A release that knows no clock saves the stamp back as it came, so it also names the pet's age.
    """
    if isinstance(stamp, list) and stamp[1:] == [now[1], life.pet.age_ms] and type(stamp[0]) is int:
        seconds = now[0] - stamp[0] & 0xFFFFFFFF
        if seconds < 0x80000000:  # or else the chip reads earlier
            return seconds
    return 0


def live(life: "Life", seconds: int) -> "dict[str, Any] | None":
    """Let real time pass for a pet that was just restored, until its last heart begins.

    The waits for Feed and Play run for the whole time.
    Its events are not announced. Returns the keys of the `away` line, if there is to be one.
    """
    pet, diary, clock, announce = life.pet, life.diary, life.clock, life.announce
    if life.sitter or not pet.alive:
        return None
    events: list[str] = []

    def note(event: str, extra: "dict[str, Any] | None") -> None:
        if event != "level" and event not in events:
            events.append(event)

    hearts, faces, history = pet.hearts.shown, pet.faces.shown, diary.history
    whole_ms = left_ms = 1000 * min(seconds * clock.speed, _MOST_S)
    life.announce, life.clock = note, Clock()  # at this speed, no millisecond is skipped
    diary.history = bytearray(3)  # moving a whole day along for each sample would be slow
    while left_ms and pet.hearts.shown > 1:
        step_ms = min(left_ms, life.calm_real_ms())
        life.advance(step_ms)
        left_ms -= step_ms
        if pet.age_ms % tuning.SAMPLE_MS == 0:
            history = history[3:] + diary.history
    pet.feed_wait_ms = max(0, pet.feed_wait_ms - left_ms)
    pet.play_wait_ms = max(0, pet.play_wait_ms - left_ms)
    life.report()
    life.announce, life.clock, diary.history = announce, clock, history

    if seconds < _TOLD_REAL_S or seconds * clock.speed < _TOLD_GAME_S:
        return None
    return {
        "away_s": seconds,
        "lived_s": (whole_ms - left_ms) // 1000,
        "waited": left_ms > 0,
        "hearts": hearts - pet.hearts.shown,
        "faces": faces - pet.faces.shown,
        "events": events,
    }

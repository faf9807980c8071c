"""The rules of the pet. docs/inside/rules.md gives them in words."""

from tama import const
from tama.pet import tuning
from tama.pet.gauge import Gauge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIGHT = "light"
SOUND = "sound"

_SIXTEENTHS = const(16)  # two multipliers, each in quarters
_OFF = const(-1)
NEVER_MS = const(0x1FFFFFFF)  # longer than any pet lasts alone


class Pet:
    """A new pet: awake, everything full, in the dark and in silence."""

    def __init__(self, pace: str = "classic") -> None:
        self.hearts = Gauge(3, tuning.HEART_MS * _SIXTEENTHS, tuning.KEPT_HEARTS)
        self.faces = Gauge(3, tuning.FACE_MS)
        self.battery = Gauge(4, tuning.ENERGY_STEP_MS)
        self.set_pace(pace)
        self.sheltered = False  # from `notice`: light and sound cannot disturb it
        self.asleep = False
        self.woken_by = ""  # the cause of the last waking: "sound", "light", "feed" or "play"
        self.sensed = ""  # LIGHT or SOUND, if that is what last kept it from sleep
        self.age_days = 0
        self.age_ms = 0  # within the day
        self.feed_wait_ms = 0
        self.play_wait_ms = 0
        self.quiet_ms = 0  # toward falling asleep
        self.slept_ms = 0  # toward the next battery step
        self._light_ms = _OFF  # how long the level has been on
        self._sound_ms = _OFF

    @property
    def health(self) -> int:
        return self.hearts.shown

    @property
    def happiness(self) -> int:
        return self.faces.shown

    @property
    def energy(self) -> int:
        return self.battery.shown * 25

    @property
    def alive(self) -> bool:
        return self.hearts.shown > 0

    def set_pace(self, pace: str) -> None:
        """Change to one of `tuning.PACES`. Each gauge keeps its share of its step."""
        if pace not in tuning.PACES:
            raise ValueError("there is no pace %r; use classic or relaxed" % (pace,))
        self.pace = pace
        self.faces.resize(tuning.FACE_MS * tuning.PACES[pace])
        self.battery.resize(tuning.ENERGY_STEP_MS * tuning.PACES[pace])

    def age_min(self) -> int:
        return self.age_days * 1440 + self.age_ms // 60_000

    def decay(self) -> int:
        """The health multiplier in sixteenths: 16 at best, 64 at worst."""
        return tuning.DECAY_BY_FACES[self.faces.shown] * tuning.DECAY_BY_ENERGY[self.battery.shown]

    def heart_left_ms(self) -> int:
        """Time until the next heart goes, at the present multiplier, or NEVER_MS."""
        if 0 < self.hearts.shown <= self.hearts.kept:
            return NEVER_MS
        return (self.hearts.left - 1) // self.decay() + 1

    def lasts_ms(self, lit: bool) -> int:
        """How long it would live with no care, in a silent room that stays lit or dark.

        It is NEVER_MS for a pet that waits on its last heart.
        """
        if self.hearts.kept and self.alive:
            return NEVER_MS
        twin = Pet(self.pace)
        twin.restore(self.to_state())
        for name, _, _ in _GAUGES:  # a save may round them
            getattr(twin, name).left = getattr(self, name).left
        twin.set_light(lit)
        total_ms = 0
        while twin.hearts.shown:
            step_ms = twin.calm_ms()
            twin.step(step_ms)
            total_ms += step_ms
        return total_ms

    def feed(self) -> bool:
        """Press Feed. True if it was accepted."""
        if not self._pressed("feed") or self.feed_wait_ms:
            return False
        self.feed_wait_ms = tuning.FEED_WAIT_MS
        self.hearts.move(1)
        return True

    def play(self) -> bool:
        """Press Play. True if it was accepted."""
        if not self._pressed("play") or self.play_wait_ms:
            return False
        self.play_wait_ms = tuning.PLAY_WAIT_MS
        self.faces.move(1)
        return True

    def keep_awake(self) -> None:
        """A press inside a game: wakes it and restarts the quiet minutes, and nothing else."""
        self._pressed("play")

    def set_light(self, on: bool) -> None:
        self._light_ms = self._level(self._light_ms, on)

    def set_sound(self, on: bool) -> None:
        self._sound_ms = self._level(self._sound_ms, on)

    def notice(self, sense: str, run_ms: int, held: bool) -> None:
        """LIGHT or SOUND was active just now, in a run that has lasted `run_ms` so far.

        This is `set_light` or `set_sound` for a signal with gaps. Unless the level is `held`, the
        run does not grow until the next call, so a gap that proves to be its end never counts.
        """
        run_ms = min(run_ms, tuning.WAKE_LIMIT_MS + 1)
        if sense == SOUND:
            self._sound_ms = run_ms if held else _OFF
        else:
            self._light_ms = run_ms if held else _OFF
        if self.alive and not self.sheltered:
            self.quiet_ms, self.sensed = 0, sense
            if self.asleep and run_ms > tuning.WAKE_LIMIT_MS:
                self._wake(sense)

    def advance(self, game_ms: int) -> None:
        """Let time pass. The result does not depend on how it is cut into calls."""
        if game_ms < 0:
            raise ValueError("time cannot run backwards")
        while game_ms and self.hearts.shown:
            step_ms = min(game_ms, self.calm_ms())
            self.step(step_ms)
            game_ms -= step_ms

    def calm_ms(self) -> int:
        """Time until something shown changes or a wait ends, if no input comes. At least 1."""
        calm_ms = self.heart_left_ms()
        if self.faces.shown:
            calm_ms = min(calm_ms, self.faces.left)
        run_ms = max(self._light_ms, self._sound_ms)
        if self.asleep:
            calm_ms = min(calm_ms, tuning.RECHARGE_MS - self.slept_ms)
            if run_ms != _OFF:
                calm_ms = min(calm_ms, tuning.WAKE_LIMIT_MS + 1 - run_ms)
        else:
            if self.battery.shown:
                calm_ms = min(calm_ms, self.battery.left)
            if run_ms == _OFF:
                calm_ms = min(calm_ms, tuning.FALL_ASLEEP_MS - self.quiet_ms)
        if self.feed_wait_ms:
            calm_ms = min(calm_ms, self.feed_wait_ms)
        if self.play_wait_ms:
            calm_ms = min(calm_ms, self.play_wait_ms)
        return max(1, calm_ms)

    def step(self, game_ms: int) -> None:
        """`advance` for a living pet and no more than `calm_ms()`, during which no rate changes."""
        self.hearts.drain(game_ms * self.decay())
        self.faces.drain(game_ms)
        self.age_ms += game_ms
        while self.age_ms >= tuning.DAY_MS:
            self.age_ms -= tuning.DAY_MS
            self.age_days += 1
        if self.feed_wait_ms:
            self.feed_wait_ms -= game_ms
        if self.play_wait_ms:
            self.play_wait_ms -= game_ms
        if self.asleep:
            self._sleep(game_ms)
            return
        self.battery.drain(game_ms)
        if self._light_ms == _OFF and self._sound_ms == _OFF:
            self.quiet_ms += game_ms
            if self.quiet_ms >= tuning.FALL_ASLEEP_MS:
                self.asleep = True
                self.quiet_ms = 0

    def _sleep(self, game_ms: int) -> None:
        # Runs grow only here: it cannot fall asleep during one, so one that began awake is moot.
        self.slept_ms += game_ms
        if self.slept_ms >= tuning.RECHARGE_MS:
            self.slept_ms = 0
            self.battery.move(1)
        if self._light_ms != _OFF:
            self._light_ms += game_ms
        if self._sound_ms != _OFF:
            self._sound_ms += game_ms
        if self._sound_ms > tuning.WAKE_LIMIT_MS:
            self._wake(SOUND)
        elif self._light_ms > tuning.WAKE_LIMIT_MS:
            self._wake(LIGHT)

    def _wake(self, cause: str) -> None:
        self.asleep = False
        self.woken_by = cause
        self.slept_ms = 0
        if cause == SOUND:
            self.faces.move(-tuning.GRUMPY_FACES)

    def _pressed(self, button: str) -> bool:
        if not self.alive:
            return False
        self.quiet_ms, self.sensed = 0, ""
        if self.asleep:
            self._wake(button)
        return True

    def _level(self, run_ms: int, on: bool) -> int:
        if not on:
            return _OFF
        if self.alive:
            self.quiet_ms = 0
        return max(0, run_ms)

    def to_state(self) -> "dict[str, Any]":
        """Everything but the room and the pace, for a save."""
        state: dict[str, Any] = {"asleep": self.asleep}
        for name, step, saved in _GAUGES:
            gauge = getattr(self, name)
            state[name] = [gauge.shown, (gauge.left * saved - 1) // step + 1]
        for name, _ in _COUNTERS:
            state[name] = getattr(self, name)
        return state

    def restore(self, state: "dict[str, Any]") -> None:
        """Become the saved pet. Timers are cut to today's tuning, in case it was shortened."""
        self.asleep = state["asleep"]
        for name, step, saved in _GAUGES:
            gauge = getattr(self, name)
            gauge.shown = state[name][0]
            # This rounds down and saving rounds up, so that power cycles do not add up to a gain.
            gauge.left = min(max(1, state[name][1] * step // saved), gauge.step)
        for name, most in _COUNTERS:
            setattr(self, name, min(state[name], most))


_GAUGES = (  # how long a step lasts by the rules in force, and by those that a save counts in
    ("hearts", tuning.HEART_MS, tuning.SAVED_MS[0]),
    ("faces", tuning.FACE_MS, tuning.SAVED_MS[1]),
    ("battery", tuning.ENERGY_STEP_MS, tuning.SAVED_MS[2]),
)
_COUNTERS = (
    ("age_days", 700_000),  # its age in minutes is still a small integer
    ("age_ms", tuning.DAY_MS - 1),
    ("feed_wait_ms", tuning.FEED_WAIT_MS),
    ("play_wait_ms", tuning.PLAY_WAIT_MS),
    ("quiet_ms", tuning.FALL_ASLEEP_MS - 1),
    ("slept_ms", tuning.RECHARGE_MS - 1),
)

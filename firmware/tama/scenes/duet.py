"""The pet beeps and bobs a rhythm, and the owner claps or taps it back.

See docs/playing/duets.md.
"""

from tama import const
from tama.chance import Chance
from tama.games.duet import BEAT_MS, compose, matches
from tama.gfx import mascot, payout, widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.pet.tuning import ROUND_COINS
from tama.phrases import duet as words
from tama.pictures import duet as art
from tama.scenes import HOME, PLAY, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

# The phases, and the title of each.
_READY = const(0)
_CALL = const(1)
_ANSWER = const(2)
_RIGHT = const(3)
_WRONG = const(4)
_DANCE = const(5)
_TITLES = (words.TITLE, words.LISTEN, words.YOUR_TURN, words.RIGHT, words.AGAIN, words.NEW_DANCE)

_LEAD_MS = const(700)  # before the first beep
_BEEP_MS = const(90)
_BOB_MS = const(200)
_HUSH_MS = const(320)  # from the last beep to the owner's turn: its echo must have died
_ECHO_MS = const(250)  # a sound this soon after a beat is its echo
_NOISE_MS = const(1400)  # a sound that goes on for this long is no clap
_FIRST_BEAT_MS = const(5000)  # how long it waits for the first beat,
_NEXT_BEAT_MS = const(2200)  # for each later one,
_READY_MS = const(60_000)  # and for a game to start
_VERDICT_MS = const(1500)
_DANCE_MS = const(4000)
_STEP_MS = const(250)

_PITCHES = (1047, 1175, 1319, 1568, 1760, 2093, 2349, 2637)  # one for each beat
_CHEER = (0, 150, 1319, 80, 1568, 80, 2093, 160)
_SHRUG = (0, 150, 880, 100, 784, 160)

_LAST_LEVEL = const(12)  # eight beats
_LONGEST_STREAK = const(99)

_FLOOR = const(41)
_COLUMN = const(35)
_ROOM_MS = const(2700)  # a longer rhythm is drawn small


class Duet(Scene):
    is_game = True
    idle_ms = 0  # claps are not presses, so it keeps that time itself

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._mascot = mascot.of(world.life)
        self._chance = Chance(world.now_ms)
        self._level = 0  # two steps to a beat
        self._coins = 0  # that the last of them paid
        record = world.records.get("duet")
        self._record = record if isinstance(record, dict) else {}
        best = self._record.get("best")
        self._best = best if type(best) is int and 0 <= best <= _LONGEST_STREAK else 0
        self._sound_ms = 0  # how long the room has been loud with no beat or beep to explain it
        self._enter(_READY)

    @property
    def listening(self) -> bool:
        """Whether a beat counts now: to start a game, or as part of the `answer` to `times`."""
        return self.phase in (_READY, _ANSWER)

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self._ms = 0  # since the phase began, or since its latest beat
        self._tapped = False
        if phase == _READY:
            self.times: list[int] = []
            self.answer: list[int] = []
            self._missed = False
            self._count = 0  # the streak: right answers in a row
        self.world.claps = 0 if self.listening else None

    def _call(self) -> None:
        if not self._missed:
            self.times = compose(self._chance, 2 + self._level // 2)
        self.answer = []
        self._beeps = 0
        self._enter(_CALL)

    def update(self, real_ms: int) -> None:
        world, phase = self.world, self.phase
        self._ms += real_ms
        waiting = phase == _CALL and not self._beeps
        if not world.sound:
            self._sound_ms = 0
        elif self._sound_ms < _NOISE_MS and (waiting or phase == _READY or phase == _ANSWER):
            self._sound_ms += min(real_ms, _STEP_MS)
            if self._noisy() and phase == _ANSWER and not self._tapped:
                self.answer, self._ms = [], 0  # nobody made those beats
        if world.claps:
            world.claps = 0
            # The microphone hears a button click too, so a turn that is tapped ignores it.
            wanted = not (self._tapped or self._noisy() or self._complete())
            if wanted and (not self.answer or self._ms >= _ECHO_MS):
                self._beat()
                return
        if world.life.pet.asleep:
            world.open(HOME)
        elif phase == _READY:
            if self._ms >= _READY_MS:
                world.open(HOME)
        elif phase == _CALL:
            # It begins in silence, or once it knows that none is coming.
            if self._ms >= self._gap_ms() and not (waiting and world.sound and not self._noisy()):
                self._sing()
        elif phase != _ANSWER:
            if self._ms >= (_DANCE_MS if phase == _DANCE else _VERDICT_MS):
                self._call()
        elif (self._complete() and not world.sound) or (self.answer and self._ms >= _NEXT_BEAT_MS):
            self._judge()
        elif self._ms >= _FIRST_BEAT_MS:
            self._enter(_READY)

    def _noisy(self) -> bool:
        return self._sound_ms >= _NOISE_MS

    def _complete(self) -> bool:
        return 0 < len(self.answer) == len(self.times)

    def _sing(self) -> None:
        """A beep at a time, so that sound and picture keep together."""
        if self._beeps == len(self.times):
            self._enter(_ANSWER)
        else:
            self.world.play_tune((_PITCHES[self._beeps], _BEEP_MS))
            self._beeps += 1
            self._ms = 0

    def _gap_ms(self) -> int:
        """From the latest beep to what comes next."""
        beeps, times = self._beeps, self.times
        if beeps == len(times):
            return _HUSH_MS
        return times[beeps] - times[beeps - 1] if beeps else _LEAD_MS

    def press(self, button: int) -> None:
        if button != PLAY:
            super().press(button)
            return
        if self.phase == _CALL and self._beeps == len(self.times):
            self._enter(_ANSWER)  # a tap cannot be an echo, so it need not wait
        if self.phase == _ANSWER:
            if not self._tapped:  # what was heard before it was noise, or its own click
                self.answer, self._tapped = [], True
            self.world.play_tune((_PITCHES[len(self.answer)], _BEEP_MS))
        self._beat()

    def _beat(self) -> None:
        if not self._noisy():
            self._sound_ms = 0
        if self.phase == _READY:
            self._call()
        elif self.phase == _ANSWER:
            answer = self.answer
            answer.append(answer[-1] + self._ms if answer else 0)
            self._ms = 0
            # Wrong claps may be noise, so they are not judged until the room is quiet.
            if self._complete() and (self._tapped or matches(self.times, answer)):
                self._judge()

    def _judge(self) -> None:
        """A missed rhythm comes once more, and then gives way to a shorter one."""
        world = self.world
        if matches(self.times, self.answer):
            self._level = min(self._level + 1, _LAST_LEVEL)
            self._missed = False
            self._count = min(self._count + 1, _LONGEST_STREAK)
            self._coins = ROUND_COINS
            if self._count > self._best:
                self._coins *= 2
                self._best = self._record["best"] = self._count
                world.records["duet"] = self._record
            self._enter(_DANCE if world.life.duet(self._coins) else _RIGHT)
            world.play_tune(_CHEER * 3 if self.phase == _DANCE else _CHEER)
        else:
            if self._missed:
                self._level = max(0, self._level - 2)
            self._missed = not self._missed
            self._count = 0
            self._enter(_WRONG)
            world.play_tune(_SHRUG)

    def draw(self, canvas: "Canvas") -> None:
        phase = self.phase
        record = phase == _RIGHT and self._coins > ROUND_COINS
        widgets.title(canvas, words.NEW_RECORD if record else _TITLES[phase])
        widgets.hints(canvas, sides=False, choose=self.listening)
        self._draw_pet(canvas)
        if phase == _RIGHT or phase == _DANCE:
            payout.draw(canvas, self._coins, _COLUMN + 1, _FLOOR - 1)
        if self._best:
            x = WIDTH - canvas.measure_number(self._best)
            canvas.sprite(art.STAR, x - 9, _FLOOR)
            canvas.number(self._best, x, _FLOOR - 1)
        self._draw_beats(canvas)
        y = _FLOOR - 1 - 2 * LINE
        if self._noisy() and phase <= _ANSWER:
            canvas.write(words.NOISY, _COLUMN, y if phase else 2 * LINE)
        elif phase == _READY:
            canvas.write(words.HELP, _COLUMN, LINE + 1)
        else:
            canvas.number(self._count, canvas.write(words.STREAK, _COLUMN, y) + 2, y)
            y += LINE
            x = canvas.write(words.DANCES, _COLUMN, y)
            canvas.write(b"/4", canvas.number(self.world.life.keeps.dances, x + 2, y), y)

    def _draw_beats(self, canvas: "Canvas") -> None:
        times = self.times
        for index in range(len(times)):
            small = times[-1] > _ROOM_MS
            x = _COLUMN + (5 if small else 7) * times[index] // BEAT_MS
            if index < self._beeps:
                canvas.sprite(art.SMALL if small else art.NOTE, x + 1 - small, 10)
            if self.phase != _CALL:
                beat = art.SMALL + 1 if small else art.BEAT
                canvas.sprite(beat + (index < len(self.answer)), x, 16)

    def _draw_pet(self, canvas: "Canvas") -> None:
        phase, figure = self.phase, self._mascot
        sway = self._ms // (_STEP_MS if phase > _ANSWER else 2 * _STEP_MS) & 1
        mood, lift, gaze = mascot.CALM, 0, 0
        if phase == _WRONG:
            mood = mascot.STARTLED if self._ms < 2 * _STEP_MS else mascot.PLEASED
        elif phase > _ANSWER:
            mood, lift = mascot.HAPPY if sway else mascot.PLEASED, 2 * sway
            if phase == _DANCE:
                gaze = 1 if self._ms // (2 * _STEP_MS) & 1 else -1
        elif self._ms < _BOB_MS and phase == _CALL and self._beeps:
            mood, lift = mascot.YAWNING, 2  # eyes shut and mouth wide: singing
        elif self._ms < _BOB_MS and phase == _ANSWER and self.answer:
            mood = mascot.HAPPY
        top = max(widgets.BODY_TOP, _FLOOR - figure.height - lift)
        figure.draw(canvas, 17 + gaze - (figure.width + 1) // 2, top, mood, sway, gaze)

    def frame_ms(self) -> int:
        real_ms = _BOB_MS - self._ms if self._ms < _BOB_MS else _STEP_MS - self._ms % _STEP_MS
        if self.phase == _CALL and self._ms < self._gap_ms():
            return min(real_ms, self._gap_ms() - self._ms)
        return real_ms

    def leave(self) -> None:
        self.world.claps = None


SCENE = Duet

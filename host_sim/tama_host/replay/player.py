"""Plays a story's steps on the simulator, and writes the timeline as it goes."""

import io
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from tama.pet import guestbook
from tama.pet.tuning import DAY_MS
from tama.scenes import HOME
from tama_host import navigation
from tama_host.board import readable
from tama_host.device import TAP_MS, Event
from tama_host.errors import UserError
from tama_host.replay import calls, errands, games, parts, spare_pins
from tama_host.replay.film import Film
from tama_host.replay.parts import Cells, Clock
from tama_host.replay.spare_pins import DrivePin, ExpectPin
from tama_host.replay.stopwatch import TimedSimulator
from tama_host.replay.story import (
    SPROUTS,
    START_MS,
    Action,
    At,
    Buy,
    Call,
    Expect,
    Grant,
    OfFriend,
    Open,
    Pace,
    Plant,
    Press,
    Screenshot,
    Step,
    Switch,
    Wait,
    Wear,
    Win,
)
from tama_host.safefile import write_whole

_HEADING = f"{'Game time':>13}  {'Line':>5}  {'':36}  Health  Happiness  Energy  State"
_SCREENSHOT_SCALE = 6
_FRIENDS_SEED = 1  # which names it Momo


@dataclass
class Outcome:
    met: int = 0
    failures: list[str] = field(default_factory=list)  # each names its line
    crashed: bool = False
    events: list[tuple[int, Event]] = field(default_factory=list)  # with the story's game time
    game_ms: int = 0


def play(
    steps: Sequence[Step],
    write: Callable[[str], None] = print,
    film: Film | None = None,
    language: str | None = None,
) -> Outcome:
    """Run a story on a new pet, in the dark and in silence. Only a crash cuts it short."""
    player = Player(write, film, language)
    try:
        return player.play(steps)
    finally:
        player.sim.power_off()
        if player.friend:
            player.friend.sim.power_off()


def clock_text(game_ms: int) -> str:
    """Such as "2d 03:00:10"."""
    minutes, seconds = divmod(game_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    return (f"{days}d " if days else "") + f"{hours:02}:{minutes:02}:{seconds:02}"


class Player:
    def __init__(
        self,
        write: Callable[[str], None],
        film: Film | None = None,
        language: str | None = None,
        seed: int = 0,
    ) -> None:
        self.sim = TimedSimulator(language, seed)
        self.friend: Player | None = None  # plays the second pet, in a story that has one
        self._language = language
        self.sim.on_press = self._roll_film
        self._write = write
        self._film = film
        self._outcome = Outcome()
        self._shown: dict[str, object] = {}  # the firmware announces every change of these
        self._levels: dict[str, int] = {}
        self._written_ms = 0
        self._tells_time = False  # a story with an `at` gets a column for the time of day

    def play(self, steps: Sequence[Step]) -> Outcome:
        sim, outcome = self.sim, self._outcome
        self._tells_time = any(isinstance(step.action, At) for step in steps)
        self._write("Clock  " * self._tells_time + _HEADING)
        sim.fit_microphone(True)
        opening = itertools.takewhile(lambda step: isinstance(step.action, Cells | Clock), steps)
        if any(step.action == Clock("on") for step in opening):  # it is looked for at power-up
            parts.change_clock(sim, "on", START_MS)
        sim.boot()
        self._take_events()
        if any(isinstance(step.action, Call | OfFriend) for step in steps):
            self.friend = Player(lambda row: None, None, self._language, _FRIENDS_SEED)
            self.friend.play(())
        place = "at power-up"
        for step in steps:
            if self._broken or (self.friend and self.friend._broken):
                break
            place = f"line {step.line}"
            self._take(step)
        for player in filter(None, (self, self.friend)):
            if player._broken:
                outcome.crashed = True
                lines = player.sim.console
                report = [line for line in lines if line and not line.startswith('{"event"')]
                outcome.failures.append(
                    "\n".join([f"{place}: the firmware crashed", *report[-40:]])
                )
        if self._film:
            self._film.linger(sim)
        outcome.game_ms = sim.game_ms
        return outcome

    def _take(self, step: Step) -> None:
        if isinstance(step.action, Expect):
            self._check(step, step.action)
        elif isinstance(step.action, ExpectPin):
            self._judge(step, spare_pins.instead(self.sim, step.action))
        elif isinstance(step.action, OfFriend):
            self._pass_on(step, step.action.step)
        else:
            self._act(step)

    def _pass_on(self, step: Step, its_step: Step) -> None:
        """The friend's own timeline is left out."""
        assert self.friend
        outcome = self.friend._outcome = Outcome()
        self.friend._take(replace(its_step, text=step.text))
        self._outcome.met += outcome.met
        self._outcome.failures += outcome.failures
        verdict = ": FAILED" if outcome.failures else ": ok" * outcome.met
        self._row(self.sim.game_ms, str(step.line), step.text + verdict)

    @property
    def _broken(self) -> bool:
        started = self.sim.running and ("screen" in self._shown or self._flat)
        return self._outcome.crashed or (self.sim.powered and not started)

    @property
    def _flat(self) -> bool:
        """The firmware waits for fresh cells or a cable, or has not yet seen that they came."""
        return self.sim.running and not self.sim.playing and self.sim.supply.asleep

    @property
    def _no_game(self) -> str:
        """Why there is none, or ""."""
        if self._flat:
            return "the batteries are empty"
        return "" if self.sim.powered else "the power is off"

    def _act(self, step: Step) -> None:
        self._row(self.sim.game_ms, str(step.line), step.text)
        obstacle = None
        try:
            self._do(step.action)
        except (UserError, TimeoutError) as error:  # the buttons did not lead there
            obstacle = str(error)
        self._take_events()
        if obstacle and not self._broken:
            self._fail(step, obstacle)

    def _do(self, action: Action) -> None:
        sim = self.sim
        match action:
            case Press(button, real_ms):
                sim.press(button, real_ms or TAP_MS)
            case Wait(game_ms):
                self._wait(sim.spend(game_ms))
            case At(game_ms):
                self._wait(sim.spend_until(game_ms))
            case (
                Open() | Pace() | Switch("sitter") | Win() | Buy() | Wear() | Plant() | Grant()
            ) if self._no_game:
                raise UserError(self._no_game)
            case Call(by_cable):
                assert self.friend
                if trouble := self._no_game or self.friend._no_game:
                    raise UserError(trouble)
                (calls.by_cable if by_cable else calls.by_code)(sim, self.friend.sim)
                self.friend._take_events()
            case Win(game, times):
                games.win(sim, game, times)
            case Buy(good):
                errands.buy(sim, good)
            case Wear(hat):
                errands.wear(sim, hat)
            case Plant():
                errands.plant(sim)
            case Grant():
                errands.grant(sim)
            case Open(screen):
                navigation.go_to(sim, screen)
            case Pace(name) if name != self._shown["pace"]:
                navigation.switch_pace(sim)
            case Switch("sitter", on) if on != (self._shown["sitter"] == "on"):
                navigation.go_to(sim, "sitter" if on else HOME)
            case Switch("light", on):
                sim.light(on)
            case Switch("sound", on):
                sim.sound(on)
            case Switch("power", on) if on != sim.powered:
                self._switch_power(on)
            case Switch("usb", on):
                self._change_supply(lambda: sim.usb(on))
            case Cells(volts):
                self._change_supply(lambda: sim.cells(volts))
            case Clock(change):
                parts.change_clock(sim, change, START_MS + sim.game_ms)
            case DrivePin():
                spare_pins.drive(sim, action)
            case Screenshot(path):
                sim.wait(0)  # for the firmware to draw a light or a sound that has just changed
                picture = io.BytesIO()
                sim.screen().image(_SCREENSHOT_SCALE).save(picture, "png")
                write_whole(path, picture.getvalue())

    def _wait(self, real_ms: int) -> None:
        self._roll_film(real_ms)
        self.sim.fast_forward(real_ms)
        if self.friend:
            self.friend._wait(real_ms)
            self.friend._take_events()

    def _switch_power(self, on: bool) -> None:
        if on and not self.sim.supply.enough:
            raise UserError("there is no USB, and there are no cells that could start it")
        self._change_supply(self.sim.power_on if on else self.sim.power_off)

    def _change_supply(self, change: Callable[[], None]) -> None:
        """The board may start or stop by it."""
        was_powered = self.sim.powered
        change()
        if self.sim.powered == was_powered:
            return
        if self.sim.powered:
            self.sim.boot()
            return
        self._shown.clear()
        if self._film:
            self._film.linger(self.sim)

    def _roll_film(self, real_ms: int) -> None:
        if self._film:
            self._film.cover(self.sim, real_ms)

    def _check(self, step: Step, expected: Expect) -> None:
        found = self._shown.get(expected.what)
        if expected.or_more and isinstance(found, int) and found > int(expected.value):
            found = expected.value
        self._judge(step, "" if found == expected.value else str(found))

    def _judge(self, step: Step, instead: str) -> None:
        if instead:
            self._fail(step, self._no_game or f"it is {instead}")
        else:
            self._outcome.met += 1
            self._row(self.sim.game_ms, str(step.line), f"{step.text}: ok")

    def _fail(self, step: Step, truth: str) -> None:
        self._outcome.failures.append(f"line {step.line}: {step.text}, but {truth}")
        self._row(self.sim.game_ms, str(step.line), f"{step.text}: FAILED, {truth}")

    def _take_events(self) -> None:
        """Between steps: an error in writing them must not surface inside the firmware."""
        while self.sim.dated:
            game_ms, event = self.sim.dated.popleft()
            if event["event"] == "print":
                self._row(game_ms, "", f"  | {readable.printable(event['text'].expandtabs())}")
            else:
                self._on_event(game_ms, event)
        if self._flat:
            self._shown = {"cells": "empty"}
        elif self.sim.playing and not self._broken:
            world = self.sim.world
            life, keeps = world.life, world.life.keeps
            self._shown |= {
                "cells": "unused" if world.charge < 0 else "low" if world.cells_low else "good",
                "time": parts.time_text(world.parts.rtc.minutes if world.parts.rtc else -1),
                "sitter": "on" if life.sitter else "off",
                "form": life.diary.form,
                "sprout": SPROUTS[life.diary.sprout],
                "hat": readable.GOODS[keeps.hat] if keeps.hat >= 0 else "nothing",
                "coins": keeps.coins,
                "keepsakes": keeps.found.bit_count(),
                "goods": keeps.owned.bit_count(),
                "dances": keeps.dances,
                "friends": len(guestbook.load(life)),
            }

    def _on_event(self, game_ms: int, event: Event) -> None:
        text = f"  {self._describe(event):34}"
        if event["event"] == "crash":
            self._outcome.crashed = True
        else:
            self._shown |= {name: event[name] for name in (*readable.GAUGES, "state", "pace")}
            self._shown["day"] = event["day_hours"]
            text += "  {health:6}  {happiness:9}  {energy:4} %  {state}".format_map(event)
        if event["event"] in ("set_aside", "records_full"):
            self._outcome.failures.append(readable.happening(event))
        if event["event"] == "screen":
            self._shown["screen"] = event["name"]
        self._row(game_ms, "", text)
        self._outcome.events.append((self._written_ms, event))

    def _describe(self, event: Event) -> str:
        """A `level` event does not say which gauge it is about, so compare with the last one."""
        before = self._levels
        if event["event"] in ("level", "boot", "reset", "returned"):
            self._levels = {name: event[name] for name in readable.GAUGES}
        if event["event"] != "level":
            return readable.happening(event)
        return ", ".join(
            f"{name} {'up' if level > before[name] else 'down'}"
            for name, level in self._levels.items()
            if level != before[name]
        )

    def _row(self, game_ms: int, line: str, text: str) -> None:
        # Ages are whole seconds, which must not make the timeline run backwards.
        self._written_ms = max(self._written_ms, game_ms)
        hour = (
            clock_text((START_MS + self._written_ms) % DAY_MS)[:5] + "  "
            if self._tells_time
            else ""
        )
        self._write(f"{hour}{clock_text(self._written_ms):>13}  {line:>5}  {text}".rstrip())

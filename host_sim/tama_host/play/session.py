"""The simulator in step with the computer's clock, and all that a front end can do to it."""

import _thread
import contextlib
import math
import os
import secrets
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import FrameType

from greenlet import getcurrent

from tama import pins, savefile
from tama.scenes import STILL_MS
from tama_host import navigation
from tama_host.board import readable
from tama_host.errors import UserError
from tama_host.pack import Pack, applied
from tama_host.pack.watch import Watch
from tama_host.parts.ds3231 import Ds3231
from tama_host.parts.oled import Glass
from tama_host.picture import Picture
from tama_host.play import home
from tama_host.play.labels import LABELS
from tama_host.play.spare_pins import ShownPin, SparePins
from tama_host.sim import Simulator
from tama_host.translation.language import LANGUAGES

FAST_GAME_MIN = 20  # for each second of fast-forward
CLAP_MS = 100
_CELL_VOLTS = {"alkaline": (1.55, 1.15), "nimh": (1.35, 1.15)}  # of one: fresh, and low
_PLUG_MS = 100

# A longer gap between two ticks is a suspended computer. As without power, no time passes.
_LONGEST_TICK_MS = 2000
_SHORTEST_LEVEL_MS = 30  # of a button: the firmware takes anything under 20 ms for bounce
_MOST_AHEAD_MS = 250
_BOOT_MS = 100  # before the game is up, Ctrl-C would end main.py with a traceback
_STUCK_S = 3
_LOOK_S = 0.25  # for a stuck firmware
_QUIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


@dataclass(frozen=True)
class Controls:
    """The state of everything but the screen."""

    down: frozenset[str]
    light: bool
    noise: bool
    clap: bool
    fast: bool
    buzzing: bool
    led: bool
    news: str
    language: str = LANGUAGES[0]  # the pet's
    pins: tuple[ShownPin, ...] = ()  # the spare ones in use


@dataclass(frozen=True)
class Display:
    picture: Picture
    backlight: bool
    vop: int  # the panel's contrast
    glass: Glass | None = None  # all of an OLED's pixels, if it is one


class Session:
    """A powered device in a lit room. Its flash is kept in `folder`, or nowhere if that is None.

    `pace` and `language` are for a first pet. If it is not `powered`, call `power_on` first.
    When a file of the `pack` is saved, the device restarts with it, on the same screen.
    `rtc` is its clock chip, if it has one.
    """

    def __init__(
        self,
        folder: Path | None,
        clock_s: Callable[[], float] = time.monotonic,
        pace: str = "classic",
        language: str | None = None,
        powered: bool = True,
        pack: Pack | None = None,
        display: str | None = None,
        rtc: Ds3231 | None = None,
    ) -> None:
        self.light = True
        self.noise = False
        self.fast = False
        self.spare_pins = SparePins()
        self._supply = 0  # USB, fresh cells or low cells
        self.quitting = False
        self.wants_out: Callable[[], bool] = lambda: False  # asked, by another thread, if `stuck`
        self.saved = False  # by the last `stop`
        self.report: list[str] = []  # what the firmware printed besides events
        self._folder = folder
        self._clock_s = clock_s
        self._holders: dict[str, set[object]] = {button: set() for button in pins.BUTTONS}
        self._pace = pace
        self._first_language = language or LANGUAGES[0]  # perhaps a pack's, which has no labels
        self._language = language if language in LANGUAGES else LANGUAGES[0]
        self._busy_since_s = math.inf
        self._pack = pack
        self._display = display
        self._rtc = rtc
        self._watch = Watch(pack.folder) if pack else None
        self._mistake = ""  # what keeps the pack, as it is on disk, from being used
        if powered:
            self.power_on()

    def power_on(self, files: Mapping[str, bytes] | None = None) -> None:
        """Start a fresh simulator, with these `files` added to its flash."""
        wiring = self._pack.wiring if self._pack else {}
        pins_file = (Simulator(self._folder).flash.files | wiring).get(pins.OVERRIDES_FILE)
        with applied(self._pack):
            self.sim = sim = Simulator(
                self._folder,
                home.wiring(pins_file),
                pace=self._pace,
                language=self._first_language,
                display=self._display,
                seed=secrets.randbits(16),
            )
        if self._rtc:
            sim.fit_clock(self._rtc)
        for path, data in (files or {}).items():
            sim.write_file(path, data)
        sim.flash.files.update(wiring)  # for this run only: not into the folder
        self._moved_at_ms = dict.fromkeys(pins.BUTTONS, 0.0)
        self._releases_ms: dict[str, float] = {}  # when each timed press ends
        self._clap_ends_ms = self._due_ms = 0.0
        self._lines_read = 0
        self._last_writes: list[str] = []  # the files that it has changed since Ctrl-C
        for button, holders in self._holders.items():
            holders.discard(self)
            if holders:
                sim.down(button)
        sim.light(self.light)
        sim.sound(self.noise)
        self.spare_pins.connect(sim)
        sim.power_on()
        sim.wait(0)
        self._ticked_at_s = self._clock_s()

    def stop(self) -> None:
        """Have the firmware save, as Ctrl-C on its serial port does, and cut the power."""
        sim = self.sim
        self._busy_since_s = self._clock_s()
        if self._supply:
            self._supply = 0
            sim.usb(True)
            sim.wait(_PLUG_MS)
        sim.wait(max(0, _BOOT_MS - sim.now_ms))
        sim.flash.before_change = self._last_writes.append
        sim.interrupt()
        finished = sim.read_file(savefile.INCOMING) is None
        self.saved = savefile.SAVE in self._last_writes and finished
        self._read_console()
        sim.power_off()

    def restart(self) -> None:
        """Save and power up again, with the firmware and pins.txt as they are on disk now."""
        self.stop()
        if self._pack:
            self.sim.flash.files.pop(pins.OVERRIDES_FILE, None)  # the pack's may have changed
        self.power_on(None if self._folder else self.sim.flash.files)

    def _take_up_edits(self, folder: Path) -> None:
        """Restart with the pack as it is now. After a mistake, the game goes on as it was."""
        try:
            self._pack = Pack(folder)
        except (UserError, OSError) as error:
            self.report.append(str(error))
            self._mistake = str(error).partition("\n")[0].removeprefix(f"{folder}{os.sep}")
            return
        self._mistake = ""
        self.report += [f"note: {note}" for note in self._pack.notes]
        screen = _at_work_on(self.sim)
        self.restart()
        _return_to(self.sim, screen)
        self._due_ms = self.sim.now_ms

    def tick(self) -> None:
        """Catch up with the computer's clock."""
        self._busy_since_s = self._clock_s()
        if self._pack and self._watch and self._watch.changed(self._busy_since_s):
            self._take_up_edits(self._pack.folder)
        self._catch_up()

    @property
    def stuck(self) -> bool:
        """There has been no tick for a while, as when a screen loops for ever."""
        return self._clock_s() - self._busy_since_s > _STUCK_S

    def break_in(self, frame: FrameType | None) -> None:
        """For a signal's handler: raise Ctrl-C in a stuck firmware, which then saves and stops."""
        if not (self.stuck and getcurrent().parent):
            return
        self._busy_since_s = self._clock_s()
        for outer, line in traceback.walk_stack(frame):
            if outer.f_globals.get("__name__", "").startswith("tama.pack."):
                self.report.append(f"{outer.f_code.co_filename}:{line}: this never returned")
                break
        self.sim.flash.before_change = self._last_writes.append
        raise KeyboardInterrupt

    def _catch_up(self) -> None:
        sim, now_s = self.sim, self._clock_s()
        real_ms = (now_s - self._ticked_at_s) * 1000
        self._ticked_at_s = now_s
        if not 0 <= real_ms <= _LONGEST_TICK_MS:
            real_ms = 0
        self._due_ms = max(self._due_ms + real_ms, sim.now_ms - _MOST_AHEAD_MS)
        for button, release_ms in sorted(self._releases_ms.items(), key=lambda item: item[1]):
            if release_ms <= self._due_ms:  # on time, or a slow computer would make a tap a hold
                sim.wait(max(0, release_ms - sim.now_ms))
                self.let_go(button, self)
        sim.wait(max(0, self._due_ms - sim.now_ms))
        if self.hurrying:
            hours = sim.events[-1].get("day_hours", 24) if sim.events else 24
            # A slow computer must get fewer game minutes, not ever longer ticks.
            leap_ms = min(real_ms, 100) * (FAST_GAME_MIN * 60 * hours / 24 - 1)
            sim.fast_forward(leap_ms, landing_ms=1)
            self._due_ms = sim.now_ms
        if 0 < self._clap_ends_ms <= sim.now_ms:
            self._clap_ends_ms = 0
            sim.sound(self.noise)
        self._read_console()

    @property
    def hurrying(self) -> bool:
        """Fast-forward pauses for a press or a clap, which it would stretch into a long one."""
        return self.fast and not self._clap_ends_ms and not any(self._holders.values())

    def hold(self, button: str, holder: object) -> None:
        """Push a button. It stays down until every key or pointer that holds it lets go."""
        if not self._holders[button]:
            self._move(button, down=True)
        self._holders[button].add(holder)

    def let_go(self, button: str, holder: object) -> None:
        if holder is self:
            self._releases_ms.pop(button, None)
        if self._holders[button] == {holder}:
            self._move(button, down=False)
        self._holders[button].discard(holder)

    def press(self, button: str, real_ms: int, extend: bool = False) -> None:
        """Push a button for a time. With `extend`, a press that is going on gets longer instead."""
        if not extend:
            self.let_go(button, self)
        self.hold(button, self)
        self._releases_ms[button] = self.sim.now_ms + real_ms

    def _move(self, button: str, down: bool) -> None:
        sim = self.sim
        sim.wait(max(0, self._moved_at_ms[button] + _SHORTEST_LEVEL_MS - sim.now_ms))
        self._moved_at_ms[button] = sim.now_ms
        if down:
            sim.down(button)
        else:
            sim.up(button)

    def switch_light(self) -> None:
        self.light = not self.light
        self.sim.light(self.light)

    def switch_noise(self) -> None:
        self.noise = not self.noise
        self.sim.sound(self.noise)

    def switch_supply(self) -> None:
        """From USB to fresh cells, to low ones, and back. Settings says which kind."""
        with contextlib.suppress(AttributeError, KeyError):  # no game is running
            chosen = self.sim.world.settings
            self._supply = (self._supply + 1) % 3
            if self._supply:
                self.sim.cells(chosen["cells"] * _CELL_VOLTS[chosen["cell_kind"]][self._supply - 1])
            self.sim.usb(not self._supply)

    def clap(self) -> None:
        self.sim.sound(True)
        self._clap_ends_ms = self.sim.now_ms + CLAP_MS

    @property
    def tone_hz(self) -> int:
        return 0 if self.hurrying else self.sim.board.tone_hz

    @property
    def failed(self) -> bool:
        """Whether an error has stopped the firmware for good."""
        return not self.sim.running and any("Traceback" in line for line in self.sim.console)

    def display(self) -> Display:
        sim = self.sim
        return Display(
            sim.screen(), sim.backlight, sim.lcd.vop, sim.oled.glass() if sim.oled else None
        )

    @property
    def language(self) -> str:
        """The pet's, or the last that it had if no game is running."""
        with contextlib.suppress(AttributeError, KeyError):
            self._language = self.sim.world.settings["language"]
        return self._language

    def controls(self) -> Controls:
        return Controls(
            down=frozenset(button for button, holders in self._holders.items() if holders),
            light=self.light,
            noise=self.noise,
            clap=bool(self._clap_ends_ms),
            fast=self.fast,
            buzzing=bool(self.tone_hz),
            led=self.sim.led,
            news=self._news(),
            language=self.language,
            pins=self.spare_pins.shown(),
        )

    def _news(self) -> str:
        if self._mistake:
            return self._mistake
        if not self.sim.running:
            return LABELS[self._language].stopped
        supply = f"[cells, {self.sim.supply.cells:.2f} V] " if self._supply else ""
        for event in reversed(self.sim.events):
            if event["event"] not in ("level", "screen"):
                name = event.get("name_of_pet", "Firmware")
                return f"{supply}{name}: {readable.happening(event)}"
        return ""

    def _read_console(self) -> None:
        lines = self.sim.console[self._lines_read :]
        self._lines_read += len(lines)
        self.report += [line for line in lines if line and not line.startswith('{"event"')]


def _at_work_on(sim: Simulator) -> str:
    """The open screen, or the one that has just been set aside."""
    shown = (e["name"] for e in reversed(sim.events) if e["event"] in ("screen", "set_aside"))
    return str(next((name for name in shown if name != "notice"), ""))


def _return_to(sim: Simulator, screen: str) -> None:
    """Open it on a device that is starting, if it is still in the menu."""
    sim.wait(_BOOT_MS)
    with contextlib.suppress(AttributeError, KeyError, TimeoutError):  # no game is running
        if screen in ("menu", *navigation.menu_now(sim)) and screen != sim.screen_name:
            sim.world.open(screen)
            navigation.wait_for_screen(sim, screen, STILL_MS)


@contextlib.contextmanager
def quit_on_signals(session: Session) -> Iterator[None]:
    """Turn Ctrl-C, a closed terminal and a shutdown into `quitting`, so that none cuts a save.

    A stuck firmware would never let the front end see that, so a thread watches for one.
    """

    def ask_to_quit(_number: int, frame: FrameType | None) -> None:
        session.quitting = True
        session.break_in(frame)

    def watch() -> None:
        while not over.wait(_LOOK_S):
            if session.stuck and (session.quitting or session.wants_out()):
                _thread.interrupt_main()

    numbers = [getattr(signal, name) for name in _QUIT_SIGNALS if hasattr(signal, name)]
    before = {number: signal.signal(number, ask_to_quit) for number in numbers}
    over, watcher = threading.Event(), threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)

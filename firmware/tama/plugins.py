"""Runs a pack's plugins between the game's steps. Without any, this is never loaded.

A pack that has some ends `tama.app` with lines that put this `App` in place of the plain one.
This module stays in memory, so the guard and the words for a mistake load only when needed.
"""

from tama import const, modules
from tama.app import App as PlainApp
from tama.boards.spare import Spare
from tama.scenes import HOME, NEVER_MS
from tama.storage import BAD_STATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.boards import Board
    from tama.core.hook_guard import Guard
    from tama.gfx.canvas import Text

_MISTAKES = (Exception, SystemExit)
_SLOW_MS = const(50)
_MOST_SLOW_CALLS = const(3)
_SHORTEST_TICK_MS = const(50)
_MOST_ECHOES = const(16)  # events that plugins cause before they have caught up
_MOST_LINES = const(4)
_LINE_PIXELS = const(80)


class PluginWorld:
    """The world as a screen gets it, and what only a plugin needs."""

    _plugin: "Plugin"

    def __init__(self, plugin: "Plugin") -> None:
        object.__setattr__(self, "_plugin", plugin)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._plugin.guard().world, name)

    def __setattr__(self, name: str, value: "Any") -> None:
        setattr(self._plugin.guard().world, name, value)

    def say(self, text: "Text") -> None:
        game = self._plugin.app
        game.lines = game._display.canvas.wrap(text, _LINE_PIXELS)[:_MOST_LINES]

    def every(self, real_ms: int) -> None:
        plugin = self._plugin
        if not isinstance(real_ms, int):
            raise TypeError("the time must be a whole number")
        real_ms = real_ms and max(_SHORTEST_TICK_MS, min(real_ms, NEVER_MS))
        if real_ms != plugin.period_ms:
            plugin.need("on_tick")
            plugin.period_ms = plugin.due_ms = real_ms

    def watch(self, pin: "Any") -> None:
        self._plugin.need("on_pin")
        self._plugin.spare.watch(pin)

    @property
    def minutes(self) -> int:
        rtc = self._plugin.app.world.parts.rtc
        return rtc.minutes if rtc else -1


class Plugin:
    """One file of the pack's, with what it has asked for."""

    def __init__(self, game: "App", board: "Board", name: str) -> None:
        self.app = game
        self.name = name
        self.spare = Spare(board)
        self.period_ms = self.due_ms = 0
        self.error: BaseException | None = None  # what it is to be set aside for
        self._globals: dict[str, Any] = {}
        self._world = PluginWorld(self)
        self._guard: Guard | None = None
        self._slow_calls = 0
        self._guard_ms = 0  # of this call's time, which is not held against it
        try:
            with self.spare:
                self._globals = modules.load_once("tama.pack.plugin_%s" % name).__dict__
        except _MISTAKES as error:
            self.error = error

    def need(self, hook: str) -> None:
        if hook not in self._globals:
            raise NameError("this needs def " + hook)

    def tend(self, elapsed_ms: int) -> int:
        """Make the calls that are due. Returns the time until the next one."""
        sleep_ms = NEVER_MS
        if self.period_ms:
            self.due_ms -= elapsed_ms
            sleep_ms = max(0, self.due_ms)
            if not sleep_ms:
                self.due_ms = self.due_ms % self.period_ms or self.period_ms  # none is made up for
                self.call("on_tick")
        for switch in self.spare.switches:
            if switch.poll(self.app.world.now_ms):
                self.call("on_pin", switch.name, switch.level)
                sleep_ms = 0
            sleep_ms = min(sleep_ms, switch.due_ms or NEVER_MS)
        return sleep_ms

    def call(self, name: str, subject: object = None, details: object = None) -> None:
        """Run a hook, if it has that one. This allocates nothing unless it needs the guard."""
        hook, game = self._globals.get(name), self.app
        if self.error or not hook:
            return
        world, clock = game.world, game._clock
        game.flush()
        waiting = len(game.events) + bool(world.next_screen)
        try:
            self._guard_ms, started_at = 0, clock.ticks_ms()
            with self.spare:
                if subject is None:
                    hook(self._world)
                else:
                    hook(self._world, subject, details)
            real_ms = clock.ticks_diff(clock.ticks_ms(), started_at)
            self._slow_calls += real_ms - self._guard_ms > _SLOW_MS
            if self._slow_calls == _MOST_SLOW_CALLS:
                raise RuntimeError("over 50 ms, three times")
            game.echoes += len(game.events) + bool(world.next_screen) - waiting
            if game.echoes > _MOST_ECHOES and len(game.events) + bool(world.next_screen) > waiting:
                raise RuntimeError("it causes events without end")
        except _MISTAKES as error:
            self.error = error
            self._globals.clear()  # it may have taken every byte
        self.commit()

    def guard(self) -> "Guard":
        if not self._guard:
            guard: Guard = self._run(self._load)
            self._guard, self.app.suspect = guard, self
        return self._guard

    def _load(self) -> "Guard":
        from tama.core.hook_guard import Guard

        return Guard(self.app.world, self.name, self._run)

    def _run(self, work: "Callable[[], Any]") -> "Any":
        """Do some of the guard's work. If the heap is too full for it, the screens give way."""
        clock = self.app._clock
        started_at = clock.ticks_ms()
        try:
            return work()
        except MemoryError:
            self.app._stage.free()
            return work()
        finally:
            self._guard_ms += clock.ticks_diff(clock.ticks_ms(), started_at)

    def commit(self) -> None:
        """End the guard's watch, if there is one."""
        guard, self._guard = self._guard, None
        if guard:
            error = guard.close()
            self.error = self.error or error

    def close(self) -> None:
        self._globals.clear()
        self.spare.close()


class App(PlainApp):
    """The game, with the plugins that are in `NAMES`."""

    NAMES: "tuple[str, ...]" = ()

    def __init__(self, board: "Board") -> None:
        self.events: list[tuple[str, dict[str, Any] | None]] = []  # the plugins have yet to hear
        self.echoes = 0
        self.lines: list[bytes] | None = None  # for the pet to say, once it is on show
        self._notices: list[tuple[str, str]] = []
        self._plugins: list[Plugin] = []
        for name in self.NAMES:  # before there is a stage, so that what they import stays loaded
            self._plugins.append(Plugin(self, board, name))
        self.suspect = self._plugins[0]  # the last that could have spoilt the save
        super().__init__(board)

    def _on_event(self, event: str, extra: "dict[str, Any] | None") -> None:
        super()._on_event(event, extra)
        self.events.append((event, extra))

    def _housekeep(self, now: int, elapsed_ms: int) -> int:
        """Plugins come once the frame is on show, and hear one event a step."""
        sleep_ms = super()._housekeep(now, elapsed_ms)
        world, batteries, busy = self.world, self._board.batteries, False
        for plugin in self._plugins:
            sleep_ms = min(sleep_ms, plugin.tend(elapsed_ms))
        if self.events:
            sleep_ms = 0
            if not self._inputs.press_waiting():
                self._tell(*self.events.pop(0))
        elif not world.next_screen:
            self.echoes = 0
        for plugin in self._plugins:
            if plugin.error:
                self._set_aside(plugin, plugin.error)
                return 0
            busy = busy or plugin.spare.busy()
        if batteries:
            batteries.busy = busy
        if self._notices and not world.notice[0]:
            world.notice = self._notices.pop(0)
            if self._stage.name == HOME:  # any other screen is left to finish
                world.open(HOME)
            return 0
        stage = self._stage
        home: Any = stage.scene
        if self.lines and stage.name == HOME and not (stage.freed or home._meeting.card):
            self._navigator.update()  # so that the first line's time starts now
            home.caption.say(*self.lines)
            self.lines, self._frame_in_ms = None, 0
            return 0
        return sleep_ms

    def flush(self) -> None:
        """Finish the event line that is being sent, or a `print` would land in its middle."""
        while self._board.port.line and self._lines.pump():
            pass

    def _tell(self, event: str, extra: "dict[str, Any] | None") -> None:
        pet = self.world.life.pet
        state = "dead" if not pet.alive else "asleep" if pet.asleep else "awake"
        for plugin in self._plugins:
            details = dict(extra or {}, state=state)
            details.update(health=pet.health, happiness=pet.happiness, energy=pet.energy)
            plugin.call("on_event", event, details)

    def _set_aside(self, plugin: Plugin, error: BaseException) -> None:
        plugin.close()
        self.flush()
        if isinstance(error, MemoryError):  # telling of it needs some
            self._stage.free()
        from tama.core import mistakes

        self._notices.append(mistakes.tell(self.world, "plugin", plugin.name, error))
        self._plugins.remove(plugin)

    def _write(self) -> None:
        """A plugin that keeps hold of a record can spoil it unseen. The last save mends that."""
        super()._write()
        storage, plugin = self._board.storage, self.suspect
        if storage.cause == BAD_STATE:
            plugin.guard().restore(storage)
            plugin.commit()
            super()._write()

    def close(self) -> None:
        try:
            super().close()
        finally:
            while self._plugins:
                self._plugins.pop().close()

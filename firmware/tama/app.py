"""The main loop: sleeps until an input or a deadline, does one step, and sleeps again."""

import asyncio
import gc
from time import ticks_diff, ticks_ms

from tama import VERSION, const, speaker
from tama.art import icons
from tama.events import EventLines
from tama.gfx.canvas import Canvas
from tama.room import Room
from tama.saver import Saver
from tama.scenes import HOLD_MS, HOME
from tama.settings import language_index
from tama.stage import Stage
from tama.storage import Storage
from tama.world import World
from tama_drivers import button as buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.board import Board
    from tama.scenes import Scene

_LONGEST_SLEEP_MS = const(500)
_REFRESH_MS = const(1000)  # with that sleep, all six banks are resent within 9 s
_NEVER_MS = const(0x1FFFFFFF)
_BACKLIGHT_MS = const(10_000)


class App:
    """The running game. An idle `step` allocates nothing."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._wake = asyncio.ThreadSafeFlag()
        board.connect(self._wake, HOLD_MS)
        self._canvas = Canvas(board.lcd.buffer)
        self._lines = EventLines()
        self._failure: BaseException | None = None

        self.world = world = World(self._on_event)
        world.board = board
        storage = Storage()
        state = storage.load()
        if state:
            world.restore(state)
        else:
            world.save_soon()
        if storage.trouble:
            world.notice = (storage.trouble, "")
        self._saver = Saver(world, storage)
        self._room = Room(board, world)
        # Times, counted down or up by each step.
        self._frame_in = self._inputs_in = self._room_in = self._refresh_in = self._dark_in = 0
        self._undrawn_ms = self._idle_ms = 0
        self._stepped_at = ticks_ms()
        self._apply_settings()
        self._stage = Stage(world)

    @property
    def scene(self) -> "Scene":
        return self._stage.scene

    async def run(self, first_screen: str = "") -> None:
        """Run until an exception, in this task or any other."""
        world = self.world
        self._task: Any = asyncio.current_task()
        asyncio.get_event_loop().set_exception_handler(self._on_failure)
        listener = asyncio.create_task(self._listen())
        world.announce("boot", {"version": VERSION})
        world.open(first_screen or HOME)
        self._light_up()
        self._stepped_at = ticks_ms()
        while not self._failure:
            sleep_ms = self.step() - ticks_diff(ticks_ms(), self._stepped_at)
            try:
                await asyncio.sleep_ms(sleep_ms)
            except asyncio.CancelledError:
                self.on_input()
        listener.cancel()
        raise self._failure

    async def _listen(self) -> None:
        # Waiting on a flag with a timeout allocates on every frame. Cutting a sleep short only
        # does when there is input.
        while True:
            await self._wake.wait()
            self._task.cancel()

    def on_input(self) -> None:
        """An interrupt came: the next step reads the inputs."""
        self._inputs_in = 0

    def _on_failure(self, _loop: "Any", context: "dict[str, Any]") -> None:
        self._failure = context["exception"]
        context["exception"] = context["future"] = None  # asyncio would keep this game in memory
        self._wake.set()

    def step(self) -> int:
        """Do all that is due. Returns the time from its start until the next step."""
        now = ticks_ms()
        elapsed_ms = ticks_diff(now, self._stepped_at)
        self._stepped_at = now
        world = self.world
        world.life.advance(elapsed_ms)
        self._undrawn_ms += elapsed_ms
        self._frame_in -= elapsed_ms
        self._inputs_in -= elapsed_ms
        self._room_in -= elapsed_ms
        self._refresh_in -= elapsed_ms
        if self._dark_in > 0:
            self._dark_in -= elapsed_ms
            if self._dark_in <= 0:
                self._set_backlight()

        if self._inputs_in <= 0:
            self._read_inputs(now)
        if self._frame_in <= 0 or world.next_screen or world.settings_changed:
            self._frame(now)
        sleep_ms = self._housekeep(now, elapsed_ms)
        return min(sleep_ms, self._frame_in, self._inputs_in, world.life.calm_real_ms())

    def _read_inputs(self, now: int) -> None:
        room = self._room
        if self._room_in <= 0 or room.has_news():
            if room.poll(now):
                self._frame_in = 0
            self._room_in = room.due_ms()
        due_ms = _NEVER_MS
        index = 0
        for button in self._board.buttons:
            if button.busy():
                while not self.world.next_screen:
                    action = button.poll(now)
                    if not action:
                        break
                    self._on_button(index, action, now)
                due_ms = min(due_ms, button.due_ms(now))
            index += 1
        self._inputs_in = min(due_ms, self._room_in)

    def _on_button(self, index: int, action: int, now: int) -> None:
        self._update_scene(now)
        self._frame_in = self._idle_ms = 0
        scene = self._stage.scene
        if action == buttons.PRESS:
            self._light_up()
        if scene.is_game:
            self.world.life.keep_awake()
        if action == buttons.PRESS:
            scene.press(index)
        elif action == buttons.REPEAT:
            scene.repeat(index)
        elif action == buttons.HOLD:
            scene.hold(index)
        else:
            scene.release(index, action == buttons.TAP)

    def _on_event(self, event: str, extra: "dict[str, Any] | None") -> None:
        world = self.world
        self._lines.add(event, extra, world.life)
        self._frame_in = 0
        if event != "boot" and event != "screen":
            self._inputs_in = self._room_in = 0  # a new pet, speed or sleep changes how it listens
            world.save_soon()
            self._stage.scene.event(event)

    def _update_scene(self, now: int) -> None:
        real_ms = max(0, self._undrawn_ms)
        self._undrawn_ms -= real_ms
        self.world.now_ms = now
        scene = self._stage.scene
        scene.update(real_ms)
        if scene.idle_ms:
            self._idle_ms += real_ms

    def _frame(self, now: int) -> None:
        world, stage = self.world, self._stage
        self._update_scene(now)
        if 0 < stage.scene.idle_ms <= self._idle_ms:
            world.open(HOME)
        while world.next_screen:
            self._change_screen()
        if world.settings_changed:
            self._apply_settings()
        if world.must_save:
            self.save()
        self._canvas.clear()
        stage.scene.draw(self._canvas)
        if self._press_waiting():  # the frame that answers it matters more than this one
            self._frame_in = 0
            return
        self._board.lcd.show()
        self._frame_in = stage.scene.frame_ms()

    def _press_waiting(self) -> bool:
        for button in self._board.buttons:
            if button.presses != button.reported:
                self.on_input()  # the next step may come before the listener has had its turn
                return True
        return False

    def _change_screen(self) -> None:
        world, stage = self.world, self._stage
        name, world.next_screen = world.next_screen, ""
        if name == HOME and world.notice[0]:
            name = "notice"
        if stage.name:  # at power-up, the logo stays instead
            self._canvas.sprite(icons.HOURGLASS, 36, 18)
            self._board.lcd.show()
        if stage.scene.is_game:
            world.save_soon()
        stage.open(name)
        for button in self._board.buttons:
            button.forget()
        if stage.scene.is_game:
            world.life.play()
        world.announce("screen", {"name": name})
        stage.scene.update(0)
        self._idle_ms = self._inputs_in = 0
        self._undrawn_ms = -ticks_diff(ticks_ms(), self._stepped_at)  # it was not open yet

    def _housekeep(self, now: int, elapsed_ms: int) -> int:
        """All that can wait until the frame is on show. Returns how long it may sleep."""
        world, buzzer = self.world, self._board.buzzer
        sleep_ms = _LONGEST_SLEEP_MS
        if world.next_tune or buzzer.busy:
            note_ms = speaker.sound(buzzer, world, self._room)
            if buzzer.busy:
                sleep_ms = min(sleep_ms, note_ms + ticks_diff(ticks_ms(), now))
        save_in = self._saver.due_ms(elapsed_ms)
        if (self._lines.busy or self._refresh_in <= 0) and self._press_waiting():
            return 0
        if self._lines.busy and self._lines.pump():
            sleep_ms = 0
        if self._refresh_in <= 0:
            self._refresh_in = _REFRESH_MS
            self._board.lcd.refresh()
        if save_in <= 0:
            save_in = self._saver.patience_ms() if self._inputs_need_attention(now) else 0
            if not save_in:
                self.save()
        return min(sleep_ms, save_in or _LONGEST_SLEEP_MS)

    def _inputs_need_attention(self, now: int) -> bool:
        """A flash write stops interrupts and the buzzer's tune, for up to 400 ms."""
        for button in self._board.buttons:
            if button.down or button.settling(now):
                return True
        return self._room.deciding() or self._board.buzzer.busy

    def _apply_settings(self) -> None:
        settings = self.world.settings
        self.world.settings_changed = False
        self._canvas.language = language_index(settings)
        self._board.lcd.contrast(self.world.trial_contrast or settings["contrast"])
        self._set_backlight()
        self._room.apply_settings()
        self._inputs_in = self._room_in = 0

    def _light_up(self) -> None:
        self._dark_in = _BACKLIGHT_MS
        self._set_backlight()

    def _set_backlight(self) -> None:
        settings = self.world.settings
        on = settings["backlight"] == "on" or (
            settings["backlight"] == "auto" and self._dark_in > 0
        )
        self._board.lcd.backlight(on, settings["backlight_active"] == "high")

    def save(self) -> None:
        was_unsaved = self.world.unsaved
        self._stage.scene.store()
        self._saver.save()
        if self.world.unsaved != was_unsaved:
            self._frame_in = 0
        gc.collect()  # now, so that the heap does not fill up in the middle of a press

    def close(self) -> None:
        """Save the pet and send the last lines. This must work after any crash."""
        try:
            self.world.life.advance(ticks_diff(ticks_ms(), self._stepped_at))
            self._stage.close()
        except Exception:  # a broken scene must not cost the pet
            pass
        self._stage.free()
        self._saver.save()
        self._lines.flush()

"""The main loop: does all that is due, and says how long the board may then sleep."""

from tama import VERSION, speaker
from tama.core.display import Display
from tama.core.inputs import Inputs
from tama.core.navigation import Navigator
from tama.core.parts import Parts
from tama.events import EventLines
from tama.saver import Saver
from tama.scenes import HOLD_MS, HOME, registry
from tama.world import World
from tama_drivers.button import PRESS, REPEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.boards import Board
    from tama.core.power import Power
    from tama.scenes import Scene
    from tama.scenes.registry import Screen

# These events change nothing that is saved.
_NOT_OF_THE_PET = ("boot", "screen", "unsaved", "away", "cells_empty")


class App:
    """The running game, on `board`. `screens` finds a screen by its name.

    An idle `step` allocates nothing.
    """

    def __init__(self, board: "Board", screens: "Callable[[str], Screen]" = registry.find) -> None:
        board.start(HOLD_MS)
        self._board = board
        self._clock = board.clock
        self.world = world = World(self._on_event)
        world.parts = Parts(board)
        world.board = board
        self._lines = EventLines(board.port)
        self._saver = Saver(world, board.storage)
        self._saver.load(board.seed)
        self._display = Display(board, world)
        self._inputs = Inputs(board, world, self._on_button)
        self._navigator = Navigator(world, self._display, screens)
        self._stage = self._navigator.stage
        self._power: Power | None = None  # until it is first on batteries
        self._frame_in_ms = 0
        self._stepped_at = self._clock.ticks_ms()
        self._apply_settings()

    @property
    def scene(self) -> "Scene":
        return self._stage.scene

    async def run(self, first_screen: str = "") -> None:
        """Run until an exception, in this task or any other."""
        self.world.announce("boot", {"version": VERSION})
        if self.world.away:
            self.world.announce("away", self.world.away)
        self.world.open(first_screen or HOME)
        self._display.light_up()
        self._stepped_at = self._clock.ticks_ms()
        await self._board.repeat(self.step, self.on_input)

    def on_input(self) -> None:
        """An interrupt came: the next step reads the inputs."""
        self._inputs.hurry()

    def step(self) -> int:
        """Do all that is due. Returns the time from its start until the next step."""
        world, inputs = self.world, self._inputs
        now = world.now_ms = self._clock.ticks_ms()
        elapsed_ms = self._clock.ticks_diff(now, self._stepped_at)
        self._stepped_at = now
        world.life.advance(elapsed_ms)
        self._display.count(elapsed_ms)
        self._navigator.unseen_ms += elapsed_ms
        self._frame_in_ms -= elapsed_ms
        inputs.due_ms -= elapsed_ms
        if not (self._power or self._board.usb()):
            self._load_power()
        if inputs.due_ms <= 0 and inputs.read(now):
            self._frame_in_ms = 0
        if self._frame_in_ms <= 0 or world.next_screen or world.settings_changed:
            self._navigator.update()
            if self._navigator.move_on():  # called from here, as imports need much of the stack
                inputs.forget_presses()
                # Loading took time that the new scene must not count.
                self._navigator.unseen_ms = -self._step_so_far_ms()
            self._frame()
        sleep_ms = self._housekeep(now, elapsed_ms)
        if self._power:
            sleep_ms = min(sleep_ms, self._power.tend(elapsed_ms))
        if self._stage.busy and not inputs.press_waiting():
            if self._stage.freed:  # it is about to open again
                self._frame_in_ms = 0
            self._stage.tend()
            return 0
        return min(world.life.calm_real_ms(), sleep_ms, self._frame_in_ms, inputs.due_ms)

    def _load_power(self) -> None:
        self._stage.make_room()
        from tama.core.power import Power

        self._power = Power(self._board, self.world, self._display, self._inputs, self._stage)

    def _on_button(self, button: int, action: int) -> None:
        if action == PRESS:
            self._display.light_up()
            if self._power:
                self._power.press()
        elif action == REPEAT and self.world.settings["locked"]:
            return
        self._frame_in_ms = 0
        self._navigator.on_button(button, action)

    def _on_event(self, event: str, extra: "dict[str, Any] | None") -> None:
        self._lines.add(event, extra, self.world.life)
        self._frame_in_ms = 0
        if event not in _NOT_OF_THE_PET:
            self._inputs.listen_anew()
            self.world.save_soon()
            self.scene.event(event)

    def _frame(self) -> None:
        world, navigator = self.world, self._navigator
        if world.settings_changed:
            self._apply_settings()
        if world.must_save:
            self.save()
        self._frame_in_ms = 0
        if self._stage.freed:  # the last frame stays on show until the screen is back
            return
        navigator.draw()
        if not self._inputs.press_waiting():  # or the frame that answers it matters more
            self._display.show()
            self._frame_in_ms = navigator.frame_ms()
            self._stage.after_frame()

    def _housekeep(self, now: int, elapsed_ms: int) -> int:
        """All that can wait until the frame is on show. Returns the time until more can not."""
        buzzer = self._board.buzzer
        sleep_ms = self._saver.due_ms(elapsed_ms)
        if self._inputs.press_waiting():
            return 0
        if sleep_ms <= 0:
            # A flash write stops interrupts and the buzzer's tune, for up to 1.2 s.
            if buzzer.busy or self.world.next_tune or self._inputs.need_attention(now):
                sleep_ms = self._saver.patience_ms()
            if sleep_ms <= 0:
                self.save()
                sleep_ms = 0
        if self.world.next_tune or buzzer.busy:
            note_ms = speaker.sound(buzzer, self.world, self._inputs.room)
            if buzzer.busy:
                sleep_ms = min(sleep_ms, note_ms + self._step_so_far_ms())
        if self._lines.busy and self._lines.pump():
            return 0
        return min(sleep_ms, self._display.tend())

    def _step_so_far_ms(self) -> int:
        return self._clock.ticks_diff(self._clock.ticks_ms(), self._stepped_at)

    def _apply_settings(self) -> None:
        self.world.settings_changed = False
        self._display.apply_settings()
        self._inputs.room.apply_settings()
        self._inputs.listen_anew()

    def save(self) -> None:
        """If the heap is too full, the screens give way, and the open one starts again."""
        try:
            self.scene.store()
        except MemoryError:
            self._stage.free()
        self._write()
        self._stage.after_save()

    def _write(self) -> None:
        if not self._power or self._power.may_write():
            self._saver.save(self._stage.free)

    def close(self) -> None:
        """Save the pet and send the last lines. This must work after any crash, and twice."""
        stage = self._stage
        try:
            elapsed_ms = self._step_so_far_ms()
            self._stepped_at = self._clock.ticks_ms()
            self.world.life.advance(elapsed_ms)
        except Exception:  # a broken scene must not cost the pet
            pass
        stage.free()
        self._write()
        if self._power:
            self._power.close()
        self._lines.flush()

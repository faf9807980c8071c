"""Reads the buttons and the room when an interrupt came or a reading is due."""

from tama.room import Room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tama.boards import Board
    from tama.world import World


class Inputs:
    """`on_button` takes a button's number and what it did, as `tama_drivers.button` names it.

    Call `read` once `due_ms`, which the loop counts down, has run out.
    """

    def __init__(
        self, board: "Board", world: "World", on_button: "Callable[[int, int], None]"
    ) -> None:
        self.room = Room(board, world)
        self.due_ms = 0
        self._buttons = board.buttons
        self._ticks_diff = board.clock.ticks_diff
        self._world = world
        self._on_button = on_button
        self._room_after_ms = 0  # the room's next reading is this much later than `due_ms`

    def hurry(self) -> None:
        """An interrupt came."""
        self._room_after_ms += self.due_ms
        self.due_ms = 0

    def listen_anew(self) -> None:
        """A new pet, speed, setting or sleep changes how the room is heard."""
        self.due_ms = self._room_after_ms = 0

    def read(self, now: int) -> bool:
        """Returns whether the room looks or sounds different."""
        self.hurry()
        room, changed = self.room, False
        if self._room_after_ms <= 0 or room.has_news():
            changed = room.poll(now)
            self._room_after_ms = room.due_ms()
        world = self._world
        # While another screen or page is on its way, presses wait for it.
        while not (world.next_screen or world.next_part) and self._pass_on_one(now):
            pass
        due_ms = self._room_after_ms
        for button in self._buttons:
            if button.busy():
                due_ms = min(due_ms, button.due_ms(now))
        self._room_after_ms -= due_ms
        self.due_ms = due_ms
        return changed

    def _pass_on_one(self, now: int) -> bool:
        """Presses in progress go on first. Then the press that has waited longest begins."""
        buttons = self._buttons
        first, longest_ms = -1, 0
        for index in range(len(buttons)):
            button = buttons[index]
            if button.down:
                action = button.poll(now)
                if action:
                    self._on_button(index, action)
                    return True
            elif button.presses != button.reported:
                waited_ms = self._ticks_diff(now, button.waits_since())
                if first < 0 or waited_ms > longest_ms:
                    first, longest_ms = index, waited_ms
        if first >= 0:
            self._on_button(first, buttons[first].poll(now))
        return first >= 0

    def press_waiting(self) -> bool:
        for button in self._buttons:
            if button.presses != button.reported:
                self.hurry()  # the next step may come before the board has told of the interrupt
                return True
        return False

    def forget_presses(self) -> None:
        """Report nothing more of the buttons that are down."""
        for button in self._buttons:
            button.forget()
        self.hurry()

    def need_attention(self, now: int) -> bool:
        """Whether a flash write, which stops interrupts for up to 1.2 s, would spoil an input."""
        for button in self._buttons:
            if button.down or button.settling(now):
                return True
        return self.room.deciding()

"""Sleeps between the game's steps, on asyncio or in light sleep, and wakes for an interrupt."""

import asyncio
from time import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.boards.pico import Pico


class Sleeper:
    """Interrupt handlers set `wake`."""

    def __init__(self, board: "Pico") -> None:
        self._board = board
        self.wake = asyncio.ThreadSafeFlag()
        self._failure: BaseException | None = None
        self._running = False

    async def repeat(self, step: "Callable[[], int]", on_input: "Callable[[], None]") -> None:
        """`tama.boards.Board.repeat`. An exception in any other task ends it too."""
        loop = asyncio.get_event_loop()
        handler = loop.get_exception_handler()
        loop.set_exception_handler(self._on_failure)
        self._running = True
        # In a task of their own, the steps start near the top of the small C stack.
        stepping = asyncio.create_task(self._steps(step, on_input))
        try:
            await asyncio.sleep_ms(0)  # a task that is cancelled before it begins never runs
            while not self._failure:
                # Waiting on a flag with a timeout allocates on every frame. Cutting a sleep short
                # only does when there is input.
                await self.wake.wait()
                stepping.cancel()
            raise self._failure
        finally:
            self._running = False
            stepping.cancel()
            loop.set_exception_handler(handler)

    async def _steps(self, step: "Callable[[], int]", on_input: "Callable[[], None]") -> None:
        while self._running:
            for _ in range(2):  # a press that waits need not also wait for a turn of asyncio
                began = ticks_ms()
                due_ms = step()
                if due_ms > 0:
                    break
            batteries = self._board.batteries
            try:
                if batteries and batteries.may_sleep:
                    await asyncio.sleep_ms(0)  # the other tasks' one turn
                    if batteries.sleep(self.wake, ticks_add(began, due_ms)):
                        on_input()
                else:
                    await asyncio.sleep_ms(due_ms - ticks_diff(ticks_ms(), began))
            except asyncio.CancelledError:
                on_input()

    def _on_failure(self, _loop: "Any", context: "dict[str, Any]") -> None:
        self._failure = context["exception"]
        context["exception"] = context["future"] = None  # asyncio would keep this game in memory
        self.wake.set()

"""Sleeps between the game's steps on asyncio, and wakes for an interrupt."""

import asyncio
from time import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Sleeper:
    """Interrupt handlers set `wake`."""

    def __init__(self) -> None:
        self.wake = asyncio.ThreadSafeFlag()
        self._woken = False
        self._failure: BaseException | None = None

    async def repeat(self, step: "Callable[[], int]", on_input: "Callable[[], None]") -> None:
        """`tama.boards.Board.repeat`. An exception in any other task ends it too."""
        loop = asyncio.get_event_loop()
        handler = loop.get_exception_handler()
        loop.set_exception_handler(self._on_failure)
        listener = asyncio.create_task(self._listen(asyncio.current_task()))
        try:
            while not self._failure:
                began = ticks_ms()
                sleep_ms = step() - ticks_diff(ticks_ms(), began)
                try:
                    await asyncio.sleep_ms(sleep_ms)
                except asyncio.CancelledError:
                    if not self._woken:  # whoever runs the event loop is stopping the game
                        raise
                    self._woken = False
                    on_input()
            raise self._failure
        finally:
            listener.cancel()
            loop.set_exception_handler(handler)

    async def _listen(self, sleeping: "Any") -> None:
        # Waiting on a flag with a timeout allocates on every frame. Cutting a sleep short only
        # does when there is input.
        while True:
            await self.wake.wait()
            self._woken = True
            sleeping.cancel()

    def _on_failure(self, _loop: "Any", context: "dict[str, Any]") -> None:
        self._failure = context["exception"]
        context["exception"] = context["future"] = None  # asyncio would keep this game in memory
        self.wake.set()

"""The firmware's `asyncio`, and its one event loop. A page may not block, so the page turns it.

The WebAssembly build's own has no `run` and no `ThreadSafeFlag`, and knows only real time.
"""

import sys

from tama_host.web.runtime import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator
    from typing import Any

    Routine = Coroutine[Any, Any, Any]
    Handler = Callable[[Any, dict[str, Any]], None] | None

NEVER = 1 << 62
_TURN_US = 20  # a turn is never free, or a task that does not sleep would stop time

_tasks: "list[Task]" = []
_flags: "list[ThreadSafeFlag]" = []
_handler: "Handler" = None
main: "Task | None" = None  # the one given to `run`


def stretch(due_us: int, since_us: int) -> int:
    """When a sleep really ends. `pico` puts its own in the place of this."""
    return due_us


class CancelledError(BaseException):
    pass


class Until:
    """Awaiting it waits for a time, which is asked for anew at every turn."""

    def __init__(self, ready_us: "Callable[[], int]") -> None:
        self._ready_us = ready_us

    def __await__(self) -> "Generator[Callable[[], int], None, None]":
        yield self._ready_us

    __iter__ = __await__  # the name that MicroPython looks for


class Task:
    def __init__(self, routine: "Routine") -> None:
        self.ready_us: Callable[[], int] = lambda: 0
        self._routine = routine
        self._cancelled = False
        _tasks.append(self)

    def done(self) -> bool:
        return self not in _tasks

    def cancel(self) -> None:
        self._cancelled = True
        self.ready_us = lambda: 0

    def resume(self) -> None:
        cancelled, self._cancelled = self._cancelled, False
        routine = self._routine
        try:
            self.ready_us = routine.throw(CancelledError()) if cancelled else routine.send(None)
            _tasks.append(self)
        except (StopIteration, CancelledError):
            pass
        except Exception as error:
            if _handler:
                _handler(get_event_loop(), {"exception": error, "future": self})
            else:
                sys.print_exception(error)  # type: ignore[attr-defined]
        finally:
            _tasks.remove(self)


class ThreadSafeFlag:
    def __init__(self) -> None:
        self._is_set = False
        _flags.append(self)

    def set(self) -> None:
        self._is_set = True

    def clear(self) -> None:
        self._is_set = False

    async def wait(self) -> None:
        if not self._is_set:
            await Until(lambda: 0 if self._is_set else NEVER)
        self._is_set = False


create_task = Task


def interrupt() -> None:
    """Cut the game's sleep short, as an input would."""
    for flag in _flags:
        flag.set()


def run(routine: "Routine") -> None:
    """Unlike MicroPython's, this returns at once."""
    global main
    main = Task(routine)


def sleep_ms(ms: int) -> Until:
    since_us = time.now_us
    due_us = max((since_us // 1000 + ms) * 1000, since_us + _TURN_US)
    return Until(lambda: stretch(due_us, since_us))


def sleep(seconds: float) -> Until:
    return sleep_ms(int(seconds * 1000))


def get_event_loop() -> "Any":
    return sys.modules[__name__]


new_event_loop = get_event_loop  # each power-up has a new MicroPython


def get_exception_handler() -> "Handler":
    return _handler


def set_exception_handler(handler: "Handler") -> None:
    global _handler
    _handler = handler


def turn(until_us: int, most: int) -> int:
    """Give tasks `most` turns, none after `until_us`. Returns when the next one is due."""
    while _tasks:
        task = min(_tasks, key=lambda task: task.ready_us())
        due_us = max(time.now_us, task.ready_us())
        if due_us > until_us or not most:
            return due_us
        most -= 1
        time.now_us = due_us
        task.resume()
    return NEVER

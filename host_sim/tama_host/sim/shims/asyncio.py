"""The part of MicroPython's `asyncio` that the firmware uses, on the virtual clock."""

from collections.abc import Callable, Coroutine, Generator
from typing import Any

from tama_host.sim.clock import NEVER, VirtualClock
from tama_host.sim.shims.time import Time

Routine = Coroutine[Any, Any, Any]

# A turn of the loop is never free, or a task that does not sleep would stop time.
_TURN_US = 20


class CancelledError(BaseException):
    pass


class _Suspend:
    def __init__(self, ready_us: Callable[[], int]) -> None:
        self.ready_us = ready_us

    def __await__(self) -> Generator["_Suspend", None, None]:
        yield self


class Task:
    def __init__(self, routine: Routine) -> None:
        self.routine = routine
        self.ready_us: Callable[[], int] = lambda: 0
        self.cancelled = False
        self.finished = False

    def done(self) -> bool:
        return self.finished

    def cancel(self) -> None:
        self.cancelled = True
        self.ready_us = lambda: 0


class ThreadSafeFlag:
    def __init__(self) -> None:
        self.state = 0

    def set(self) -> None:
        self.state = 1

    def clear(self) -> None:
        self.state = 0

    async def wait(self) -> None:
        if not self.state:
            await _Suspend(lambda: 0 if self.state else NEVER)
        self.state = 0


class Asyncio:
    """The module and its one event loop."""

    CancelledError = CancelledError
    ThreadSafeFlag = ThreadSafeFlag

    def __init__(self, clock: VirtualClock, time: Time) -> None:
        self._clock = clock
        self._time = time
        self._tasks: list[Task] = []
        self._current: Task | None = None
        self.exception_handler: Callable[[Any, dict[str, Any]], None] | None = None

    def new_event_loop(self) -> "Asyncio":
        while self._tasks:
            self._tasks.pop().routine.close()
        return self

    def get_event_loop(self) -> "Asyncio":
        return self

    def set_exception_handler(self, handler: Callable[[Any, dict[str, Any]], None] | None) -> None:
        self.exception_handler = handler

    def get_exception_handler(self) -> Callable[[Any, dict[str, Any]], None] | None:
        return self.exception_handler

    def current_task(self) -> Task | None:
        return self._current

    def create_task(self, routine: Routine) -> Task:
        self._tasks.append(Task(routine))
        return self._tasks[-1]

    def sleep_ms(self, ms: int) -> _Suspend:
        clock = self._clock
        since_us = clock.now_us
        due_us = max(self._time.tick_start_us(ms), since_us + _TURN_US)
        return _Suspend(lambda: clock.leap_to(due_us, since_us))

    def sleep(self, seconds: float) -> _Suspend:
        return self.sleep_ms(int(seconds * 1000))

    def run(self, routine: Routine) -> Any:
        main, tasks = self.create_task(routine), self._tasks
        while True:
            self._clock.run(lambda: min(task.ready_us() for task in tasks))
            task = self._current = min(tasks, key=lambda task: task.ready_us())
            tasks.remove(task)
            task.finished = True
            try:
                if task.cancelled:
                    task.cancelled = False
                    task.ready_us = task.routine.throw(CancelledError()).ready_us
                else:
                    task.ready_us = task.routine.send(None).ready_us
            except StopIteration as stop:
                if task is main:
                    return stop.value
            except (Exception, CancelledError) as error:
                if task is main:
                    raise
                if self.exception_handler and isinstance(error, Exception):
                    self.exception_handler(self, {"exception": error, "future": task})
            else:
                task.finished = False
                tasks.append(task)

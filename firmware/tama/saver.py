"""Loads the world, and decides when to save it: soon after a change, and now and then anyway."""

from tama import const, modules
from tama.storage import NO_MEMORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tama.storage import Storage
    from tama.world import World

_PERIOD_MS = const(300_000)
_MERGE_MS = const(500)  # a change waits this long for the next
_LATEST_MS = const(1900)
_RETRY_MS = const(25)


class Saver:
    def __init__(self, world: "World", storage: "Storage") -> None:
        self._world = world
        self._storage = storage
        self._since_save_ms = 0
        self._since_change_ms = -1  # nothing is waiting
        self._since_request_ms = 0
        self._told_cause = ""  # of the last `unsaved` line
        self._out_of_memory = 0  # saves that met a full heap; `tama doctor` reads it in the save
        world.unsaved = storage.failing

    def load(self, seed: int) -> None:
        before = modules.loaded()
        from tama import loading

        loading.fill(self._world, self._storage, seed)
        modules.unload(before)

    def due_ms(self, elapsed_ms: int) -> int:
        """Count the time and take requests. Returns the time until a save is wanted."""
        world = self._world
        self._since_save_ms += elapsed_ms
        if self._since_change_ms >= 0:
            self._since_change_ms += elapsed_ms
            self._since_request_ms += elapsed_ms
        if world.wants_save or (self._since_save_ms >= _PERIOD_MS and self._since_change_ms < 0):
            self._since_request_ms = 0 if world.wants_save else _MERGE_MS
            self._since_change_ms = max(0, self._since_change_ms)
            world.wants_save = False
        if self._since_change_ms < 0:
            return _PERIOD_MS - self._since_save_ms
        return min(_MERGE_MS - self._since_request_ms, _LATEST_MS - self._since_change_ms)

    def patience_ms(self) -> int:
        """How long to wait before asking again about a save that is due; 0 if it cannot wait."""
        return max(0, min(_RETRY_MS, _LATEST_MS - self._since_change_ms))

    def save(self, make_room: "Callable[[], None] | None" = None) -> None:
        """If the heap is too full for a save, call `make_room` and try once more."""
        world = self._world
        world.wants_save = world.must_save = False
        self._since_save_ms = 0
        self._since_change_ms = -1
        cause = self._write()
        if cause == NO_MEMORY:
            self._out_of_memory += 1
            if make_room:
                make_room()
                cause = self._write()
        world.unsaved = bool(cause)
        if cause != self._told_cause:
            self._told_cause = cause
            world.announce("unsaved", {"on": True, "cause": cause} if cause else {"on": False})

    def _write(self) -> str:
        """Returns why the save failed, or "" if it did not."""
        world = self._world
        try:
            state = world.to_state()
            stamp = world.parts.rtc and world.parts.rtc.stamp()
            if stamp:
                state["stamp"] = stamp + [world.life.pet.age_ms]
            if self._out_of_memory:
                state["out_of_memory"] = self._out_of_memory
        except MemoryError:
            return NO_MEMORY
        self._storage.save(state)
        return self._storage.cause

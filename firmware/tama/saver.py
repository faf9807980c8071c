"""Loads the world, and decides when to save it: soon after a change, and now and then anyway."""

from tama import const, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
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
        self._told_failing = False
        world.unsaved = storage.failing

    def load(self) -> None:
        world, storage = self._world, self._storage
        state = storage.load()
        if state:
            stamp = state.pop("stamp", None)  # it must never be saved back
            world.restore(state)
            if world.rtc:
                modules.load_once("tama.pet.away").catch_up(world, stamp)
        else:
            from tama import firstrun

            world.begin(*firstrun.load())
        if storage.trouble:
            world.notice = (storage.trouble, "")
        world.unsaved = storage.failing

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

    def save(self) -> None:
        world = self._world
        world.wants_save = world.must_save = False
        self._since_save_ms = 0
        self._since_change_ms = -1
        state = world.to_state()
        stamp = world.rtc and world.rtc.stamp()
        if stamp:
            state["stamp"] = stamp + [world.life.pet.age_ms]
        self._storage.save(state)
        world.unsaved = failing = self._storage.failing
        if failing != self._told_failing:
            self._told_failing = failing
            world.announce("unsaved", {"on": failing})

"""The screens' guard, round one call of a plugin. It loads when a call reaches into the world."""

from tama.core.checked import CheckedWorld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.core.checkpoint import Checkpoint
    from tama.storage import Storage
    from tama.world import World


class Guard:
    """`world` is what the plugin gets. The guard does its own slow work through `run`."""

    def __init__(self, world: "World", name: str, run: "Callable[..., Any]") -> None:
        self.world = CheckedWorld(world, self._take_checkpoint)
        self._world = world
        self._name = name
        self._run = run
        self._checkpoint: Any = None

    def _take_checkpoint(self) -> "Any":
        if not self._checkpoint:
            self._checkpoint = checkpoint = self._run(self._load)
            commit = checkpoint.commit
            checkpoint.commit = lambda: self._run(commit)
        return self._checkpoint

    def _load(self, fit: "dict[str, Any] | None" = None) -> "Checkpoint":
        from tama.core.checkpoint import Checkpoint

        return Checkpoint(self._world, self._name, fit)

    def restore(self, storage: "Storage") -> None:
        """Have `close` go back to the last save, for what was spoilt outside any guarded call."""
        state, saved = self._world.to_state(), storage.load() or {"records": {}}
        self._checkpoint = self._load({field: saved.get(field, state[field]) for field in state})

    def close(self) -> "Exception | None":
        """Put back whatever the call has spoilt, and return what was wrong with it."""
        checkpoint, self._checkpoint = self._checkpoint, None
        try:
            if checkpoint:
                checkpoint.commit()
        except MemoryError:  # the next save will tell
            pass
        except Exception as error:
            return error
        finally:
            self._world.life.report()  # the call may have moved a gauge
        return None

"""Holds the open scene. This is the only place that unloads screens.

An everyday screen stays in memory. What an occasional one loads goes again when it closes.
A larger one also borrows memory from everyday screens, which `bring_back` then reloads.
"""

import gc
import sys

from tama import heap, modules

# Most screens use the mascot, the widgets and pages. Imported here, they stay in memory.
from tama.gfx import mascot, widgets  # noqa: F401
from tama.scenes import Scene, pages, registry  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.scenes.registry import Screen
    from tama.world import World

# The last everyday screens to give way, and the only ones to stay in a short heap.
_NEAREST = ("tama.scenes.pet", "tama.scenes.menu")


class Stage:
    def __init__(self, world: "World", find: "Callable[[str], Screen]" = registry.find) -> None:
        self._world = world
        self._find = find
        self.name = ""
        self.scene = self._blank = Scene(world)
        self._path = ""  # of the scene's module
        self._everyday: list[str] = []  # the modules of those that have been opened
        self.missing: list[str] = []  # of those, the ones that are waiting for `bring_back`
        # What was loaded at each point to which memory can go back; None if it is not past it.
        self._core = modules.loaded()
        self._nearest: set[str] | None = None  # before any everyday screen but the _NEAREST
        self._before_screen: set[str] | None = None  # before the open one, if it is not everyday
        self._before_parts: set[str] | None = None  # before its parts

    def open(self, name: str) -> None:
        world, screen = self._world, self._find(name)
        path, everyday = screen.module, screen.weight == registry.EVERYDAY
        self.close()
        self._drop_scene(self._to_keep(screen))
        world.came_from, self.name, self._path = self.name, name, path
        if not everyday:
            self._before_screen = modules.loaded()
        elif path not in self._everyday:
            self._everyday.append(path)
        loading = not everyday or path not in sys.modules
        if loading:
            self._prepare(path, everyday)
        module = __import__(path, None, None, ("SCENE",))
        if not everyday:
            self._before_parts = modules.loaded()
        wanted = _NEAREST if heap.short else self._everyday
        self.missing = [each for each in wanted if path in wanted and each not in sys.modules]
        self.scene = module.SCENE(world)
        if loading and not world.next_part:
            heap.after_loading()

    def bring_back(self) -> None:
        """Reload one of the `missing`, before it is asked for."""
        path = self.missing.pop(0)
        self._prepare(path, True)
        __import__(path)
        heap.after_loading()

    def load_part(self) -> None:
        """Turn a `Paged` scene to `world.next_part`, with its other parts out of the way."""
        make_page, self._world.next_part = self._world.next_part, None
        if self._before_parts and len(self._before_parts) != len(sys.modules):
            modules.unload(self._before_parts)
            heap.before_loading()
        if make_page:
            paged: Any = self.scene
            paged.page = make_page()
        heap.after_loading()

    def close(self) -> None:
        self.scene.store()
        self.scene.leave()
        self._world.next_part = None
        if self._world.trial_contrast:
            self._world.try_contrast(0)

    def free(self) -> None:
        """Give back the memory of all screens, even if the open one has taken every byte."""
        self._drop_scene(self._core)
        gc.collect()

    def _to_keep(self, screen: "Screen") -> "set[str] | None":
        if screen.weight < registry.LARGE and not heap.short:
            return self._before_screen
        nearest, self._nearest = self._nearest, None
        if screen.weight == registry.HEAVY or (screen.module not in _NEAREST and heap.crowded()):
            return self._core
        return nearest or self._before_screen

    def _prepare(self, path: str, everyday: bool) -> None:
        further = everyday and path not in _NEAREST
        if heap.short and path == _NEAREST[0]:
            mascot.of(self._world.life)  # dressing it needs room, which the pet's screen will take
        if heap.short or not further:  # Status and Settings are too small to wait for a collection
            heap.before_loading()
        if further and not self._nearest:
            self._nearest = modules.loaded()

    def _drop_scene(self, keep: "set[str] | None") -> None:
        self.scene = self._blank
        self._before_screen = self._before_parts = None
        if keep:
            path = self._path
            if path not in keep and path in sys.modules and path.startswith("tama."):
                sys.modules[path].__dict__.clear()  # unloading needs a little memory itself
            modules.unload(keep)

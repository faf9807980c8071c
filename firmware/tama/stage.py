"""Holds the open scene. This is the only place that unloads code.

An everyday screen stays in memory. What an occasional one loads goes again when it closes.
A heavy one also borrows the everyday screens' memory, and `bring_back` reloads them afterwards.
"""

import gc
import sys

from tama import heap, modules
from tama.gfx import mascot, widgets  # noqa: F401  (nearly every screen uses these, so they stay)
from tama.scenes import Scene, registry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.scenes.registry import Screen
    from tama.world import World


class Stage:
    def __init__(self, world: "World", find: "Callable[[str], Screen]" = registry.find) -> None:
        self._world = world
        self._find = find
        self.name = ""
        self.scene = self._blank = Scene(world)
        self._globals: dict[str, object] = {}  # of the scene's module, if that is to be unloaded
        self._core = modules.loaded()
        self._everyday: list[str] = []  # the modules of those that have been opened
        self.missing: list[str] = []  # of those, the ones that are waiting for `bring_back`
        # While an occasional screen is open: the modules from before it, and before its parts.
        self._before_screen: set[str] | None = None
        self._before_parts: set[str] | None = None

    def open(self, name: str) -> None:
        world, screen = self._world, self._find(name)
        occasional = screen.weight != registry.EVERYDAY
        heavy = screen.weight == registry.HEAVY
        self.close()
        self._drop_scene(self._core if heavy else self._before_screen)
        if not occasional and screen.module not in self._everyday:
            self._everyday.append(screen.module)
        self.missing = [] if occasional else [m for m in self._everyday if m not in sys.modules]
        world.came_from = self.name
        self.name = name
        if occasional:
            self._before_screen = modules.loaded()
        loading = occasional or screen.module not in sys.modules
        if loading:
            heap.before_loading()
        module = __import__(screen.module, None, None, ("SCENE",))
        if screen.module.startswith("tama.") and screen.module not in (
            self._before_screen or self._core
        ):
            self._globals = module.__dict__
        if occasional:
            self._before_parts = modules.loaded()
        self.scene = module.SCENE(world)
        if loading and not world.next_part:
            heap.after_loading()

    def bring_back(self) -> None:
        """Reload one of the `missing`, before it is asked for."""
        heap.before_loading()
        __import__(self.missing.pop(0))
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

    def _drop_scene(self, keep: "set[str] | None") -> None:
        self.scene = self._blank
        self._before_screen = self._before_parts = None
        if keep:
            self._globals.clear()  # unloading needs a little memory itself
            modules.unload(keep)
        self._globals = {}

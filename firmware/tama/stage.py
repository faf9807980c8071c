"""Holds the open scene, and with it the one memory policy, which is the same on every board.

The pet's screen and the menu stay loaded. A heavy screen replaces them, and any other screen loads
beside them. Whatever a screen loads, modules or groups of assets, is unloaded when it closes.
Start-up and the crash screen aside, only this module unloads anything or collects garbage.
"""

import gc
import sys

# Most screens use `chance`, the mascot and the widgets. Imported here, they stay in memory.
from tama import chance, const, modules  # noqa: F401
from tama.gfx import assets, mascot, widgets  # noqa: F401
from tama.pictures import icons
from tama.scenes import HOME, Scene, registry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.scenes.registry import Screen
    from tama.world import World

    Loaded = set[str | int]  # the names of modules, and the numbers of groups of assets

_RESIDENT = (HOME, "menu")
# MicroPython never moves an object, so garbage that lies between lasting objects fragments the
# heap. Collecting after this many bytes while a screen loads lets the next objects fill the gaps.
_GARBAGE_WHILE_LOADING = const(48 * 1024)
_QSTR_TABLE_BYTES = const(10 * 1024)
_WIDE_GAP_WORDS = const(256)
_MOST_PLUGS = const(2048)
_PLUGS_AT_ONCE = const(32)


class Stage:
    # A build has a module of all the screens' qstrs, which loads after the first frame. Their table
    # then grows, so a gap is kept for it from the start.
    _gap = bytearray(_QSTR_TABLE_BYTES) if __file__.endswith(".mpy") else None

    def __init__(self, world: "World", find: "Callable[[str], Screen]" = registry.find) -> None:
        self._world = world
        self._find = find
        self.name = ""
        self.scene = self._blank = Scene(world)
        self.freed = False  # `free` has taken the open screen away, and `tend` will open it again
        self._path = ""  # of the scene's module
        self.busy = False  # a change of screen has left work for `tend`
        self._modules = 0  # how many were loaded at the last collection
        assets.group(icons.HOURGLASS)  # every screen has icons
        modules.load_lean("tama.art.font_text")  # frees the bytes that the font was made from
        self._core = _loaded()  # what is never unloaded
        self._kept = self._core  # that, with those of the pet's screen and the menu that are in
        self._without_parts: Loaded | None = None  # that, with the open screen's own module

    def open(self, name: str) -> None:
        world, screen = self._world, self._find(name)
        self.close()
        unloaded = self._drop_scene(screen.weight == registry.HEAVY)
        self.busy |= unloaded
        # The pet's screen makes objects that last. The menu's can wait for the next collection.
        if (unloaded and name != "menu") or screen.module not in sys.modules:
            self.make_room()
        if not self.freed:
            world.came_from = self.name
        self.name, self._path, self.freed = name, screen.module, False
        module = __import__(screen.module, None, None, ("SCENE",))
        if name not in _RESIDENT:
            self._without_parts = _loaded()
        self.scene = module.SCENE(world)
        if name in _RESIDENT:
            self._kept = _loaded()

    def load_part(self) -> None:
        """Turn a `Paged` scene to `world.next_part`, with its other parts out of the way."""
        make_page, self._world.next_part = self._world.next_part, None
        if self._without_parts and _unload(self._without_parts):
            self.make_room()
        self.busy = True
        if make_page:
            paged: Any = self.scene
            paged.page = make_page()

    def after_frame(self) -> None:
        """What the pet's screen imports for a moment leaves gaps, which slow its frames."""
        if len(sys.modules) != self._modules and self.name == HOME:
            self.busy = True

    def tend(self) -> None:
        """Do the next thing that keeps the stage `busy`. Call it when no press is waiting."""
        if self.freed:
            self.open(self.name)
        elif Stage._gap:
            Stage._gap = None
            self._collect()
            self.busy = True
            try:
                modules.load_once("tama.qstrs")
            except MemoryError:  # then each screen brings its own
                pass
        elif self.name == "menu" and (pet := self._find(HOME).module) not in sys.modules:
            __import__(pet)  # it is back before it is asked for
            self._kept = _loaded()
        else:
            self._collect()

    def after_save(self) -> None:
        if self.name == HOME:
            modules.unload(self._kept)  # what the pet's screen needed for a moment
        self.busy = True

    def _collect(self) -> None:
        """Collect the garbage now, so that the heap does not fill up in the middle of a press."""
        self.busy = self.freed
        self._modules = len(sys.modules)
        gc.threshold(-1)
        gc.collect()
        plug_gaps()

    def close(self) -> None:
        self.scene.store()
        self.scene.leave()
        self._world.next_part = None
        if self._world.trial_contrast:
            self._world.try_contrast(0)

    def free(self) -> None:
        """Give back the memory of all screens, even if the open one has taken every byte."""
        try:
            self.close()
        except Exception:  # a broken scene must not cost the pet
            pass
        self._drop_scene(True)
        self.freed = self.busy = True
        gc.collect()

    def make_room(self) -> None:
        """Call this before loading code that will stay, so that it fills the gaps in the heap."""
        self.busy = True
        gc.collect()
        gc.threshold(_GARBAGE_WHILE_LOADING)

    def _drop_scene(self, with_residents: bool) -> bool:
        """Returns whether any module was unloaded."""
        self.scene, self._without_parts = self._blank, None
        if with_residents:
            self._kept = self._core
        path = self._path
        if path not in self._kept and path in sys.modules and path.startswith("tama."):
            sys.modules[path].__dict__.clear()  # unloading needs a little memory itself
        return _unload(self._kept)


def plug_gaps() -> None:
    """Fill the heap's narrow gaps with garbage, as far as the first wide one.

    Most calls borrow a few blocks for their variables, and each would search past all those gaps:
    that doubles the time of a frame. A function borrows them if it needs more than 11 words for
    its variables and operands. None that leads here may, or it leaves a new gap as it returns.
    """
    try:
        wide = id((0,) * _WIDE_GAP_WORDS)
    except MemoryError:
        return
    for _ in range(_MOST_PLUGS // _PLUGS_AT_ONCE):
        if id(max(zip(range(_PLUGS_AT_ONCE)))) > wide:  # each of these tuples takes one block
            return


def _loaded() -> "Loaded":
    """Phrases are left out: they are quick to read, and no screen needs another's."""
    loaded: Loaded = set(sys.modules)
    loaded.update([group for group in assets.loaded if not group & assets.OF_PHRASES])
    return loaded


def _unload(keep: "Loaded") -> bool:
    """Returns whether any module was unloaded."""
    for group in [group for group in assets.loaded if group not in keep]:
        del assets.loaded[group]
    count = len(sys.modules)
    modules.unload(keep)
    return len(sys.modules) < count

"""What the page's owner can do to the running game besides pressing its buttons."""

from tama import boot, settings
from tama.scenes import CHOOSE
from tama_host.web.runtime import asyncio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WHEEL = "abcdefghijklmnñopqrstuvwxyzáéíóúü \b"  # of the Name screen, where Save comes next


def set_language(code: str) -> None:
    if boot.app:
        world = boot.app.world
        settings.set_language(world.settings, code)
        world.change("language", code)
        asyncio.interrupt()


def type_letter(letter: str) -> None:
    """On the Name screen, choose a small letter, a space or "\\b", and turn the wheel to Save."""
    scene: Any = boot.app and boot.app.scene
    if type(scene).__name__ == "Name" and letter in _WHEEL:
        scene.key = list(_WHEEL).index(letter)
        scene.press(CHOOSE)
        scene.key = len(_WHEEL)
        scene.idle_ms = 0  # only a button would restart that count
        scene.world.settings_changed = True  # which brings a frame
        asyncio.interrupt()

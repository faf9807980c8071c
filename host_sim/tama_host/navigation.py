"""Gets about a `Device` by its buttons alone."""

from tama.scenes import registry
from tama_host.device import Device

_MENU_HOLD_MS = 800


def menu_screens(alive: bool = True) -> list[str]:
    """The screens in the menu, in order."""
    return [screen.name for screen in registry.in_menu(alive)]


def wait_for_screen(device: Device, name: str, limit_ms: float = 3000) -> None:
    end_ms = device.now_ms + limit_ms
    while device.screen_name != name:
        if device.now_ms >= end_ms:
            raise TimeoutError(f"on {device.screen_name}, not {name}: {device.console[-9:]}")
        device.wait(10)


def open_screen(device: Device, name: str) -> None:
    """From a living pet's screen."""
    device.press("speed", _MENU_HOLD_MS)
    wait_for_screen(device, "menu")
    if name != "menu":
        for _ in range(menu_screens().index(name)):
            device.press("speed")
        device.press("play")
        wait_for_screen(device, name)

"""Gets about a `Device` by its buttons alone."""

from tama.scenes import HOME, registry
from tama_host.device import TAP_MS, Device
from tama_host.errors import UserError
from tama_host.sim import Simulator

_MENU_HOLD_MS = 800
_LONG_HOLD_MS = 2200
_UNLOCK_HOLD_MS = 1200
_LOADING_MS = 1500
_IN_SETTINGS = {"cells": 2, "clock": 3}  # screens, by their rows from the end
# Taps of Back, and a hold for the page of the wiring check on which every tap is a test.
_WAYS_BACK_MS = (*[TAP_MS] * 6, _LONG_HOLD_MS) * 3


def menu_screens(alive: bool = True) -> list[str]:
    """The screens in the menu, in order, those inside its groups too."""
    return [screen.name for screen in registry.in_menu(alive)]


def wait_for_screen(device: Device, name: str, limit_ms: float = 3000) -> None:
    end_ms = device.now_ms + limit_ms
    while device.screen_name != name:
        if device.now_ms >= end_ms:
            raise TimeoutError(f"on {device.screen_name}, not {name}: {device.console[-9:]}")
        device.wait(10)


def open_screen(device: Device, name: str) -> None:
    """From the pet's screen."""
    if name in _IN_SETTINGS:
        _open_from_settings(device, name)
        return
    device.press("speed", _MENU_HOLD_MS)
    wait_for_screen(device, "menu")
    if name != "menu":
        _walk_to(device, name)
        device.press("play")
        wait_for_screen(device, name)


def _open_from_settings(device: Device, name: str) -> None:
    if name == "clock" and not device.rtc:
        raise UserError("clock is not in Settings without a clock chip")
    open_screen(device, "settings")
    for _ in range(_IN_SETTINGS[name]):
        device.press("feed")
    device.press("play")
    wait_for_screen(device, name)


def skip_to_the_parts(device: Device) -> None:
    """From the first page of the standard build's wiring check, to the clock's or the cells'."""
    for real_ms in (TAP_MS, TAP_MS, _MENU_HOLD_MS, TAP_MS):
        device.press("feed", real_ms)
    device.press("speed")


def hold_ends(device: Device, real_ms: float = TAP_MS) -> None:
    """Speed and Reset together, which on the pet's screen locks the keys."""
    device.down("speed")
    device.wait(TAP_MS)
    device.press("reset", real_ms)
    device.up("speed")
    device.wait(TAP_MS)


def unlock(device: Device) -> None:
    hold_ends(device, _UNLOCK_HOLD_MS)
    device.press("play")
    wait_for_screen(device, HOME)


def point_at(device: Device, name: str) -> None:
    """From anywhere in the menu, leave the cursor on a screen's entry.

    The cursor cannot be read from outside, so this leaves the menu and opens it afresh.
    """
    go_to(device, HOME)
    open_screen(device, "menu")
    _walk_to(device, name)


def _walk_to(device: Device, name: str) -> None:
    """From the menu's first line."""
    known = registry
    if isinstance(device, Simulator):
        known = device.interpreter.load("tama.scenes.registry")
    lines: dict[object, list[str]] = {}  # the screens behind each line of the folded menu
    for each in menu_now(device):
        lines.setdefault(known.find(each).group or each, []).append(each)
    line = known.find(name).group or name
    for _ in range(list(lines).index(line)):
        device.press("speed")
    if line != name:
        device.press("play")
        for _ in range(lines[line].index(name)):
            device.press("speed")


def go_to(device: Device, name: str) -> None:
    """From any screen, by way of the pet's. That sends the sitter home, and frees the keys."""
    if device.screen_name == name:
        return
    if name not in (HOME, "menu", *_IN_SETTINGS, *menu_now(device)):
        when = " while the pet is dead" if device.status.get("state") == "dead" else ""
        raise UserError(f"{name} is not in the menu{when}")
    for real_ms in _WAYS_BACK_MS:
        if device.screen_name == "sitter":
            device.press("play", _LONG_HOLD_MS)
        elif device.screen_name == "lock":
            unlock(device)
        elif device.screen_name != HOME:
            _back(device, real_ms)
    if device.screen_name != HOME:
        raise UserError(f"Reset does not lead out of {device.screen_name}")
    if name != HOME:
        open_screen(device, name)


def _back(device: Device, real_ms: float) -> None:
    """A chip may be loading, and a hold that it came to late, on the pet's screen, would reset."""
    before = device.screen_name
    device.press("reset", real_ms)
    if not isinstance(device, Simulator):
        end_ms = device.now_ms + _LOADING_MS
        while device.screen_name == before and device.now_ms < end_ms:
            device.wait(10)


def switch_pace(device: Device) -> None:
    """Choose the other pace in Settings, and go back to the pet."""
    before = device.status["pace"]
    go_to(device, HOME)  # so that Settings opens at its first row
    open_screen(device, "settings")
    for button in ("speed", "play", "speed", "play"):
        device.press(button)
    go_to(device, HOME)
    if device.status.get("pace") == before:
        raise UserError("the second row of Settings did not change the pace")


def menu_now(device: Device) -> list[str]:
    """What its menu holds at present. A simulator's includes any screen that its owner added."""
    if isinstance(device, Simulator):
        menu = device.interpreter.load("tama.scenes.menu").SCENE(device.world)
        return [name for name, _, _ in menu.items]
    return menu_screens(alive=device.status.get("state") != "dead")

"""Calls a friend by the real buttons, on any device."""

from tama.pet.friends import SIGNS
from tama_host.device import Device

LOADING_MS = 400  # for a part of the screen to load on a chip


def presses_for(code: str) -> list[str]:
    """From a fresh wheel, by the shortest way round to each sign."""
    presses, key = [], 0
    for sign in code:
        ahead = (SIGNS.index(sign) - key) % len(SIGNS)
        back = len(SIGNS) - ahead
        presses += [*(["speed"] * ahead if ahead <= back else ["feed"] * back), "play"]
        key = SIGNS.index(sign)
    return presses


def type_code(device: Device, code: str) -> None:
    """From the first line of Friends."""
    device.press("play")
    device.wait(LOADING_MS)
    for button in presses_for(code):
        device.press(button)
    device.wait(LOADING_MS)


def keep_the_name(device: Device) -> None:
    """On the name wheel, where Save is one step to the left."""
    device.press("feed")
    device.press("play")
    device.wait(LOADING_MS)

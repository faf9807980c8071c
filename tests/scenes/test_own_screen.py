"""A screen is added to a checkout through `menu.ITEMS`, as docs/making/api.md promises."""

import re

from tama_host import paths
from tama_host.navigation import wait_for_screen
from tests.host.pack.support import DICE
from tests.support import saved

ITEM = '    ("dice", (b"Dice", b"Dado"), False),\n'


def test_the_worked_example(device, golden):
    menu = (paths.FIRMWARE / "scenes" / "menu.py").read_text(encoding="utf-8")
    menu = re.sub(r"^ITEMS.*\n", lambda start: start[0] + ITEM, menu, flags=re.MULTILINE)
    device.write_file("/lib/tama/scenes/dice.py", DICE.encode())
    device.write_file("/lib/tama/scenes/menu.py", menu.encode())
    device.boot()
    device.press("speed", 800)
    wait_for_screen(device, "menu")
    device.press("play")
    wait_for_screen(device, "dice")
    golden("dice", device.screen())
    for _ in range(40):
        device.press("play")
        device.wait(1600)
        if saved(device)["records"]:
            break
    assert saved(device)["records"] == {"dice": 1}
    golden("dice-six", device.screen())
    device.press("reset")
    wait_for_screen(device, "menu")
    device.press("speed")
    device.press("play")
    wait_for_screen(device, "status")

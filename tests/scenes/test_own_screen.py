"""docs/making/your-own-screen.md, followed step by step."""

import re
from pathlib import Path

from tama_host import paths
from tama_host.navigation import wait_for_screen
from tests.support import saved

PAGE = Path(__file__).parent.parent.parent / "docs" / "making/your-own-screen.md"


def test_the_worked_example(device, golden):
    scene, item = re.findall(r"```\w+\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    menu = (paths.FIRMWARE / "scenes" / "menu.py").read_text(encoding="utf-8")
    menu = re.sub(r"^ITEMS.*\n", lambda start: start[0] + item, menu, flags=re.MULTILINE)
    device.write_file("/lib/tama/scenes/dice.py", scene.encode())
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

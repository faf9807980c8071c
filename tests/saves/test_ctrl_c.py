"""Ctrl-C in the middle of a save, on the Pico's own flash driver."""

import pytest

from tama import savefile
from tests.chips import installed_chip, run_until
from tests.support import state

pytestmark = pytest.mark.chip

MAIN = f"""
from tama import pins, savefile
from tama.boards.pico import Pico

board = Pico(pins.STANDARD)
board.start((700,) * 4)
savefile.check = lambda state: print("writing")  # the last step before the flash
try:
    board.storage.save({state()!r})
    while True:
        pass
except KeyboardInterrupt:
    board.storage.save({state(name="Again")!r})
    print("stopped")
"""


@pytest.mark.parametrize("after_ms", [4, 5])
def test_it_waits_until_littlefs_has_looked_for_free_blocks(after_ms):
    """If that search is cut short, the next save is written over other files."""
    owners = {f"/mine/{number}": bytes([number]) * 100_000 for number in range(9)}
    chip = installed_chip(owners | {"/main.py": MAIN.encode()})
    before = chip.files()
    chip.power_on()
    while "writing" not in chip.console:
        assert chip.now_ms < 5000, chip.console
        chip.wait(0.5)
    chip.wait(after_ms)
    chip.interrupt()
    run_until(chip, lambda: "stopped" in chip.console)
    after = chip.files()
    assert [path for path in before if after[path] != before[path]] == []
    assert savefile.decode(after[savefile.SAVE])["name"] == "Again"

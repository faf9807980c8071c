"""The page's port wired to the emulated chip, which runs the real MicroPython."""

from datetime import datetime, timedelta

import pytest

from tama import savefile
from tama_host.build import BUNDLE
from tama_host.chip import ChipDevice
from tests.chips import firmware, micropython_image, run_until
from tests.host.board.commands import starts
from tests.host.web.boards import PATIENT, Owner
from tests.support import state

pytestmark = pytest.mark.chip

PET = {savefile.SAVE: savefile.encode(state(name="Luna"))}
MAIN = {
    "/main.py": b'import time\nprint(\'{"event": "screen"}\')\nwhile True: time.sleep(1)',
}


@pytest.fixture
def owner(visit):
    return Owner(visit)


def powered(files):
    chip = ChipDevice(micropython_image(), files, pace=None)
    chip.power_on()
    chip.wait(300)
    return chip


def test_an_install_and_a_pets_round_trip(owner):
    """Only the largest file is there already. test_install_ways.py sends that one through USB."""
    chip = ChipDevice(micropython_image(), {BUNDLE: firmware()[BUNDLE]}, pace=None)
    rtc = chip.fit_clock()
    with owner.cable.to_chip(chip):
        began = datetime.now()
        assert "The game is running" in owner.clicks("install")
        assert began - timedelta(seconds=1) < rtc.time < datetime.now() + timedelta(seconds=1)
        assert firmware().items() <= chip.files().items()
        hatched = chip.status["name_of_pet"]
        whole_heart = state()["pet"]["hearts"][1]
        owner.loads(state({"age_days": 9, "hearts": [2, whole_heart]}, name="Nube"))
        assert "Nube is on the Pico" in owner.clicks("send-pet")
    assert (chip.status["name_of_pet"], chip.status["health"]) == ("Nube", 2)
    chip.press("feed")
    run_until(chip, lambda: chip.status["health"] == 3)

    with owner.cable.to_chip(chip):
        assert owner.clicks("fetch-pet") == "Nube is here now."
    pet = owner.pet()["pet"]
    assert (pet["age_days"], pet["hearts"][0]) == (9, 3)
    assert owner.shelf()[:2] == ["Nube", hatched]


def test_a_board_left_in_the_middle_of_a_paste_is_reached_and_restarted(owner):
    chip = powered(PET | MAIN)
    for keys in (b"\x03", b"\x01", b"\x05A\x01", b"file.write('abc"):
        chip.send(keys)
        chip.wait(20)
    owner.waits(interrupt=8000)
    with owner.cable.to_chip(chip):
        assert owner.asks("fetchPet") == ["fetched Luna"]
    run_until(chip, lambda: starts(chip) == 2)


@pytest.mark.parametrize("boot", [b"import absent", b"import time; time.sleep(3)"])
def test_a_boot_py_that_fails_or_is_slow_is_renamed_with_leave(owner, boot):
    """With only a main.py to install, which is quick."""
    chip = powered(PET | {"/boot.py": boot})
    chip.wait(3000)
    owner.waits(boot=1000 if b"sleep" in boot else PATIENT["boot"])
    owner.installs_only(MAIN)
    with owner.cable.to_chip(chip):
        assert owner.asks("install") == ["renamed /boot.py → /my_boot.py", "installed"]
    assert chip.files() == PET | MAIN | {"/my_boot.py": boot}

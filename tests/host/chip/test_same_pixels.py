"""For the same inputs, the emulated chip's LCD and the simulator's show the same pixels."""

import pytest

from tama_host.navigation import menu_screens, point_at, wait_for_screen
from tests.chips import installed_chip
from tests.support import HOUR, boot_with

pytestmark = pytest.mark.chip

PET = {"age_days": 4, "age_ms": HOUR + 1000}


def pictures_during(device, real_ms):
    """Each whole frame that stays for a while, in order."""
    seen, last = [], None
    for _ in range(real_ms // 20):
        device.wait(20)
        picture = device.screen()
        if picture == last and seen[-1:] != [picture]:
            seen.append(picture)
        last = picture
    return seen


@pytest.mark.parametrize(("lit", "form", "language"), [(True, "star", "en"), (False, "baby", "es")])
def test_the_pet_screen_goes_through_the_same_frames(sim, lit, form, language):
    films = []
    for device in (sim, installed_chip()):
        device.light(lit)
        boot_with(device, PET, form=form, settings={"language": language})
        idle = pictures_during(device, 3200)
        device.down("feed")
        device.wait(30)
        films.append((idle[:6], pictures_during(device, 1500)[:3]))
    assert [len(part) for part in films[0]] == [6, 3]
    assert films[0] == films[1]


def test_the_menu_and_its_screens_look_the_same(sim):
    devices = (sim, installed_chip())
    for device in devices:
        device.light(True)
        boot_with(device, PET, form="owl", settings={"language": "es"})

    def both(button, screen, real_ms=60):
        for device in devices:
            device.press(button, real_ms)
            wait_for_screen(device, screen)
        # Some screens move, and the chip takes time to open them: compare over a moment.
        frames = [set(pictures_during(device, 300)) for device in devices]
        assert frames[0] & frames[1], screen

    both("speed", "menu", 800)
    for name in menu_screens():
        for device in devices:
            point_at(device, name)
        both("play", name)

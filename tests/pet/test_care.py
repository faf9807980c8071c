"""Caring for the pet through the pins, on the simulator and on the chip."""

from tests.support import HOUR, boot_with, names, power_cycle


def test_a_day_in_the_life(device):
    device.light(True)
    device.fit_microphone(True)
    device.boot()
    assert names(device) == ["boot", "screen"]
    assert not device.screen().blank

    for button, event in [("feed", "fed"), ("play", "played"), ("feed", "refused")]:
        device.press(button)
        assert device.status["event"] == event
    for hours in (12, 3, 1):
        device.press("speed")
        device.wait(60)  # it acts on the release, and the line follows the frame
        assert (device.status["event"], device.status["day_hours"]) == ("speed", hours)

    device.light(False)
    device.wait(7300)
    assert device.status["state"] == "awake"
    device.wait(400)
    assert (device.status["event"], device.status["state"]) == ("slept", "asleep")

    device.light(True)
    device.wait(600)
    assert (device.status["event"], device.status["cause"]) == ("woke", "light")
    assert device.status["happiness"] == 3

    device.light(False)
    device.wait(8000)
    seen = len(device.events)
    device.sound(True)
    device.wait(600)
    device.sound(False)
    assert names(device, seen) == ["woke", "level"]
    assert (device.events[seen]["cause"], device.status["happiness"]) == ("sound", 1)

    device.press("reset", 1500)
    assert "reset" not in names(device)
    device.press("reset", 2100)
    assert device.status["event"] == "reset"
    assert (device.status["happiness"], device.status["day_hours"]) == (3, 24)


def test_the_pet_survives_a_power_cut_and_its_clock_stands_still(device):
    boot_with(device, {"hearts": [1, HOUR * 16]}, day_hours=3, name="Ada")
    device.press("feed")
    device.wait(2000)
    age_s = device.status["age_s"]
    device.power_off()
    device.wait(60_000)
    device.boot()
    assert (device.status["health"], device.status["day_hours"]) == (2, 3)
    assert device.status["name_of_pet"] == "Ada"
    assert age_s <= device.status["age_s"] <= age_s + 2 * 8
    device.press("feed")
    assert device.status["event"] == "refused"


def test_a_dead_pet_stays_dead_until_one_tap_of_reset(sim):
    boot_with(sim, {"hearts": [1, 16_000]}, settings={"language": "es"}, records={"game": 7})
    sim.wait(3000)
    assert names(sim)[-2:] == ["level", "died"]
    power_cycle(sim)
    sim.press("feed")
    assert (sim.status["event"], sim.status["state"]) == ("refused", "dead")
    sim.press("reset")
    assert (sim.status["event"], sim.status["health"]) == ("reset", 3)
    sim.wait(2000)
    assert b'"language":"es"' in sim.read_file("/data/pet.sav").replace(b" ", b"")
    assert b'"game":7' in sim.read_file("/data/pet.sav")

import pytest

from tama.pins import BUTTONS
from tama_host.device import Pulses
from tama_host.navigation import open_screen
from tests.support import boot_with, saved


def at_the_buttons(sim, language="en"):
    sim.down("speed")
    boot_with(sim, settings={"language": language})
    sim.up("speed")
    sim.wait(100)
    sim.press("play")
    sim.press("play")


def at_the_traces(sim, language="en"):
    at_the_buttons(sim, language)
    sim.press("feed", 800)


def says_within(sim, text, real_ms):
    for _ in range(real_ms // 100):
        sim.wait(100)
        if sim.shows(text):
            return True
    return False


def test_with_a_blank_screen_the_led_blinks_and_the_sweep_passes_every_contrast(sim):
    sim.down("speed")
    boot_with(sim)
    sim.up("speed")
    assert sim.screen_name == "wiring"
    contrasts, leds = set(), []
    for _ in range(300):
        sim.wait(100)
        contrasts.add(sim.lcd.vop)
        leds.append(sim.led)
    assert contrasts == set(range(49, 91))
    assert 100 < sum(leds) < 200


def test_a_press_keeps_the_contrast(device):
    device.down("speed")
    boot_with(device, settings={"contrast": 70})
    device.up("speed")
    while device.lcd.vop != 72:
        device.wait(50)
    device.press("feed")
    device.wait(1000)
    assert device.lcd.vop == saved(device)["settings"]["contrast"] == 72


def test_back_leaves_everything_as_it_was(sim):
    sim.boot()
    open_screen(sim, "wiring")
    sim.wait(5100)
    assert sim.lcd.vop != 63
    sim.press("reset")
    assert (sim.screen_name, sim.lcd.vop, sim.led) == ("menu", 63, False)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_good_build_goes_through_every_page(sim, golden, language):
    def page(name):
        golden(f"wiring-{name}-{language}", sim.screen())

    sim.light(True)
    sim.down("speed")
    boot_with(sim, settings={"language": language})
    sim.up("speed")
    page("sweep")
    sim.press("play")
    page("pattern")
    sim.wait(4000)
    for button in BUTTONS:
        sim.press(button)
    sim.wait(200)
    page("buttons")
    for lit in (True, True, False, True, True):
        sim.light(lit)
        sim.sound(not lit)
        sim.wait(800)
    page("traces")
    sim.press("play")
    page("cover")
    sim.wait(500)
    sim.light(False)
    sim.wait(700)
    sim.press("play")
    page("learned")
    sim.press("play")
    assert sim.screen_name == "pet"


@pytest.mark.parametrize(("language", "text"), [("en", "Speed  stuck: GP"), ("es", "fijo")])
def test_a_button_stuck_since_power_up_is_named_with_its_pin(sim, golden, language, text):
    sim.down("speed")
    boot_with(sim, settings={"language": language})
    sim.press("play")
    assert says_within(sim, text, 8000)
    golden(f"wiring-stuck-{language}", sim.screen())


def test_a_button_that_never_comes_is_named(sim):
    at_the_buttons(sim)
    for button in ("reset", "feed", "speed"):
        sim.press(button)
    assert not says_within(sim, "Check", 9000)
    assert says_within(sim, "Play ? Check GP", 4000)


def test_sensors_that_never_move_are_named(sim, golden):
    at_the_traces(sim)
    assert says_within(sim, "Light  stuck? GP", 16_000)
    assert says_within(sim, "Mic  stuck? GP", 8000)
    golden("wiring-still", sim.screen())


def test_working_sensors_are_not_blamed_but_a_microphone_that_never_rests_is(sim):
    at_the_traces(sim)
    for on in (True, False):
        sim.light(on)
        sim.sound(on)
        sim.wait(300)
    assert not says_within(sim, "stuck", 20_000)
    sim.sound(True)
    assert says_within(sim, "Mic  stuck? GP", 16_000)


@pytest.mark.parametrize("dark", [True, False])
@pytest.mark.parametrize("flickering", [True, False])
def test_covering_the_sensor_teaches_its_polarity(sim, dark, flickering):
    sim.drive("light", Pulses(dark, 100, 3300) if flickering else not dark)
    at_the_traces(sim)
    sim.press("play")
    sim.wait(1000)
    sim.drive("light", dark)
    sim.wait(300)
    sim.press("play")
    sim.wait(2000)
    assert saved(sim)["settings"]["light_active"] == ("low" if dark else "high")
    assert sim.shows("DARK")
    assert not sim.world.light


@pytest.mark.parametrize("signal", [True, False, Pulses(True, 120, 4000)])
def test_an_uncovered_sensor_teaches_nothing(sim, signal):
    sim.drive("light", signal)
    at_the_traces(sim)
    sim.press("play")
    sim.wait(1000)
    sim.press("play")
    assert sim.shows("did not change")
    assert sim.world.settings["light_active"] == "low"

"""The whole game on parts other than the standard ones."""

import pytest

from tama import pinfile, pins
from tama_host.navigation import open_screen
from tama_host.parts.oled import CHIPS
from tests.chips import installed_chip
from tests.support import MINUTE, boot_with, names, power_cycle, saved

DISPLAYS = ("nokia", *CHIPS)


def in_the_check(sim, **settings):
    sim.down("speed")
    boot_with(sim, settings=settings)
    sim.up("speed")
    sim.wait(100)
    sim.press("play")
    return sim


def past_the_buttons(sim):
    sim.press("play")
    sim.press("feed", 800)


def choose(sim, row):
    while sim.scene.rows[sim.scene.chosen] != row:
        sim.press("speed")
    sim.press("play")


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize("chip", CHIPS)
def test_an_oled_is_found_and_shows_the_nokias_picture(build, chip, address):
    nokia, oled = build(), build(display=chip)
    oled.oled.address = address
    for sim in (nokia, oled):
        open_screen(boot_with(sim, settings={"oled": chip}), "menu")
    assert oled.screen() == nokia.screen() and not oled.screen().blank
    assert oled.lcd.bytes_received == 0


def test_an_older_file_that_took_gp5_keeps_it(build):
    sim = build("feed = 5")
    sim.boot()
    sim.press("feed")
    assert "fed" in names(sim) and not sim.screen().blank
    assert sim.world.parts.oled is None


def test_an_oled_dims_when_left_alone_and_follows_the_contrast(build):
    levels = []
    for contrast in (49, 63, 90):
        sim = boot_with(build(display="ssd1306"), settings={"contrast": contrast})
        sim.wait(11_000)
        dim = sim.oled.level
        sim.press("feed")
        levels.append((dim, sim.oled.level))
    assert levels == [(1, 9), (11, 93), (31, 255)]


@pytest.mark.parametrize(("fault", "broken"), [("connected", False), ("jammed", True)])
def test_a_loose_wire_never_stops_the_game_and_mends_itself(build, fault, broken):
    sim, sound = build("screen = oled\nsda = 2\nscl = 3"), build()
    setattr(sim.oled, fault, broken)  # from before power-up
    for each in (sim, sound):
        boot_with(each)
    for _ in range(2):
        for each in (sim, sound):
            each.wait(3000)
            open_screen(each, "menu")
        assert sim.screen() != sound.screen()
        setattr(sim.oled, fault, not broken)
        for each in (sim, sound):
            each.wait(1600)
        assert sim.screen() == sound.screen()
        setattr(sim.oled, fault, broken)
        sim.oled.lose_setup()
        for each in (sim, sound):
            each.press("reset")


@pytest.mark.parametrize("chip", CHIPS)
def test_the_wiring_check_tells_the_chips_apart(build, golden, chip):
    def edges():
        return [x for x in (0, 127) if sim.oled.glass().pixel(x, 0)]

    sim = in_the_check(build(display=chip), language="es")
    sim.wait(200)
    if edges() != [0, 127]:
        sim.press("speed")
    assert edges() == [0, 127]
    golden(f"wiring-{chip}-es", sim.screen())
    sim.press("play")
    sim.wait(2000)
    assert (edges(), saved(sim)["settings"]["oled"]) == ([], chip)


@pytest.mark.parametrize("display", DISPLAYS)
def test_upside_down_is_one_setting_and_the_crash_screen_follows_it(build, display):
    def pictures(upside_down):
        sim = boot_with(build(display=display), settings={"oled": display})
        sim.crashes_expected = True
        open_screen(sim, "settings")
        for _ in range(1 if upside_down else 2):
            choose(sim, "upside_down")
        sim.wait(2000)
        power_cycle(sim)
        open_screen(sim, "menu")
        menu = sim.screen().dots()
        sim.scene.draw = lambda canvas: 1 // 0
        sim.press("speed")
        assert sim.shows("A crash") and not sim.screen().blank
        return menu, sim.screen().dots()

    assert pictures(True) == tuple(dots[::-1] for dots in pictures(False))


def test_buttons_to_3v3_tap_and_hold_once_declared(build):
    sim = boot_with(build("buttons = 3v3"))
    assert sim.screen_name == "pet"
    sim.press("feed")
    sim.press("speed", 800)
    assert (names(sim).count("fed"), sim.screen_name) == (1, "menu")


@pytest.mark.parametrize(
    ("text", "level", "line"), [("", False, "3v3"), ("buttons=3v3", True, "gnd")]
)
def test_four_pressed_buttons_at_power_up_are_taken_for_the_other_kind(build, text, level, line):
    sim = build(text)
    for button in pins.BUTTONS:
        sim.drive(button, level)
    sim.power_on()
    sim.wait(500)
    assert sim.shows(f"buttons = {line}") and f"`buttons = {line}`" in sim.console[-1]
    assert not sim.running


def test_absent_parts_leave_their_pins_to_others_and_the_room_dark(build):
    text = "buzzer=none\nlight=none\nsound=none\nbacklight=none\nfeed=9\nplay=14\nreset=22"
    sim = in_the_check(build(text), light_active="high", sound_rest="low")
    past_the_buttons(sim)
    assert sim.screen_name == "pet"
    sim.press("feed")
    sim.fast_forward(4 * MINUTE)
    assert "fed" in names(sim) and sim.status["state"] == "asleep"


@pytest.mark.parametrize(("lit", "dark"), [(40, 10), (60, 90)])
def test_a_photoresistor_learns_its_threshold_whichever_way_it_is_wired(build, lit, dark):
    sim = in_the_check(build("photoresistor = 27"))
    past_the_buttons(sim)
    for percent in (lit, lit + 3):
        sim.illuminate(percent)
        sim.press("play")
    assert sim.shows("hardly changed")
    for percent in (lit, lit, dark):
        sim.illuminate(percent + 0.5)
        sim.press("play")
    sim.wait(2000)
    assert saved(sim)["settings"]["threshold"] == (lit + dark) // 2
    power_cycle(sim)
    middle = (lit + dark) / 2
    for percent, seen in ((dark, False), (middle, False), (lit, True), (middle, True)):
        sim.illuminate(percent)
        sim.wait(700)
        assert sim.world.light == seen


@pytest.mark.parametrize(("game_s", "wakes"), [(9, False), (11, True)])
@pytest.mark.parametrize("phase_ms", [0, 13, 27, 39])
def test_a_photoresistor_keeps_the_waking_limit_at_the_fastest_day(build, game_s, wakes, phase_ms):
    sim = boot_with(build("photoresistor = 26"), day_hours=1)
    sim.wait(9000 + phase_ms)
    assert sim.status["state"] == "asleep"
    sim.light(True)
    sim.wait(game_s * 1000 / 24)
    sim.light(False)
    sim.wait(500)
    assert ("woke" in names(sim)) == wakes


def test_the_buzzer_goes_off_quiet_loud(build):
    sim = boot_with(build(), settings={"buzzer": True})
    open_screen(sim, "settings")
    duties = []
    for _ in range(3):
        sim.board.tone_duty = 0
        choose(sim, "buzzer")
        duties.append(sim.board.tone_duty)
        sim.wait(300)
    assert duties == [0, 2048, 32768]


@pytest.mark.chip
def test_the_other_parts_on_the_emulated_chip(build):
    text = "photoresistor = 28\nbuttons = 3v3\nbuzzer = none\nsound = none"
    chip = installed_chip({pins.OVERRIDES_FILE: text.encode()}, pinfile.parse(text))
    chip.fit_display("sh1106")
    sim = build(text, display="sh1106")
    for each in (chip, sim):
        boot_with(each, {"asleep": True}, day_hours=1, settings={"oled": "sh1106"})
        each.oled.jammed = True
        each.light(True)
        each.wait(800)
        assert "woke" in names(each)
        each.oled.jammed = False
        each.press("speed", 900)
        each.wait(1600)
    assert chip.screen_name == "menu" and chip.screen() == sim.screen()

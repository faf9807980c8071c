"""The simulator itself fails a light sleep with VBUS or in a note, and a W's radio starting."""

import pytest

from tama_host.navigation import open_screen
from tama_host.sim.processor import MODELS
from tests.core.power.support import CALM_MS, FRESH, on_cells, share_asleep, wake_ups
from tests.support import MINUTE, boot_with, names

ASLEEP = {"asleep": True}


def test_on_usb_it_never_sleeps_and_loads_nothing_for_cells(sim):
    sim.cells(FRESH)
    sim.boot()
    sim.wait(MINUTE)
    assert (sim.light_sleeps, sim.world.charge, sim.world.calm) == (0, -1, False)
    assert sim.world.board.batteries is None


@pytest.mark.parametrize("model", ["Pico", "Pico 2"])
def test_on_cells_it_sleeps_with_the_bus_at_its_usual_rate(build, model):
    sim = on_cells(build(model=model))
    assert share_asleep(sim, 20_000) > 0.99
    sim.press("feed")
    assert "fed" in names(sim)
    assert sim.lcd.clock_hz == 1_000_000


@pytest.mark.parametrize(("pet", "most"), [(None, 60), (ASLEEP, 25)])
def test_left_alone_it_wakes_seldom_and_a_press_ends_that(sim, pet, most):
    sim.light(not pet)
    on_cells(sim, pet)
    sim.wait(20_000)
    assert sim.world.calm
    assert 10 < wake_ups(sim, MINUTE) < most
    sim.down("reset")
    sim.wait(1)
    assert not sim.world.calm


def test_a_panel_that_lost_its_set_up_mends_while_it_is_left_alone(sim):
    on_cells(sim, ASLEEP)
    before = sim.lcd.bytes_received
    refreshes = []
    sim.world.board.lcd.refresh = lambda: refreshes.append(sim.now_ms)
    sim.wait(MINUTE)
    assert 6 <= len(refreshes) <= 9
    assert sim.lcd.bytes_received > before


@pytest.mark.parametrize("moment", ["disable_irq", "lightsleep", "enable_irq", "freq"])
@pytest.mark.parametrize("edge", ["press", "usb"])
def test_an_edge_at_any_point_of_going_to_sleep_and_waking_is_taken_up_at_once(sim, moment, edge):
    on_cells(sim)
    machine, came = sim.interpreter.shims["machine"], []
    call = getattr(machine, moment)

    def with_an_edge(*arguments):
        if not came:
            came.append(sim.now_ms)
            if edge == "press":
                sim.down("feed")
            else:
                sim.at(0.001, lambda: sim.usb(True))
            if moment == "disable_irq":
                sim.clock.sleep_us(2)  # its handler runs
        return call(*arguments)

    setattr(machine, moment, with_an_edge)
    while not came:
        sim.wait(1)
    sim.wait(2)
    if edge == "press":
        assert names(sim).count("fed") == 1
    else:
        assert not (sim.supply.asleep or sim.world.calm)


def test_the_game_clock_is_exact_across_sleeps_and_the_ticks_wrap(build):
    sim = build(first_tick_ms=2**30 - 30_000)
    sim.light(True)
    on_cells(sim, day_hours=1)
    world = sim.world
    ticks, age_ms = world.now_ms, world.life.pet.age_ms
    for usb in (False, True, False):
        sim.usb(usb)
        sim.wait(17_003)
    sim.usb(True)
    sim.wait(1)
    assert world.now_ms < ticks
    assert world.life.pet.age_ms - age_ms == 24 * ((world.now_ms - ticks) % 2**30)


def test_tunes_are_the_same_as_on_usb(build):
    def notes(sim):
        heard, start = [], sim.now_ms
        sim.board.on_tone = lambda hz: heard.append((hz, round(sim.now_ms - start)))
        sim.press("feed")
        sim.wait(3000)
        return heard

    plugged = boot_with(build())
    plugged.wait(CALM_MS)
    expected = notes(plugged)
    assert len(expected) > 2
    assert notes(on_cells(build())) == expected


@pytest.mark.parametrize("screen", ["status", "settings", "numbers", "office"])
def test_the_cable_may_come_and_go_on_any_screen(sim, screen):
    sim.cells(FRESH)
    sim.boot()
    open_screen(sim, screen)
    sim.press("play")
    for pause_ms in (1, 3, 50, 700, 3000):
        sim.usb(False)
        sim.wait(pause_ms)
        assert sim.world.charge == 100
        sim.usb(True)
        sim.wait(1)
        sleeps = sim.light_sleeps
        sim.wait(pause_ms)
        assert (sim.light_sleeps, sim.world.charge) == (sleeps, -1)
    assert sleeps > 0
    assert (sim.screen_name, names(sim).count("boot")) == (screen, 1)


def test_with_a_port_left_open_nothing_stalls_and_the_lines_wait_for_the_cable(sim):
    sim.cells(FRESH)
    sim.boot()
    sim.wait(100)
    sim.usb(False)
    for _ in range(10):
        sim.press("feed")
    assert names(sim).count("refused") == 9
    sim.wait(CALM_MS)
    assert share_asleep(sim, 10_000) > 0.99
    sim.usb(True)
    sim.wait(2000)
    assert sum('"refused"' in line for line in sim.console) == 9


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("version", [(1, 25, 0), (1, 26, 0)])
def test_it_stays_awake_where_light_sleep_is_faulty_and_still_knows_its_cells(
    build, model, version
):
    sim = on_cells(build(model=model, micropython=version), settings={"batteries": True})
    assert (sim.light_sleeps == 0) == (version < (1, 26))
    assert sim.world.charge == 100


@pytest.mark.parametrize("model", ["Pico", "Pico 2"])
def test_moving_frames_mean_usb_whatever_the_pin_says(build, model):
    sim = build(model=model)
    sim.cells(FRESH)
    sim.board.follow_supply = lambda: sim.board.wires[24].drive(False)
    sim.board.follow_supply()
    sim.boot()
    sim.wait(MINUTE)
    assert (sim.light_sleeps, sim.world.charge, sim.world.calm) == (0, -1, False)
    sim.usb(False)
    sim.wait(CALM_MS + 7000)
    assert share_asleep(sim, 5000) > 0.99


@pytest.mark.parametrize("model", MODELS)
def test_a_supply_that_reads_0_v_keeps_it_awake(build, model):
    """A W reads so with the plain board's MicroPython, and may be on a charger, with no frames."""
    sim = build(model=model)
    sim.board.percent = lambda gpio: 0
    on_cells(sim, settings={"batteries": True}).wait(MINUTE)
    sim.press("feed")
    assert sim.light_sleeps == 0 and "fed" in names(sim)


@pytest.mark.parametrize("model", ["Pico W", "Pico 2 W"])
def test_a_w_sleeps_by_its_setting_but_not_while_a_computer_speaks(build, model):
    sim = on_cells(build(model=model))
    assert (sim.light_sleeps, sim.world.charge) == (0, -1)
    sim.world.change("batteries", True)
    sim.wait(8000)
    assert share_asleep(sim, 5000) > 0.99
    assert not sim.board.wires[25].output
    sim.usb(True)
    sim.wait(5000)
    assert share_asleep(sim, 20_000) == 0
    sim.wait(1000)
    sim.power_off()
    sleeps = sim.light_sleeps
    sim.boot()
    sim.wait(20_000)
    assert sim.light_sleeps == sleeps


def test_the_wiring_check_leaves_the_radio_of_a_w_off(build):
    sim = build(model="Pico W")
    sim.down("speed")
    sim.boot()
    sim.wait(1000)
    assert (sim.screen_name, sim.led) == ("wiring", False)


def test_an_oled_goes_dark_until_a_press_which_counts(build):
    sim = on_cells(build(display="ssd1306"), ASLEEP)
    assert sim.oled.on
    sim.wait(20_000)
    assert not sim.oled.on
    sim.wait(2 * MINUTE)
    assert not sim.oled.on
    sim.press("feed")
    assert sim.oled.on
    assert "fed" in names(sim)
    assert sim.screen().data == bytes(sim.world.board.lcd.buffer)
    sim.wait(31_000)
    sim.usb(True)
    sim.wait(MINUTE)
    assert sim.oled.on


def test_a_crash_shows_on_an_oled_that_was_dark(build):
    sim = on_cells(build(display="ssd1306"))
    sim.wait(30_000)
    sim.crashes_expected = True
    sim.scene.update = lambda real_ms: 1 // 0
    sim.wait(4000)
    assert sim.oled.on
    assert b"ZeroDivisionError" in sim.read_file("/data/crash.log")
    sim.wait(5000)
    assert share_asleep(sim, 5000) > 0.9


@pytest.mark.parametrize("backlight", ["auto", "on"])
def test_under_the_key_lock_presses_bring_no_backlight_and_it_stays_calm(sim, backlight):
    on_cells(sim, settings={"locked": True, "backlight": backlight})
    for button in ("feed", "play", "speed", "reset"):
        sim.press(button, 2500)
        assert sim.world.calm
        assert not sim.backlight


def test_under_the_key_lock_an_oled_lights_only_for_a_moment(build):
    sim = on_cells(build(display="ssd1306"), settings={"locked": True})
    assert not sim.oled.on
    sim.press("feed")
    assert sim.oled.on
    sim.wait(3000)
    assert not sim.oled.on

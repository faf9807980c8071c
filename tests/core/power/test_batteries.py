"""The simulator itself fails a write that could brown out."""

import pytest

from tama import savefile
from tama.core.power import charge
from tama_host.navigation import go_to, open_screen
from tests.core.power.support import FRESH, SWITCHED, count_writes, on_cells, share_asleep
from tests.support import MINUTE, boot_with, names, saved, state

NOTICED_MS = 25_000
LOW, EMPTY, DYING = 2.33, 2.23, 2.15  # volts; on the last, a write could brown out


def stopped(sim):
    return sim.interpreter.modules["tama.boot"].app is None


@pytest.mark.parametrize("kind", ["alkaline", "nimh"])
@pytest.mark.parametrize("count", [2, 3])
def test_the_charge_rises_with_the_voltage_from_nothing_to_full(kind, count):
    settings = {"cells": count, "cell_kind": kind}
    charges = [charge(each * count, settings) for each in range(900, 1700)]
    assert charges == sorted(charges)
    assert set(charges) == set(range(101))


def test_the_settings_count_at_once_and_a_wrong_one_stops_nothing(sim):
    on_cells(sim, volts=2.58)
    assert 48 <= sim.world.charge <= 50
    for setting, value, least, most in [("cell_kind", "nimh", 75, 77), ("cells", 3, 0, 0)]:
        sim.world.change(setting, value)
        sim.press("reset")
        assert least <= sim.world.charge <= most
    sim.wait(MINUTE)
    assert not stopped(sim)


def test_it_warns_once_though_the_cells_recover_a_little(sim):
    on_cells(sim)
    for volts in (LOW, LOW + 0.05, LOW, LOW + 0.05):
        sim.cells(volts)
        sim.wait(NOTICED_MS)
        assert sim.world.cells_low
    assert [event["charge"] for event in sim.events if event["event"] == "cells_low"] == [10]
    open_screen(sim, "menu")
    assert sim.shows("AA!")
    sim.cells(FRESH)
    sim.wait(NOTICED_MS)
    assert (sim.world.cells_low, sim.world.charge) == (False, 100)


def test_a_short_sag_changes_nothing(sim):
    on_cells(sim, volts=2.6)
    before = sim.world.charge
    for _ in range(40):
        for volts, real_ms in ((EMPTY, 900), (2.6, 1400)):
            sim.cells(volts)
            sim.wait(real_ms)
            assert sim.world.charge == before
    assert names(sim).count("boot") == 1


@pytest.mark.parametrize("model", ["Pico", "Pico W"])
@pytest.mark.parametrize("rescue", ["usb", "cells"])
def test_on_empty_cells_it_saves_stops_and_later_goes_on(build, model, rescue):
    sim = on_cells(build(SWITCHED, model=model), settings={"batteries": True, "backlight": "on"})
    pet = sim.world.life.pet
    sim.cells(EMPTY)
    sim.wait(NOTICED_MS)
    assert names(sim)[-1] == "cells_empty"
    assert saved(sim)["pet"]["age_ms"] == pet.age_ms > 10_000
    assert not (sim.backlight or sim.sensor_power.on)
    writes = count_writes(sim)
    sim.cells(EMPTY + 0.2)  # they recover as they rest
    sim.press("feed")
    assert share_asleep(sim, 6 * MINUTE) > 0.99
    assert stopped(sim)
    assert (writes, sim.read_file("/data/crash.log")) == ([], None)
    sim.usb(True) if rescue == "usb" else sim.cells(FRESH)
    sim.wait(1500)
    assert 0 <= sim.world.life.pet.age_ms - pet.age_ms <= 1500
    assert sim.sensor_power.on
    assert not sim.world.sound


def test_three_cells_stop_before_one_of_them_is_ruined(sim):
    on_cells(sim, volts=3.9, settings={"cells": 3, "cell_kind": "nimh"})
    sim.cells(3.3)
    sim.wait(NOTICED_MS)
    assert stopped(sim)


def test_cells_that_collapse_between_two_readings_get_no_write(sim):
    on_cells(sim)
    writes = count_writes(sim)
    sim.cells(DYING)
    sim.press("feed")
    sim.wait(3000)
    assert stopped(sim)
    assert writes == []


@pytest.mark.parametrize("volts", [EMPTY, DYING])
@pytest.mark.parametrize("file", [None, savefile.INCOMING])
def test_a_power_up_on_empty_cells_writes_nothing(sim, volts, file):
    if file:
        sim.write_file(file, savefile.encode(state()))
    writes = count_writes(sim)
    sim.cells(volts)
    sim.usb(False)
    sim.power_on()
    sim.wait(MINUTE)
    assert (writes, names(sim)) == ([], [])
    assert any(sim.screen().data)
    sim.usb(True)
    sim.wait(3000)
    assert sim.screen_name == "pet"
    assert writes


def test_a_w_writes_nothing_at_a_power_up_on_dying_cells(build):
    sim = build(model="Pico W")
    sim.write_file(savefile.SAVE, savefile.encode(state(settings={"batteries": True})))
    writes = count_writes(sim)
    sim.cells(DYING)
    sim.usb(False)
    sim.boot()
    sim.press("feed")
    sim.wait(NOTICED_MS)
    assert stopped(sim)
    assert writes == []


def test_an_oled_shows_the_empty_cells_for_a_while_after_each_press(build):
    sim = on_cells(build(display="ssd1306"))
    sim.cells(EMPTY)
    sim.wait(MINUTE)
    assert not sim.oled.on
    sim.press("play")
    assert sim.oled.on


def test_a_board_whose_pin_does_not_read_vsys_plays_on(sim):
    on_cells(sim)
    sim.board.wires[29].percent = 0
    sim.press("feed")
    sim.wait(MINUTE)
    assert not stopped(sim)
    assert saved(sim)["pet"]["age_ms"] > 0


@pytest.mark.parametrize("screen", ["pet", "menu"])
def test_the_gaps_that_loading_leaves_are_plugged_before_the_first_press(sim, screen):
    boot_with(sim).cells(FRESH)
    go_to(sim, screen)
    sim.wait(3000)
    modules, loaded = sim.interpreter.modules, []
    modules["tama.stage"].plug_gaps = lambda: loaded.append(modules["tama.boot"].app._power)
    sim.usb(False)
    sim.wait(3000)
    assert loaded[-1]

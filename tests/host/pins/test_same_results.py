"""A beginner's script in the simulator, against MicroPython on the emulated chip."""

import pytest

from tama_host.chip import ChipDevice
from tama_host.sim import Simulator
from tests.chips import micropython_image
from tests.host.pins import book


@pytest.mark.chip
def test_the_simulator_prints_and_drives_what_the_chip_does():
    printed, pins = book.read_on(Simulator())
    real_printed, real_pins = book.read_on(ChipDevice(micropython_image(), {}))
    assert printed == real_printed
    assert pins == real_pins


def test_each_kind_of_use_is_told():
    printed, pins = book.read_on(Simulator())
    assert pins[0] == {2: ("output", 1), 3: ("output", 0), 25: ("output", 1)}
    assert [(at[6], at[7]) for at in pins[1:3]] == [
        (("input", 1), ("input", 0)),
        (("input", 0), ("input", 1)),
    ]
    assert [pins[6][number] for number in (26, 27, 28)] == [("adc", 1), ("adc", 3.3), ("adc", 3.3)]
    assert [at[16][1][0] for at in pins[7:11]] == [0, 1000, 50, 0]
    assert [at[25] for at in pins[11:13]] == [("output", 1), ("output", 0)]
    colours = ("neopixel", ((255, 128, 0), (1, 2, 3), (9, 0, 170)))
    assert [at[0] for at in pins[13:]] == [("output", 0), colours, colours]
    assert "degrees 21" in printed

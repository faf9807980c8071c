"""Two devices and a cable, on the simulator and on emulated chips."""

import random

import pytest

from tama import pinfile, pins, savefile
from tama.pet import friends, guestbook
from tama_host.cable import Cable
from tama_host.navigation import go_to
from tama_host.portable import gpio
from tests.chips import installed_chip
from tests.friends.support import MOMO, guests, start
from tests.strict import StrictSimulator
from tests.support import names, saved

MESSAGE = b"\n" + friends.encode(MOMO, "Momo") + b"\n"


@pytest.fixture(params=["sim", pytest.param("chip", marks=pytest.mark.chip)])
def make(request):
    """A device with Friends open."""
    made = []

    def device(name, owner, pins_text=""):
        wiring = pinfile.parse(pins_text)
        new = (
            StrictSimulator(wiring=wiring) if request.param == "sim" else installed_chip({}, wiring)
        )
        if pins_text:
            new.write_file(pins.OVERRIDES_FILE, pins_text.encode())
        made.append(start(new, name=name, keeps={"owner": owner}))
        assert untouched(new, *{0, 1} - {*wiring.values()})
        go_to(new, "friends")
        return new

    yield device
    assert not {"crash", "unsaved"} & {name for each in made for name in names(each)}


def untouched(device, *numbers):
    """Whether these pins are as after a reset."""
    if isinstance(device, StrictSimulator):
        wires = [device.board.wires[number] for number in numbers]
        return all(
            (each.function, each.pull) == (gpio.NO_FUNCTION, gpio.PULL_DOWN) for each in wires
        )
    pads = [device._processor.rp2040.gpio[number] for number in numbers]
    return all(
        (pad.function_select, pad.pulldown_enabled, pad.pullup_enabled) == (31, True, False)
        for pad in pads
    )


def test_the_pets_find_each_other_within_two_seconds_and_the_pins_are_given_back(make):
    one, other = make("Ñoño", 7), make("Bibi", 8, "tx = 8\nrx = 5")
    cable = Cable(one, other)
    cable.wait(2000)
    assert (guests(one), guests(other)) == (["Bibi"], ["Ñoño"])
    assert not untouched(one, 0) and not untouched(other, 8) and untouched(other, 0, 1)
    for device in (one, other):
        device.press("reset")
        device.press("reset")
    cable.wait(4000)
    assert (guests(one), guests(other)) == (["Bibi"], ["Ñoño"])  # once is enough
    for device in (one, other):
        go_to(device, "pet")
    assert untouched(one, 0, 1) and untouched(other, 8, 5)
    assert saved(one)["friends"] == f"{guestbook.card(8, 'star', 0, -1)} 1 Bibi"

    go_to(one, "friends")  # the pins can be taken again
    go_to(other, "friends")
    cable.wait(2000)
    assert guests(one) == ["Bibi"] * 2


def test_mishaps_end_gently_and_a_good_message_still_gets_through(make):
    device, chance = make("Pipo", 7), random.Random(1)
    listed = device.screen()
    device.wait(500)  # a partner with no power is silent, or holds the line low
    mishaps = (bytes(900), chance.randbytes(2000), b"x" * 900, b"\n" * 900, MESSAGE[:15])
    for data in mishaps:
        device.from_cable(data)
        device.wait(700)
        assert not guests(device) and device.screen() == listed
    device.on_cable = device.from_cable  # a wire looped to itself
    device.wait(1000)
    assert not guests(device) and device.screen() != listed
    device.on_cable = lambda data: None
    device.wait(3500)
    assert device.screen() == listed

    device.from_cable(MESSAGE + MESSAGE[:12])  # and then the wire is pulled
    device.wait(1500)
    assert guests(device) == ["Momo"]
    go_to(device, "pet")


def test_with_one_wire_out_only_one_has_the_visit(make):
    one, other = make("Pipo", 7), make("Bibi", 8)
    cable = Cable(one, other)
    one.on_cable = lambda data: None
    cable.wait(2000)
    assert (guests(one), guests(other), other.screen_name) == (["Bibi"], [], "friends")


def test_there_is_no_cable_if_a_pin_has_another_use(make):
    device, sent = make("Pipo", 7, "buzzer = 1"), []
    device.on_cable = sent.append
    device.from_cable(MESSAGE)
    device.wait(1000)
    assert not sent and not guests(device) and untouched(device, 0)


def test_nor_if_the_owners_own_code_has_set_one_up(device):
    main = b"from machine import Pin\nPin(0, Pin.OUT).on()\nfrom tama.boot import main\nmain()"
    device.write_file("/main.py", main)
    go_to(start(device), "friends")
    go_to(device, "pet")
    assert device.spare_pins() == {0: ("output", 1)}


def test_on_batteries_it_stays_awake_to_listen(device):
    device.cells(3.0)
    go_to(start(device), "friends")
    device.usb(False)
    device.wait(1000)
    before = device.light_sleeps
    device.from_cable(MESSAGE)
    device.wait(4000)
    assert device.light_sleeps == before and "Momo" in saved(device)["friends"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("tx = 2", "tx cannot be GP2"),
        ("tx = 8", "rx cannot be GP1 with tx on GP8: use 5, 9, 21"),
        ("rx = 13", "rx and speed are both on GP13"),
    ],
)
def test_pins_that_cannot_carry_it_are_refused(text, error):
    with pytest.raises(pinfile.PinError, match=error):
        pinfile.parse(text)


@pytest.mark.chip
def test_the_emulated_chips_seed_is_zero_until_its_oscillator_has_noise():
    quiet, noisy, chance = installed_chip(), installed_chip(), random.Random(1)
    noisy.power_on()
    oscillator = noisy._processor.rp2040.peripherals[0x40060]
    oscillator.read_uint32 = lambda offset: 0xFFFFFFFE | chance.getrandbits(1)
    quiet.power_on()
    for chip in (quiet, noisy):
        chip.wait(4000)
    owners = [
        savefile.decode(chip.read_file(savefile.SAVE))["keeps"]["owner"] for chip in (quiet, noisy)
    ]
    assert owners[0] == 0 != owners[1]


def test_a_pico_2_gives_the_pins_back_too():
    sim, written = StrictSimulator(model="Pico 2"), {}
    go_to(start(sim), "friends")
    sim.interpreter.load("tama.boards.cable").mem32 = written
    go_to(sim, "pet")
    assert written == {0x40028004: 31, 0x4002800C: 31}

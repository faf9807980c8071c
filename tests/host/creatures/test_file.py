"""The creature's file beside the save."""

import random

from tama import bundle
from tama.pet.diary import FORMS
from tama_host.pack import Pack, applied
from tama_host.portable import creatures
from tama_host.sim import Simulator
from tests.host.creatures.support import CAT, cat, portrait
from tests.support import boot_with, saved

FILE = creatures.to_file(cat())


def test_one_drawing_serves_every_form_but_not_a_guest(sim):
    sim.boot()
    before = [portrait(sim, form) for form in FORMS]
    sim.write_file(bundle.CREATURE, FILE)
    assert not {portrait(sim, form) for form in FORMS} & set(before)
    assert len({portrait(sim, form) for form in FORMS[:3]}) == 1
    assert [portrait(sim, form, path="") for form in FORMS] == before


def test_it_wins_over_a_packs_bodies(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "bodies.txt").write_text("\n".join(["= all", "+ face", *CAT[2:]]))
    with applied(Pack(tmp_path)):
        sim = Simulator()
        sim.write_file(bundle.CREATURE, FILE)
        sim.boot()
        mascot = sim.interpreter.load("tama.gfx.mascot")
        drawn, packs = mascot.Mascot("baby"), mascot.Mascot("baby", path="")
        assert (drawn._bodies[0].height, packs._bodies[0].height) == (len(CAT), len(CAT) - 2)
        sim.power_off()


def test_a_damaged_file_gives_the_drawing_or_the_games_own_body(sim):
    sim.boot()
    own = portrait(sim, "child")
    sim.write_file(bundle.CREATURE, FILE)
    drawn, seen, chance = portrait(sim, "child"), set(), random.Random(2)
    entry = FILE.index(b"child:") + 6
    damaged = [FILE[:entry] + mark * 12 + FILE[entry + 12 :] for mark in (b"\0", b"\xff")]
    for at in [0, 1, *(chance.randrange(len(FILE)) for _ in range(60))]:
        damaged += [FILE[:at], FILE[:at] + chance.randbytes(8) + FILE[at + 8 :]]
    for data in damaged:
        sim.write_file(bundle.CREATURE, data)
        seen.add(portrait(sim, "child"))
    assert seen == {own, drawn}


def test_a_pet_lives_on_beside_a_damaged_file(device):
    device.write_file(bundle.CREATURE, b"\xff" * 300)
    boot_with(device, {"age_days": 5}, name="Luna", form="child")
    device.press("feed")
    device.wait(1500)
    assert (device.status["name_of_pet"], saved(device)["pet"]["age_days"]) == ("Luna", 5)
    assert not [event for event in device.events if event["event"] == "crash"]

"""A creature as a link, and all that may happen to one on its way."""

import contextlib
import random

import pytest

from tama.pet.diary import FORMS
from tama_host.assets.catalogue import built_in
from tama_host.portable import creatures, links
from tests.host.creatures.support import CAT, cat, drawing

# People keep their links. Never change this one.
VERSION_1 = (
    "creature.AQvDkXUgPGI-8J-QsQAAEQ4DBAYMBggJBEAUQMl_EgAUADAAYADAAIABAAMABgAMACgAiP8PBAERDgMEB"
    "gwGCAkEQBRAyX8SABQAMABgAMAAgAEAAwAGAAwAKACI_w8EAREOAwQFDAUICAqg5D8JAAoAGAAwAGAAwACAAQADAAY"
    "AFADE_4f_Dw.056a7aa8"
)


def link(creature):
    return links.encode(creatures.KIND, creatures.encode(creature))


def opened(text):
    return creatures.decode(links.decode(creatures.KIND, text))


def test_a_link_of_version_1_opens_whole():
    creature = opened(VERSION_1)
    assert creature.name == "Ñu <b>🐱"
    assert {form: [pose.rows for pose in poses] for form, poses in creature.bodies.items()} == {
        "baby": [CAT],
        "owl": [CAT, CAT[1:] + CAT[-1:]],
    }
    assert "no_sprout" in creature.only("comet").bodies["baby"][0].options
    assert creature.only("star").bodies["baby"][0].rows == CAT


def test_the_largest_drawing_with_the_longest_name_leaves_room_for_an_address():
    rows = ["#" * 32] * 31
    rows[7] = rows[20] = "#" * 15 + "@" + "#" * 16
    rows[12] = "#@" + "#" * 28 + "@#"
    creature = creatures.Creature("🐱" * 99, {"baby": [drawing(rows)]})
    assert len(link(creature)) < 320
    creature.bodies = {form: [drawing(rows)] * 2 for form in FORMS}
    assert len(opened(link(creature)).bodies) == len(FORMS)
    assert len(creatures.to_file(creature)) <= creatures.MAX_FILE_BYTES


@pytest.mark.parametrize(
    "form", ["\ufeff{}\r\n", "https://creature.example/creature.html#{}", "Look: ({}). Nice?"]
)
def test_a_link_is_found_among_other_text_and_across_lines(form):
    text = link(cat())
    assert opened(form.format(f"{text[:30]}\r\n  {text[30:]}")).name == "Michi"


def test_a_link_with_any_character_changed_or_missing_is_refused():
    text = link(cat())
    for at, sign in enumerate(text):
        for bad in (
            text[:at],
            text[:at] + text[at + 1 :],
            text[:at] + chr(ord(sign) ^ 1) + text[at + 1 :],
        ):
            with pytest.raises(links.Damaged):
                opened(bad)


def test_a_long_link_and_a_newer_one_are_refused_as_such():
    with pytest.raises(links.Damaged, match="longer than 8,192"):
        opened(link(cat()) + " " * 9000)
    with pytest.raises(links.Newer):
        creatures.decode(b"\2anything")


def test_a_name_holds_no_control_character():
    assert cat(" a\n= baby\u202e\0\ud800 ").name == "a= baby"
    with pytest.raises(links.Damaged):
        creatures.decode(creatures.encode(cat()).replace(b"Michi", b"Mi\nhi"))


def test_whatever_the_decoder_accepts_can_be_drawn(sim):
    """The checksum is no guard against a link that was made by hand, so this goes beneath it."""
    chance, whole = random.Random(1), links.decode(creatures.KIND, VERSION_1)
    accepted = []
    for _ in range(5000):
        data = bytearray(whole)
        for _ in range(chance.randint(1, 3)):
            at, more = chance.randrange(len(data)), chance.choice([1, 1, 1, 0, 9])
            data[at : at + 1] = [chance.randrange(chance.choice([4, 33, 256])) for _ in range(more)]
        with contextlib.suppress(links.Damaged, links.Newer):
            accepted.append(creatures.decode(bytes(data)))
    assert 200 < len(accepted) < 2500
    dot = creatures.Creature("", {"baby": [drawing(["#"], "own_face")]})
    sim.boot()
    mascot, small = map(sim.interpreter.load, ("tama.gfx.mascot", "tama.gfx.small_pet"))
    for creature in [creatures.decode(creatures.encode(dot)), *accepted[:100]]:
        sim.write_file("/guest", creatures.to_file(creature))
        figure = mascot.Mascot("owl", badge=1, path="/guest")
        assert figure.width == creature.only("owl").bodies["baby"][0].width and figure.height <= 31
        small.SmallPet(figure)


def test_the_sprout_is_as_tall_as_the_decoder_allows_for():
    assert built_in()["faces"]["perky"][0].height == creatures.SPROUT_HEIGHT

"""The editor's Python: a draft's mistakes, and the same pixels as the `tama` command makes."""

import random
import re
from pathlib import Path

import pytest

from tama import bundle
from tama.pet.diary import FORMS
from tama_host.assets import groups
from tama_host.assets.catalogue import built_in
from tama_host.assets.png import encode, paint
from tama_host.errors import UserError
from tama_host.pack import Pack, applied
from tama_host.portable import archives, creature_packs, creatures, drafts
from tama_host.sim import Simulator
from tama_host.web import document
from tests.chips import installed_chip
from tests.host.chip.test_same_pixels import PET, pictures_during
from tests.host.creatures.support import CAT, DARK, EARLESS, cat, drawing
from tests.support import boot_with


def cats_body():
    """Its outline runs from row 10 to row 23, and its eyes are at 11 and 19 in row 16."""
    return drafts.of("", cat().bodies)["forms"]["baby"]


def put(body, cells, ink):
    rows = body["poses"][0]["rows"]
    for x, y in cells:
        rows[y] = rows[y][:x] + ink + rows[y][x + 1 :]
    return body


def pack_of(folder, name, data):
    (folder / "art").mkdir(parents=True)
    (folder / "art" / name).write_bytes(data)
    return Pack(folder)


def bodies(archive):
    members = archives.members_of(archive)
    return [members[f"art.bodies_{form}"] for form in FORMS]


@pytest.mark.parametrize(
    "hole", [[(15, 23)], [(7, 17), (7, 18)], [(x, 12) for x in range(13, 18)], [(22, 22)]]
)
def test_a_hole_in_the_outline_is_pointed_at_and_its_cells_close_it(hole):
    body = put(cats_body(), hole, ".")
    mistake, cells = drafts.mistake(body, 0)
    assert mistake == "gap" and len(cells) <= len(hole) + 1
    assert all(min(abs(x - a) + abs(y - b) for a, b in hole) <= 1 for x, y in cells)
    assert drafts.mistake(put(body, cells, "#"), 0) == ("", [])


def test_each_other_mistake_is_named_with_its_cells_and_has_words():
    def marked(*marks):
        body = cats_body()
        body["poses"][0]["marks"] = marks
        return body

    everything = [(x, y) for x in range(32) for y in range(24)]
    tall = cats_body()
    tall["poses"][0]["rows"] += ["#" * 32] * 7
    found = [
        drafts.mistake(body, 0)
        for body in (
            put(cats_body(), everything, "."),
            put(cats_body(), everything[: 15 * 24], "."),
            marked((11, 16), (28, 16), (15, 19)),
            marked((7, 16), (19, 16), (15, 19)),
            marked((11, 19), (19, 19), (15, 16)),
            marked((11, 16), (19, 16), (15, 19), (15, 21)),
            put(tall, [(15, 0)], "#"),
        )
    ]
    assert found == [
        ("empty", []),
        ("open", []),
        ("outside", [(28, 16)]),
        ("outside", [(7, 16)]),
        ("face", [(11, 19), (19, 19), (15, 16)]),
        ("crown", [(15, 21)]),
        ("tall", [(15, 0)]),
    ]
    words = (Path(document.__file__).parent / "page" / "editor-words.js").read_text("utf-8")
    worded = re.findall(r"^  (\w+):", words.split("const MISTAKES")[1].split("};")[0], re.M)
    assert set(worded) == {"gap"} | {mistake for mistake, _ in found}
    draft = {"forms": {"baby": cats_body(), "owl": cats_body()}}
    assert drafts.first_mistake(draft) is None
    draft["forms"]["owl"]["poses"] += marked((0, 0), (9, 0), (4, 4))["poses"]
    assert drafts.first_mistake(draft) == ("owl", 1)


def test_any_scribble_is_judged_and_one_with_no_mistake_makes_a_link():
    chance, whole = random.Random(3), 0
    for _ in range(300):
        body = cats_body()
        spots = [(chance.randrange(32), chance.randrange(24)) for _ in range(40)]
        put(put(body, spots[:30], "#"), spots[30:], ".")
        marks = body["poses"][0]["marks"]
        at = chance.randrange(6)
        marks[at : at + 1] = [spots[0]] * (list(spots[0]) not in marks) or marks[at : at + 1]
        body["options"] = chance.choice([[], [], ["no_sprout"], ["own_face"]])
        if not drafts.mistake(body, 0)[0]:
            creature = drafts.to_creature({"name": "", "forms": {"baby": body}})
            file = creatures.to_file(creature)
            assert creatures.remade(file) == file
            again = drafts.to_creature(drafts.of("", creature.bodies))
            assert drafts.mistake(drafts.of("", again.bodies)["forms"]["baby"], 0)[0] == ""
            whole += 1
    assert 60 < whole < 280


@pytest.mark.parametrize("rows", [CAT, DARK], ids=["light", "dark"])
def test_a_png_in_a_pack_and_the_same_drawing_in_the_editor_give_the_same_bytes(tmp_path, rows):
    pack = pack_of(tmp_path, "body.png", encode(paint(rows), 4))
    draft = drafts.of("", creature_packs.bodies_in({"body.png": rows}, built_in()["bodies"]))
    assert list(draft["forms"]) == ["baby"]
    file = creatures.to_file(drafts.to_creature(draft))
    assert bodies(file) == bodies(pack.sources[groups.ARCHIVE].read_bytes())


def test_a_creature_with_many_drawings_goes_to_a_pack_and_back(tmp_path):
    creature = cat("; = x")
    creature.bodies["teen"] = [drawing(EARLESS, "no_sprout"), drawing(DARK, "no_sprout")]
    creature.bodies["sage"] = [drawing([row.replace("@", "#") for row in CAT], "own_face")]
    text = creature_packs.as_text(creature)
    pack = pack_of(tmp_path, "bodies.txt", text.encode())
    assert bodies(pack.sources[groups.ARCHIVE].read_bytes()) == bodies(creatures.to_file(creature))
    draft = drafts.of(creature.name, creature_packs.bodies_in({"bodies.txt": text}, {}))
    assert creatures.encode(drafts.to_creature(draft)) == creatures.encode(creature)
    with pytest.raises(UserError, match="no body"):
        creature_packs.bodies_in({"tomato.txt": "= tomato\n##"}, {})


@pytest.mark.chip
def test_the_chip_shows_the_pages_creature_as_the_simulator_shows_the_pack(tmp_path):
    chip = installed_chip()
    chip.write_file(bundle.CREATURE, creatures.to_file(cat()))
    with applied(pack_of(tmp_path, "body.png", encode(paint(CAT)))):
        packed = Simulator()
        films = [film(packed), film(chip)]
    assert len(films[0]) == 4 and films[0] == films[1] != film(Simulator())


def film(device):
    device.light(True)
    boot_with(device, PET, form="owl")
    return pictures_during(device, 2400)[:4]

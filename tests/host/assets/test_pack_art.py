"""A pack's pictures, drawn and saved as people do."""

import functools
import io
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from tama.pet.diary import FORMS
from tama_host import cli, paths
from tama_host.assets.catalogue import built_in, export
from tama_host.assets.sheet import draw_sheet
from tama_host.errors import UserError
from tama_host.navigation import open_screen
from tama_host.pack import Pack, applied, art
from tama_host.portable import sheet
from tama_host.portable.bodies import ALL, NO_SPROUT, OWN_FACE
from tama_host.sim import Simulator
from tama_host.sim.flash import Flash
from tama_host.sim.interpreter import Interpreter
from tama_host.sim.shims import framebuf
from tests.support import boot_with

SHEET = art.starter()["art/bodies.png"]
FACE = ((5, 6), (13, 6), (9, 9))
SPOTS = (9, 1, 5, 6, 13, 6, 9, 9)


def blob(marks=FACE, colour="red", size=(19, 14)):
    image = Image.new("RGB", size, "white")
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, size[0] - 1, size[1] - 1), outline="black")
    pen.point(marks, colour)
    return image


def drawn(ticks=(), erase=(), **bodies):
    """The new pack's sheet, drawn on."""
    image = Image.open(io.BytesIO(SHEET))
    for form in (*erase, *bodies):
        for x, y, width, height in (sheet.box(form, cell) for cell in sheet.CELLS):
            image.paste("white", (x, y, x + width, y + height))
    for form, body in bodies.items():
        x, y, _, _ = sheet.box(form, sheet.CELLS[0])
        image.paste(body, (x + 3, y + 2))
    for option in ticks:
        image.putpixel(sheet.box(ALL, sheet.TICKS[option])[:2], (0, 0, 0))
    return image


def dotted(image, spot, colour):
    image.putpixel(spot, colour)
    return image


def enlarged(image, times):
    return image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)


def see_through(image):
    image = image.convert("RGBA")
    image.putalpha(image.convert("L").point(lambda level: 255 * (level < 255)))
    return image


def pack_of(folder, files):
    for name, content in files.items():
        path = folder / (name if "/" in name else f"art/{name}")
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path, "PNG")
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Pack(folder)


def constants(sources, module):
    """As an owner's screen imports them, with a sprite as its width, height and data."""
    device = Interpreter(flash := Flash(sources), open=flash.open)
    device.shims |= {"os": flash, "framebuf": framebuf}
    device.load("tama.gfx.shapes").Sprite = lambda width, height, data: (width, height, bytes(data))
    found = vars(device.load(f"tama.art.{module}"))
    found = {name: value for name, value in found.items() if name.isupper() and name[0] != "_"}
    if module.startswith("bodies_") and (
        own := device.load("tama.gfx.assets").read(f"art.{module}")[-1][0]
    ):
        found["OWN"] = own
    return found


def modules(pack):
    """What the pack changes or adds."""
    ours = paths.device_sources()
    changed = [place for place, path in pack.sources.items() if path != ours.get(place)]
    names = [Path(place).stem for place in changed if "/art/" in place]
    return {name: constants(pack.sources, name) for name in names}


@functools.cache
def our(module):
    return constants(paths.device_sources(), module)


def bodies(pack):
    made = modules(pack)
    found = {form: made.get(f"bodies_{form}") or our(f"bodies_{form}") for form in FORMS}
    return {form: tuple(module.values()) for form, module in found.items()}


SAVES = {
    "RGB": lambda image: image,
    "RGBA": lambda image: image.convert("RGBA"),
    "see-through": see_through,
    "indexed": lambda image: image.convert("RGB").quantize(),
    "indexed, see-through": lambda image: see_through(image).quantize(),
    "grey": lambda image: image.convert("L"),
    "16-bit grey": lambda image: (
        image.convert("L").convert("I").point(lambda v: v * 257).convert("I;16")
    ),
    "1-bit": lambda image: image.convert("1", dither=Image.Dither.NONE),
    "1-bit, dithered": lambda image: image.convert("1"),
    "a soft palette": lambda image: image.point(lambda level: 30 + level * 200 // 255),
    "3 times": lambda image: enlarged(image, 3),
    "1-bit, 4 times": lambda image: enlarged(image.convert("1"), 4),
}


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_every_kind_of_png_reads_alike(tmp_path, save):
    files = {"bodies.png": drawn(all=blob()), "crate.png": blob([(3, 4)], "black")}
    clean = modules(pack_of(tmp_path, files))
    assert modules(pack_of(tmp_path, {name: save(im) for name, im in files.items()})) == clean
    assert clean["crate"]["CRATE"][:2] == (19, 14)
    for form in FORMS:
        made = clean[f"bodies_{form}"]
        assert made[form.upper()][1][:2] == (19, 14)
        assert made[f"{form.upper()}_FACE"] == (SPOTS, SPOTS)


def test_every_built_in_picture_comes_back_from_its_export(tmp_path):
    ours = built_in()
    for group in ours:
        files = export(group, ours, 2)  # with any picture of that name in another set
        files = {name: data for name, data in files.items() if name.startswith(f"{group}.")}
        pack = pack_of(tmp_path / group, files)
        assert modules(pack) == ({} if group == "bodies" else {group: our(group)})
        assert pack.notes == []


def test_our_bodies_keep_their_marks_when_they_are_drawn_on(tmp_path):
    image = drawn()
    for form in FORMS:
        x, y, _, _ = sheet.box(form, sheet.CELLS[0])
        image.paste("white", (x, y + 41, x + 72, y + 44))  # the stamp
    made = modules(pack_of(tmp_path, {"bodies.png": image}))
    for form in FORMS:
        name = f"{form.upper()}_FACE"
        assert made[f"bodies_{form}"][name] == our(f"bodies_{form}")[name]


def test_which_body_a_form_gets(tmp_path):
    def of(**changes):
        return bodies(pack_of(tmp_path, {"bodies.png": drawn(**changes)}))

    ours, wide = of(), blob(size=(21, 14))
    mine, other = of(all=blob())["baby"], of(all=wide)["baby"]
    assert of(teen=blob()) == ours | {"teen": mine}
    assert of(all=blob(), owl=wide) == dict.fromkeys(FORMS, mine) | {"owl": other}
    assert of(erase=FORMS, teen=blob()) == dict.fromkeys(FORMS, mine)
    assert of(erase=FORMS, baby=blob(), star=wide) == {
        form: mine if form in FORMS[:3] else other for form in FORMS
    }
    alone = pack_of(tmp_path, {"bodies.png": SHEET, "Body.PNG": enlarged(blob(), 5)})
    assert bodies(alone) == dict.fromkeys(FORMS, mine)


def test_a_slot_that_was_not_drawn_on_follows_our_changes(tmp_path):
    older = built_in()["bodies"]
    older["owl"] = older["wild"]
    assert modules(pack_of(tmp_path, {"bodies.png": draw_sheet(older)})) == {}


@pytest.mark.parametrize(
    ("body", "ticks", "crown", "own"),
    [
        (blob([(4, 2), *FACE]), [], (4, 2), None),
        (blob([(4, 2), *FACE], "black"), [], (4, 2), None),
        (blob(), [NO_SPROUT], (9, 1), 1),
        (blob(colour="black"), [OWN_FACE], (9, 1), 2),
        (blob([(4, 2)]), [NO_SPROUT, OWN_FACE], (4, 2), 3),
    ],
)
def test_the_crown_and_the_boxes(tmp_path, body, ticks, crown, own):
    made = modules(pack_of(tmp_path, {"bodies.png": drawn(ticks, all=body)}))["bodies_owl"]
    assert (made["OWL_FACE"][0][:2], made.get("OWN")) == (crown, own)


def test_pictures_replace_ours_by_name(tmp_path):
    width, height, _ = our("props")["CACTUS"]
    files = {
        "cactus.png": Image.new("1", (width, height)),
        "hat-2@1x.png": Image.new("1", (4, 2)),
        "mine.txt": "= open rocket\n# ##",
        "numbers.txt": "= more\n#.",
    }
    made = modules(pack_of(tmp_path, files))
    dot = (1, 1, b"\1")
    assert [name for name in our("props") if made["props"][name] != our("props")[name]] == [
        "CACTUS"
    ]
    assert made["hats"]["HAT"] == (our("hats")["HAT"][0], (4, 2, b"UU"), *our("hats")["HAT"][2:])
    assert made["faces"]["OPEN"] == (dot, dot) and set(made["traits"]["EYES"]) == {dot}
    assert made["numbers"]["MORE_MIRRORED"] == (2, 1, b"\6")
    assert made["mine"] == {"ROCKET": (2, 1, b"\5")}


def test_new_pictures_for_a_screen(tmp_path):
    chunky = enlarged(blob([]), 2)
    files = {
        "screens/sky.py": "from tama.art import sun, walk\nSCENE = None\n",
        "sun.png": chunky,
        "walk-1@1x.png": chunky,
        "walk-2.png": Image.new("1", (8, 8)),
    }
    pack = pack_of(tmp_path, files)
    made = modules(pack)
    assert set(made) == {"sun", "walk"} and made["sun"]["SUN"][:2] == (19, 14)
    assert [frame[:2] for frame in made["walk"]["WALK"]] == [(38, 28), (8, 8)]
    assert ["sun.png: read as 19x14, enlarged 2 times" in note for note in pack.notes] == [True]


@pytest.mark.parametrize(
    ("name", "content", "note"),
    [
        ("props.aple.png", blob([]), "props has no aple; did you mean apple?"),
        ("gone.apple.png", blob([]), "there is no set gone"),
        ("bodies.txt", "= owk\n#", "did you mean owl?"),
        ("cactus@1x.png", blob([], size=(40, 9)), "cactus is 40x9, and was"),
        ("body.png", dotted(blob(), (0, 5), (255, 255, 255)), "a gap in its outline"),
    ],
)
def test_what_deserves_a_look_is_noted(tmp_path, name, content, note):
    (found,) = pack_of(tmp_path, {name: content}).notes
    assert found.startswith(str(tmp_path / "art" / name)) and note in found


def claiming(side):
    """A PNG whose header promises a huge picture."""
    header = b"IHDR" + struct.pack(">II", side, side) + SHEET[24:29]
    return SHEET[:12] + header + struct.pack(">I", zlib.crc32(header)) + SHEET[33:]


SCREENFUL = Image.new("1", (84, 48))
MISTAKES = [
    ("bodies.png", drawn().resize((480, 300)), ": it is 480x300, but must be 320x200"),
    ("bodies.png", blob(), ": it is 19x14, but must be 320x200"),
    ("bodies.png", Image.new("1", (320, 200), 1), ": the sheet is empty"),
    ("bodies.png", dotted(drawn(), (90, 14), (0, 200, 0)), ": x 90, y 14: stray colour #00c800"),
    ("bodies.png", dotted(enlarged(drawn(), 3), (30, 45), 0), ": x 30, y 45: the picture is enl"),
    ("bodies.png", drawn(owl=blob(FACE[:2])), ": x 87, y 68: owl has 2 marks"),
    ("bodies.png", drawn(owl=blob([(9, 1), *FACE[:2]])), ": x 87, y 68: owl has 3 marks"),
    ("bodies.png", drawn(owl=blob([])), ": x 87, y 68: owl has 0 marks"),
    ("body.png", blob([*FACE, (2, 2), (16, 2)]), ": the body has 5 marks"),
    ("body.png", blob(size=(33, 14)), ": the body is 33x14; a body may be 32x24"),
    ("body.png", Image.new("1", (9, 9), 1), ": the body is empty"),
    ("cactus.png", blob([]), ": it is 19x14, but must be"),
    ("cactus@2x.png", blob([]), ": 19x14 does not divide by 2"),
    ("cactus@1x.png", Image.new("1", (85, 1)), ": cactus is 85x1, and the screen is 84x48"),
    ("perky@1x.png", Image.new("1", (3, 20)), ": this sprout is too tall"),
    ("apple@1x.png", SCREENFUL, ": the pack's pictures take"),
    ("apple-4@1x.png", blob([]), ": apple has no frame 4"),
    ("sun.png", blob([]), ": several pictures are sun; name it icons.sun.png or"),
    ("crate.png", Image.new("RGB", (4, 3), "red"), ": x 0, y 0: stray colour #ff0000"),
    ("crate.png", Image.new("RGBA", (2, 2), (0, 0, 0, 128)), ": x 0, y 0: stray colour #00000080"),
    ("crate.png", blob([], size=(300, 9)), ": it is 300x9; a picture may have 255"),
    ("crate.png", blob([], size=(255, 254)), ": crate takes 16,366 bytes"),
    ("crate-2.png", blob([]), ": there is no crate-1.png"),
    ("my crate.png", blob([]), ": name the file with"),
    ("class.png", blob([]), ": the name class is taken"),
    ("font_text.txt", "= a\n#", ": the name font_text is taken"),
    ("props.png", blob([]), ": the name props is taken"),
    ("crate.txt", "= a\n#x", ":2: a has 'x'"),
    ("crate.png", b"", ": it is damaged"),
    ("crate.png", SHEET[:200], ": it is damaged"),
    ("crate.png", SHEET[:60] + bytes(40) + SHEET[100:], ": it is damaged"),
    ("crate.png", claiming(5000), " is larger than the limit of 16,000,000 pixels"),
    ("crate.png", claiming(10_000), " is larger than the limit of 16,000,000 pixels"),
    ("crate.png", claiming(2**30), " is larger than the limit of 16,000,000 pixels"),
]


@pytest.mark.parametrize(("name", "content", "cause"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, name, content, cause):
    with pytest.raises(UserError) as error:
        pack_of(tmp_path, {name: content})
    assert f"{tmp_path / 'art' / name}{cause}" in str(error.value)


def test_the_manual_s_body_serves_every_form(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "making/art.md").read_text(encoding="utf-8")
    body = manual.split("```")[1].replace("baby", "all ")
    assert len(modules(pack_of(tmp_path, {"bodies.txt": body}))) == len(FORMS)


def test_a_picture_drawn_twice_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"body\.png: the body is also at .*bodies\.png: x 7, y 12"):
        pack_of(tmp_path, {"bodies.png": drawn(all=blob()), "body.png": blob()})


def test_export_writes_into_the_pack_and_never_over_a_drawing(tmp_path, capsys):
    command = ["art", "--pack", str(tmp_path), "--export"]
    assert cli.main([*command, "Apple", "icons.sun"]) == 0
    names = sorted(path.name for path in (tmp_path / "art").iterdir())
    assert names == ["icons.sun.png", *(f"props.apple-{n}.png" for n in (1, 2, 3))]
    assert cli.main(command[:-1]) == 0
    (tmp_path / "art" / "icons.sun.png").write_bytes(b"mine")
    assert (cli.main([*command, "icons.sun"]), cli.main([*command, "aple"])) == (0, 1)
    assert (tmp_path / "art" / "icons.sun.png").read_bytes() == b"mine"
    assert "did you mean apple?" in capsys.readouterr().err
    assert cli.main(command[:-1]) == 1


@pytest.mark.parametrize(
    "body",
    [
        "+ own_face no_sprout\n#",
        "+ face\n@.@\n.@.",
        "+ face\n" + ("#" * 32 + "\n") * 29 + "@" * 3 + "#" * 29 + "\n" + "#" * 31 + "@",
        "+ face\n@" + "." * 30 + "@\n" + ("." * 32 + "\n") * 22 + "@" + "." * 31,
    ],
    ids=["a dot", "only marks", "the largest", "marks in the corners"],
)
def test_the_oddest_bodies_that_pass_the_check_run(tmp_path, body):
    with applied(pack_of(tmp_path, {"bodies.txt": f"= all\n{body}"})):
        sim = boot_with(Simulator(), form="teen")
    sim.press("feed")
    sim.wait(2500)
    open_screen(sim, "office")
    sim.wait(1600)
    sim.press("play")
    sim.wait(500)
    assert sim.screen_name == "office" and not sim.screen().blank
    sim.power_off()
    assert not [line for line in sim.console if "Traceback" in line]

"""Art as pixel editors export it: read as meant, or refused with the cure."""

import io
import struct
import zipfile
import zlib

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from tama.pet.diary import FORMS
from tama_host import cli, paths
from tama_host.assets.catalogue import built_in, export
from tama_host.errors import UserError
from tama_host.pack import Pack, applied
from tama_host.pack.watch import Watch
from tests.host.assets.test_pack_art import FACE, blob, enlarged, pack_of, see_through
from tests.strict import StrictSimulator
from tests.support import boot_with

REST = blob()
CHEER = blob([(5, 4), (13, 4), (9, 8)])
DOTS = blob(colour="black"), blob([(5, 4), (13, 4), (9, 8)], "black")


@pytest.fixture
def pack(tmp_path_factory):
    return lambda files: pack_of(tmp_path_factory.mktemp("pack"), files)


def made(pack):
    """All that the pack changes in the firmware."""
    ours = paths.device_sources()
    changed = {at: path.read_bytes() for at, path in pack.sources.items() if path != ours.get(at)}
    assert changed
    return changed


def placed(size, *pictures):
    canvas = Image.new("RGB", size, "white")
    for picture, spot in pictures:
        canvas.paste(picture, spot)
    return canvas


def saved(first, *more, kind="PNG", **options):
    file = io.BytesIO()
    first.save(file, kind, **options | ({"save_all": True, "append_images": more} if more else {}))
    return file.getvalue()


def gif(*frames, **options):
    return saved(*frames, kind="GIF", **options)


def grey(picture, bits, clear):
    """A grey PNG whose white is the sample `clear`, which a tRNS chunk makes see-through."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + zlib.crc32(name + data).to_bytes(4)

    lines = b""
    for y in range(picture.height):
        samples = (clear * (picture.getpixel((x, y))[1] > 0) for x in range(picture.width))
        row = "".join(f"{sample:0{bits}b}" for sample in samples)
        row += "0" * (-len(row) % 8)
        lines += b"\0" + int(row, 2).to_bytes(len(row) // 8)
    header = struct.pack(">IIBBBBB", *picture.size, bits, 0, 0, 0, 0)
    parts = {b"IHDR": header, b"tRNS": clear.to_bytes(2), b"IDAT": zlib.compress(lines)}
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [*parts, b"IEND"], [*parts.values(), b""]))


def with_metadata(size):
    info = PngImagePlugin.PngInfo()
    info.add_text("history", "x" * size, zip=True)
    info.add_itxt("XML:com.adobe.xmp", "y" * size, zip=True)
    return saved(REST, pnginfo=info, icc_profile=bytes(size))


STRIP = placed((38, 14), (REST, (0, 0)), (CHEER, (19, 0)))
TWO_POSES = {
    **{
        first: {f"{first}.png": REST, f"{second}.png": CHEER}
        for first, second in (
            *(("body1", "body2"), ("body_0", "body_1"), ("body01", "body02")),
            *(("body-0", "body-1"), ("Body (1)", "Body (2)"), ("pet 9", "pet 10")),
            *(("cat1", "cat2"), ("Sprite-0001", "Sprite-0002")),
        )
    },
    "lone dots": {"body0.png": DOTS[0], "body1.png": DOTS[1]},
    "touching": {"body.png": STRIP},
    "touching, enlarged": {"body.png": enlarged(STRIP, 4)},
    "lone dots, touching": {"body.png": placed((38, 14), (DOTS[0], (0, 0)), (DOTS[1], (19, 0)))},
    "a pixel apart": {"cat.png": placed((39, 14), (REST, (0, 0)), (CHEER, (20, 0)))},
    "in cells": {"body.png": placed((64, 32), (REST, (6, 9)), (CHEER, (38, 9)))},
    "placed freely": {"body.png": placed((84, 48), (REST, (2, 9)), (CHEER, (27, 9)))},
    "stacked": {"body.png": placed((32, 64), (REST, (6, 9)), (CHEER, (6, 41)))},
    "GIF": {"body.gif": gif(REST, CHEER)},
    "GIF, see-through": {"body.gif": gif(see_through(REST), see_through(CHEER), disposal=2)},
    "GIF, longer": {"cat.gif": gif(*(enlarged(pose, 3) for pose in (REST, CHEER, REST)))},
    "animated PNG": {"body.png": saved(REST, CHEER)},
}


@pytest.mark.parametrize("files", TWO_POSES.values(), ids=TWO_POSES)
def test_two_poses(pack, files):
    assert made(pack(files)) == made(pack({"body-1.png": REST, "body-2.png": CHEER}))


ONE_POSE = {
    **{name: {name: REST} for name in ("body1.png", "body_0.png", "body01.png", "body-0.png")},
    **{name: {name: REST} for name in ("cat.png", "My Cat.PNG", "żółw.png", "cat2.png")},
    "lone dots": {"body1.png": DOTS[0]},
    "BMP": {"body.bmp": saved(REST, kind="BMP")},
    "32x32 canvas": {"body.png": placed((32, 32), (REST, (6, 17)))},
    "editor's files": {"body.png": REST, "body.json": "{}", "body.aseprite": "", "body.gpl": ""},
    "2-bit grey": {"body.png": grey(DOTS[0], 2, 1)},
    "4-bit grey": {"body.png": grey(DOTS[0], 4, 7)},
    "8-bit grey": {"body.png": grey(DOTS[0], 8, 128)},
    "16-bit grey": {"body.png": grey(DOTS[0], 16, 30_000)},
    "metadata": {"body.png": with_metadata(1_100_000)},
}


@pytest.mark.parametrize("files", ONE_POSE.values(), ids=ONE_POSE)
def test_one_pose(pack, files):
    mine = pack(files)
    assert made(mine) == made(pack({"body.png": REST}))
    assert all("read as your pet's body" in note for note in mine.notes)


def test_a_form_has_frames_of_its_own(pack):
    numbered = pack({"star_0.png": REST, "star_1.png": CHEER})
    assert made(numbered) == made(pack({"bodies.star-1.png": REST, "bodies.star-2.png": CHEER}))


def test_other_pictures_come_as_frames_in_the_same_ways(pack):
    frames = [blob([(2 + n, 2)], "black", (9, 7)) for n in range(3)]
    uses = {"screens/sky.py": "from tama.art.walk import WALK\nSCENE = None\n"}

    def art(files):
        return {at: data for at, data in made(pack(uses | files)).items() if "/pack/" not in at}

    clean = art({f"walk-{n + 1}.png": frame for n, frame in enumerate(frames)})
    assert art({f"walk_{n:02}.png": frame for n, frame in enumerate(frames)}) == clean
    assert art({"walk.gif": gif(*frames)}) == clean

    apple = built_in()["props"]["apple"][0]
    frames = [blob([(1 + n, 2)], "black", (apple.width, apple.height)) for n in range(3)]
    spots = [(frame, (n * apple.width, 0)) for n, frame in enumerate(frames)]
    clean = art({f"apple-{n + 1}.png": frame for n, frame in enumerate(frames)})
    assert art({f"apple-{n}.png": frame for n, frame in enumerate(frames)}) == clean
    assert art({"apple.png": placed((3 * apple.width, apple.height), *spots)}) == clean


@pytest.mark.parametrize(
    "code",
    [
        "from tama.art.body1 import BODY1",
        "art = __import__('tama.art.body%d' % 1)",
        "from tama.art.body import BODY",
    ],
)
def test_digits_that_belong_to_a_name_stay_in_it(pack, code):
    files = {"screens/sky.py": f"{code}\nSCENE = None\n", "body1.png": DOTS[0]}
    if "BODY1" not in code and "%" not in code:
        files["body.png"] = DOTS[1]
    assert "/lib/tama/art/body1.py" in pack(files).sources


def own_face():
    body = blob([], size=(20, 16))
    pen = ImageDraw.Draw(body)
    for box in ((4, 4, 5, 6), (14, 4, 15, 6), (7, 10, 12, 10)):
        pen.rectangle(box, "black")
    return body


def as_text(picture, options):
    marks = {(0, 0, 0): "#", (255, 255, 255): ".", (255, 0, 0): "@"}
    rows = [
        "".join(marks[picture.getpixel((x, y))] for x in range(picture.width))
        for y in range(picture.height)
    ]
    return "\n".join(["= all", f"+ {options}", *rows])


def test_a_body_with_no_marks_keeps_its_own_face(pack):
    expected = made(pack({"bodies.txt": as_text(own_face(), "own_face")}))
    alone = pack({"body.png": own_face()})
    assert made(alone) == expected and "keeps the face that you drew" in alone.notes[0]
    pair = placed((48, 16), (own_face(), (2, 0)), (own_face(), (26, 0)))
    assert made(pack({"body.png": pair})) == expected


def black_cat():
    body = Image.new("RGB", (27, 22), "white")
    pen = ImageDraw.Draw(body)
    pen.rounded_rectangle((0, 4, 26, 21), 6, "black")
    pen.polygon([(2, 0), (9, 5), (2, 8)], "black")
    pen.polygon([(24, 0), (17, 5), (24, 8)], "black")
    pen.point([(8, 11), (18, 11), (13, 17)], "red")
    return body


def test_a_solid_black_body_gets_a_face_that_shows(pack, golden):
    mine = pack({"body.png": black_cat()})
    assert ["light patches" in note for note in mine.notes] == [True]
    assert "light patches" in pack({"bodies.txt": as_text(black_cat(), "face")}).notes[0]
    with applied(mine):
        sim = StrictSimulator()
    sim.light(True)
    boot_with(sim, {"age_ms": 5000}, form=FORMS[1]).wait(100)
    golden("pet-solid-black", sim.screen())
    sim.power_off()


@pytest.mark.parametrize(
    ("files", "cure"),
    [
        ({"body.png": blob(size=(32, 32))}, "the body is 32x32; a body may be 32x24"),
        ({"body.png": blob([(4, 1), *FACE], size=(32, 32))}, "a body may be 32x24"),
        ({"body.png": Image.new("1", (19, 14))}, "draw a closed outline, and three red dots"),
        ({"body.png": blob(FACE[:2])}, "the body has 2 marks"),
        ({"cactus.png": blob([(1, 1)], size=(5, 5))}, "name it cactus@1x.png"),
        ({"cactus@1x.png": REST}, "Red marks are for the pet: name its file body.png"),
        ({"cat.png": REST, "dog.png": CHEER}, "keep one, or number them"),
        ({"body.gif": gif(REST, blob(colour="green"))}, "frame 2, x 5, y 6: stray colour #008000"),
        ({"body.gif": gif(*[REST, CHEER] * 51)}, "more than 100 frames"),
        ({"body.gif": gif(REST, CHEER)[:-40]}, "it is damaged"),
        ({"body.png": saved(REST) + bytes(300_000)}, "The largest is art/body.png"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_gives_the_cure(pack, files, cure):
    with pytest.raises(UserError, match=cure):
        pack(files)


@pytest.mark.parametrize(
    ("name", "cure"),
    [
        ("cat.png", "if it is your pet, name it body.png"),
        ("apple2.png", "name it apple-2.png"),
        ("body.aseprite", "export it as PNG or GIF"),
        ("body.jpg", "export it as PNG or GIF"),
        ("art/frames/body.png", "put its pictures straight into art/"),
    ],
)
def test_a_file_that_changes_nothing_says_so(pack, name, cure):
    (note,) = pack({name: DOTS[0]}).notes
    assert cure in note


def test_a_pack_may_hold_every_picture_that_can_be_exported(pack):
    ours = built_in()
    files = {name: data for group in ours for name, data in export(group, ours).items()}
    assert len(files) > 250 and pack(files).notes == []


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize("inside", ["art/", "mine/art/", "mine-main/mine/Art/", "mine\\art\\"])
def test_a_zip_of_a_pack_is_that_pack(pack, tmp_path, inside):
    files = {f"{inside}body.png": saved(REST), "__MACOSX/art/._body.png": b"\0"}
    assert made(Pack(zip_of(tmp_path / "mine.zip", files))) == made(pack({"body.png": REST}))


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"mine/art/body.png": b""}, "cannot read {}/art/body.png: it is damaged"),
        ({"mine/screens/a.py": b"\nif"}, "{}/screens/a.py:2: SyntaxError"),
        ({"photo.jpg": b""}, "{} is not a pack"),
        ({"art/a.png": bytes(33 * 1024 * 1024)}, "{} is too large"),
        (None, "{} is neither a pack's folder nor a whole zip file"),
    ],
    ids=range(5),
)
def test_a_mistake_in_a_zip_is_named_by_the_zip(tmp_path, capsys, files, says):
    path = zip_of(tmp_path / "mine.zip", files or {"art/a.txt": "= a\n#"})
    if not files:
        path.write_bytes(path.read_bytes()[:-30])
    assert cli.main(["art", "--pack", str(path)]) == 1
    assert says.format(path.as_posix()) in capsys.readouterr().err.replace("\\", "/")


def test_a_zip_is_watched_and_never_written_to(tmp_path, capsys):
    path = zip_of(tmp_path / "mine.zip", {"art/body.png": saved(REST)})
    watch, before = Watch(path), path.read_bytes()
    for command in (["translate", "de"], ["art", "--export", "apple"]):
        assert cli.main([*command, "--pack", str(path)]) == 1
        assert "unpack" in capsys.readouterr().err
    assert path.read_bytes() == before
    zip_of(path, {"art/body.png": saved(STRIP)})
    assert [watch.changed(now_s) for now_s in (1, 2, 3)] == [False, True, False]

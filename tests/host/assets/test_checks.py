"""What passes `tama art` runs: mistakes made in a copy of the real assets."""

import shutil

import pytest

from tama.pet.diary import FORMS
from tama_host import cli, paths
from tama_host.assets.compiler import Plan
from tama_host.assets.needs import find_needs
from tama_host.portable.archives import members_of

RING = "= ring\n.#.\n#.#\n"
ACT = """\
from tama.gfx import mascot as face
from tama.pictures import icons
from tama_host.assets.poses import pose
NOD = pose(300, face.CALM, (icons.BALL + 1, 0, 0))
"""


class Project:
    """A small firmware, with the real bodies and font."""

    def __init__(self, folder):
        self.assets, self.package = folder / "assets", folder / "tama"
        for name in ("art/bodies", "art/faces", "art/hats", "art/traits", "fonts/text"):
            self.write(f"assets/{name}.txt", (paths.ASSETS / f"{name}.txt").read_text("utf-8"))
        for name in ("gfx/mascot.py", "art/__init__.py"):
            self.write(f"tama/{name}", (paths.FIRMWARE / name).read_text(encoding="utf-8"))
        self.write("assets/art/icons.txt", "= hourglass\n#\n= ball ball\n# #\n= spare\n#\n")
        self.write("assets/acts/moves.py", ACT)
        self.write("assets/fonts/digits.txt", "= 0 1\n# #\n")
        self.write("assets/words/menu.toml", 'title = { en = "a", es = "a" }\n')
        self.write("assets/words/days.toml", 'all = { en = ["a", "b"], es = ["a", "b"] }\n')
        self.write(
            "tama/screen.py",
            "from tama.pictures import icons; from tama import acts\n"
            "from tama.art.font_digits import FONT\n"
            "from tama.words import days, menu as words\n"
            "print(icons.HOURGLASS, icons.BALL, acts.NOD, words.TITLE, getattr(days, input()))\n",
        )

    def write(self, name, text):
        path = self.assets.parent / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def compile(self, reshape=False):
        plan = Plan(self.assets, self.package, reshape)
        plan.write()
        return plan

    def modules(self):
        return {path: path.read_bytes() for path in self.package.rglob("*.*")}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    assert project.compile().mistakes == []
    return project.assets.parent


@pytest.fixture
def project(compiled, tmp_path):
    shutil.copytree(compiled, tmp_path, dirs_exist_ok=True)
    return Project(tmp_path)


def body(name="baby", width=9, height=9, pictures=2, face=True):
    rows = ["#@#", "@#@", "#@#"] if face else []
    rows = [row.ljust(width, "#") for row in rows + [""] * (height - len(rows))]
    lines = ["= " + f"{name} " * pictures, "+ face" * face, *(f"{row} " * pictures for row in rows)]
    return "\n".join(lines) + "\n"


OTHERS = "".join(body(form) for form in FORMS[1:])
ICONS = "= hourglass\n#\n= ball ball\n# #\n"
TITLE = 'title = { en = "a", es = "a" }\n'
MISTAKES = [
    ("art/bodies.txt", body(pictures=1) + OTHERS, ":1: baby needs 2 pictures"),
    ("art/bodies.txt", body(face=False) + OTHERS, ":1: baby needs the line `+ face`"),
    ("art/bodies.txt", body("blob") + OTHERS, "baby is missing"),
    ("art/bodies.txt", body(width=32, height=32) + OTHERS, "baby is 32x32"),
    ("art/bodies.txt", body(width=33) + OTHERS, "baby is 33x9"),
    ("art/bodies.txt", body(pictures=1) + body(width=8, pictures=1) + OTHERS, "two sizes"),
    ("art/bodies.txt", None, "bodies.txt is missing; tama/gfx/mascot.py"),
    ("art/hats.txt", "= hat\n#", "must be 8 pictures, not one picture"),
    ("art/icons.txt", None, "icons.txt is missing; tama/screen.py:4"),
    ("art/icons.txt", "= ball ball\n# #", "hourglass, which tama/screen.py:4 uses, is missing"),
    ("art/icons.txt", ICONS + "= hourglass\n#", "must be one picture, not 2 pictures"),
    ("art/icons.txt", "= hourglass ball\n# #", "must be 2 pictures, not one picture"),
    ("art/icons.txt", ICONS.replace("#", "#" * 85, 1), "is 85x1, and the screen is 84x48"),
    ("art/icons.txt", ICONS + "= Ball\n#", "Ball makes BALL, as does ball"),
    ("art/icons.txt", ICONS + "= a_mirrored\n#\n= a\n+ mirror\n#", "a makes A_MIRRORED"),
    ("art/icons.txt", ICONS + "= " + "a" * 300 + "\n#", "is no name"),
    ("art/icons.txt", "=" + " a" * 2001, "may have 2,000 pictures"),
    ("fonts/digits.txt", "= 0\n#", "has lost '1'"),
    ("fonts/text.txt", "= a\n", "text.txt:1: a has no rows"),
    ("words/menu.toml", "", "title, which tama/screen.py:4 uses, is missing"),
    ("words/menu.toml", TITLE + TITLE.title(), "menu.toml:2: Title: this name is already"),
    ("words/menu.toml", 'title = { en = "a", EN = "b", es = "a" }', "a field is there twice"),
    ("words/menu.toml", 'title = { en = ["a"], es = ["a"] }', "must be one phrase"),
    ("words/menu.toml", f'title = {{ en = "{"m" * 20}", es = "", width = 200 }}', "is 119x8, and"),
    ("words/menu.toml", "title = " + "[" * 5000, "nested too deeply"),
    ("words/menu.toml", "a" + ".a" * 100_000 + " = 1", "nested too deeply"),
    ("words/menu.toml", "title.width = " + "9" * 5000, "thousands of digits"),
    (
        "words/menu.toml",
        f'title = {{ en = "{"a " * 20_000}", es = "a", width = 999999999, lines = 2 }}',
        "the limit is 32,768",
    ),
    ("words/days.toml", 'all = { en = ["a"], es = ["a"] }', "a list of 2, not a list of 1"),
    ("words/days.toml", TITLE, "all, which tama/screen.py:4 uses, is missing"),
    ("art/__init__.txt", RING, "name the file with a letter"),
    ("art/font_text.txt", RING, "it makes font_text.py, as does"),
    ("art/bodies_baby.txt", RING, "it makes bodies_baby.py, as does"),
    ("art/class.txt", RING, "Python keeps this name"),
    ("art/icons.txt", ICONS + "= wall\n+ outline\n" + "#" * 254, "over 255 pixels a side"),
    ("art/z17180.txt", RING, "its name gives the same number as"),
    ("acts/moves.py", ACT.replace("icons.BALL", "icons.ball"), "there is no mood or picture ball"),
    ("acts/moves.py", ACT.replace("CALM", "COOL"), "moves.py:4: there is no mood or picture COOL"),
    ("acts/moves.py", ACT.replace("300", "3000"), "moves.py:4: a pose lasts from 10 to 1270 ms"),
    ("acts/moves.py", ACT + "MORE = (", "moves.py:5: '(' was never closed"),
    ("acts/moves.py", ACT + "MORE = (NOD, 3)", "MORE must be an act or a tuple of acts"),
    ("acts/moves.py", ACT.replace("NOD", "BOW"), "nod, which tama/screen.py:4 uses, is missing"),
    ("art/ring.png", RING, "only .txt files"),
    ("art/more/ring.txt", RING, "only .txt files"),
    ("words/ring.txt", RING, "only .toml files"),
    ("ring.txt", RING, "only the folders"),
]


@pytest.mark.parametrize(("name", "text", "cause"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_a_mistake_is_named_and_changes_nothing(project, name, text, cause):
    before = project.modules()
    if text is None:
        (project.assets / name).unlink()
    else:
        project.write(f"assets/{name}", text)
    (mistake,) = project.compile().mistakes
    assert cause in mistake and mistake.startswith(str(project.assets / name.split("/")[0]))
    assert project.modules() == before


def test_file_names_that_differ_by_case(project):
    project.write("assets/art/Icons.txt", ICONS)
    if len(list(project.assets.glob("art/[Ii]cons.txt"))) == 1:
        pytest.skip("this disk does not tell them apart")
    (mistake,) = project.compile().mistakes
    assert "Icons.txt: it makes icons.py, as does" in mistake


def test_what_the_firmware_does_not_use_is_free_to_change_and_growth_is_noted(project):
    project.write("assets/art/icons.txt", ICONS.replace("#", "###", 1) + "= spare spare\n# #")
    for name in ("art/icons.txt~", "art/Thumbs.db", "README.md"):
        project.write(f"assets/{name}", "")
    plan = project.compile()
    changed = [path.relative_to(project.package).as_posix() for path in plan.changes]
    assert plan.mistakes == [] and changed == ["art/icons.py", "pictures/icons.pyi", "assets.bin"]
    assert len(plan.notes) == 1 and "hourglass was 1x1 and is now 3x1" in plan.notes[0]


def test_reshape_accepts_more_frames_but_no_missing_picture(project, monkeypatch):
    monkeypatch.setattr(paths, "ASSETS", project.assets)
    monkeypatch.setattr(paths, "FIRMWARE", project.package)
    project.write("assets/art/icons.txt", ICONS + "= ball\n#")
    assert (cli.main(["art"]), cli.main(["art", "--reshape"]), cli.main(["art"])) == (1, 0, 0)
    project.write("assets/art/icons.txt", RING)
    assert cli.main(["art", "--reshape"]) == 1


def test_only_its_own_files_are_replaced_or_removed(project):
    art = project.package / "art"
    project.write("assets/art/ring.txt", RING)
    (art / "ring.py").write_bytes(b"# se\xf1al\n")
    shutil.copy(art / "icons.py", art / "my_icons.py")
    shutil.copy(art / "bodies_baby.py", art / "bodies_kept.py")
    before = project.modules()
    (mistake,) = project.compile().mistakes
    assert "which `tama art` did not write" in mistake and project.modules() == before


def test_the_module_of_an_extra_body_comes_and_goes(project):
    for extra in (body("blob"), ""):
        project.write("assets/art/bodies.txt", body() + OTHERS + extra)
        assert project.compile().mistakes == []
        assert (project.package / "art" / "bodies_blob.py").exists() == bool(extra)


@pytest.mark.parametrize(
    ("text", "stand_in"),
    [
        ("".join(body(form, width=9 + at) for at, form in enumerate(FORMS[:6])), "star"),
        (body("all", pictures=1) + body("baby", width=12), "child"),
    ],
    ids=["the first six forms", "one body"],
)
def test_a_form_that_is_not_drawn_gets_another_s_body(project, text, stand_in):
    project.write("assets/art/bodies.txt", text)
    assert project.compile().mistakes == []
    groups = members_of((project.package / "assets.bin").read_bytes())
    made = {form: groups[f"art.bodies_{form}"] for form in FORMS}
    assert {made[form] for form in FORMS[6:]} == {made[stand_in]} != {made["baby"]}


def test_the_real_firmware_s_needs_are_found():
    needs = find_needs(paths.FIRMWARE, sorted(paths.ASSETS.glob("acts/*.py")))
    assert "HOURGLASS" in needs["art.icons"] and "FONT" in needs["art.font_text"]
    assert "TITLE" in needs["words.menu"] and "OWL" in needs["art.bodies_owl"]
    assert "APPLE" in needs["art.props"] and "EAT" in needs["acts"]


def test_a_damaged_archive_is_made_again(project):
    archive = project.package / "assets.bin"
    good = archive.read_bytes()
    for damaged in (good[:-9], good[:50], b"<<<<<<< ours" + good):
        archive.write_bytes(damaged)
        assert project.compile().mistakes == [] and archive.read_bytes() == good

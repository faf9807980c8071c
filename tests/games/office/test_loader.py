"""Level files, good and bad, in the loader and in `tama levels`."""

import codecs
import json
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama.games import office
from tama.games.office import loader
from tama_host.cli import main
from tama_host.levels import FOLDER, device_font, for_device, level_files, read_level
from tama_host.players import bots
from tests.games.office.support import FIELDS, level_file, make_level

BAD = [
    (b"", ": not valid JSON (line 1, column 1"),
    (b'{\n"boss": "napper",\n}', ": not valid JSON (line "),
    (b"[1]", ": not valid JSON (put the fields between { and })"),
    (b"[" * 2000, ": not valid JSON ("),
    (b"\x81\x00\xff", "(save the file as UTF-8)"),
    (level_file() + b" " * 2048, ": too big; max bytes: 2048"),
    (b"[" * 1_000_000, ": too big; max bytes: 2048"),
    (level_file(pace=1).replace(b"1", b"1" * 1800), ": pace: use a whole number 50-150"),
    (level_file(boss=None), ": boss: is missing"),
    (level_file(develpers=3), ": develpers: no such field"),
    (level_file(boss="ogre"), ": boss: use one of: napper, hoverer, cruncher"),
    (level_file(boss=0).replace(b"0", b"[" * 300 + b"]" * 300), ": boss: use one of:"),
    (level_file(deadline=3), ": deadline: use one of: mon, tue, wed, thu, fri"),
    (level_file(developers=7), ": developers: use a whole number 1-6"),
    (level_file(developers=True), ": developers: use a whole number 1-6"),
    (level_file(pace=0.7), ": pace: use a whole number 50-150"),
    (level_file(after=1), ": after: needs text in quotes"),
    (level_file(tutorial="yes"), ": tutorial: use one of: true, false"),
    (level_file(company=" "), ": company: needs text in quotes"),
    (level_file(project={"es": "Hola"}), ": project.en: is missing"),
    (level_file(project={"en": "Hi", "german": "Hallo"}), ": project.german: no such field"),
    (level_file(project="5 £"), ": project: the font has no U+00A3"),
    (level_file(project={"en": "Hi", "es": "5 €"}), ": project.es: the font has no U+20AC"),
    (level_file(project="Łódź"), ": project: the font has no U+0141"),
    (level_file(project="A very long project name"), ": project: too long, from: project"),
    (level_file(description="w" * 30), ": description: too long, from: www"),
    (level_file(description="word " * 30), ": description: too long, from: word"),
]


@pytest.mark.parametrize(("data", "message"), BAD, ids=range(len(BAD)))
def test_a_bad_level_names_its_file_field_and_reason(tmp_path, capsys, data, message):
    bad, good = tmp_path / "bad.json", tmp_path / "good.json"
    bad.write_bytes(data)
    good.write_bytes(level_file())
    assert main(["levels", "--games", "0", str(bad), str(good)]) == 1
    out, err = capsys.readouterr()
    assert str(bad) in err
    assert message in err
    assert out == "good.json: ok: Anvil, napper boss, 3 x 0.5 x 8 h x 5 d = 60 points\n"


def test_micropython_finds_the_same_mistakes(micropython, tmp_path):
    expected = []
    for number, (data, _) in enumerate(BAD):
        (tmp_path / f"{number}.json").write_bytes(data)
        with pytest.raises(loader.LevelError) as caught:
            loader.load("bad", data, device_font())
        expected.append(list(caught.value.args))
    code = """
import json, sys
from tama.art.font_text import FONT
from tama.games.office import loader
for number in range(int(sys.argv[2])):
    try:
        loader.load("bad", open("%s/%d.json" % (sys.argv[1], number), "rb").read(), FONT)
    except loader.LevelError as error:
        print(json.dumps(error.args))
"""
    found = [json.loads(line) for line in micropython(code, tmp_path, len(BAD)).splitlines()]
    expected[1] = ["company", loader.MISSING, ""]  # MicroPython lets a trailing comma pass
    assert found == expected


def test_the_command_checks_the_shipped_levels(capsys):
    assert main(["levels", "--games", "0"]) == 0
    assert "3-3.json: ok: Monday 2" in capsys.readouterr().out


def test_the_command_names_an_absent_file_and_an_absent_level(tmp_path, capsys):
    (tmp_path / "mine.json").write_bytes(level_file(after="9-9"))
    assert main(["levels", str(tmp_path / "mine.json"), str(tmp_path / "gone.json")]) == 1
    err = capsys.readouterr().err
    assert "mine.json: after: there is no other level '9-9'" in err
    assert re.search("cannot read .*gone.json", err)


def test_the_command_says_how_often_the_bots_win(tmp_path, capsys):
    fair, hopeless = tmp_path / "fair.json", tmp_path / "hopeless.json"
    fair.write_bytes(level_file(deadline="tue", pace=70))
    hopeless.write_bytes(level_file(deadline="mon", developers=6, pace=150))
    assert main(["levels", "--games", "10", str(fair), str(hopeless)]) == 0
    lines = capsys.readouterr().out.splitlines()
    wins = bots.wins(read_level(fair), bots.thoughtful, 10)
    assert wins > 0
    assert f"wins in 10 games: thoughtful {wins * 10} %, casual" in lines[1]
    assert ["impossible" in line for line in lines] == [False] * 4 + [True]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.json": "b", "b.json": "A.json"}, "never be opened: a after b after a"),
        ({"a.json": "b", "b.json": "c", "c.json": "b"}, "opened: a after b after c after b"),
        ({"1-1.json": "1-3"}, "never be opened: 1-1 after 1-3 after 1-2 after 1-1"),
        ({"a.json": "a"}, "after: there is no other level 'a'"),
        ({"one/a.json": None, "two/A.JSON": None}, "has the same name"),
        ({"a.txt": None}, "the game lists only NAME.json"),
        ({".a.json": None}, "the game lists only NAME.json"),
    ],
)
def test_the_command_refuses_a_level_that_could_not_be_reached(tmp_path, capsys, files, message):
    for name, after in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(level_file(after=after))
    assert main(["levels", "--games", "0", *(str(tmp_path / name) for name in files)]) == 1
    assert message in capsys.readouterr().err


def test_the_command_refuses_a_field_given_twice(tmp_path, capsys):
    (tmp_path / "a.json").write_bytes(level_file(Boss="cruncher"))
    assert main(["levels", str(tmp_path / "a.json")]) == 1
    assert "a.json: boss: is given twice" in capsys.readouterr().err


CLEAN = level_file(company="Año más", boss="napper ").decode()
LOOSE = unicodedata.normalize("NFD", CLEAN)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.replace(" ", "\xa0").encode("utf-8-sig"),
        LOOSE.encode(),
        json.dumps(json.loads(LOOSE)).encode(),
    ],
    ids=["cp1252", "utf-16", "hard spaces", "loose accents", "escaped"],
)
def test_the_board_gets_plain_utf_8(tmp_path, saved):
    (tmp_path / "a.json").write_bytes(saved)
    assert for_device(tmp_path / "a.json") == CLEAN.encode()
    assert read_level(tmp_path / "a.json").company[1] == "Año más".encode("latin-1")


def test_a_clean_level_goes_onto_the_board_as_it_is():
    assert [for_device(path) == path.read_bytes() for path in level_files(FOLDER)[:9]] == [True] * 9


def test_loose_accents_already_on_a_board_still_load():
    assert make_level(project="Cafe\u0301").project[0] == b"Cafe"


def test_a_file_as_people_save_it_reads_like_a_clean_one():
    fields = FIELDS | {"boss": " Napper", "start_day": "MONDAY", "description": "It  is\nheavy. "}
    fields |= {"developers": "3", "pace": 90.0, "company": "Año\xa0más"}
    text = json.dumps({key.title(): value for key, value in fields.items()}, indent=2)
    data = codecs.BOM_UTF8 + f"\n{text}\n\n".replace("\n", "\r\n").encode()
    assert vars(loader.load("test", data, device_font())) == vars(make_level(company="Año más"))


def test_texts_are_wrapped_in_each_language():
    level = make_level(description={"en": "It’s ok?", "es": "¿Otro año más sin ir de vacaciones?"})
    spanish = "¿Otro año más sin ir de\nvacaciones?".encode("latin-1")
    assert level.description == (b"It's ok?", spanish)


def test_the_boss_sets_the_pace_unless_the_level_does():
    assert make_level(boss="hoverer").pace == office.BOSS_PACE[office.HOVERER]
    assert make_level(boss="hoverer", pace=60).pace == 60


def test_the_example_in_the_manual_is_a_good_level():
    manual = (Path(__file__).parents[3] / "docs" / "making/levels.md").read_text(encoding="utf-8")
    example = re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1]
    assert loader.load("mine", example.encode(), device_font()).points == 48


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["en", "es", "x"]), inner),
    max_leaves=4,
)


@given(st.sampled_from([*FIELDS, "pace", "after", "tutorial"]), json_values)
def test_any_value_is_taken_or_blamed_on_its_own_field(field, value):
    try:
        level = make_level(**{field: value})
    except loader.LevelError as error:
        assert error.args[0].split(".")[0] == field
    else:
        assert level.points == level.developers * 4 * level.days

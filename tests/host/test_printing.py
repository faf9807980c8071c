"""Users' text reaches the terminal as text, whatever it holds and whatever the encoding."""

import io
import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama import savefile
from tama_host import cli
from tama_host.output import printing
from tests.host.pack.support import LEVEL
from tests.support import state

TITLE = "\x1b]0;x\x07"  # sets a terminal's title


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_plain(text):
    return not any(mark < " " or "\x7f" <= mark <= "\x9f" for mark in set(text) - set("\n\t"))


@given(st.text())
def test_no_control_character_gets_through(text):
    assert is_plain(printing.escaped(text))


def test_letters_of_any_alphabet_stay():
    text = "żółw\tМуся 猫 🐢 می\u200cخواهم a\u00a0b\n"
    assert printing.escaped(text + TITLE + "\u202e\r") == text + r"\x1b]0;x\x07\u202e\r"


@pytest.mark.parametrize(
    ("name", "content", "command"),
    [
        (f"pack/{TITLE}.py", "", "art --pack pack"),
        (f"pack/screens/{TITLE}.py", "", "art --pack pack"),
        (f"pack/art/{TITLE}.png", "", "build --pack pack"),
        ("pack/levels/a.json", json.dumps(json.loads(LEVEL) | {TITLE: 1}), "levels --pack pack"),
        ("pack/pins.txt", f"{TITLE} = 5", "art --pack pack"),
        ("pins.txt", f"{TITLE} = 5", "wiring --pins pins.txt"),
        ("story.txt", f"press {TITLE}", "replay story.txt"),
    ],
    ids=range(7),
)
def test_a_files_name_or_content_is_shown_escaped(tmp_path, capsys, name, content, command):
    (tmp_path / "pack" / "screens").mkdir(parents=True)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(content)
    cli.main(command.split())
    said = "".join(capsys.readouterr())
    assert is_plain(said) and r"\x1b]0;x" in said


def test_a_pets_name_is_shown_as_text(tmp_path, capsys):
    (tmp_path / "a.sav").write_bytes(savefile.encode(state(name=TITLE)))
    assert cli.main(["restore", "a.sav", "--simulator"]) == cli.main(["backup", "--simulator"]) == 0
    said = "".join(capsys.readouterr())
    assert is_plain(said) and "]0;x" in said


def test_an_argument_that_is_not_understood_is_shown_escaped(capsys):
    with pytest.raises(SystemExit):
        cli.main(["new", "a", TITLE])
    assert r"\x1b]0;x" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_name_that_the_pipe_cannot_carry_is_no_traceback(monkeypatch, encoding):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", pipe)
    for command in ("new żółw", "art --pack żółw", "translate de --pack żółw"):
        assert cli.main(command.split()) == 0
    assert sys.stdout is pipe and rb"\u0142w" in pipe.buffer.getvalue()

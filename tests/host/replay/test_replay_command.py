import io
import re
import signal

import pytest
from PIL import Image

from tama_host import paths
from tama_host.cli import main
from tama_host.commands import replay
from tama_host.lcd import Lcd
from tama_host.replay import library, story
from tests.host.broken_firmware import break_firmware

MANUAL = paths.FIRMWARE.parent.parent / "docs" / "making/stories.md"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(folder, text, *options):
    (folder / "story.txt").write_text(text, encoding="utf-8")
    return main(["replay", "story.txt", *options])


@pytest.mark.parametrize("name", sorted(library.EXAMPLES.keys() - {"month"}))  # see test_month.py
def test_example(name, capsys):
    assert main(["replay", name]) == 0
    assert re.search(r"Expectations: [1-9]\d* met, 0 failed", capsys.readouterr().out)
    assert not paths.data_dir().exists()


def test_the_examples_are_listed_and_a_near_miss_is_named(capsys):
    assert main(["replay", "--list"]) == 0
    assert "good-day      A whole day" in capsys.readouterr().out
    assert main(["replay", "goodday"]) == 1
    assert "the nearest example is 'good-day'" in capsys.readouterr().err


def test_the_users_file_comes_before_an_example(folder):
    (folder / "nap").write_text("expect health 0")
    assert main(["replay", "nap"]) == 1


def test_the_manual_is_true(folder, capsys):
    page = MANUAL.read_text(encoding="utf-8")
    text, timeline = re.findall(r"```text\n(.*?)```", page, re.DOTALL)[:2]
    assert run(folder, text) == 0
    printed = capsys.readouterr().out.splitlines()
    assert [line for line in timeline.splitlines() if line not in printed] == []
    for limit in (story.MAX_BYTES, story.MAX_STEPS, story.MAX_DAYS, story.MAX_HOLD_S):
        assert f"{limit:,} " in page
        assert f"{limit:,} " in replay.__doc__


def test_a_failed_expectation_still_gets_its_pictures(folder, capsys):
    text = "screenshot a.png\nhold speed 1 s\nscreenshot new/b.png\nwait 9 h\nexpect health 3"
    assert run(folder, text, "--gif", "film.gif", "--plot", "plot.svg") == 1
    assert "story.txt, line 5: expect health 3, but it is 2" in capsys.readouterr().err
    with Image.open("a.png") as pet, Image.open("new/b.png") as menu, Image.open("film.gif") as gif:
        assert pet.size == (504, 288)
        assert pet.tobytes() != menu.tobytes()
        assert gif.n_frames > 2
    assert "Game hours" in (folder / "plot.svg").read_text()


@pytest.mark.parametrize(
    ("text", "options"),
    [("pres feed", []), ("", ["--gif", "story.txt"]), ("", ["--plot", "story.txt"])],
)
def test_nothing_runs_or_is_overwritten_after_a_mistake(folder, text, options):
    assert run(folder, f"screenshot a.png\n{text}", *options) == 1
    assert [path.name for path in folder.iterdir()] == ["story.txt"]
    assert (folder / "story.txt").read_text().startswith("screenshot")


@pytest.mark.parametrize(
    ("module", "code", "place"),
    [
        ("pet/life.py", "Life.feed = lambda self: 1 // 0", "line 2"),
        ("app.py", "1 // 0", "at power-up"),
        ("boot.py", "1 // 0", "at power-up"),
    ],
)
def test_a_crash_ends_the_story(folder, monkeypatch, capsys, module, code, place):
    break_firmware(monkeypatch, folder, module, code)
    assert run(folder, "wait 1 s\npress feed\nscreenshot a.png") == 1
    error = capsys.readouterr().err
    assert f"{place}: the firmware crashed" in error
    assert "ZeroDivisionError" in error
    assert not (folder / "a.png").exists()


def test_ctrl_c_inside_the_firmware_is_not_called_a_crash(folder, monkeypatch, capsys):
    monkeypatch.setattr(Lcd, "receive", lambda *_: signal.raise_signal(signal.SIGINT))
    with pytest.raises(SystemExit, match="130"):
        run(folder, "wait 1 d")
    assert capsys.readouterr().err == ""


def test_a_name_that_the_output_cannot_show_does_no_harm(folder, monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert run(folder, "screenshot 猫.png") == 0
    assert (folder / "猫.png").exists()


def test_a_tilde_is_the_home_folder(folder, monkeypatch):
    home = folder / "home"
    home.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    (home / "s.txt").write_text("screenshot ~/a.png\nscreenshot ~\\b.png")
    assert main(["replay", "~/s.txt"]) == 0
    assert {path.name for path in home.iterdir()} == {"s.txt", "a.png", "b.png"}
    assert list(folder.iterdir()) == [home]


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [("'año', 3", "año 3"), ("'a', end=''", "a"), ("""'{"event": "mine"}'""", '{"event": "mine"}')],
)
def test_what_the_firmware_prints_is_in_the_timeline(folder, monkeypatch, capsys, arguments, shown):
    code = f"Life.feed = lambda self: print({arguments}) or self.play()"
    break_firmware(monkeypatch, folder, "pet/life.py", code)
    assert run(folder, "press feed\nexpect health 3") == 0
    rows = [row[22:].strip() for row in capsys.readouterr().out.splitlines()]
    assert rows[rows.index("press feed") + 1] == f"| {shown}"


def test_open_follows_a_menu_that_its_owner_changed(folder, monkeypatch, capsys):
    break_firmware(monkeypatch, folder, "scenes/menu.py", "ITEMS = ITEMS[:0:-1]")
    assert run(folder, "open memorial\nexpect screen memorial\nopen status") == 1
    assert capsys.readouterr().err.splitlines() == [
        "tama: story.txt, line 3: open status, but status is not in the menu"
    ]


def test_a_story_can_be_played_in_another_language(folder, capsys):
    text = "open settings\nscreenshot {}.png\nexpect screen settings\n"
    assert run(folder, text.format("en")) == run(folder, text.format("es"), "--language", "ES") == 0
    assert (folder / "en.png").read_bytes() != (folder / "es.png").read_bytes()
    assert run(folder, text, "--language", "de") == 1
    assert "there is no language 'de'" in capsys.readouterr().err
    (folder / "pack" / "words").mkdir(parents=True)
    (folder / "pack" / "words" / "de.toml").write_text('"Settings" = "Optionen"')
    assert run(folder, text.format("de"), "--language", "de", "--pack", "pack") == 0
    assert (folder / "en.png").read_bytes() != (folder / "de.png").read_bytes()


def test_the_columns_stay_apart_from_day_100(folder, capsys):
    assert run(folder, "at 9:00\nsitter on\npower off\nwait 100 d\nwait 1 s\n") == 0
    heading, *rows = capsys.readouterr().out.splitlines()
    last = next(row for row in rows if row.endswith("wait 1 s"))
    assert re.match(r"09:0\d  100d 01:0\d:\d\d  ", last)
    assert last.index("5  wait") == heading.index("Line") + 3

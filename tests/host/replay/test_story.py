from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama_host.errors import UserError
from tama_host.replay import story
from tama_host.replay.story import At, Expect, Open, Pace, Press, Screenshot, Switch, Wait
from tests.support import HOUR

CLEAN = "press feed\nhold reset 2s\nwait 1.5 h  # año\nlight on\nexpect state asleep\n"
CLEAN_ACTIONS = [
    Press("feed"),
    Press("reset", 2000),
    Wait(5_400_000),
    Switch("light", True),
    Expect("state", "asleep"),
]


def actions(text):
    return [step.action for step in story.parse(text)]


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("Press FEED", Press("feed")),
        ("\tpress \u00a0 play#now", Press("play")),
        ("\ufeffhold speed 0,7 S\u200b", Press("speed", 700)),
        ("wait 4min", Wait(240_000)),
        ("wait4 Minutes", Wait(240_000)),
        ("wait 1,5 h", Wait(5_400_000)),
        ("wait ,5d", Wait(43_200_000)),
        ("wait 0,125 s", Wait(125)),
        ("wait 10.001 s", Wait(10_001)),
        ("wait 1h30m 250 ms", Wait(5_400_250)),
        ("wait ４ s", Wait(4000)),
        ("wait 0 s", Wait(0)),
        ("at 8:00", At(0)),
        ("AT 08.30", At(HOUR // 2)),
        ("at 9h30", At(3 * HOUR // 2)),
        ("at 7", At(23 * HOUR)),
        ("at 7:00 P.M.", At(11 * HOUR)),
        ("at 12 am", At(16 * HOUR)),
        ("at 12pm", At(4 * HOUR)),
        ("at 24:00", At(16 * HOUR)),
        ("Open Status", Open("status")),
        ("pace Relaxed", Pace("relaxed")),
        ("sitter on", Switch("sitter", True)),
        ("expect pace = classic", Expect("pace", "classic")),
        ("SOUND Off", Switch("sound", False)),
        ("power on", Switch("power", True)),
        ("expect health 2", Expect("health", 2)),
        ("expect happiness = 0,0", Expect("happiness", 0)),
        ("expect energy 75 %", Expect("energy", 75)),
        ("expect screen Menu", Expect("screen", "menu")),
        ("expect day 3h", Expect("day", 3)),
        ("expect day length 24", Expect("day", 24)),
        ("expect day_hours 12", Expect("day", 12)),
        ('SCREENSHOT  "shots\\My Nap.PNG" # zz', Screenshot(Path("shots/My Nap.PNG"))),
    ],
)
def test_steps_as_people_type_them(line, action):
    assert actions(line) == [action]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_files_as_people_save_them(tmp_path, encoding, line_end):
    mark = "\ufeff" if "16" in encoding else ""
    (tmp_path / "story").write_bytes((mark + CLEAN.replace("\n", line_end)).encode(encoding))
    assert [step.action for step in story.load(tmp_path / "story")] == CLEAN_ACTIONS


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("pres feed", "did you mean 'press'"),
        ("wiat 2 s", "did you mean 'wait'"),
        ("feed", "did you mean 'press feed'"),
        ("press fed", "did you mean 'feed'"),
        ("press", "a button is missing"),
        ("press feed 2 s", "write hold feed 2 s"),
        ("hold reset", "the time is missing"),
        ("hold reset 2 min", "limit of 60 s"),
        ("hold reset 0 s", "from 1 ms"),
        ("wait 4", "needs a unit"),
        ("wait 4 mni", "did you mean 'min'"),
        ("wait -4 s", "is not a time"),
        ("wait 1.2.3 s", "needs a unit"),
        ("wait 10,001 ms", "write 10001 ms or 10.0010 ms"),
        ("wait 1.500 ms", "two ways"),
        ("wait 366 d", "limit of 365 game days"),
        ("light of", "did you mean 'off'"),
        ("expect helth 2", "did you mean 'health'"),
        ("expect health 4", "use 0, 1, 2, 3"),
        ("expect health 1.5", "health is never '1.5'"),
        ("expect health", "the value is missing"),
        ("expect energy 80", "use 0, 25, 50, 75, 100"),
        ("expect asleep", "did you mean 'expect state asleep'"),
        ("expect state aslep", "did you mean 'asleep'"),
        ("expect screen meun", "did you mean 'menu'"),
        ("expect day 2 h", "use 24, 12, 3, 1 h"),
        ("at", "the time of day is missing"),
        ("at 24:01", "not a time of day"),
        ("at 8:60", "not a time of day"),
        ("at 8.5", "not a time of day"),
        ("at 13 pm", "not a time of day"),
        ("open stauts", "did you mean 'status'"),
        ("expect screen registry", "not a screen"),
        ("pace relax", "did you mean 'relaxed'"),
        ("repeat 0", "from 1 up"),
        ("repeat 1.5", "whole number"),
        ("repeat 2", "has no `end`"),
        ("repeat 2\nend", "no steps to repeat"),
        ("end", "has no `repeat`"),
        ("end 2", "one thing too many"),
        ("repeat " + "9" * 200 + "\nlight on\nend", "limit is 20,000 steps"),
        ("repeat 200\nrepeat 200\nlight on\nend\nend", "limit is 20,000 steps"),
        ("screenshot notes.txt", "ends in .png"),
        ("wait " + "9" * 5000 + " s", "300 characters"),
    ],
)
def test_a_mistake_names_its_line_and_the_way_out(line, advice):
    with pytest.raises(UserError) as caught:
        story.parse(f"# first\n\n{line}\npress feed", "my.txt")
    assert str(caught.value).startswith("my.txt, line 3: ")
    assert advice in str(caught.value)


def test_several_mistakes_are_listed_but_not_thousands():
    with pytest.raises(UserError) as caught:
        story.parse("oops\n" * 10_000)
    assert "line 10:" in str(caught.value)
    assert "line 11:" not in str(caught.value)


def test_repeats_are_written_out_and_keep_their_lines():
    text = "repeat 2 times:\n press feed\n Repeat 3\n  light on\n END\nend repeat\nlight off"
    assert [step.line for step in story.parse(text)] == [2, 4, 4, 4, 2, 4, 4, 4, 7]


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("press feed\nat 8:00", [0]),
        ("repeat 3\nat 8:00\npress feed\nend", [0, 24, 48]),
        ("at 23:00\nat 7:00\nwait 2 h\nat 9:00\nat 8:00", [15, 23, 25, 48]),
        ("wait 3 d 1 ms\nat 8:00", [96]),
    ],
)
def test_each_at_finds_its_day(text, hours):
    assert [each.game_ms / HOUR for each in actions(text) if isinstance(each, At)] == hours


def test_limits(tmp_path):
    assert len(actions("light on\n" * story.MAX_STEPS)) == story.MAX_STEPS
    with pytest.raises(UserError, match="line 20001: the limit is 20,000 steps"):
        story.parse("light on\n" * (story.MAX_STEPS + 1))
    with pytest.raises(UserError, match="line 2: the waits add up"):
        story.parse("wait 365 d\nwait 1 ms")
    assert len(actions("repeat 100\nrepeat 200\nlight on\nend\nend")) == story.MAX_STEPS
    with pytest.raises(UserError, match="line 2: the waits add up"):
        story.parse("repeat 366\nat 9:00\nend")
    with pytest.raises(UserError, match="no steps"):
        story.parse("# nothing\n")
    (tmp_path / "big").write_bytes(b"#" * (story.MAX_BYTES + 1))
    with pytest.raises(UserError, match="limit of 1,000,000 bytes"):
        story.load(tmp_path / "big")


@given(
    st.sampled_from(["", "expect day ", "expect energy ", "hold feed ", *story.VERBS]),
    st.text("019.,-% hdms²½İ\t=") | st.text(st.characters(exclude_characters="\n")),
)
def test_any_line_is_a_step_or_a_clear_refusal(start, rest):
    try:
        assert len(story.parse(start + rest)) == 1
    except UserError as error:
        assert str(error).startswith(("story, line 1: ", "story has no steps"))

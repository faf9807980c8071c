"""What every `tama` command shares."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tama_host import cli


def commands():
    actions = cli.build_parser()._actions
    return next(a for a in actions if isinstance(a, argparse._SubParsersAction)).choices


def path_arguments():
    return [
        pytest.param(parser, action, id=f"{name} {action.dest}")
        for name, parser in commands().items()
        for action in parser._actions
        if action.type is Path
    ]


@pytest.mark.parametrize(("parser", "action"), path_arguments())
def test_a_tilde_is_the_home_folder(parser, action):
    assert parser._get_value(action, "~/x") == Path.home() / "x"


def test_the_manual_lists_every_option():
    manual = (Path(__file__).parents[2] / "docs" / "making/commands.md").read_text(encoding="utf-8")
    for name, parser in commands().items():
        row = next(line for line in manual.splitlines() if line.startswith(f"| `{name}` |"))
        options = {option for action in parser._actions for option in action.option_strings}
        assert set(re.findall(r"`(--[\w-]+)`", row)) == options - {"-h", "--help"}, name


def test_a_tilde_that_names_no_home_is_part_of_a_name():
    args = cli.build_parser().parse_args(["restore", "~old pet.sav"])
    assert args.file == Path("~old pet.sav")


@pytest.mark.parametrize("module", ["argparse", "tama_host.commands.run", "tama_host.play.launch"])
def test_ctrl_c_during_start_up_is_quiet(module):
    file = str(Path(*module.split("."))) + ".py"
    code = f"""
import runpy, sys

def interrupt(event, details):
    if event == "exec" and details[0].co_filename.endswith({file!r}):
        raise KeyboardInterrupt

sys.addaudithook(interrupt)
runpy.run_module("tama_host")
"""
    done = subprocess.run([sys.executable, "-c", code, "run", "--demo"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_an_option_given_twice_says_which_is_dropped(capsys):
    parser = cli.build_parser()
    assert parser.parse_args(["run", "--pack", "cats", "--pack", "dogs"]).pack == Path("dogs")
    assert capsys.readouterr().err == "note: only the last --pack counts; cats is not used\n"
    parser.parse_args(["gallery", "out", "--pack", "a", "--pack", "a", "--language", "es"])
    assert capsys.readouterr().err == ""

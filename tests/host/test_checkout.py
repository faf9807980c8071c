"""An installed `tama`, run inside a checkout that is not the one it came from."""

import shutil
from pathlib import Path

import pytest

from tama_host import cli, paths

ROOT = paths.FIRMWARE.parents[1]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for name in ("firmware", "drivers", "host_sim"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(tmp_path / "firmware")
    return tmp_path


def test_art_refuses_and_names_the_cure(checkout, capsys):
    assert cli.main(["art"]) == 1
    assert f"not your files in {checkout}; to use yours, run `pip install -e .`" in (
        capsys.readouterr().err
    )


@pytest.mark.parametrize("name", ["firmware/assets/art/new.txt", "firmware/tama/pins.py"])
def test_there_is_a_warning_once_something_is_edited(checkout, name):
    assert paths.ignored_edits() is None
    (checkout / name).write_text("edited")
    assert str(checkout) in paths.ignored_edits()


def test_other_commands_run_and_give_the_warning(checkout, capsys):
    (checkout / "firmware" / "main.py").write_text("edited")
    assert cli.main(["wiring", "--out", "wires.svg"]) == 0
    assert "pip install -e ." in capsys.readouterr().err


def test_no_warning_in_its_own_checkout_or_outside_any(tmp_path, monkeypatch):
    for folder in (ROOT / "docs", tmp_path):
        monkeypatch.chdir(folder)
        assert paths.other_checkout() is None


def test_tama_home_may_start_with_a_tilde(monkeypatch):
    monkeypatch.setenv("TAMA_HOME", "~/pets")
    assert paths.data_dir() == Path.home() / "pets"

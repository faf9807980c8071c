"""An installed `tama`, run inside a checkout whose files it does not import."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tama import VERSION
from tama_host import cli, paths

ROOT = paths.FIRMWARE.parents[1]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for name in ("firmware", "drivers", "host_sim"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(tmp_path / "firmware")
    return tmp_path


@pytest.mark.parametrize("its_own", [True, False])
def test_edits_count_only_in_the_checkout_that_was_installed(checkout, tmp_path_factory, its_own):
    site = tmp_path_factory.mktemp("site")
    for package in ("firmware/tama", "drivers/tama_drivers", "host_sim/tama_host"):
        shutil.copytree(checkout / package, site / Path(package).name)
    record = site / "tama-1.0.0.dist-info" / "direct_url.json"
    record.parent.mkdir()
    record.write_text(json.dumps({"url": (checkout if its_own else ROOT).as_uri(), "dir_info": {}}))
    with (checkout / "firmware" / "tama" / "__init__.py").open("a") as file:
        file.write('VERSION = "edited"\n')
    said = subprocess.check_output(
        [sys.executable, "-P", "-m", "tama_host", "--version"],
        env=os.environ | {"PYTHONPATH": str(site)},
        text=True,
    )
    assert said == f"tama {'edited' if its_own else VERSION}\n"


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

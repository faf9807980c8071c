"""The three ways onto a Pico: `tama flash`, `mpremote mip install` and `tama uf2`."""

import itertools
from pathlib import Path

import pytest

from tama import savefile
from tama_host import cli, paths
from tama_host.chip import ChipDevice
from tama_host.output import written
from tests.chips import blank_chip, firmware, micropython_image, run_until
from tests.host.board.commands import program, starts, tama, toy_release, wait_for_start
from tests.host.board.test_mip_package import installed_by
from tests.support import names

pytestmark = pytest.mark.chip

ROOT = Path(__file__).parents[3]
WAYS = ("flash", "mip", "uf2")


def press(chip, button):
    """What the pet made of it."""
    seen = len(chip.events)
    chip.press(button)
    run_until(chip, lambda: set(names(chip, seen)) - {"coins"})  # the day's first visit pays
    return next(name for name in names(chip, seen) if name != "coins")


def drop_uf2(chip, image, folder):
    assert cli.main(["uf2", "--image", str(image), "--out", str(folder / "tama.uf2")]) == 0
    chip.power_off()
    chip.drop_uf2(folder / "tama.uf2")
    chip.boot()


def test_flash_on_a_blank_chip_and_again_over_the_running_game():
    chip = blank_chip()
    said = program(chip, "tama_host", "flash", "--port", "PORT")
    assert chip.status["pace"] == "relaxed"
    assert "100 %" in said and "is running" in said
    assert {p: d for p, d in chip.files().items() if not p.startswith("/data/")} == firmware()
    assert press(chip, "feed") == "fed"

    said = program(chip, "tama_host", "flash", "--port", "PORT")
    assert f"0 copied, {len(firmware())} unchanged" in said
    assert press(chip, "feed") == "refused"  # the same pet, saved as the game was stopped
    assert press(chip, "play") == "played"


def test_the_sources_that_mip_installs_run_and_so_does_the_uf2_over_them(tmp_path):
    chip = ChipDevice(micropython_image(), installed_by(ROOT / "package.json"))
    chip.power_on()
    run_until(chip, lambda: starts(chip), limit_ms=30_000)
    assert (press(chip, "feed"), press(chip, "play")) == ("fed", "played")
    run_until(chip, lambda: chip.read_file(savefile.SAVE))

    drop_uf2(chip, micropython_image(), tmp_path)
    assert {p: d for p, d in chip.files().items() if not p.startswith("/data/")} == firmware()
    assert (press(chip, "feed"), press(chip, "play")) == ("fed", "played")


@pytest.mark.parametrize(("first", "second"), list(itertools.permutations(WAYS, 2)))
def test_any_way_follows_any_other(first, second, tmp_path, monkeypatch):
    image, chip = micropython_image(), blank_chip()
    # mip removes nothing, so it can turn a module into a package (2 to 3) but not the reverse.
    releases = (2, 3) if second == "mip" else (1, 2)
    if first == "mip":  # it leaves no list of its files, so the computer has to know them
        toy_release(releases[0], tmp_path, monkeypatch)
        sources = {place: path.read_bytes() for place, path in paths.device_sources().items()}
        monkeypatch.setattr(written, "released", lambda: written.marks(sources))
    for way, release in zip((first, second), releases, strict=True):
        files = toy_release(release, tmp_path, monkeypatch)
        before = starts(chip)
        if way == "flash":
            assert tama(chip, "flash") == 0
        elif way == "uf2":
            drop_uf2(chip, image, tmp_path)
        else:
            assert cli.main(["package", "--out", str(tmp_path / "mip")]) == 0
            manifest = (tmp_path / "mip" / "package.json").as_posix()
            program(chip, "mpremote", "connect", "PORT", "mip", "install", manifest, "+", "reset")
        wait_for_start(chip, before)
        assert chip.screen_name == f"{release} {release}"
        if way != "mip":
            assert chip.files() == files


def test_mip_installs_bytecode(tmp_path, monkeypatch):
    chip, files = blank_chip(), toy_release(1, tmp_path, monkeypatch, bundled=True)
    assert cli.main(["package", "--bytecode", "--out", str(tmp_path / "mip")]) == 0
    manifest = (tmp_path / "mip" / "package.json").as_posix()
    program(chip, "mpremote", "connect", "PORT", "mip", "install", manifest, "+", "reset")
    wait_for_start(chip, 0)
    assert (chip.files(), chip.screen_name) == (files, "1 1")

"""A pet's creature through `tama backup`, `restore` and `flash`."""

import zipfile

import pytest

from tama import bundle, savefile
from tama_host import cli, paths
from tama_host.board import pet_zip
from tama_host.portable import archives, creatures, pets
from tests.host.board.desk_board import DeskBoard
from tests.host.creatures.support import cat
from tests.support import state

FILE = creatures.to_file(cat())
LUNA, KIKO = (pets.settled(savefile.encode(state(name=name)), None) for name in ("Luna", "Kiko"))
DRESSED = {savefile.SAVE: LUNA, bundle.CREATURE: FILE}


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def restore(tmp_path, data):
    (tmp_path / "in.zip").write_bytes(data)
    status = cli.main(["restore", "in.zip", "--simulator"])
    return status, {f"/data/{p.name}": p.read_bytes() for p in paths.simulator_dir().glob("data/*")}


def test_it_goes_from_board_to_board_in_a_zip_and_a_flash_keeps_it(tmp_path, monkeypatch):
    assert DeskBoard(DRESSED).tama(monkeypatch, "backup") == 0
    assert zipfile.ZipFile("tama-luna.zip").namelist() == ["pet.sav", "creature.bin"]
    other = DeskBoard({savefile.SAVE: KIKO})
    assert other.tama(monkeypatch, "restore", "tama-luna.zip") == 0
    assert other.files() == DRESSED
    assert other.tama(monkeypatch, "flash") == 0
    assert DRESSED.items() <= other.files().items()

    (tmp_path / "kiko.sav").write_bytes(KIKO)
    assert other.tama(monkeypatch, "restore", "kiko.sav") == 0
    assert bundle.CREATURE not in other.files()
    kept = paths.data_dir() / "replaced" / "tama-luna.zip"
    assert restore(tmp_path, kept.read_bytes()) == (0, DRESSED)


def test_only_the_drawings_of_a_file_are_taken(tmp_path):
    forged = archives.archive(archives.members_of(FILE) | {"art.bodies_baby": b"\xff" * 9})
    assert restore(tmp_path, pet_zip.pack(LUNA, forged)) == (0, DRESSED)


def test_a_damaged_creature_does_not_hold_its_pet_back(tmp_path, capsys):
    assert restore(tmp_path, pet_zip.pack(LUNA, FILE[:-9])) == (0, {savefile.SAVE: LUNA})
    assert "left out" in capsys.readouterr().out


def test_a_bad_zip_changes_nothing(tmp_path, capsys):
    whole = pet_zip.pack(LUNA, FILE)
    restore(tmp_path, whole)
    for data, cause in (
        (whole[:-30], "not a whole zip"),
        (whole[:60] + b"????" + whole[64:], "not a whole zip"),
        (whole.replace(b"pet.sav", b"pet.txt"), "one .sav file, and has 0"),
        (pet_zip.pack(KIKO[:-9], FILE), "checksum"),
    ):
        assert restore(tmp_path, data) == (1, DRESSED)
        assert cause in capsys.readouterr().err

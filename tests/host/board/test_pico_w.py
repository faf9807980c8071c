"""The firmware fits the 848 KB of a Pico W, and so does every way of updating it."""

import functools
import json
import random
import subprocess

import pytest
from littlefs import LittleFSError

from tama_host import build, cli, paths
from tama_host.board import install
from tama_host.output import written
from tests.chips import firmware
from tests.host.board.desk_board import PICO_BYTES, PICO_W_BYTES, DeskBoard, PowerCut
from tests.host.board.test_mip_package import ROOT, installed_by, sources

OWN = {
    "/data/pet.sav": b"p" * 3000,
    "/data/pet.bak": b"b" * 3000,
    "/lib/tama/games/office/levels/mine.json": b"{}",
    "/lib/tama/scenes/dice.py": b"SCENE = None",
}


def noise(size):
    return random.Random(size).randbytes(size)


def with_list(files):
    files = {path: data for path, data in files.items() if path != written.LIST}
    return files | {written.LIST: written.encode(files)}


@functools.cache
def grown():
    """The firmware, with at least 300 KB in its bundle."""
    bundle = firmware()[build.BUNDLE]
    return with_list(firmware() | {build.BUNDLE: bundle + noise(max(0, 300_000 - len(bundle)))})


def release(but):
    """Files with the names and sizes of release 1.0.0."""
    rows = [line.split() for line in written.RELEASED.read_text().splitlines()[1:]]
    sizes = {path: int(size) for _, size, path in rows if not path.endswith((but, "package.json"))}
    return {path: noise(size) for path, size in sizes.items()} | {"/main.py": b"# tama: 1.0.0"}


def after_flashing_the_release():
    return DeskBoard(OWN | release(but=".py"))


def after_mip_of_the_release():
    return DeskBoard(OWN | release(but=".mpy"))


def after_flashing_this_build(files=None, size=PICO_W_BYTES):
    older = {path: data + b" " for path, data in (files or grown()).items()}
    return DeskBoard(OWN | with_list(older | {build.BUNDLE: noise(len(older[build.BUNDLE]))}), size)


def after_mip_of_as_many_sources_as_fit():
    board = DeskBoard(OWN)
    try:
        board.put({place: path.read_bytes() for place, path in paths.device_sources().items()})
    except LittleFSError as error:
        assert error.code == LittleFSError.Error.LFS_ERR_NOSPC
    except install.UserError as error:
        assert "is full" in str(error)
    board.power_cycle()
    return board


HISTORIES = [
    after_flashing_the_release,
    after_mip_of_the_release,
    after_flashing_this_build,
    after_mip_of_as_many_sources_as_fit,
]


@pytest.fixture(autouse=True)
def the_stand_ins_are_the_release(monkeypatch):
    known = written.marks(release(but=".py") | release(but=".mpy"))
    monkeypatch.setattr(written, "released", lambda: known)


def flash(board):
    return install.install(board, grown(), lambda done, total: None)


def test_it_takes_at_most_600_kb_of_blocks():
    board = DeskBoard({})
    flash(board)
    assert board.files() == grown()
    assert board.used_bytes() <= 600 * 1024


@pytest.mark.parametrize("history", HISTORIES)
def test_an_update_fits_and_keeps_the_owners_files(history):
    board = history()
    assert flash(board).backups == {}
    assert board.files() == grown() | OWN
    assert flash(board).copied == []


@pytest.mark.parametrize("history", HISTORIES)
def test_it_carries_on_after_one_cut_upon_another(history):
    board, cuts, sent = history(), 0, 0
    for lasts in (3, 7, 19, 31, 43) * 10:
        board.power_cycle()
        board.cut_at = lasts
        try:
            flash(board)
            break
        except PowerCut:
            cuts += 1
        finally:
            sent += board.bytes_taken
    assert cuts >= 5
    assert board.files() == grown() | OWN
    assert sent < 1.6 * sum(map(len, grown().values()))


def test_an_update_from_this_build_leaves_the_old_one_whole_until_the_copy_is_done():
    """It fits twice over on a plain Pico. On a W it does not, and makes room as it goes."""
    board = after_flashing_this_build(firmware(), PICO_BYTES)
    before = board.files()
    board.cut_at = 100
    with pytest.raises(PowerCut):
        install.install(board, firmware(), lambda done, total: None)
    board.power_cycle()
    assert before.items() < board.files().items()


def test_the_sources_fit_a_plain_pico_with_room_for_the_saves():
    assert DeskBoard(sources() | OWN, PICO_BYTES).free_bytes() >= 16 * 1024


def test_mip_updates_the_sources_of_the_second_release():
    def released(path):
        shown = subprocess.run(["git", "show", f"a38bb51:{path}"], cwd=ROOT, capture_output=True)
        if shown.returncode:
            pytest.skip("the release is not in this checkout's history")
        return shown.stdout

    urls = json.loads(released("package.json"))["urls"]
    before = {f"/lib/{place}".replace("/lib/..", ""): released(url) for place, url in urls}
    board = DeskBoard(before | OWN, PICO_BYTES)
    board.put(installed_by(ROOT / "package.json"))
    assert board.free_bytes() >= 16 * 1024


def test_mip_fits_as_bytecode_and_again_over_that(tmp_path):
    assert cli.main(["package", "--bytecode", "--out", str(tmp_path)]) == 0
    files = installed_by(tmp_path / "package.json")
    assert files == firmware()
    board = after_flashing_this_build()
    board.put(files)
    assert board.files() == firmware() | OWN

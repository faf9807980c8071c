"""What `tama flash` does to a board's files, and what it says about them."""

import ast
import itertools

import pytest

from tama import firstrun, savefile
from tama_host import build, paths
from tama_host.portable import leftovers
from tama_host.portable.remote import Remote
from tests.host.board.commands import toy_release
from tests.host.board.desk_board import PICO_W_BYTES, DeskBoard, PowerCut
from tests.support import state


@pytest.fixture
def board(tmp_path, monkeypatch):
    """Makes a board that has release 1 of the toy, while the computer has release 2."""
    old = toy_release(1, tmp_path, monkeypatch)
    toy_release(2, tmp_path, monkeypatch)
    return lambda files=None: DeskBoard(old | (files or {}))


@pytest.fixture
def flash(monkeypatch, capsys):
    def run(board, *options, status=0):
        assert board.tama(monkeypatch, "flash", *options) == status
        return "".join(capsys.readouterr())

    return run


def test_the_owners_files_stay_and_unchanged_ones_are_not_copied(board, flash):
    names = "/data/pet.sav /pins.txt /lib/tamarind.py /a /lib/tama/own/dice.py /lib/tama/a.json"
    own = dict.fromkeys(names.split(), b"mine")
    desk = board(own)
    assert "4 copied, 3 unchanged, 2 removed" in flash(desk)
    assert desk.files() == build.board_files() | own
    assert "/lib/tama_drivers/part" not in desk.survey("")


@pytest.mark.parametrize(
    "path", ["/lib/tama/game.py", "/lib/tama/game/x.py", "/lib/tama/only_in_2.json"]
)
def test_an_owners_file_in_the_place_of_ours_goes_to_the_computer(board, flash, path):
    desk, copy = board({path: b"mine"}), paths.data_dir() / "replaced" / path[1:]
    assert f"{path} was not as tama wrote it; it is now {copy}" in flash(desk)
    assert (desk.files(), copy.read_bytes()) == (build.board_files(), b"mine")


def test_an_edited_file_that_the_new_release_lacks_stays(board, flash):
    desk = board({"/lib/tama/only_in_1.json": b"edited"})
    flash(desk)
    assert desk.files() == build.board_files() | {"/lib/tama/only_in_1.json": b"edited"}


def test_a_damaged_list_costs_nothing(board, flash):
    desk = board({"/lib/tama/written.txt": b"\xff\x00"})
    flash(desk)
    assert build.board_files().items() <= desk.files().items()


@pytest.mark.parametrize("main", [b"print('mine')", b"# tama: with a line of my own"])
def test_a_foreign_main_is_backed_up_beside_earlier_backups(board, flash, main):
    desk = board({"/main.py": main, "/main_backup1.py": b"older"})
    assert "/main_backup2.py" in flash(desk)
    backups = {"/main_backup1.py": b"older", "/main_backup2.py": main}
    assert desk.files() == build.board_files() | backups


def test_new_pin_choices_replace_the_old_which_are_kept(board, flash, tmp_path):
    (tmp_path / "mine.txt").write_text("# mío\r\nFEED = GP5\r\n", encoding="utf-16")
    desk = board({"/pins.txt": b"feed = 4"})
    flash(desk, "--pins", tmp_path / "mine.txt")
    assert desk.files()["/pins.txt"].endswith(b"\nfeed = 5\n")
    assert desk.files()["/pins_backup1.txt"] == b"feed = 4"


def test_the_owners_console_is_kept(board, flash, tmp_path):
    (tmp_path / "aiorepl.py").write_text("")
    desk = board({"/lib/aiorepl.py": b"source", "/lib/aiorepl.mpy": b"bytecode"})
    flash(desk, "--repl", tmp_path)
    assert desk.files()["/lib/aiorepl_backup1.py"] == b"source"
    assert desk.files()["/lib/aiorepl_backup1.mpy"] == b"bytecode"


def test_the_next_run_finishes_the_job_wherever_the_power_is_cut(board, flash):
    for cut_at in itertools.count():
        desk = board({"/main.py": b"mine", "/lib/tama/game.py": b"edited"})
        desk.power_cycle()
        desk.cut_at = cut_at
        try:
            flash(desk)
            break
        except PowerCut:
            desk.power_cycle()
        flash(desk)
        assert desk.files() == build.board_files() | {"/main_backup1.py": b"mine"}
    assert cut_at > 15
    assert [path.name for path in paths.data_dir().rglob("*.py")] == ["game.py"]


def test_the_source_that_keeps_the_bundle_shut_is_the_last_to_go(board, flash):
    sources = {place: path.read_bytes() for place, path in paths.device_sources().items()}
    desk, removed = DeskBoard(sources), []
    remove = desk._names["os"].remove
    desk._names["os"].remove = lambda path: (removed.append(path), remove(path))
    flash(desk)
    assert len(removed) == 4 and removed[-1] == build.SOURCE_INIT


def test_a_copy_that_arrives_damaged_replaces_nothing(board, flash, monkeypatch):
    desk, write = board(), Remote.write
    before = desk.files()
    with monkeypatch.context() as patch:
        patch.setattr(Remote, "write", lambda s, path, data, *_: write(s, path, data[1:]))
        assert "arrived damaged" in flash(desk, status=1)
    assert before.items() <= desk.files().items()
    flash(desk)
    assert desk.files() == build.board_files()


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"/big": bytes(PICO_W_BYTES - 80_000)}, "too full"),
        ({"/tama_drivers.mpy": b""}, "/tama_drivers.mpy on the board hides the firmware"),
        ({"/time.py": b""}, "/time.py on the board hides MicroPython's own `time`; rename it"),
        ({"/asyncio/__init__.py": b"", "/json.mpy": b""}, "('/json.mpy', '/my_json.mpy')"),
    ],
)
def test_a_board_that_cannot_take_it_is_left_as_it_was(board, flash, files, complaint):
    desk = board(files)
    before = desk.files()
    assert complaint in flash(desk, status=1)
    assert desk.files() == before


def test_an_extension_of_a_built_in_is_only_pointed_out(board, flash):
    said = flash(board({"/lib/time.mpy": b"", "/time.txt": b"", "/lib/asyncio.py": b""}))
    (warning,) = (line for line in said.splitlines() if line.startswith("Warning"))
    assert "/lib/time.mpy stands in" in warning and "asyncio" not in warning


def test_every_module_that_a_file_could_hide_is_looked_for():
    needed = set()
    for path in paths.device_sources().values():
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                needed.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                needed.add(node.module)
    never_hidden = {"framebuf", "gc", "micropython", "sys", "typing", "vfs"}
    ours = {"tama", "tama_drivers", "aiorepl"}
    tops = {name.partition(".")[0] for name in needed}
    assert tops - never_hidden - ours <= leftovers.BUILT_IN | leftovers.FROZEN


def test_the_language_is_left_for_the_first_run(board, flash):
    desk = board()
    flash(desk, "--language", "en")
    flash(desk, "--language", "ES")
    flash(desk)
    assert desk.files() == build.board_files() | {firstrun.FILE: firstrun.encode(language="es")}


def test_a_board_with_a_pet_keeps_its_language_and_says_so(board, flash):
    desk = board({savefile.SAVE: savefile.encode(state())})
    assert "has a pet, so --language does nothing" in flash(desk, "--language", "es")
    assert firstrun.FILE not in desk.files()

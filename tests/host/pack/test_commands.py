"""`tama new`, and `--pack` on the other commands."""

import random
import shutil
import zipfile

import pytest

from tama_host import build, cli, paths
from tama_host.board import inputs, packs, uf2
from tama_host.pack import contents
from tests.chips import micropython_image
from tests.host.board.desk_board import DeskBoard
from tests.host.pack.support import DICE, LEVEL, screen

MINE = "/lib/tama/games/office/levels/mine.json"


@pytest.fixture
def tama(capsys):
    def run(*arguments, status=0):
        assert cli.main([*map(str, arguments)]) == status, capsys.readouterr()
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def flash(monkeypatch, capsys):
    def run(board, *options, status=0):
        assert board.tama(monkeypatch, "flash", *map(str, options)) == status, capsys.readouterr()
        return "".join(capsys.readouterr())

    return run


def test_a_new_pack_works_at_once_and_nothing_is_written_into_the_package(tama, tmp_path):
    def stamps():
        files = (*paths.FIRMWARE.rglob("*.*"), *paths.ASSETS.rglob("*.*"))
        return {path: path.stat().st_mtime_ns for path in files if path.suffix != ".pyc"}

    before, new, story = stamps(), tmp_path / "new", tmp_path / "story.txt"
    tama("new", new)
    readme = (new / "README.md").read_text()
    made = {path.relative_to(new).as_posix() for path in new.rglob("*.*")} - {"README.md"}
    assert [name for name in made if f"`{name}`" not in readme] == []
    story.write_text("open pomodoro\nwait 2 min\nexpect screen pomodoro\n")
    assert "1 met" in tama("replay", story, "--pack", new)
    assert "note" not in tama("run", "--demo", "--pack", new)
    assert tama("levels", "--pack", new, "--games", 0).startswith("mine.json: ok")
    tama("build", "--pack", new, "--out", tmp_path / "out")
    assert (tmp_path / "out" / MINE[1:]).exists()
    assert stamps() == before and MINE not in paths.device_sources()
    assert "not an empty folder" in tama("new", new, status=1)


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"notes.txt": ""}, "is not a pack"),
        ({"screens/dice.txt": ""}, "dice.txt: only .py files"),
        ({"screens/my dice.py": ""}, "my dice.py: name the file"),
        ({"screens/menu.py": ""}, "menu.py: the game has its own menu"),
        ({"screens/office.py": ""}, "office.py: the game has its own office"),
        ({"screens/dice.py": "\nif"}, "dice.py:2: SyntaxError"),
        ({"screens/song.py": 'SCENE = b"Canción"'}, "song.py:1: SyntaxError: bytes can only"),
        ({"screens/dice.py": "class Dice: pass"}, "dice.py: it needs `SCENE = "),
        ({"art/__init__.txt": "= a\n#"}, "__init__.txt: name the file"),
        ({"screens/big.py": f"A = {'x' * 30_000!r}"}, "big.py is too large"),
        ({f"screens/s{n}.py": "" for n in range(13)}, "13 screens; the limit is 12"),
        ({"art/big.png": bytes(contents.MAX_BYTES + 1)}, "too large for the board"),
        ({"levels/a.json": LEVEL.replace("hoverer", "x")}, "a.json: boss"),
        ({"levels/a.json": LEVEL.replace("{", '{"after": "b",', 1)}, "no other level 'b'"),
        ({"pins.txt": "feed = 99"}, "pins.txt: "),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_pack_is_refused_before_anything_is_copied(folder, flash, tama, files, says):
    assert says in tama("art", "--pack", folder(files), status=1)
    board = DeskBoard({})
    assert says in flash(board, "--pack", folder(files), status=1)
    assert board.files() == {}


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("dice.py", DICE, "dice.py: not used here; the game reads screens/"),
        ("Body.png", "", "Body.png: not used here; the game reads art/"),
        ("screen/dice.py", DICE, "screen: not used; is it meant to be screens?"),
        ("pins.txt.txt", "", "pins.txt.txt: not used; is it meant to be pins.txt?"),
        ("screens/a.py", f"TITLE = '{'o' * 30}'\n{screen()}", "a.py: in the menu, "),
        ("screens/a.py", f"TITLE = ('a', 'ę')\n{screen()}", "the font has no 'ę'"),
    ],
    ids=range(6),
)
def test_what_would_be_passed_over_or_clipped_gets_a_note(folder, tama, name, content, says):
    pack = folder({"pins.txt": "", "README.md": "", "photo.png": "", "docs/a.py": ""})
    assert "note" not in tama("art", "--pack", pack).replace(str(pack), "")
    assert says in tama("art", "--pack", folder({name: content}))


def test_a_pack_that_this_board_has_no_room_for_is_refused(folder, flash):
    board = DeskBoard(build.board_files())
    board.put({"/mine.bin": bytes(board.free_bytes() - 100_000)})
    before = board.files()
    noise = screen() + "#" + random.Random(1).randbytes(100_000).hex()
    assert "too full" in flash(board, "--pack", folder({"screens/a.py": noise}), status=1)
    assert board.files() == before


def test_a_pack_stays_through_an_update_until_it_is_removed(folder, flash, tmp_path, monkeypatch):
    pack = folder({"screens/dice.py": DICE, "levels/mine.json": LEVEL, "pins.txt": "feed = 5"})
    board = DeskBoard({})
    flash(board, "--pack", pack)
    shutil.rmtree(pack)
    assert "Files: 0 copied" in flash(board)

    (tmp_path / "later.py").write_text("NEWS = 'of a later release'")
    later = paths.device_sources() | {"/lib/tama/later.py": tmp_path / "later.py"}
    with monkeypatch.context() as patch:
        sources = paths.device_sources
        patch.setattr(paths, "device_sources", lambda: later | sources())
        assert "keeps its pack" in flash(board)
    files = board.files()
    assert b"of a later release" in files[build.BUNDLE] and b"Seises" in files[build.BUNDLE]
    assert MINE in files

    assert "A copy of it is" in flash(board, "--no-pack")
    assert board.files() == build.board_files() | {"/pins.txt": files["/pins.txt"]}
    assert b"feed = 5" in files["/pins.txt"]
    with zipfile.ZipFile(paths.data_dir() / "replaced" / "pack.zip") as copy:
        assert copy.read("screens/dice.py") == DICE.encode()


def test_the_boards_copy_builds_the_same_whatever_the_capitals(folder, flash):
    board = DeskBoard({})
    flash(board, "--pack", folder({"screens/Zed.py": screen(), "screens/abc.py": screen()}))
    assert "Files: 0 copied" in flash(board)


def test_a_kept_pack_that_no_longer_suits_changes_nothing(folder, flash, monkeypatch):
    board = DeskBoard({})
    flash(board, "--pack", folder({"screens/dice.py": screen()}))
    before, sources = board.files(), paths.device_sources
    ours = {"/lib/tama/scenes/dice.py": paths.FIRMWARE / "scenes" / "name.py"}
    monkeypatch.setattr(paths, "device_sources", lambda: ours | sources())
    said = flash(board, status=1)
    assert "the game has its own dice" in said and "pack.zip" in said
    assert board.files() == before


def test_a_damaged_pack_on_the_board_is_named(flash):
    board = DeskBoard(build.board_files(extra={packs.ARCHIVE: b"PK"}))
    assert "pack on the board is damaged" in flash(board, status=1)
    flash(board, "--no-pack")
    assert board.files() == build.board_files()


def test_a_pack_that_moves_no_wire_leaves_the_boards_pins(folder, flash):
    board = DeskBoard({"/pins.txt": b"feed = 5\n"})
    flash(board, "--pack", folder({"pins.txt": "# feed = 6\n"}))
    assert board.files()["/pins.txt"] == b"feed = 5\n"


def test_doctor_knows_a_board_with_a_pack(folder, flash, monkeypatch, capsys):
    board = DeskBoard({})
    flash(board, "--pack", folder({"screens/dice.py": DICE, "levels/mine.json": LEVEL}))
    monkeypatch.setattr(inputs, "watch", lambda *_: ())
    board.tama(monkeypatch, "doctor", "--seconds", 0)
    assert "the same as on this computer" in capsys.readouterr().out


def test_uf2_holds_the_pack_and_may_be_made_again(folder, tama, tmp_path):
    pack, out = folder({"levels/mine.json": LEVEL}), tmp_path / "mine.uf2"
    for _ in range(2):
        tama("uf2", "--pack", pack, "--image", micropython_image(), "--out", out)
    assert b"Flying Anvil" in b"".join(uf2.read(out).values())


def test_a_second_pack_says_that_it_replaces_the_first(folder, flash):
    board = DeskBoard({})
    pack = folder({"screens/dice.py": DICE})
    assert "one pack" not in flash(board, "--pack", pack)
    assert "one pack" not in flash(board, "--pack", folder({"screens/dice.py": DICE + "# new"}))
    (pack / "screens" / "dice.py").unlink()
    said = flash(board, "--pack", folder({"levels/mine.json": LEVEL}))
    assert "A board holds one pack" in said and "screens/dice.py" in said
    with zipfile.ZipFile(paths.data_dir() / "replaced" / "pack.zip") as copy:
        assert copy.read("screens/dice.py").endswith(b"# new")

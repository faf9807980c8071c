"""`tama backup` and `tama restore` on the simulator's flash."""

import json

import pytest

from tama import savefile, settings
from tama_host import cli, paths
from tama_host.board import saves
from tama_host.play.home import occupy
from tests.support import state

LUNA = savefile.encode(state(name="Luna", settings={"contrast": 80, "language": "es"}))
KIKO = savefile.encode(state(name="Kiko", settings={"contrast": 55}))
NEWER = b"tama-save 3 anything\n"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    folder = paths.simulator_dir() / "data"
    folder.mkdir(parents=True)
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*")}


def restore(tmp_path, content, *options):
    (tmp_path / "in.sav").write_bytes(content)
    return cli.main(["restore", str(tmp_path / "in.sav"), "--simulator", *options])


def test_a_backup_never_overwrites_another(data, tmp_path):
    for content in (LUNA, KIKO, LUNA):
        (data / "pet.sav").write_bytes(content)
        assert cli.main(["backup", "pet.sav", "--simulator"]) == 0
    assert contents(tmp_path / "here") == {"pet.sav": LUNA, "pet-2.sav": KIKO}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"pet.sav": LUNA, "pet.new": KIKO, "pet.bak": KIKO}, {"tama-luna.sav": LUNA}),
        ({"pet.new": LUNA, "pet.bak": KIKO}, {"tama-luna.sav": LUNA}),
        ({"pet.sav": LUNA[:50], "pet.new": b"", "pet.bak": KIKO}, {"tama-kiko.sav": KIKO}),
        ({"pet.sav": NEWER, "pet.bak": KIKO}, {"tama-pet.sav": NEWER}),
        ({"pet.sav": LUNA.replace(b" 2 ", b" 3 ", 1), "pet.bak": KIKO}, {"tama-kiko.sav": KIKO}),
        ({"pet.sav": LUNA.replace(b" 2 ", b" 3 ", 1)}, {}),
        ({"pet.sav": LUNA[:50]}, {}),
        ({}, {}),
    ],
)
def test_a_backup_is_the_save_that_the_game_would_load(data, tmp_path, files, expected):
    for name, content in files.items():
        (data / name).write_bytes(content)
    assert cli.main(["backup", "--simulator"]) == (0 if expected else 1)
    assert contents(tmp_path / "here") == expected


@pytest.mark.parametrize("place", ["backups/", "backups/tama-luna.sav", "~/here/backups/"])
def test_a_final_slash_means_a_folder(data, tmp_path, monkeypatch, place):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (data / "pet.sav").write_bytes(LUNA)
    assert cli.main(["backup", place, "--simulator"]) == 0
    assert contents(tmp_path / "here" / "backups") == {"tama-luna.sav": LUNA}


def test_a_file_in_the_folders_place_is_named_and_kept(data, tmp_path, capsys):
    (data / "pet.sav").write_bytes(LUNA)
    (tmp_path / "here" / "backups").write_bytes(KIKO)
    assert cli.main(["backup", "backups/", "--simulator"]) == 1
    assert "backups: this is not a folder" in capsys.readouterr().err
    assert contents(tmp_path / "here") == {"backups": KIKO}


def test_a_backup_does_not_replace_a_link_that_leads_nowhere(data, tmp_path):
    (data / "pet.sav").write_bytes(LUNA)
    link = tmp_path / "here" / "pet.sav"
    link.symlink_to(tmp_path / "unplugged drive")
    assert cli.main(["backup", "pet.sav", "--simulator"]) == 0
    assert link.is_symlink()
    assert link.with_name("pet-2.sav").read_bytes() == LUNA


def test_an_unreadable_save_is_passed_over_but_not_replaced(data, tmp_path, capsys):
    (data / "pet.sav").mkdir()
    (data / "pet.bak").write_bytes(KIKO)
    assert cli.main(["backup", "--simulator"]) == 0
    assert contents(tmp_path / "here") == {"tama-kiko.sav": KIKO}
    assert restore(tmp_path, LUNA) == 1
    assert "unreadable" in capsys.readouterr().err


def test_a_pets_name_cannot_pick_the_folder(data, tmp_path):
    (data / "pet.sav").write_bytes(savefile.encode(state(name="../Ñu?")))
    assert cli.main(["backup", "--simulator"]) == 0
    assert list(contents(tmp_path / "here")) == ["tama-nu.sav"]


def test_restore_keeps_what_it_replaces_and_the_local_contrast(data, tmp_path):
    (data / "pet.sav").write_bytes(b"damaged")
    (data / "pet.bak").write_bytes(KIKO)
    assert restore(tmp_path, LUNA) == 0
    now = savefile.decode((data / "pet.sav").read_bytes())
    assert now["name"] == "Luna"
    assert (now["settings"]["contrast"], now["settings"]["language"]) == (55, "es")
    kept = contents(paths.data_dir() / "replaced")
    assert kept == {"tama-pet.sav": b"damaged", "tama-kiko.sav": KIKO}


def test_a_running_simulator_is_not_restored_to(data, tmp_path, capsys):
    with occupy():
        assert restore(tmp_path, LUNA) == 1
    assert "`tama run`" in capsys.readouterr().err
    assert contents(data) == {}


def test_the_settings_that_stay_are_real_ones():
    assert set(saves.PARTS_SETTINGS) <= set(settings.CHOICES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_restored_exactly(data, tmp_path, encoding):
    content = LUNA.decode().replace("\n", "\r\n").encode(encoding)
    assert restore(tmp_path, content, "--all-settings") == 0
    assert (data / "pet.sav").read_bytes() == LUNA


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "does not start with a tama-save line"),
        (b"\x89PNG\r\n", "not a usable save"),
        (LUNA.replace(b"Luna", b"Lunb"), "checksum does not match"),
        (NEWER, "from a newer tama"),
        (LUNA * 1000, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing(data, tmp_path, capsys, content, cause):
    (data / "pet.sav").write_bytes(KIKO)
    assert restore(tmp_path, content) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert contents(data) == {"pet.sav": KIKO}


def test_the_simulator_wakes_up_with_the_restored_pet(data, tmp_path, sim):
    assert restore(tmp_path, LUNA) == 0
    sim.write_file(savefile.SAVE, (data / "pet.sav").read_bytes())
    sim.boot()
    assert (sim.status["name_of_pet"], sim.lcd.vop) == ("Luna", 63)


@pytest.mark.parametrize(
    "text", ["Ж" * 2700, "🐢" * 1500, "n\u0303 \u0958 \u2028"], ids=["Cyrillic", "emoji", "loose"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_save_in_any_alphabet_is_restored_whole(data, tmp_path, micropython, text, encoding):
    pet = state(name=text[:8], records={"notes": text}, settings={"contrast": 80})
    body = json.dumps(pet, ensure_ascii=False).encode()  # as a board writes it
    content = (savefile._header(body) + body).decode().replace("\n", "\r\n").encode(encoding)
    assert restore(tmp_path, content) == 0
    assert savefile.decode((data / "pet.sav").read_bytes())["records"] == {"notes": text}
    code = """
import sys
from tama import savefile
pet = savefile.decode(open(sys.argv[1], "rb").read())
print(len(pet["name"]), pet["records"]["notes"].encode().hex())
"""
    assert micropython(code, data / "pet.sav").split() == [str(len(text[:8])), text.encode().hex()]


def test_an_earlier_releases_escapes_become_plain_letters(data, tmp_path):
    body = json.dumps(state(name="🐢" * 8, settings={})).encode()
    assert restore(tmp_path, savefile._header(body) + body) == 0
    assert ("🐢" * 8).encode() in (data / "pet.sav").read_bytes()


def test_a_save_in_which_a_board_split_an_emoji_still_opens(data, tmp_path):
    body = json.dumps(state(name="\ud83d\udc22"), ensure_ascii=False).encode(errors="surrogatepass")
    assert restore(tmp_path, savefile._header(body) + body) == 0
    assert len(savefile.decode((data / "pet.sav").read_bytes())["name"]) in (1, 2)


def test_a_save_that_would_not_load_there_replaces_nothing(data, tmp_path, capsys):
    (data / "pet.sav").write_bytes(KIKO)
    bare = state() | {"settings": {}}  # it gets this place's contrast, which takes room
    room = savefile.MAX_BYTES - len(savefile.encode(bare | {"records": {"a": ""}}))
    for records in ({"a": "x" * room}, {"a": float("nan")}):
        assert restore(tmp_path, savefile.encode(bare | {"records": records})) == 1
        assert "would not load" in capsys.readouterr().err
    assert contents(data) == {"pet.sav": KIKO}


def test_success_is_reported_only_for_a_save_that_reads_back(data, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(saves, "write_whole", lambda path, data: path.write_bytes(data[:-9]))
    assert restore(tmp_path, LUNA) == 1
    out, err = capsys.readouterr()
    assert "Restored" not in out and "checksum does not match" in err

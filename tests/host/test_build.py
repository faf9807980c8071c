import json
import struct

import pytest

from tama_host import build, cli, paths
from tama_host.board import filesystem
from tama_host.errors import UserError
from tama_host.output import written


@pytest.fixture
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path / "cache")


@pytest.fixture
def compile_one(tmp_path, private_cache):
    def run(source, place="/lib/tama/one.py"):
        (tmp_path / "one.py").write_bytes(source)
        return build.board_files({place: tmp_path / "one.py"})

    return run


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {f"/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files}


def test_only_main_stays_source_and_the_rest_is_portable_bytecode():
    files = build.board_files()
    assert str(paths.FIRMWARE).encode() not in files[build.BUNDLE]
    assert [place for place in files if place.endswith(".py")] == ["/main.py"]
    assert build.is_our_main(files["/main.py"])
    for place, data in files.items():
        if place.endswith(".mpy"):
            assert data[:3] == b"M\x06\x00", place  # version 6, for no architecture
            assert place[5:-4].removesuffix("/__init__").replace("/", ".").encode() in data
            assert str(paths.FIRMWARE).encode() not in data


def test_data_is_copied(compile_one):
    assert compile_one(b"[1]", "/lib/tama/a.json") == {"/lib/tama/a.json": b"[1]"}


def test_a_level_arrives_as_composed_utf_8(compile_one):
    place = "/lib/tama/games/office/levels/mine.json"
    built = compile_one('{"company": "Man\u0303ana"}'.encode("utf-16"), place)
    assert json.loads(built[place].decode()) == {"company": "Ma\u00f1ana"}


def test_a_bom_crlf_and_upper_case_make_no_difference(compile_one):
    assert compile_one(b"\xef\xbb\xbfa = '''\r\n'''\r\n") == compile_one(b"a = '''\n'''\n")
    assert list(compile_one(b"", "/lib/tama/one.PY")) == ["/lib/tama/one.mpy"]


@pytest.mark.parametrize("place", ["/lib/tama/one.py", "/main.py"])
def test_a_syntax_error_names_its_file_and_line(compile_one, place):
    with pytest.raises(UserError, match=r"one\.py:3: SyntaxError"):
        compile_one(b"a = 1\n\nb = = 2\n", place)


def test_native_code_is_refused(compile_one):
    with pytest.raises(UserError, match=r"one\.py:\d"):
        compile_one(b"@micropython.native\ndef f():\n    pass\n")


def test_the_cache_serves_only_intact_output_of_the_same_source(compile_one, tmp_path, monkeypatch):
    first = compile_one(b"a = 1")
    with monkeypatch.context() as patch:
        patch.setattr(build.mpy_cross, "run", None)
        assert compile_one(b"a = 1") == first
    (entry,) = (tmp_path / "cache" / "mpy").iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert compile_one(b"a = 1") == first
    assert compile_one(b"a = 2") != first


def test_a_cache_that_cannot_be_written_does_not_matter(compile_one, tmp_path):
    (tmp_path / "cache").write_text("a file, not a folder")
    assert compile_one(b"a = 1")["/lib/tama/one.mpy"].startswith(b"M")


OLD = {"/lib/tama/gone/old.mpy": b"1", "/lib/tama/edited.json": b"2", "/main.py": b"# tama: 1"}
NEW = {"/lib/tama/new.mpy": b"3", "/main.py": b"# tama: 2"}


def put(folder, files):
    for path, data in files.items():
        (folder / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        (folder / path[1:]).write_bytes(data)


def test_build_writes_the_boards_files(tmp_path):
    for _ in range(2):
        assert cli.main(["build", "--out", str(tmp_path)]) == 0
        assert tree(tmp_path) == build.board_files()


def test_build_removes_our_stale_files_and_no_others(tmp_path):
    names = ["/lib/tama/levels/mine.json", "/lib/tama/app.py", "/lib/tama/edited.json", "/lib/a.py"]
    own = dict.fromkeys(names, b"mine")
    build.write_tree(OLD, tmp_path)
    put(tmp_path, own)
    build.write_tree(NEW, tmp_path)
    assert tree(tmp_path) == NEW | own | {written.LIST: written.encode(NEW)}
    assert not (tmp_path / "lib/tama/gone").exists()


def test_a_build_of_the_release_is_replaced_but_never_its_sources(tmp_path, monkeypatch):
    sources = {"/lib/tama/app.py": b"source"}
    monkeypatch.setattr(written, "released", lambda: written.marks(OLD | sources))
    put(tmp_path, OLD | sources)
    build.write_tree(NEW, tmp_path)
    assert tree(tmp_path).keys() == {*NEW, *sources, written.LIST}


@pytest.mark.parametrize(
    "path", ["/main.py", "/lib/tama/new.mpy", "/lib/tama/new.mpy/a", "/lib", written.LIST]
)
def test_a_file_in_the_way_stops_the_build(tmp_path, path):
    put(tmp_path, {path: b"# tama: but mine"})
    with pytest.raises(UserError, match="is not as tama wrote it"):
        build.write_tree(NEW, tmp_path)
    assert tree(tmp_path) == {path: b"# tama: but mine"}


@pytest.mark.parametrize("link", ["lib", "lib/tama", "main.py"])
def test_a_link_in_the_way_stops_the_build(tmp_path, link):
    build.write_tree(OLD, tmp_path / "real")
    before = tree(tmp_path / "real")
    (tmp_path / "out" / link).parent.mkdir(parents=True)
    (tmp_path / "out" / link).symlink_to(tmp_path / "real" / link)
    with pytest.raises(UserError, match="is a link"):
        build.write_tree(NEW, tmp_path / "out")
    assert tree(tmp_path / "real") == before


def test_nothing_is_removed_through_a_link_or_outside_the_folder(tmp_path):
    build.write_tree(OLD, tmp_path / "out")
    (tmp_path / "out/lib/tama/gone").rename(tmp_path / "kept")
    (tmp_path / "out/lib/tama/gone").symlink_to(tmp_path / "kept")
    with (tmp_path / "out" / written.LIST[1:]).open("ab") as listing:
        listing.write(written.encode({"/../kept/old.mpy": b"1"}))
    build.write_tree(NEW, tmp_path / "out")
    assert tree(tmp_path / "kept") == {"/old.mpy": b"1"}


def test_a_filesystem_image_has_the_picos_geometry_and_the_oldest_disk_version():
    files = {"/main.py": b"", "/lib/a/b.mpy": bytes(range(256)) * 40}
    image = filesystem.make(files)
    assert filesystem.read(image) == files
    assert filesystem.read(filesystem.add(image, {"/d/e": b"1"})) == files | {"/d/e": b"1"}
    superblock = image.index(b"littlefs") + 12
    assert struct.unpack_from("<3I", image, superblock) == (0x0002_0000, 4096, 352)


def test_too_much_for_the_flash_is_named():
    with pytest.raises(UserError, match="do not fit"):
        filesystem.make({"/big": bytes(filesystem.SIZE_BYTES)})

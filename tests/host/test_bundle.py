"""Importing from the built files, on MicroPython's unix port over a Pico's littlefs."""

import re
import zlib

import pytest

from tama import bundle
from tama_host import build, paths
from tama_host.board import filesystem
from tama_host.portable import archives
from tests.chips import firmware
from tests.host.assets.test_on_device import RELEASED, RELEASED_OUTPUT

MOUNT = """
import os, sys
with open(sys.argv[1], "rb") as image:
    blocks = [image.read(4096) for _ in range(352)]
import vfs
from flash_chip import FlashChip
FlashChip(len(blocks), blocks).mount()
del blocks
sys.path[:] = ["", "/lib"]
try:
    exec(open("/test.py").read())
except Exception as error:
    sys.print_exception(error)
"""


@pytest.fixture
def run(micropython, tmp_path):
    def on_board(code, changes=None):
        files = firmware() | (changes or {}) | {"/test.py": code.encode()}
        (tmp_path / "flash").write_bytes(filesystem.make(files))
        return micropython(MOUNT, tmp_path / "flash").strip()

    return on_board


def test_every_module_is_in_it_and_reads_back_whole(run):
    members = archives.members_of(firmware()[build.BUNDLE])
    modules = {
        place.removeprefix("/lib/tama")[:-3]
        for place in paths.device_sources()
        if place.startswith("/lib/tama/") and place.endswith(".py")
    } - {"/__init__", "/bundle"}
    assert "/scenes/menu" in modules
    crcs = {f"{stem}.mpy": zlib.crc32(members[stem]) for stem in sorted(modules)}
    read = f"[crc32(open(tama.__path__ + path, 'rb').read()) for path in {list(crcs)}]"
    assert run(f"import tama; from binascii import crc32; print({read})") == str([*crcs.values()])


def test_the_package_can_be_imported_twice(run):
    code = "import tama.pet; sys.modules.clear(); import tama.pet; print(tama.pet.Pet().health)"
    assert run(code) == "3"


def line_of(path, words):
    lines = (paths.FIRMWARE / path).read_text(encoding="utf-8").splitlines()
    return next(number for number, text in enumerate(lines, 1) if words in text)


def test_a_traceback_has_the_module_the_function_and_the_line(run):
    line = line_of("firstrun.py", "raise ValueError")
    code = "import tama.firstrun; tama.firstrun.encode('mad')"
    assert f'"tama.firstrun", line {line}, in encode' in run(code)


def test_lines_keep_their_numbers_where_the_assets_numbers_are_inlined(run):
    line = line_of("gfx/widgets.py", "canvas.sprite(icons.BACK")
    code = "import tama.gfx.widgets; tama.gfx.widgets.hints(None)"
    assert f'"tama.gfx.widgets", line {line}, in hints' in run(code)


def test_released_imports_of_art_and_words_work_in_a_build(run):
    assert run(RELEASED).splitlines() == RELEASED_OUTPUT


def test_the_built_game_names_no_asset(run):
    code = "import sys, tama.stage, tama.scenes.pet, tama.scenes.office.shift\nprint(sys.modules)"
    assert "'tama.stage'" in run(code)
    assert not re.findall(r"tama\.(?:pictures|phrases|acts|words|art\.(?!font))", run(code))


@pytest.mark.parametrize("module", ["scenes.dice", "pack.dice"])
def test_an_owners_screen_always_has_its_line_numbers(run, module, tmp_path):
    (tmp_path / "dice.py").write_text("\n\n1 // 0\n")
    sources = paths.device_sources() | {
        f"/lib/tama/{module.replace('.', '/')}.py": tmp_path / "dice.py"
    }
    assert f'"tama.{module}", line 3' in run(f"import tama.{module}", build.board_files(sources))


def test_the_owners_modules_and_levels_are_found_and_a_source_comes_first(run):
    own = {
        "/lib/tama/games/dice.py": b"SIDES = 6",
        "/lib/tama/mine/__init__.py": b"",
        "/lib/tama/chance.py": b"EDITED = True",
        "/lib/tama/pins.mpy": b"left by an older release",
        "/lib/tama/games/office/levels/mine.json": b"{}",
    }
    code = """
import tama.games.dice, tama.mine, tama.chance, tama.pins, tama.games.office as office
levels = office.__file__.rsplit("/", 1)[0] + "/levels"
print(tama.games.dice.SIDES, tama.chance.EDITED, "mine.json" in os.listdir(levels))
print(open(levels + "/mine.json").read())
import tama.absent
"""
    said = run(code, own).splitlines()
    assert said[:2] == ["6 True True", "{}"]
    assert said[-1] == "ImportError: no module named 'tama.absent'"


def test_sources_from_mip_never_mix_with_it(run):
    said = run("import tama.pins", {"/lib/tama/__init__.py": b""})
    assert said.endswith("no module named 'tama.pins'")


def test_a_module_loads_when_no_gap_in_the_heap_holds_it_whole(run):
    code = """
import tama
from tama import bundle
class Cramped:
    def BytesIO(size):
        raise MemoryError
bundle.io = Cramped
import tama.pet
print(tama.pet.Pet().health)
"""
    assert run(code) == "3"


@pytest.mark.parametrize("harm", ["cut short", "flipped"])
def test_damaged_bytecode_is_never_run(run, harm):
    data = bytearray(firmware()[build.BUNDLE])
    at = data.index(b"/pins.txt")
    data[at:] = b"" if harm == "cut short" else bytes([data[at] ^ 1]) + data[at + 1 :]
    said = run("import tama.pins", {build.BUNDLE: bytes(data)})
    assert said.endswith(f"{bundle.NAME} is damaged; run `tama flash`")

import struct

import pytest

from tama import firstrun
from tama_host import build, cli
from tama_host.board import filesystem, uf2

BANNER = b"MicroPython v1.25.0 on 2025-04-15; Raspberry Pi Pico with RP2040"


def micropython(banner=BANNER):
    """Like the official image, it ends in the middle of a sector."""
    return uf2.encode(banner.ljust(17 * 256, b"\0"))


@pytest.fixture
def make(tmp_path):
    def run(image, *more, out="tama.uf2"):
        (tmp_path / "in.uf2").write_bytes(image)
        files = ["--image", tmp_path / "in.uf2", "--out", tmp_path / out]
        return cli.main(["uf2", *map(str, [*files, *more])])

    return run


def test_it_is_one_unbroken_run_of_whole_sectors_with_the_image_and_our_files(
    make, tmp_path, capsys
):
    (tmp_path / "pins.txt").write_text("feed = 5")
    assert make(micropython(), "--pins", tmp_path / "pins.txt", "--language", "es") == 0
    assert "replaces every file on the board" in capsys.readouterr().out
    data, flash = (tmp_path / "tama.uf2").read_bytes(), b""
    assert len(data) == 8192 * 512
    for number in range(8192):
        block = data[number * 512 : (number + 1) * 512]
        assert (block[:8], block[-4:]) == (b"UF2\nWQ]\x9e", b"0o\xb1\n")
        header = (0x2000, 0x1000_0000 + 256 * number, 256, number, 8192, 0xE48BFF56)
        assert struct.unpack_from("<6I", block, 8) == header
        flash += block[32:288]
    assert flash.startswith(BANNER)
    files = filesystem.read(flash[0xA0000:])
    assert files.pop("/pins.txt").endswith(b"\nfeed = 5\n")
    assert files.pop(firstrun.FILE) == firstrun.encode(language="es")
    assert files == build.board_files()


FOR_RP2350 = micropython().replace(struct.pack("<I", 0xE48BFF56), struct.pack("<I", 0xE48BFF59))


@pytest.mark.parametrize(
    ("image", "complaint"),
    [
        (b"", "not a UF2"),
        (b"<html>", "not a UF2"),
        (micropython()[:-1], "cut short"),
        (micropython()[:-512], "cut short"),
        (micropython() * 500, "more than a Pico's 2 MB"),
        (FOR_RP2350, "not for the RP2040"),
        (micropython(BANNER.replace(b"Pico", b"Pico W")), "not MicroPython for the plain Pico"),
        (micropython(BANNER.replace(b"1.25", b"1.24")), "is MicroPython 1.24"),
        (uf2.encode(BANNER.ljust(filesystem.FLASH_BYTES)), "already holds a filesystem"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_is_named(make, tmp_path, capsys, image, complaint):
    assert make(image) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert not (tmp_path / "tama.uf2").exists()


@pytest.mark.parametrize("out", ["in.uf2", "other.uf2", "notes.txt"])
def test_it_overwrites_neither_the_image_nor_another_file(make, tmp_path, out):
    (tmp_path / out).write_bytes(micropython())
    assert make(micropython(), out=out) == 1
    assert (tmp_path / out).read_bytes() == micropython()


def test_it_replaces_its_own_file_but_no_link_to_it_and_no_copy_of_a_used_board(make, tmp_path):
    assert make(micropython(), "--language", "es") == 0
    assert make(micropython()) == 0
    (tmp_path / "link.uf2").symlink_to(tmp_path / "tama.uf2")
    assert make(micropython(), out="link.uf2") == 1
    used = uf2.join(tmp_path / "in.uf2", build.board_files() | {"/data/pet.sav": b"pet"})
    (tmp_path / "tama.uf2").write_bytes(used)
    assert make(micropython()) == 1
    assert (tmp_path / "tama.uf2").read_bytes() == used

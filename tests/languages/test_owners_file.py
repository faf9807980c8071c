"""`tama translate` only adds to a translator's file, and a guessed encoding is never silent."""

import codecs

import pytest

from tama_host import cli
from tama_host.pack import Pack
from tests.host.pack.support import LEVEL

POLISH = '# Je\u0328zyk\r\n"Menu" = "Spis"'


@pytest.fixture
def put(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, data):
        path = tmp_path / "pack" / name
        path.parent.mkdir(parents=True)
        path.write_bytes(data)
        return path

    return write


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (POLISH.encode(), "utf-8"),
        (POLISH.encode("utf-8-sig"), "utf-8"),
        (codecs.BOM_UTF16_LE + POLISH.encode("utf-16-le"), "utf-16"),
        (codecs.BOM_UTF16_BE + POLISH.encode("utf-16-be"), "utf-16"),
        ('# Język\r\n"Menu" = "Spis"'.encode("cp1250"), "ascii"),
    ],
    ids=["utf-8", "bom", "utf-16-le", "utf-16-be", "cp1250"],
)
def test_the_owners_bytes_stay_as_they_are(put, capsys, data, encoding):
    path = put("words/pl.toml", data)
    assert cli.main(["translate", "pl", "--pack", "pack"]) == 0
    longer = path.read_bytes()
    assert longer.startswith(data)
    added = longer[len(data) :].decode() if encoding == "ascii" else longer.decode(encoding)
    assert '\r\n"Settings" = ""\r\n' in added and "\n" not in added.replace("\r\n", "")
    assert added.isascii() == (encoding == "ascii")
    assert capsys.readouterr().err.count("save the file as UTF-8") == (encoding == "ascii")
    assert cli.main(["translate", "pl", "--pack", "pack"]) == 0
    assert path.read_bytes() == longer and ": 1 of " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("words/pl.toml", '"Language" = "Język"'),
        ("levels/a.json", LEVEL.replace("{", '{"Język": 1,', 1)),
        ("pins.txt", "# Język"),
        ("screens/a.py", "TITLE = 'Język'"),
    ],
    ids=range(4),
)
def test_a_guess_is_said_once_for_any_kind_of_file(put, capsys, name, text):
    path = put(name, text.encode("cp1250"))
    cli.main(["art", "--pack", "pack"])
    assert capsys.readouterr().err.count(f"{path.name} is not UTF-8, so Windows-1252 was gu") == 1


def test_each_of_20_000_unused_lines_is_named_by_its_number(put):
    path = put("words/pl.toml", "".join(f'k{n}="a"\n' for n in range(1, 20_001)).encode())
    places = [note.partition(": no phrase")[0] for note in Pack(path.parents[1]).notes]
    assert places == [f"{path}:{n}" for n in range(1, 20_001)]

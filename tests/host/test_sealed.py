"""`tama web` and `tama wiring` replace their own output, and never one that the owner edited."""

from xml.etree import ElementTree

import pytest

from tama import pins
from tama_host import cli, paths
from tama_host.output import sealed
from tama_host.wiring import diagram

PAGE = sealed.seal('<!doctype html>\n<html lang="en">\n<title>tama</title>\n</html>\n')
PICTURE = diagram.svg(pins.STANDARD | {"feed": 28})
EDITS = {
    "a word": lambda text: text.replace("<title>tama", "<title>Toby"),
    "an added line": lambda text: text + "<!-- mine -->\n",
    "a lost end": lambda text: text[:-5],
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize(
    ("command", "name", "text"),
    [("web", "a.html", PAGE), ("wiring", "a.svg", PICTURE)],
    ids=["web", "wiring"],
)
def test_an_edited_output_is_kept(tmp_path, capsys, command, name, text, edit):
    out = tmp_path / name
    out.write_text(EDITS[edit](text), encoding="utf-8")
    assert cli.main([command, "--out", str(out)]) == 1
    assert "is not as tama wrote it" in capsys.readouterr().err
    assert out.read_text(encoding="utf-8") == EDITS[edit](text)


def test_a_picture_from_an_editor_that_drops_comments_is_kept(tmp_path):
    out = tmp_path / "a.svg"
    ElementTree.ElementTree(ElementTree.fromstring(PICTURE)).write(out, xml_declaration=True)
    assert cli.main(["wiring", "--out", str(out)]) == 1


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_unedited_output_is_replaced(tmp_path, line_end):
    out = tmp_path / "a.svg"
    out.write_text(PICTURE, encoding="utf-8", newline=line_end)
    assert cli.main(["wiring", "--out", str(out)]) == 0
    assert out.read_text(encoding="utf-8") == diagram.svg(pins.STANDARD)


@pytest.mark.parametrize(
    "old",
    [
        b'<svg font-family="Arial" width="1240">\n  <title>tama: how to wire it</title>\n</svg>',
        b'<!doctype html>\n<meta charset="utf-8">\n<meta name="generator" content="tama web">',
    ],
)
def test_an_earlier_releases_output_is_replaced_and_copied(tmp_path, capsys, old):
    out = tmp_path / "old"
    out.write_bytes(old)
    sealed.write(out, PAGE.encode())
    copy = capsys.readouterr().out.split("a copy is ")[1].strip()
    assert out.read_text() == PAGE and (paths.data_dir() / copy).read_bytes() == old

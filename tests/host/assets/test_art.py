"""The compiler of art, fonts and words."""

import runpy
import shutil

import pytest

from tama.settings import CHOICES
from tama_host import cli, paths
from tama_host.assets.compiler import update
from tama_host.assets.drawings import MAX_FILE_BYTES
from tama_host.assets.fonts import read_font
from tama_host.assets.sprites import compile_sprites
from tama_host.assets.words import compile_words
from tama_host.errors import UserError

FONT = read_font(paths.ASSETS / "fonts" / "text.txt")
RING = "; a ring\n= ring\n.#.\n#.#\n.#.\n"
HELLO = 'hello = { en = "Hello", es = "¡Adiós!" }\n'


def write(folder, text, name="thing.txt"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def sprites(folder, text):
    """Each compiled name, with a sprite as its rows of `o` (paper), `#` and `.` (see-through)."""

    def rows(width, height, data):
        stride = (width + 3) // 4
        return " ".join(
            "".join("o#."[data[y * stride + x // 4] >> x % 4 * 2 & 3] for x in range(width))
            for y in range(height)
        )

    found = {}
    exec(compile_sprites(write(folder, text)).partition("\n")[2], {"Sprite": rows}, found)
    return found


@pytest.fixture
def project(tmp_path, monkeypatch):
    assets, package = tmp_path / "assets", tmp_path / "tama"
    for folder in (assets / "art", assets / "words", package / "art", package / "words"):
        folder.mkdir(parents=True)
    shutil.copytree(paths.ASSETS / "fonts", assets / "fonts")
    monkeypatch.setattr(paths, "ASSETS", assets)
    monkeypatch.setattr(paths, "FIRMWARE", package)
    return assets, package


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (RING, {"RING": ".#. #o# .#."}),
        ("= a\n+ open\n.#.\n#.#\n.#.", {"A": ".#. #.# .#."}),
        ("= a\n+ outline\n#", {"A": ".o. o#o .o."}),
        ("= a\n+ mirror\n#o.", {"A": "#o.", "A_MIRRORED": ".o#"}),
        ("= a a b\n# o .####", {"A": ("#", "o"), "B": ".####"}),
        (
            "= a\n+ face\n.@.\n#.@\n@##\n#@#",
            {"A": ".o. #oo o## #o#", "A_FACE": (1, 0, 0, 2, 2, 1, 1, 3)},
        ),
    ],
)
def test_sprites(tmp_path, text, expected):
    assert sprites(tmp_path, text) == expected


def words_of(path):
    return compile_words(path, FONT)


@pytest.mark.parametrize(
    ("read", "text", "line", "cause"),
    [
        (compile_sprites, "\n##", 2, "start with a line that names"),
        (compile_sprites, "=\n#", 1, "write a name"),
        (compile_sprites, "= a\n##\n#x", 3, "'x' in column 2"),
        (compile_sprites, "= a\n#@", 2, "'@' in column 2"),
        (compile_sprites, "= a\n##\n\n###", 4, "2 wide, but this row has 3"),
        (compile_sprites, "= a b\n# #\n#", 3, "2 pictures were named"),
        (compile_sprites, "= a\n#\n= b", 3, "b has no rows"),
        (compile_sprites, "= 2a\n#", 1, "is no name"),
        (compile_sprites, "= a\n+ shiny\n#", 1, "no option 'shiny'"),
        (compile_sprites, "= a\n" + "#" * 256, 2, "over 255 pixels"),
        (compile_sprites, "= a\n+ face\n@@@", 1, "3 @ marks"),
        (compile_sprites, b"= a\n#\xe9", 2, "'é' in column 2"),
        (read_font, "= ab\n#", 1, "not one Latin-1 character"),
        (read_font, "= a\n#\n= a\n#", 3, "already at"),
        (read_font, "= a\n#\n= b\n#\n#", 3, "2 rows, but the font has 1"),
        (words_of, HELLO + 'x = { en = "a" }', 2, "'es' is missing"),
        (words_of, HELLO + 'x = { en = "a", es = "€" }', 2, "the font has no '€'"),
        (words_of, 'x = { en = "a", es = "mmm", width = 16 }', 1, "17 pixels wide; 16 fit"),
        (words_of, 'x = { en = "m m m", es = "", width = 5, lines = 2 }', 1, "takes 3 lines"),
        (words_of, 'x = { en = "a", es = "a", wide = 1 }', 1, "no field 'wide'"),
        (words_of, 'x = { en = "a", es = "a", lines = 0 }', 1, "whole numbers"),
        (words_of, 'x = { en = ["a"], es = "a" }', 1, "list of the same length"),
        (words_of, 'x = "a"', 1, "write it like"),
    ],
)
def test_a_mistake_names_its_file_line_and_cause(tmp_path, read, text, line, cause):
    path = write(tmp_path, text)
    with pytest.raises(UserError) as error:
        read(path)
    assert str(error.value).startswith(f"{path}:{line}: ") and cause in str(error.value)


def test_a_huge_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="larger than the limit"):
        compile_sprites(write(tmp_path, ";" * (MAX_FILE_BYTES + 1)))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " \t\n\n"),
        lambda text: text.rstrip(),
        lambda text: text.replace("ring", "Ring").replace("hello", "HELLO").replace("en =", "EN ="),
        lambda text: text.replace("ó", "o\u0301"),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(tmp_path, save):
    for read, text in ((compile_sprites, RING), (words_of, HELLO)):
        clean = read(write(tmp_path, text))
        assert read(write(tmp_path, save(text))) == clean


def test_check_mode_writes_nothing_and_fails_until_compiled(project, capsys):
    assets, package = project
    source, module = write(assets / "art", RING, "Ring.TXT"), package / "art" / "ring.py"
    assert cli.main(["art", "--check"]) == 1
    assert f"{module} is out of date" in capsys.readouterr().err and not module.exists()
    assert (cli.main(["art"]), cli.main(["art", "--check"])) == (0, 0)
    source.unlink()
    own = write(package / "art", "MINE = 1\n", "mine.py")
    assert (cli.main(["art", "--check"]), cli.main(["art"])) == (1, 0)
    assert own.exists() and not module.exists()


def test_a_faulty_file_keeps_its_last_module_and_others_are_compiled(project, capsys):
    assets, package = project
    write(assets / "art", RING, "ring.txt")
    cli.main(["art"])
    good = (package / "art" / "ring.py").read_bytes()
    write(assets / "art", RING + "?", "ring.txt")
    write(assets / "words", HELLO, "hello.toml")
    assert cli.main(["art"]) == 1
    assert "ring.txt:6" in capsys.readouterr().err
    assert (package / "art" / "ring.py").read_bytes() == good
    assert (package / "words" / "hello.py").exists()


def test_the_firmware_s_modules_are_current_so_every_phrase_fits_its_space():
    assert update(paths.ASSETS, paths.FIRMWARE, write=False) == ([], [])


def test_every_phrase_has_both_languages_and_all_its_glyphs():
    assert set("áéíóúüñ¿¡ÁÉÍÓÚÜÑ") <= set(FONT.glyphs)
    phrases = [
        phrase
        for path in (paths.FIRMWARE / "words").glob("*.py")
        for name, value in runpy.run_path(str(path)).items()
        if name.isupper()
        for phrase in ([value] if isinstance(value[0], bytes) else value)
    ]
    assert len(phrases) > 50
    for phrase in phrases:
        assert len(phrase) == len(CHOICES["language"])
        assert set(b"".join(phrase).decode("latin-1")) <= {"\n", *FONT.glyphs}


def test_the_manual_s_examples_compile(tmp_path):
    body, phrase = (
        (paths.MANUAL / page).read_text(encoding="utf-8").split("```")[1]
        for page in ("making/art.md", "inside/checkout.md")
    )
    assert set(sprites(tmp_path, body)) == {"BABY", "BABY_FACE"}
    assert words_of(write(tmp_path, phrase.removeprefix("toml"))).startswith("HELLO = ")

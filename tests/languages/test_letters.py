"""Letters beyond Latin-1, and the spaces and quotes that translators type."""

import json
import unicodedata

import pytest

from tama_host.assets.words import lay_out
from tama_host.errors import UserError
from tama_host.navigation import open_screen
from tama_host.pack import Pack, applied, words
from tama_host.translation.letters import read_letters
from tama_host.translation.phrases import text_font
from tests.host.pack.support import saying
from tests.languages.support import write_pack
from tests.strict import StrictSimulator
from tests.support import boot_with

EXTENDED = "".join(map(chr, range(0x100, 0x180))) + "ȘșȚț"
ALPHABETS = {
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
    "sk": "áäčďéíĺľňóôŕšťúýž",
    "tr": "âçğıîöşûüİ",
    "hu": "áéíóöőúüű",
    "lv": "āčēģīķļņšūž",
    "lt": "ąčęėįšųūž",
    "ro": "ăâîșț",
    "hr": "čćđšž",
}


def toml(**phrases):
    return "".join(f"{json.dumps(key)} = {json.dumps(text)}\n" for key, text in phrases.items())


@pytest.fixture
def speaking(tmp_path):
    """A game in one of the languages of a pack with these files."""
    sims = []

    def make(code, files):
        pack = Pack(write_pack(tmp_path, files))
        assert pack.notes == []
        with applied(pack):
            sims.append(StrictSimulator())
        return boot_with(sims[-1], settings={"language": code})

    yield make
    for sim in sims:
        sim.check()
        sim.power_off()


def font_of(sim):
    return sim.interpreter.load("tama.gfx.canvas").TEXT


def glyphs_for(text):
    return read_letters(None).for_text(text, None).glyphs


@pytest.mark.parametrize("start", range(0, len(EXTENDED), 12))
def test_every_letter_reaches_the_screen_as_it_is_drawn(speaking, start):
    text = EXTENDED[start : start + 12]
    sim = speaking("xx", {"words/xx.toml": toml(Menu=text)})
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
    width = canvas.write(sim.interpreter.load("tama.words.menu").TITLE, 0, 0)
    shown = ["".join(".#"[canvas.pixel(x, y)] for x in range(width)) for y in range(8)]
    glyphs = glyphs_for(text)
    assert shown == ["".join(glyphs[letter].rows[y] + "." for letter in text) for y in range(8)]
    assert "#" not in shown[0] and all(glyphs[letter].find("#") for letter in text)


@pytest.mark.parametrize("code", ALPHABETS)
def test_no_two_letters_of_a_language_look_alike(code):
    small = "abcdefghijklmnopqrstuvwxyz" + ALPHABETS[code]
    letters = set(small + small.upper())
    glyphs = glyphs_for("".join(letters))
    looks = {tuple(glyphs[letter].rows): letter for letter in letters}
    assert set(looks.values()) == letters


MENUS = {
    "pl": toml(
        Menu="Zażółć gęślą",
        Status="Samopoczucie",
        Games="Gry i łamigłówki",
        Album="Zdjęcia",
        Shop="Świąteczny sklep",
    ),
    "cs": toml(
        Menu="Nabídka", Status="Štěstí a výdrž", Games="Hříčky", Album="Můj deník", Shop="Tržiště"
    ),
    "tr": toml(
        Menu="İçindekiler", Status="Sağlık", Games="Eğlence", Album="Fotoğraflar", Shop="Alışveriş"
    ),
}


@pytest.mark.parametrize("code", MENUS)
def test_a_menu_needs_no_glyphs_of_the_packs_own(speaking, golden, code):
    sim = speaking(code, {f"words/{code}.toml": unicodedata.normalize("NFD", MENUS[code])})
    open_screen(sim, "menu")
    golden(f"menu-{code}", sim.screen())


def test_a_language_loads_only_the_letters_that_it_uses(speaking):
    files = {"words/pl.toml": toml(Menu="Łąka łąka") + "# ś", "words/de.toml": toml(Menu="Menü")}
    counts = {code: len(font_of(speaking(code, files)).glyphs) for code in ("en", "de", "pl")}
    ours = len(text_font().glyphs)
    assert counts == {"en": ours, "de": ours, "pl": ours + 3}
    assert max(text_font().glyphs) <= "ÿ"


def test_a_packs_own_glyph_comes_before_ours(tmp_path):
    write_pack(tmp_path, {"glyphs.txt": "= ż\n" + "##\n" * 8})
    glyphs = read_letters(tmp_path / "glyphs.txt").for_text("żą", tmp_path).glyphs
    assert glyphs["ż"].rows == ["##"] * 8 and "ą" in glyphs


def test_a_language_may_add_94_letters(tmp_path):
    def pack(count):
        return Pack(write_pack(tmp_path, {"words/xx.toml": toml(Unused=EXTENDED[:count])}))

    (sheet,) = words.sheets(pack(94).files("words"), pack(94))
    assert len(set(sheet.letters.encode(EXTENDED[:94]))) == 94
    with pytest.raises(UserError, match=r"xx\.toml: 95 letters are not the font's own; 94 fit"):
        pack(95)


@pytest.mark.parametrize("space", ["\u00a0", "\u202f"])
def test_a_no_break_space_is_a_space_at_which_no_line_breaks(speaking, space):
    title = f"TITLE = 'Oui{space}!'\n"
    files = {"words/fr.toml": toml(Menu=f"Miam{space}!"), "screens/oui.py": title + saying("")}
    sim = speaking("fr", files)
    open_screen(sim, "menu")
    assert sim.shows("Miam !")
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas
    labelled, plain = canvas(), canvas()
    labelled.write(sim.interpreter.load("tama.scenes.registry").find("oui").label, 0, 0)
    plain.write(b"Oui !", 0, 0)
    assert labelled.buffer == plain.buffer
    font = text_font()
    width = font.measure("Oh oui")
    assert lay_out("Oh oui !", font, width, 2) == "Oh oui\n!"
    assert lay_out(f"Oh oui{space}!", font, width, 2) == "Oh\noui !"


def test_typographic_quotes_and_dashes_are_plain_ones():
    assert lay_out("„A” «b» l’c – d…", text_font(), 84, 1) == '"A" "b" l\'c - d...'

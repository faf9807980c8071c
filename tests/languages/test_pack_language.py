"""A pack's language, from `tama translate` to the screen and the save."""

import codecs
import json
import re
from pathlib import Path

import pytest

from tama import savefile
from tama_host.cli import main
from tama_host.errors import UserError
from tama_host.navigation import go_to, open_screen
from tama_host.pack import Pack, applied, words
from tama_host.play import home
from tama_host.translation import language
from tests.games.office.support import level_file
from tests.languages.support import GLYPHS, write_pack
from tests.scenes.office.support import open_office
from tests.strict import StrictSimulator
from tests.support import boot_with, power_cycle, saved

GERMAN = words.starter()
MODULE = "tama.gfx.translation"


@pytest.fixture
def running(tmp_path):
    """Makes an unpowered simulator with a pack of these files."""
    sims = []

    def make(files, **options):
        with applied(Pack(write_pack(tmp_path, files))):
            sims.append(StrictSimulator(**options))
        return sims[-1]

    yield make
    for sim in sims:
        sim.check()
        sim.power_off()


def canvas_of(sim):
    return sim.interpreter.load("tama.gfx.canvas").Canvas()


def translate(folder, code="de"):
    return main(["translate", code, "--pack", str(folder)])


def test_the_starter_is_a_dozen_phrases_that_all_fit(tmp_path):
    pack = Pack(write_pack(tmp_path, GERMAN))
    (sheet,) = words.sheets(pack.files("words"), pack)
    assert len(sheet.done) >= 12
    assert pack.notes == []


def test_settings_offers_it_and_what_is_missing_shows_in_english(running):
    sim = boot_with(running(GERMAN | {"words/nl.toml": ""}))
    plain = type(canvas_of(sim)).codes
    open_screen(sim, "settings")
    for title, name in (
        ("Ajustes", "Español"),
        ("Einstellungen", "Deutsch"),
        ("Settings", "nl"),
        ("Settings", "English"),
    ):
        sim.press("play")
        assert {title, name} <= set(sim.texts)
        assert sim.shows("Pace") == (name != "Español")
    assert type(canvas_of(sim)).codes is plain
    sim.press("reset")
    assert MODULE not in sim.interpreter.modules


def test_it_is_not_read_until_it_is_chosen(running):
    sim = running(GERMAN)
    read, reads = sim.flash.read, []
    sim.flash.read = lambda path: reads.append(path) or read(path)
    open_screen(boot_with(sim), "settings")
    assert reads
    assert not [path for path in reads if "words-de" in path or "translation" in path]


def test_a_save_outlasts_the_pack_and_keeps_the_choice(running, sim):
    german = running(GERMAN, language="de")
    german.boot()
    german.wait(3000)
    sim.write_file(savefile.SAVE, german.read_file(savefile.SAVE))
    sim.boot()
    sim.wait(6000)
    open_screen(sim, "settings")
    assert sim.shows("English")
    sim.world.change("buzzer", False)
    sim.wait(3000)
    assert saved(sim)["settings"]["buzzer"] is False

    german.power_off()
    german.write_file(savefile.SAVE, sim.read_file(savefile.SAVE))
    german.boot()
    go_to(german, "settings")
    assert german.shows("Deutsch")


def test_a_lost_file_costs_only_the_translation(running):
    sim = running(GERMAN)
    del sim.flash.firmware[language.FILE.format("de")]
    open_screen(boot_with(sim, settings={"language": "de"}), "settings")
    assert sim.shows("Settings")


def test_the_option_takes_a_packs_language_and_no_other(running, tmp_path):
    sources = Pack(write_pack(tmp_path, GERMAN)).sources
    language.check("de", sources)
    with pytest.raises(UserError, match="no language 'fr'; use en, es, de,"):
        language.check("fr", sources)
    with pytest.raises(UserError, match=r"words/de\.toml"):
        language.check("de")

    folder = tmp_path / ".flash"
    sim = running(GERMAN, folder=folder)
    sim.boot()
    sim.wait(3000)
    for code, name in (("de", "Deutsch"), ("en", "English")):
        home.set_language(folder, code)
        sim = running(GERMAN, folder=folder)
        sim.boot()
        sim.wait(6000)
        open_screen(sim, "settings")
        assert sim.shows(name)


def test_an_owners_tuples_work_and_a_packs_can_be_translated(running):
    screen = 'TITLE = ("Dice", "Dado")\n'
    sim = running({"screens/dice.py": screen, "words/de.toml": '"Dice" = "Würfel"'})
    boot_with(sim, settings={"language": "de"})
    canvas = canvas_of(sim)
    assert canvas.codes(("Dice", "Dado")) == canvas.codes((b"Dice", b"Dado")) == b"W\xfcrfel"
    assert canvas.codes(("Café", "Otro")) == b"Caf\xe9"
    assert ("one", "uno")[sim._app()._display.canvas.language] == "one"


def test_a_level_may_carry_more_languages(running):
    level = level_file(company={"en": "Acme"}, project={"EN": "Anvil", "PL": "Każ", "fr": "Œ"})
    files = {"levels/0-1.json": level, "words/pl.toml": "", "words/glyphs.txt": GLYPHS}
    for code, project in (("pl", "Ka\1"), ("es", "Anvil")):
        sim = running(files)
        open_office(sim, language=code)
        assert {"Acme", project} <= set(sim.texts)


def test_a_packs_glyph_is_drawn_and_goes_with_its_language(running):
    sim = running({"words/pl.toml": '"Menu" = "ż"', "words/glyphs.txt": GLYPHS})
    power_cycle(boot_with(sim, settings={"language": "pl"}))
    canvas, font = canvas_of(sim), sim.interpreter.load("tama.gfx.canvas").TEXT
    canvas.write(sim.interpreter.load("tama.words.menu").TITLE, 0, 0)
    rows = ["".join(".#"[canvas.pixel(x, y)] for x in range(3)) for y in range(8)]
    assert rows == [line.split()[0] for line in GLYPHS.splitlines()[1:]]
    with_glyph = len(font.glyphs)
    canvas.speak(0, "")
    assert len(font.glyphs) == len(font.widths) == with_glyph - 1
    assert font.index[1] == font.index[ord("?")]


def test_the_command_adds_lines_and_changes_none(tmp_path, capsys):
    mine = '# my note\r\n"Menu" = "Menü"  # sure\r\n"Gone" = "Weg"\r\n"Yum!" = ""'
    write_pack(tmp_path, {"words/DE.toml": codecs.BOM_UTF8 + mine.encode()})
    assert translate(tmp_path) == 0
    text = (tmp_path / "words/DE.toml").read_text(encoding="utf-8-sig")
    assert text.startswith(mine.replace("\r", ""))
    assert '# menu.settings: 77 pixels, about 19 letters\n"Settings" = ""\n' in text
    assert '"Nap Tracker" = ""' in text
    out = capsys.readouterr().out
    assert re.search(r" 1 of (\d+) phrases are translated; missing: \d+; not fitting: 0", out)
    assert 'DE.toml:3: no phrase is "Gone"' in out
    assert translate(tmp_path) == 0
    assert (tmp_path / "words/DE.toml").read_text(encoding="utf-8-sig") == text


def test_the_command_starts_a_file_that_the_pack_takes(tmp_path):
    (tmp_path / "words").mkdir()
    assert translate(tmp_path, "pt_BR") == 0
    pack = Pack(tmp_path)
    language.check("pt-br", pack.sources)
    assert pack.notes == []


@pytest.mark.parametrize(
    ("text", "message"),
    [("M" * 20, "is 119 pixels wide; 84 fit"), ("Жук", "the font has no 'Ж'")],
)
def test_what_does_not_fit_is_named_and_shows_in_english(running, tmp_path, capsys, text, message):
    sim = running({"words/de.toml": f'\n"Menu" = {json.dumps(text)}'})
    open_screen(boot_with(sim, settings={"language": "de"}), "menu")
    assert sim.shows("Menu")
    assert message in Pack(tmp_path).notes[0]
    assert translate(tmp_path) == 1
    assert re.search(f"de.toml:2: .*{message}", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("de.toml", '"Menu" = "Men', "de.toml: "),
        ("de.toml", '[menu]\ntitle = "Menü"', "write lines like"),
        ("german.toml", "", "name it like de.toml"),
        ("es.toml", "", "built in"),
        ("glyphs.txt", "= ż\n#\n", "glyphs.txt:1: draw 'ż' 8 high"),
        ("glyphs.txt", GLYPHS + GLYPHS, "'ż' is already at"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(tmp_path, capsys, name, text, message):
    write_pack(tmp_path, {f"words/{name}": text})
    assert translate(tmp_path) == 1
    assert message in capsys.readouterr().err
    assert (tmp_path / "words" / name).read_text(encoding="utf-8") == text


def test_the_manuals_examples_work(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "making/languages.md").read_text(
        encoding="utf-8"
    )
    examples = dict(re.findall(r"```(toml|text)\n(.*?)```", manual, re.DOTALL))
    files = {"words/pl.toml": examples["toml"], "words/glyphs.txt": examples["text"]}
    pack = Pack(write_pack(tmp_path, files))
    assert pack.notes == []
    assert len(words.sheets(pack.files("words"), pack)[0].done) == 2

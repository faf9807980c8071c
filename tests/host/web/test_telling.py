"""The headline says what is so, and a screen reader hears what is on the screen."""

import re
from pathlib import Path

from tama import savefile, savereader
from tama_host import web
from tests.host.web import kept
from tests.host.web.face import open_screen, press, until, until_screen
from tests.host.web.kept import adopt, computer, until_running
from tests.support import DAY, HOUR, state

NOTE_SPEECH = """() => {
  window.said = [];
  new MutationObserver(() => said.push(spoken.textContent)).observe(spoken, {childList: true});
}"""


def until_headline(page, text):
    until(page, f"news.textContent === {text!r}")


def test_the_headline_follows_the_state_and_news_expires(visit):
    page = visit(stepped=True)
    press(page, "f")
    assert page.text_content("#news") == "Pipo had a meal."
    press(page, "f")
    assert page.text_content("#news") == "Pipo has only just eaten."
    page.clock.run_for(5000)
    assert page.text_content("#news") == "Pipo has a wish."
    page.clock.run_for(5000)
    assert page.text_content("#news") == "Pipo is awake."

    open_screen(page, "duet")  # which counts as Play
    page.clock.run_for(300)
    assert page.text_content("#news") == "Pipo is awake."
    assert "switch on Mic" in page.inner_text("#hint")
    page.evaluate("main.pico.evaluate('world.life.duet()')")  # the next round may be missed
    page.clock.run_for(1000)
    assert page.text_content("#news") == "Pipo is awake."

    open_screen(page, "sitter")
    until_headline(page, "The sitter is with Pipo.")
    page.get_by_role("button", name="I am back").click()
    until_screen(page, "Home")

    adopt(page, "Mochi", {"hearts": [1, 99 * HOUR], "feed_wait_ms": 3000})
    press(page, "f")
    assert page.text_content("#news") == "Mochi is on its last heart, but has only just eaten."
    until_headline(page, "Mochi is on its last heart. Feed it!")


def test_a_screen_reader_hears_the_time_away_the_shop_and_settings(visit):
    page = visit(before=computer(), stepped=True)
    adopt(page, "Mochi", keeps={"coins": 50})
    page.evaluate(NOTE_SPEECH)
    page.evaluate(f"hide(true), skip({DAY}), hide(false)")
    until_running(page)
    until(page, "said.join().includes('I saved my last heart. Feed me!')")
    assert "You're back! It has been. 1d 0h." in page.evaluate("said.join()")
    assert page.text_content("#news") == "Mochi is on its last heart. Feed it!"
    until_screen(page, "Home")
    press(page, "f")
    page.get_by_role("button", name="Open the menu").dispatch_event("click")
    until(page, "said.join().includes('Menu. Status, selected. Games.')")

    def heard(*keys):
        press(page, *keys[:-1])
        page.evaluate("said.length = 0")
        press(page, keys[-1])
        return page.evaluate("said.join(' ')")

    assert heard("s", "s", "s") == "Shop, selected."
    assert "Cap (you have 60 coins). 10 coins. Buy, selected." in heard("p")
    assert heard("p") == "Buy it? No, selected. Yes."
    assert heard("s") == "Yes, selected."
    assert "Bought." in heard("p")
    assert "Language English, selected." in heard("r", "s", "p")
    assert heard("s", "s", "s", "p") == "Buzzer off, selected."
    assert page.get_by_role("img", name="Buzzer off, selected.").count() == 1


def test_the_page_and_the_game_follow_each_others_language(visit):
    page = visit(stepped=True)
    english_picture = page.get_attribute("#wiring", "src")
    page.set_input_files("#file", {"name": "a.sav", "mimeType": "", "buffer": b"tama-save 2 0"})
    until(page, "document.querySelector('#pet-outcome').textContent.includes('its checksum')")
    page.get_by_role("button", name="Español").click()
    assert page.evaluate("""main.pico.evaluate("world.settings['language']")""") == "es"
    assert page.get_by_role("button", name="Reiniciar", exact=True).count() == 1
    assert "(su suma de verificación no coincide)" in page.text_content("#pet-outcome")
    assert page.text_content("#news") == "Tu mascota Pipo está despierta."
    assert page.get_attribute("#wiring", "src") != english_picture
    page.set_input_files(
        "#file", {"name": "b.sav", "mimeType": "", "buffer": savefile.encode(state(form="yeti"))}
    )
    until(page, "document.querySelector('#pet-outcome').textContent.includes(\"campo 'form'\")")

    kept.reload(page)
    assert page.get_attribute("html", "lang") == "es"
    page.evaluate("scrollTo(0, 0)")
    open_screen(page, "settings")
    press(page, "p")
    assert page.get_attribute("html", "lang") == "en"
    assert page.get_attribute("#wiring", "src") == english_picture


def test_every_reason_to_refuse_a_save_has_its_spanish():
    source = "".join(Path(each.__file__).read_text("utf-8") for each in (savefile, savereader))
    reasons = {re.sub("%[sd]", "{0}", text) for text in re.findall(r'DamagedSave\("(.+?)"', source)}
    words = Path(web.__file__).with_name("page").joinpath("save-words.js").read_text("utf-8")
    assert len(reasons) > 5 and reasons <= set(re.findall(r'\["(.+?)", "', words))

"""The card for a Pico, clicked as its owner would."""

import re
from pathlib import Path

import tama_host
from tama import savefile
from tests.chips import firmware
from tests.host.board.desk_board import DeskBoard
from tests.host.web.boards import Owner
from tests.host.web.cable import DeskRepl
from tests.host.web.face import in_view
from tests.support import state

HOST = Path(tama_host.__file__).parent
PET = {savefile.SAVE: savefile.encode(state(name="<b>Lu", settings={"language": "es"}))}


def test_a_question_waits_for_its_answer_and_names_stay_text(visit):
    owner = Owner(visit, locale="es-MX")
    board = owner.cable.far_end = DeskRepl(DeskBoard(firmware() | PET | {"/json.py": b""}))
    page = owner.page
    page.click("#install")
    page.wait_for_selector("#go-on")
    assert "/json.py impediría" in page.inner_text("#board-outcome")
    assert page.is_disabled("#fetch-pet") and not board.running
    assert owner.clicks("cancel") == "No se cambió nada." and board.running
    page.click("#install")
    assert "/json.py → /my_json.py\nEl juego ya funciona" in owner.clicks("go-on")
    assert owner.clicks("fetch-pet") == "<b>Lu ya está aquí."


def test_an_install_keeps_the_focus_and_can_be_cancelled_and_carried_on(visit):
    owner = Owner(visit)
    board = owner.cable.far_end = DeskRepl(DeskBoard(PET))
    page = owner.page
    page.evaluate("""() => {
      const exchange = window.exchange;
      window.exchange = async (sent) => {
        if (document.querySelector("#board-progress").value > 0.1 && !window.focused) {
          window.focused = document.activeElement.id;
          await new Promise((go) => cancel.addEventListener("click", go));
        }
        return exchange(sent);
      };
    }""")
    page.click("#install")
    page.wait_for_function("() => window.focused")
    assert page.evaluate("focused") == "install" and in_view(page, "#cancel")
    assert "The install was stopped" in owner.clicks("cancel")
    assert page.evaluate("document.activeElement.id") == "install"
    assert PET.items() <= board.desk.files().items() and "/main.py" not in board.desk.files()
    assert "The game is running" in owner.clicks("install") and in_view(page, "#board-outcome")
    assert board.desk.files() == firmware() | PET and not page.is_visible("#cancel")

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    owner.clicks("fetch-pet")
    assert "no pudo guardarla" in page.inner_text("#board-outcome.bad")


def test_with_no_port_to_choose_the_steps_for_micropython_open(visit):
    owner = Owner(visit)
    owner.page.evaluate("navigator.serial.state.refusal = 'NotFoundError'")
    assert not owner.page.is_visible("#no-micropython li")
    assert "No Pico was chosen" in owner.clicks("install")
    assert "BOOTSEL" in owner.page.inner_text("#no-micropython ol")
    assert "RPI_PICO2_W" in owner.page.get_by_role("link", name="Pico 2 W").get_attribute("href")


def test_a_browser_without_web_serial_gets_steps_in_place_of_buttons(visit):
    page = visit(before=lambda page: page.add_init_script("delete Navigator.prototype.serial"))
    assert "has no Web Serial" in page.inner_text("#no-serial")
    assert page.is_visible("#no-serial") and not page.is_visible("#install")


def test_the_page_has_words_for_every_code_in_the_python():
    sources = [*(HOST / "portable").glob("*.py"), HOST / "web/runtime/errands.py"]
    calls = r'(?:Trouble|__init__|_note|_agree|_hand_back)\("([\w-]+)"'
    used = {code for path in sources for code in re.findall(calls, path.read_text("utf-8"))}
    words = (HOST / "web/page/board-words.js").read_text("utf-8")
    assert len(used) > 20 and used <= set(re.findall(r'^  "?([\w-]+)"?: ', words, re.M))

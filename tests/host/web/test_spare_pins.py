"""Ordinary Pico code in the page: its results, and the pins on show."""

import pytest
from playwright.sync_api import expect

from tama_host.sim import Simulator
from tests.host.pins import book

START = """async (script) => {
  const { Pico } = await import("tama/pico.js");
  Object.assign(window, { lines: [], pins: [] });
  const line = (line) => lines.push(line);
  window.pico = new Pico({ line, pins: (pins) => { window.pins = pins } });
  await pico.start({ "/lib/beginner.py": new TextEncoder().encode(script) }, { virtual: true });
  pico.wait(3000);
  pico.evaluate("exec('import beginner; beginner.pages = beginner.book()')");
}"""


class PagePico:
    def __init__(self, tab):
        self._tab = tab
        tab.evaluate(START, book.SCRIPT.decode())

    def run(self, code):
        return self._tab.evaluate("(code) => pico.evaluate(code)", code)

    def wait(self, real_ms):
        self._tab.evaluate(f"pico.wait({real_ms})")

    def run_to(self, stop):
        now_us = "__import__('time').now_us"
        before, _, after = self.run(f"{now_us}, next(__import__('beginner').pages), {now_us}")
        self.wait((after - before) / 1000)  # the page's clock catches up with the script's sleeps

    def set_voltage(self, number, volts):
        self._tab.evaluate(f"pico.setPin({number}, {100 * volts / 3.3})")

    def drive_pin(self, number, level):
        self._tab.evaluate(f"pico.setPin({number}, {'null' if level is None else 100 * level})")

    def spare_pins(self):
        return dict(as_tuples(self._tab.evaluate("pins")))


def as_tuples(value):
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


def test_a_beginners_script_has_the_simulators_results(tab):
    printed, pins = book.read_on(Simulator())
    pico = PagePico(tab)
    assert book.pins_at_each_stop(pico, pico.run_to) == pins
    assert [line for line in tab.evaluate("lines") if '{"event"' not in line] == printed


def test_it_names_what_it_lacks_and_has_text_and_poly(tab):
    pico = PagePico(tab)
    for code, what in book.ONLY_ON_THE_BOARD.items():
        with pytest.raises(Exception, match="is not simulated, but will run on the board") as error:
            pico.run(f"exec({code!r}, {{}})")
        assert what in str(error.value)
    for call in ("text('A', 0, 0)", "poly(0, 0, bytes((0, 0, 5, 5)), 1)"):
        surface = "__import__('framebuf').FrameBuffer(data, 8, 8, 0)"
        assert pico.run(f"(lambda data: {surface}.{call} or any(data))(bytearray(8))")


def test_pins_in_use_are_shown_and_can_be_set_in_both_languages(tab):
    pins = tab.locator("#pins")
    expect(pins).to_be_hidden()
    tab.evaluate("(code) => main.pico.evaluate(code)", f"exec({book.ONE_OF_EACH!r}, {{}})")
    tab.get_by_role("switch", name="GP2").click()
    tab.get_by_role("slider", name="GP26").fill("1.1")
    shown = ["GP0", "GP2low", "GP1633 % 440 Hz", "LEDhigh", "GP261.1 V"]
    expect(pins.locator("> *")).to_have_text(shown)
    expect(pins.get_by_role("img").last).to_have_css("background-color", "rgb(255, 186, 0)")
    tab.click("#language")
    tab.get_by_role("switch", name="GP2").press("Space")
    expect(tab.get_by_role("group", name="Pines libres")).to_contain_text("LEDbajo")

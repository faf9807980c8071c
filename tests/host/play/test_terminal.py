import dataclasses

import pytest
from blessed import Terminal

from tama_host.picture import Picture
from tama_host.play import glyphs, terminal
from tests.support import names


@pytest.fixture
def type_keys(session, clock):
    keyboard = terminal.Keyboard(session)

    def type_keys(keys, gap_s=0.2):
        for key in keys.split():
            keyboard.type(key)
            clock.run(session.tick, gap_s)

    return type_keys


def test_each_letter_is_a_tap_however_fast(session, type_keys):
    type_keys("f s s s", gap_s=0)
    type_keys("p")
    type_keys("r " * 80, gap_s=0.04)
    assert sorted(names(session.sim, 2)) == ["coins", "fed", "played", "speed", "speed", "speed"]


def test_a_tap_stays_a_tap_when_the_computer_falters(session, clock):
    terminal.Keyboard(session).type("s")
    clock.now_s += 1.5
    session.tick()
    assert (session.sim.screen_name, session.sim.status["day_hours"]) == ("pet", 12)


def test_a_repeating_arrow_is_one_long_press(session, clock, type_keys):
    type_keys("right " * 12, gap_s=0.08)
    assert names(session.sim, 2) == ["screen"]
    clock.run(session.tick, 0.1)
    assert not session.controls().down


def test_m_opens_the_menu(session, type_keys):
    type_keys("m", gap_s=1)
    assert session.sim.screen_name == "menu"


def test_h_holds_a_button_until_the_next_key(session, type_keys):
    type_keys("h r f x x", gap_s=1)
    assert names(session.sim, 2) == []
    type_keys("h r", gap_s=2.1)
    assert "reset" in names(session.sim)
    type_keys("q")
    assert session.quitting


def test_a_button_can_be_held_at_power_up(session, type_keys):
    type_keys("h s o")
    assert session.sim.screen_name == "wiring"


@pytest.mark.parametrize(
    ("size", "first_line"), [((80, 24), 44), ((44, 17), 44), ((86, 29), 86), ((86, 28), 44)]
)
def test_the_largest_picture_that_fits_is_shown(session, size, first_line):
    term = Terminal(force_styling=None)
    lines = terminal.page(term, size, session.display(), session.controls(), "x" * 99)
    assert len(lines) <= size[1]
    assert max(map(term.length, lines)) <= size[0]
    assert len(lines[0].strip()) == first_line


def test_too_small_a_terminal_is_told_the_size(session):
    term = Terminal(force_styling=None)
    lines = terminal.page(term, (43, 24), session.display(), session.controls(), "")
    assert "44x17" in lines[0]


def test_pixels_land_on_the_right_dots():
    picture = Picture(bytes([0b1001, 0b0110]) + bytes(501) + b"\x80")
    braille, blocks = glyphs.BRAILLE.lines(picture), glyphs.HALF_BLOCKS.lines(picture)
    assert (braille[0][0], braille[11][41]) == ("\N{BRAILLE PATTERN DOTS-1567}", "⢀")
    assert (blocks[0][:3], blocks[1][:3], blocks[23][83]) == ("▀▄ ", "▄▀ ", "▄")


def test_the_news_line_cannot_steer_the_terminal(session):
    controls = dataclasses.replace(session.controls(), news="\x1b]0;x\x07\n: was fed")
    lines = terminal.page(Terminal(force_styling=None), (100, 40), session.display(), controls, "")
    assert r"\x1b]0;x\x07 : was fed" in [line.strip() for line in lines]

"""What the firmware does with the compiled art."""

import gc
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tama.gfx.wrapping import wrap
from tama_host.assets.fonts import read_font


@pytest.fixture
def firmware(sim):
    sim.boot()
    return sim.interpreter


def test_a_body_is_loaded_once_and_goes_with_its_last_mascot(firmware):
    of, life = firmware.load("tama.gfx.mascot").of, firmware.load("tama.pet.life").Life(print)
    body = weakref.ref(of(life, "owl")._bodies[0])
    gc.collect()
    assert of(life, "owl")._bodies[0] is body()
    assert not [name for name in firmware.modules if "bodies" in name]
    of(life, "star")
    gc.collect()
    assert body() is None


def test_all_the_bodies_are_still_in_one_module(firmware):
    bodies = firmware.load("tama.art.bodies")
    assert (len(bodies.BABY), len(bodies.BABY_FACE[0])) == (2, 8)
    assert bodies.OWL[0].width == firmware.load("tama.gfx.mascot").Mascot("owl").width


@pytest.mark.parametrize("ink", [0, 1])
@pytest.mark.parametrize("height", [3, 11])
def test_rare_glyphs_look_like_the_others(firmware, tmp_path, height, ink):
    rows = "\n".join(["#.# # .##.#", "##. . #..##", ".## # ####."][y % 3] for y in range(height))
    pictures = []
    for option in ("", "+ rare"):
        (tmp_path / "font.txt").write_text(f"= 1 b c\n{option}\n{rows}\n= d e f\n{rows}")
        names = {"Font": firmware.load("tama.gfx.shapes").Font}
        exec(read_font(tmp_path / "font.txt").source().partition("\n")[2], names)
        canvas = firmware.load("tama.gfx.canvas").Canvas()
        canvas.fill(1 - ink)
        x = canvas.write(b"cb1fedc", 2, 5, ink, names["FONT"])
        canvas.number(11, x, 5, ink, names["FONT"])
        pictures.append(bytes(canvas.buffer))
    assert names["FONT"].glyphs.count(None) == 3
    assert pictures[0] == pictures[1] and len(set(pictures[0])) > 2


def wrapped(text, letters):
    return wrap(text, letters * 4 - 1, bytes(256), b"\3")


def test_lines_break_at_spaces_and_inside_long_words():
    assert wrapped(b"ab cd e fghijkl m\n\nn", 5) == [b"ab cd", b"e", b"fghij", b"kl m", b"", b"n"]


@given(st.text("ab \n", max_size=40), st.integers(1, 9))
def test_wrapping_loses_no_letter_and_overruns_no_line(text, letters):
    lines = wrapped(text.encode(), letters)
    assert max(map(len, lines)) <= letters
    assert b"".join(b"".join(lines).split()).decode() == "".join(text.split())


RELEASED = """
from tama.art import props
from tama.art.faces import *
from tama.art.icons import HEART
from tama.gfx import mascot
from tama.gfx.canvas import Canvas
from tama.scenes import registry
from tama.words import menu
from tama.words.office_lobby import REASONS

canvas = Canvas()
canvas.blit(HEART, 0, 0, 2)
canvas.speak(1, "")
registry.add("dice", (b"Dice", b"Dado"), registry.LARGE, group=menu.GAMES)
print(HEART.width, canvas.pixel(3, 3), len(props.EGG), end=" ")
own, calm = Canvas(), Canvas()
mascot.Mascot("baby").draw(own, 9, 9, (OPEN, SMILE, PERKY, 0))
mascot.Mascot("baby").draw(calm, 9, 9, mascot.CALM)
print(own.buffer == calm.buffer and any(own.buffer))
print(menu.GAMES, canvas.codes(menu.GAMES), canvas.codes(registry.find("dice").label))
print(len(REASONS[0]), registry.find("dice").group == registry.find("numbers").group)
"""
RELEASED_OUTPUT = ["7 1 3 True", "(b'Games', b'Juegos') b'Juegos' b'Dado'", "2 True"]


def test_released_imports_of_art_and_words_work_from_the_sources_on_micropython(micropython):
    assert micropython(RELEASED).splitlines() == RELEASED_OUTPUT


def test_a_number_given_as_text_is_refused_and_never_taken_for_a_phrase(firmware):
    with pytest.raises(TypeError, match="a number is no text"):
        firmware.load("tama.gfx.canvas").Canvas().write(1234, 0, 0)


def test_only_the_chosen_language_is_in_memory(firmware):
    canvas, assets = firmware.load("tama.gfx.canvas").Canvas(), firmware.load("tama.gfx.assets")
    for language, shown, other in ((1, b"\xa1Yupi!", b"Wheee!"), (0, b"Wheee!", b"\xa1Yupi!")):
        canvas.speak(language, "")
        held = [item for group in assets.loaded.values() for item in group]
        assert shown in held and other not in held

"""The simulator's framebuf against MicroPython's own."""

import pytest

from tama_host.sim.shims import framebuf
from tests.scripts.scribble import scribble


@pytest.mark.parametrize("seed", range(12))
def test_the_framebuf_shim_draws_the_same_pixels(micropython, capsys, seed):
    real = micropython(f"import framebuf, scribble; scribble.scribble(framebuf, {seed}, 400)")
    scribble(framebuf, seed, 400)
    assert capsys.readouterr().out.splitlines() == real.splitlines()


def cells(text, x=0):
    data = bytearray(8 * 100)
    framebuf.FrameBuffer(data, len(data), 8, framebuf.MONO_VLSB).text(text, x, 0)
    return [bytes(data[at : at + 8]) for at in range(0, len(data), 8)]


def test_text_has_a_cell_of_its_own_for_each_letter():
    letters = "".join(map(chr, range(32, 127)))
    drawn = cells(letters)
    assert len(set(drawn[:95])) == 95 and not any(drawn[0] + drawn[95])
    assert cells("A", 8)[:3] == [bytes(8), drawn[33], bytes(8)]
    blot, other, after = cells("ñA")[:3]  # two bytes, as on the board
    assert blot == other and blot not in drawn and after == drawn[33]


def test_text_and_poly_refuse_what_the_board_refuses():
    surface = framebuf.FrameBuffer(bytearray(8), 8, 8, framebuf.MONO_VLSB)
    with pytest.raises(TypeError):
        surface.text(42, 0, 0)
    with pytest.raises(TypeError):
        surface.poly(0, 0, [0, 0, 4, 4], 1)

"""The simulator's framebuf against MicroPython's own."""

import pytest

from tama_host.sim.shims import framebuf
from tests.scripts.scribble import scribble


@pytest.mark.parametrize("seed", range(12))
def test_the_framebuf_shim_draws_the_same_pixels(micropython, capsys, seed):
    real = micropython(f"import framebuf, scribble; scribble.scribble(framebuf, {seed}, 400)")
    scribble(framebuf, seed, 400)
    assert capsys.readouterr().out.splitlines() == real.splitlines()

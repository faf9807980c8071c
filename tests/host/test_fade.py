"""The panel's slow pixels."""

import random

from tama_host.picture import DARK, HEIGHT, INK, PAPER, WIDTH, Picture, contact_sheet
from tama_host.play.fade import TURN_MS, Fade, watch

CLEAR = Picture(bytes(504))
NOISE = Picture(random.Random(1).randbytes(504))


def test_the_first_picture_shows_at_once_pixel_for_pixel():
    seen = Fade().follow(NOISE, 0)
    for y in range(HEIGHT):
        for x in range(WIDTH):
            assert seen.shade(x, y) == DARK * NOISE.pixel(x, y)
    assert seen.image(2).convert("RGB") == NOISE.image(2).convert("RGB")


def test_a_pixel_turns_nine_tenths_of_the_way_in_its_time_and_then_settles():
    fade = Fade()
    fade.follow(CLEAR, 0)
    assert set(fade.follow(NOISE, TURN_MS).data) == {0, 230}
    assert set(fade.follow(NOISE, 1000).data) == {0, DARK}
    assert set(fade.follow(CLEAR, TURN_MS + 1).data) == {0, 25}
    assert set(fade.follow(CLEAR, 1000).data) == {0}


def test_the_frame_rate_makes_no_difference():
    once, often = Fade(), Fade()
    once.follow(CLEAR, 0)
    often.follow(CLEAR, 0)
    assert [often.follow(NOISE, 5) for _ in range(10)][-1] == once.follow(NOISE, 50)


def test_a_change_of_screen_is_watched_through_greys(sim):
    sim.boot()
    sim.down("speed")
    strip = watch(sim, frames=20, every_ms=55)
    assert sim.screen_name == "menu"
    assert strip[-1][0] == "1100 ms"
    colours = {colour for _, seen in strip for _, colour in seen.image().convert("RGB").getcolors()}
    assert colours > {INK, PAPER}
    assert contact_sheet(strip, columns=20, scale=1).width > 20 * WIDTH

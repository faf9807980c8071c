import itertools

import pygame
import pytest

from tama_host.play import desk, speaker
from tama_host.play.labels import LABELS
from tama_host.play.window import Window, open_display
from tama_host.translation.language import LANGUAGES
from tests.support import names


@pytest.fixture
def window(session, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert open_display(even_unseen=True) == ""
    yield Window(session, muted=False)
    pygame.quit()


@pytest.fixture
def send(window, clock):
    def send(kind, seconds=0.1, **details):
        pygame.event.post(pygame.event.Event(kind, {"mod": 0, "button": 1} | details))
        clock.run(window.frame, seconds)

    return send


def test_buttons_and_switches_can_be_clicked(session, send):
    for place in (desk.BUTTONS["feed"], desk.BUTTONS["play"], desk.SWITCHES["l"], desk.GLASS):
        send(pygame.MOUSEBUTTONDOWN, pos=place.center)
        send(pygame.MOUSEBUTTONUP, pos=(0, 0))
    assert names(session.sim, 2) == ["coins", "fed", "played"]
    assert not session.light
    assert not session.controls().down


def test_clicks_follow_a_resized_window(session, send):
    pygame.display.set_mode((desk.SIZE[0] // 2 + 200, desk.SIZE[1] // 2))
    send(pygame.WINDOWSIZECHANGED)
    x, y = desk.BUTTONS["play"].center
    send(pygame.MOUSEBUTTONDOWN, pos=(x // 2 + 100, y // 2))
    assert names(session.sim, 2) == ["coins", "played"]


def test_a_key_holds_its_button(session, send):
    send(pygame.KEYDOWN, key=pygame.K_RIGHT)
    send(pygame.KEYUP, key=pygame.K_RIGHT)
    assert session.sim.status["day_hours"] == 12
    send(pygame.KEYDOWN, 0.8, key=pygame.K_KP4)
    assert session.sim.screen_name == "menu"


def test_losing_the_focus_lets_go_of_everything(session, send):
    send(pygame.KEYDOWN, key=pygame.K_TAB)
    send(pygame.KEYDOWN, key=pygame.K_r)
    assert session.fast
    send(pygame.WINDOWFOCUSLOST, 2.2)
    assert not session.fast
    assert "reset" not in names(session.sim)


def test_the_desktops_shortcuts_are_not_presses(session, send):
    send(pygame.KEYDOWN, key=pygame.K_TAB, mod=pygame.KMOD_LALT)
    assert not session.fast
    send(pygame.QUIT)
    assert session.quitting


def test_the_glass_shows_the_screen_and_the_backlight(session, window, clock):
    Window(session, muted=True, fade=False).frame()
    surface, picture = pygame.display.get_surface(), session.sim.screen()
    for x, y in itertools.product(range(84), range(48)):
        dot = surface.get_at((desk.SCREEN.x + desk.DOT * x + 2, desk.SCREEN.y + desk.DOT * y + 2))
        assert (dot.g < 100) == picture.pixel(x, y)
    margin = (desk.GLASS.x + 5, desk.GLASS.centery)
    lit = surface.get_at(margin)
    clock.run(session.tick, 11)
    window.frame()
    assert surface.get_at(margin).g < lit.g


@pytest.mark.parametrize("fade", [True, False])
def test_pixels_take_time_to_turn_unless_told_not_to(session, window, clock, fade):
    window = window if fade else Window(session, muted=True, fade=False)

    def greens():
        surface = pygame.display.get_surface()
        xs, ys = range(2, desk.SCREEN.width, desk.DOT), range(2, desk.SCREEN.height, desk.DOT)
        return {surface.get_at((desk.SCREEN.x + x, desk.SCREEN.y + y)).g for x in xs for y in ys}

    session.press("speed", 800)
    clock.run(session.tick, 2)
    window.frame()
    session.press("speed", 60)
    clock.run(window.frame, 0.06)
    assert (len(greens()) > 2) == fade
    clock.run(window.frame, 0.5)
    assert len(greens()) == 2


def test_the_labels_follow_the_pets_language(session, window, clock):
    def labels():
        clock.run(window.frame, 0.04)
        return pygame.image.tobytes(
            pygame.display.get_surface().subsurface(220, 555, 420, 20), "RGB"
        )

    english = labels()
    session.sim.world.change("language", "es")
    assert labels() != english


def test_the_font_has_every_letter_of_every_language():
    pygame.font.init()
    assert tuple(LABELS) == LANGUAGES
    assert None not in pygame.font.Font(None).metrics(str(LABELS))


def test_a_tune_reaches_the_speakers_until_muted(session, send):
    session.sim.world.play_tune((880, 5000))
    send(pygame.KEYDOWN, key=pygame.K_l)
    assert pygame.mixer.get_busy()
    send(pygame.KEYDOWN, key=pygame.K_b)
    assert not pygame.mixer.get_busy()


def test_a_computer_without_audio_plays_on(session, send, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    session.sim.world.play_tune((880, 5000))
    send(pygame.KEYDOWN, key=pygame.K_l)
    assert session.controls().buzzing
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("hz", [8, 440, 1319, 4186])
def test_the_wave_has_its_pitch(hz):
    wave = speaker.square_wave(hz)
    cycles = len(list(itertools.groupby(wave))) / 2
    assert cycles * 44_100 / len(wave) == pytest.approx(hz, rel=0.001)

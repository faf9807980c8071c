"""The window and the terminal show the spare pins, and set them."""

import dataclasses

import pygame
import pytest
from blessed import Terminal

from tama_host.play import desk, pin_panel, terminal
from tama_host.play.labels import LABELS
from tama_host.play.session import Session
from tama_host.play.spare_pins import ShownPin
from tama_host.play.window import Window, open_display
from tama_host.sim import Simulator
from tests.host.pins.book import ONE_OF_EACH


@pytest.fixture
def session(clock):
    session = Session(None, clock, powered=False)
    session.power_on({"/main.py": ONE_OF_EACH.encode() + Simulator().read_file("/main.py")})
    clock.run(session.tick, 0.2)
    yield session
    session.stop()


def page(session, size, language="en"):
    term = Terminal(force_styling=None)
    controls = dataclasses.replace(session.controls(), language=language)
    return terminal.page(term, size, session.display(), controls, "")


def test_keys_set_pins_and_a_restart_keeps_them(session, clock):
    keyboard = terminal.Keyboard(session)
    for key in "xgx+--=-g":
        keyboard.type(key)
    session.restart()
    clock.run(session.tick, 0.2)
    shown = " ".join(page(session, (80, 24)))
    for text in ("GP0 ○●", "[GP2 low]", "GP16 94 % 440 Hz", "LED ○ low", "[GP26 3.1 V]"):
        assert text in shown
    keyboard.type("+")
    assert "[GP2 alto]" in " ".join(page(session, (80, 24), "es"))


@pytest.mark.parametrize("size", [(50, 22), (80, 24), (86, 29), (120, 40)])
def test_the_picture_makes_room_for_them(session, size):
    lines = page(session, size)
    assert len(lines) <= size[1] and max(map(len, lines)) <= size[0]
    assert LABELS["en"].pin_keys in " ".join(lines)


def test_a_click_flips_a_switch_and_a_drag_sets_a_voltage(session, clock, monkeypatch, request):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert open_display(even_unseen=True) == ""
    request.addfinalizer(pygame.quit)
    screen, window = pygame.display.set_mode(desk.SIZE), Window(session, muted=True)
    places = {pin.name: place for pin, place in pin_panel.places(session.controls().pins)}

    def send(kind, pos):
        pygame.event.post(pygame.event.Event(kind, button=1, pos=pos))
        clock.run(window.frame, 0.1)
        return pygame.image.tobytes(screen.subsurface(places["LED"]), "RGB")

    unlit = send(pygame.MOUSEBUTTONDOWN, places["LED"].center)
    assert send(pygame.MOUSEBUTTONDOWN, places["GP2"].center) != unlit and session.sim.led
    send(pygame.MOUSEBUTTONDOWN, places["GP26"].center)
    assert 0 < session.sim.spare_pins()[26][1] < 3
    send(pygame.MOUSEMOTION, (959, 0))
    send(pygame.MOUSEBUTTONUP, (959, 0))
    send(pygame.MOUSEMOTION, (0, 0))
    assert session.sim.spare_pins()[26] == ("adc", 3.3)


def test_any_number_of_pins_has_room_in_the_window():
    for count in range(1, 23):
        shown = tuple(ShownPin(number, "input", 0) for number in range(count))
        boxes = [place for _, place in pin_panel.places(shown)]
        assert all(box.collidelistall(boxes) == [index] for index, box in enumerate(boxes))
        assert all(box.height >= 18 and box.bottom < desk._NEWS.top for box in boxes)

"""Playing in a window, where keys and clicks hold a button for as long as they last."""

import os
import sys

import pygame

from tama_host.play import desk, pin_panel
from tama_host.play.fade import Fade
from tama_host.play.keys import ACTION_KEYS, BUTTON_KEYS
from tama_host.play.session import Session
from tama_host.play.speaker import Speaker

_FRAMES_A_SECOND = 60
_MOST_OF_HEIGHT = 0.88  # leaves room for a title bar and a task bar
_POINTER = "pointer"
_UNSEEN_DRIVERS = ("dummy", "offscreen")


def open_display(even_unseen: bool) -> str:
    """Open the window. Returns why that cannot be done, or "" if it is open."""
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        asked_for = even_unseen and os.environ.get("SDL_VIDEODRIVER")
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not asked_for:
            raise pygame.error("there is no display")
        pygame.display.set_caption("tama")
        pygame.display.set_mode(_first_size(), pygame.RESIZABLE)
    except pygame.error as error:
        pygame.quit()
        return str(error)
    pygame.key.stop_text_input()  # or a held letter opens the system's accent picker
    return ""


def _first_size() -> tuple[int, int]:
    """The largest whole multiple of the desk that suits the display, or less on a small one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / desk.SIZE[0], _MOST_OF_HEIGHT * height / desk.SIZE[1])
    scale = int(room) or room
    return round(desk.SIZE[0] * scale), round(desk.SIZE[1] * scale)


class Window:
    def __init__(self, session: Session, muted: bool, fade: bool = True) -> None:
        self.speaker = Speaker(muted)
        self._session = session
        self._held: dict[object, str] = {}  # a button, or "tab", by the key or pointer on it
        self._slider: tuple[int, pygame.Rect] | None = None  # a pin's, while it is dragged
        self._shown: object = None
        self._desk = desk.Desk(session.language)
        self._fade = Fade() if fade else None
        self._drawn_at_ms = 0.0
        self._picture = pygame.Surface(desk.SIZE, depth=32)  # as smooth scaling needs
        self._place = self._picture.get_rect()  # of the picture, in the window

    def frame(self) -> None:
        session = self._session
        session.tick()
        for event in pygame.event.get():
            self._handle(event)
        self.speaker.duty = session.sim.board.tone_duty / 65536
        self.speaker.sound(session.tone_hz)
        self._draw()
        while session.report:
            print(session.report.pop(0), file=sys.stderr)

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self._session.quitting = True
        elif event.type == pygame.KEYDOWN:
            key = pygame.key.name(event.key).strip("[]")  # the keypad's digits have brackets
            if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI):
                self._push(BUTTON_KEYS.get(key, key), event.key)
        elif event.type == pygame.KEYUP:
            self._release(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._push(self._under(event.pos), _POINTER)
            self._click_pin(event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self._drag(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(_POINTER)
        elif event.type == pygame.WINDOWFOCUSLOST:  # the releases would go to another window
            for holder in [*self._held, _POINTER]:
                self._release(holder)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None

    def _push(self, control: str, holder: object) -> None:
        session = self._session
        self._release(holder)
        if control in desk.BUTTONS:
            self._held[holder] = control
            session.hold(control, holder)
        elif control == "tab":
            self._held[holder] = control
            session.fast = True
        elif control == "b":
            self.speaker.muted = not self.speaker.muted
        elif control in ACTION_KEYS:
            ACTION_KEYS[control](session)

    def _release(self, holder: object) -> None:
        control = self._held.pop(holder, "")
        if holder == _POINTER:
            self._slider = None
        if control in desk.BUTTONS:
            self._session.let_go(control, holder)
        self._session.fast = "tab" in self._held.values()

    def _draw(self) -> None:
        controls, display = self._session.controls(), self._session.display()
        now_ms = self._session.sim.now_ms  # which starts again with the device
        passed_ms, self._drawn_at_ms = max(0, now_ms - self._drawn_at_ms), now_ms
        shades = self._fade.follow(display.picture, passed_ms) if self._fade else None
        view = (controls, display, shades, self.speaker.muted)
        surface = pygame.display.get_surface()
        if view == self._shown or surface is None:
            return
        self._shown = view
        if (self._desk.language, self._desk.oled) != (controls.language, bool(display.glass)):
            self._desk = desk.Desk(controls.language, bool(display.glass))
        self._desk.draw(self._picture, controls, self.speaker.muted)
        pin_panel.draw(self._picture, controls.pins, controls.language)
        desk.draw_glass(self._picture, display, controls.light, shades)
        self._place = self._picture.get_rect().fit(surface.get_rect())
        surface.fill("black")
        surface.blit(pygame.transform.smoothscale(self._picture, self._place.size), self._place)
        pygame.display.flip()

    def _click_pin(self, pointer: tuple[int, int]) -> None:
        spare = self._session.spare_pins
        for pin, place in pin_panel.places(spare.shown()):
            if pin.settable and place.collidepoint(self._on_desk(pointer)):
                spare.choose(pin.number)
                if pin.kind == "input":
                    spare.flip()
                else:
                    self._slider = pin.number, place
                    self._drag(pointer)

    def _drag(self, pointer: tuple[int, int]) -> None:
        if self._slider:
            number, place = self._slider
            self._session.spare_pins.hold(number, pin_panel.volts(place, self._on_desk(pointer).x))

    def _on_desk(self, pointer: tuple[int, int]) -> pygame.Vector2:
        scale = desk.SIZE[0] / max(1, self._place.width)
        return (pygame.Vector2(pointer) - self._place.topleft) * scale

    def _under(self, pointer: tuple[int, int]) -> str:
        point = self._on_desk(pointer)
        places = desk.BUTTONS | desk.SWITCHES
        return next((name for name, place in places.items() if place.collidepoint(point)), "")


def play(session: Session, muted: bool, fade: bool = True) -> None:
    """Play in the window that `open_display` opened, and close it."""
    window, pace = Window(session, muted, fade), pygame.time.Clock()
    try:
        while not session.quitting:
            window.frame()
            pace.tick(_FRAMES_A_SECOND)
    finally:
        pygame.quit()

"""What the window shows: the device on a breadboard, and the room's controls beside it."""

import textwrap
from collections.abc import Callable
from functools import lru_cache

import pygame

from tama import pins
from tama_host.parts.oled import UNLIT, Glass
from tama_host.picture import DARK, HEIGHT, INK, PAPER, WIDTH, Shades
from tama_host.play.fade import Fade
from tama_host.play.labels import LABELS, Labels
from tama_host.play.pen import Pen, blend
from tama_host.play.session import FAST_GAME_MIN, Controls, Display
from tama_host.translation.language import LANGUAGES

SIZE = (960, 660)
DOT = 6
_OLED_DOT = 4
GLASS = pygame.Rect(66, 84, WIDTH * DOT + 24, HEIGHT * DOT + 24)
SCREEN = GLASS.inflate(-24, -24)

# What can be clicked: the buttons by name, and the rest by the key that does the same.
BUTTONS = {name: pygame.Rect(236 + 104 * n, 478, 68, 68) for n, name in enumerate(pins.BUTTONS)}
SWITCHES = {
    key: pygame.Rect(680, 52 + 48 * n, 260, 40) for n, key in enumerate(("l", "n", "c", "tab", "b"))
}

_PANEL_LEFT = 660
_LED = pygame.Rect(96, 574, 16, 16)
_BUZZER = pygame.Rect(150, 570, 44, 44)
_NEWS = pygame.Rect(680, 588, 260, 54)
_CAPS = {"reset": "#d9483b", "feed": "#3fa55b", "play": "#f2b632", "speed": "#3b82d9"}
_KEYCAPS = {"reset": ("R", "Esc"), "feed": ("F", "←"), "play": ("P", "Space"), "speed": ("S", "→")}
_ARROWS = {"←": -1, "→": 1}  # drawn, since the font has none
PANEL, CARD, BRIGHT, DIM, ON = "#1f242d", "#2e3542", "#eef1f5", "#a3adbd", "#58c27d"
_BOARD, _HOLE, _PRINT, _GOLD = "#f3efe4", "#d6d0bf", "#3b3a36", "#e2bf62"
_NOTE = "#ffe27a"
_LIT_PAPER = (210, 238, 204)
_FAINTEST_VOP, _USUAL_VOP, _DARKEST_VOP = 45, 63, 100


class Desk:
    """All but the screen's glass. Parts that move are drawn alone, so a press shows at once."""

    def __init__(self, language: str = LANGUAGES[0], oled: bool = False) -> None:
        self.language = language
        self.oled = oled
        self._pen = Pen(SIZE, "#c9a27a")
        for part in (_breadboard, _pico, _oled_module if oled else _screen_module):
            part(self._pen)
        _labels(self._pen, LABELS[language])
        _panel(self._pen, LABELS[language])
        self._still = self._pen.finish()
        self._patch = lru_cache(maxsize=64)(self._draw_patch)

    def draw(self, surface: pygame.Surface, controls: Controls, muted: bool) -> None:
        def put(area: pygame.Rect, part: Callable[..., None], *state: object) -> None:
            surface.blit(self._patch(tuple(area), part, *state), area)

        surface.blit(self._still, (0, 0))
        put(_LED, _led, controls.led)
        put(_BUZZER.inflate(8, 8), _buzzer, controls.buzzing)
        put(_NEWS, _news, controls.news)
        for name, place in BUTTONS.items():
            put(place.inflate(10, 10), _button, name, name in controls.down)
        states = (controls.light, controls.noise, controls.clap, controls.fast, not muted)
        for (key, place), on in zip(SWITCHES.items(), states, strict=True):
            put(place, _switch, key, on, self.language)
        if not controls.light:
            surface.fill((120, 126, 165), (0, 0, _PANEL_LEFT, SIZE[1]), pygame.BLEND_RGB_MULT)

    def _draw_patch(
        self, area: tuple[int, ...], part: Callable[..., None], *state: object
    ) -> pygame.Surface:
        pen = self._pen.patch(pygame.Rect(area))
        part(pen, *state)
        return pen.finish()


def draw_glass(
    surface: pygame.Surface, display: Display, room_lit: bool, shades: Shades | None = None
) -> None:
    """`shades` is the picture on its way to being shown; without them it is sharp."""
    if display.glass:
        _draw_oled(surface, display.glass)
        return
    shades = shades or Fade().follow(display.picture, 0)
    paper = pygame.Color(_LIT_PAPER if display.backlight else PAPER)
    if not (room_lit or display.backlight):
        paper = paper.lerp((30, 40, 50), 0.4)
    # Too little voltage fades the dark pixels, and too much darkens the clear ones.
    strength = (display.vop - _FAINTEST_VOP) / (_USUAL_VOP - _FAINTEST_VOP)
    haze = (display.vop - _USUAL_VOP) / (_DARKEST_VOP - _USUAL_VOP)
    dark = paper.lerp(INK, min(1, max(0, strength)))
    clear = paper.lerp(INK, 0.04 + 0.7 * min(1, max(0, haze)))
    pygame.draw.rect(surface, paper, GLASS, border_radius=8)
    dots = pygame.image.frombytes(shades.data, (WIDTH, HEIGHT), "P")
    dots.set_palette([clear.lerp(dark, shade / DARK) for shade in range(DARK + 1)])
    surface.blit(pygame.transform.scale(dots, SCREEN.size), SCREEN)
    gaps = pygame.Surface(SCREEN.size, pygame.SRCALPHA)
    for offset in range(DOT - 1, SCREEN.width, DOT):
        gaps.fill((paper.r, paper.g, paper.b, 70), (offset, 0, 1, SCREEN.height))
        gaps.fill((paper.r, paper.g, paper.b, 70), (0, offset, SCREEN.width, 1))
    surface.blit(gaps, SCREEN)


def _draw_oled(surface: pygame.Surface, glass: Glass) -> None:
    """Its pixels switch at once, and shine in a dark room too."""
    image = glass.image(_OLED_DOT).convert("RGB")
    dots = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
    pygame.draw.rect(surface, UNLIT, GLASS, border_radius=8)
    surface.blit(dots, dots.get_rect(center=GLASS.center))


def _breadboard(pen: Pen) -> None:
    pen.box("#a88460", (16, 20, 632, 628), 14)
    pen.box(_BOARD, (14, 14, 632, 628), 14)
    for x in range(36, 630, 14):
        for y in range(30, 552, 14):
            pen.box(_HOLE, (x - 2, y - 2, 4, 4), 1)
    pen.box("#de7b72", (206, 624, 420, 2))
    pen.box("#7c9fd4", (206, 631, 420, 2))


def _module_board(pen: Pen, colour: str, labels: tuple[str, ...]) -> None:
    pen.box("#bdb6a2", (32, 34, 600, 414), 14)
    pen.box(colour, (30, 28, 600, 414), 14)
    for x in (46, 614):
        for y in (43, 427):
            pen.disc(_GOLD, x, y, 8)
            pen.disc("#6b6558", x, y, 5)
    for index, label in enumerate(labels):
        x = 348 - 18 * len(labels) + 36 * index
        pen.disc(_GOLD, x, 38, 5)
        pen.disc("#5c4a1c", x, 38, 2)
        pen.text(label, x, 51, 9, "#ffe9e4", bold=True)
    pen.text("t a m a", 330, 429, 14, "#ffe9e4", bold=True)


def _oled_module(pen: Pen) -> None:
    _module_board(pen, "#1f4f9c", ("GND", "VCC", "SCL", "SDA"))
    pen.box("#1b1e26", (51, 67, 558, 344), 10)


def _screen_module(pen: Pen) -> None:
    _module_board(pen, "#bf2c2c", ("RST", "CE", "DC", "DIN", "CLK", "VCC", "BL", "GND"))
    pen.box("#7d838b", (46, 62, 568, 356), 12)
    pen.box("#d5d9de", (47, 62, 566, 353), 12)
    pen.box("#bcc2c9", (51, 67, 558, 344), 10)
    pen.box("#565c63", (GLASS.x - 3, GLASS.y - 3, GLASS.width + 6, GLASS.height + 6), 10)


def _pico(pen: Pen) -> None:
    for index, colour in enumerate(("#8a5cc7", "#ee8a2b", "#2aa5a0", "#3b3a36")):
        x, end_x = 122 + 6 * index, 150 + 12 * index
        y = 496 + 14 * index
        pen.wire(colour, ((122, y), (x + 44, y), (end_x, 480), (end_x, 430)), 4)
    pen.box("#33363b", (75, 626, 22, 40), 5)
    pen.box("#bdb6a2", (48, 464, 80, 162), 5)
    pen.box("#1e7a4b", (46, 460, 80, 162), 5)
    for y in range(468, 620, 14):
        for x in (51, 121):
            pen.disc(_GOLD, x, y, 3.5)
    pen.box("#c8cdd3", (71, 604, 30, 24), 3)
    pen.box("#22252a", (70, 520, 32, 32), 3)
    pen.box("#f4f4f0", (68, 572, 12, 16), 4)
    pen.text("Pico", 86, 494, 13, "#dff3e6", bold=True)


def _led(pen: Pen, on: bool) -> None:
    pen.disc("#b6ff5c" if on else "#4d9a70", *_LED.center, 6 if on else 3)


def _buzzer(pen: Pen, buzzing: bool) -> None:
    x, y = _BUZZER.center
    pen.disc("#bdb6a2", x + 2, y + 3, 22)
    pen.disc("#24262b", x, y, 22)
    pen.disc("#34373e", x, y, 17)
    if buzzing:
        pen.disc(_NOTE, x - 4, y + 6, 4.5)
        pen.box(_NOTE, (x - 1.5, y - 10, 2, 16))
        pen.polygon(_NOTE, ((x, y - 10), (x + 8, y - 4), (x + 7, y), (x, y - 5)))
    else:
        pen.disc("#0c0d0f", x, y, 4)


def _button(pen: Pen, name: str, down: bool) -> None:
    place = BUTTONS[name]
    x, y = place.center
    pen.box("#bdb6a2", (place.x + 2, place.y + 4, *place.size), 8)
    pen.box("#2a2c31", (place.x, place.y, *place.size), 8)
    pen.box("#b9bec5", (place.x + 4, place.y + 4, place.width - 8, place.height - 8), 5)
    for dx in (-24, 24):
        for dy in (-24, 24):
            pen.disc("#2a2c31", x + dx, y + dy, 3)
    cap = _CAPS[name]
    pen.disc(blend(cap, "black", 0.45), x, y + 1, 26)
    top_y = y + 1 if down else y - 3
    pen.disc(blend(cap, "black", 0.2) if down else cap, x, top_y, 24 if down else 25)
    pen.disc(blend(cap, "black" if down else "white", 0.12), x, top_y, 18)


def _labels(pen: Pen, labels: Labels) -> None:
    for name, place in BUTTONS.items():
        x = place.centerx
        pen.text(labels.buttons[name], x, place.bottom + 19, 16, _PRINT, bold=True)
        pen.text(labels.in_menus[name], x, place.bottom + 37, 12, "#77725f")
        left = x - (sum(map(_keycap_width, _KEYCAPS[name])) + 4) / 2
        for key in _KEYCAPS[name]:
            _keycap(pen, key, left, place.bottom + 59, "#ddd7c6", _PRINT)
            left += _keycap_width(key) + 4


def _keycap_width(key: str) -> int:
    return 15 + 7 * len(key)


def _keycap(pen: Pen, key: str, left: float, y: float, face: str, ink: str) -> None:
    width = _keycap_width(key)
    pen.box(blend(face, "black", 0.3), (left, y - 9, width, 21), 4)
    pen.box(face, (left, y - 11, width, 21), 4)
    x = left + width / 2
    if way := _ARROWS.get(key):
        pen.box(ink, (x - 4, y - 2, 8, 2))
        pen.polygon(ink, ((x + 6 * way, y - 1), (x + way, y - 5), (x + way, y + 3)))
    else:
        pen.text(key, x, y - 1, 11, ink, bold=True)


def _panel(pen: Pen, labels: Labels) -> None:
    pen.box(PANEL, (_PANEL_LEFT, 0, *SIZE))
    pen.text(labels.room, 682, 30, 12, DIM, bold=True, anchor="midleft")
    pen.text(labels.more, 682, 308, 12, DIM, bold=True, anchor="midleft")
    for row, (key, label) in enumerate(labels.keys.items()):
        _keycap(pen, key, 690, 335 + 28 * row, "#4a5466", BRIGHT)
        pen.text(label, 736, 335 + 28 * row, 14, BRIGHT, anchor="midleft")
    pen.text(labels.tips_title, 682, 458, 12, DIM, bold=True, anchor="midleft")
    for row, tip in enumerate(labels.tips):
        pen.text(tip.format(FAST_GAME_MIN), 682, 484 + 22 * row, 13, BRIGHT, anchor="midleft")


def _switch(pen: Pen, key: str, on: bool, language: str) -> None:
    labels = LABELS[language]
    place, stays = SWITCHES[key], key not in ("c", "tab")
    face = blend(CARD, ON, 0.5) if on and not stays else CARD
    pen.box(face, (*place.topleft, *place.size), 8)
    _keycap(pen, key.title(), place.x + 10, place.centery, "#4a5466", BRIGHT)
    pen.text(labels.switches[key], place.x + 56, place.centery, 15, BRIGHT, anchor="midleft")
    if stays:
        pen.box(ON if on else "#566073", (place.right - 52, place.y + 9, 42, 22), 11)
        pen.disc(BRIGHT, place.right - (21 if on else 41), place.centery, 8)
    elif key == "tab":
        pen.text(labels.hold, place.right - 31, place.centery, 12, DIM)


def _news(pen: Pen, news: str) -> None:
    pen.box(CARD, (*_NEWS.topleft, *_NEWS.size), 8)
    lines = textwrap.wrap(news, 32, max_lines=2, placeholder="...")
    pen.text("\n".join(lines), _NEWS.x + 12, _NEWS.centery, 13, ON, anchor="midleft")

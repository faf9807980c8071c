"""Smooth shapes and text for the window: drawn at twice the size, then scaled down."""

import copy
from collections.abc import Sequence
from functools import cache

import pygame

Box = tuple[float, float, float, float]  # left, top, width, height
Point = tuple[float, float]

_FINE = 2


def _load_font(size: int, bold: bool) -> pygame.font.Font:
    """pygame's own font, which it draws at 11/16 of the size asked for."""
    font = pygame.font.Font(None, round(size * _FINE * 16 / 11))
    font.bold = bold
    return font


def blend(colour: str, other: str, share: float) -> str:
    mixed = pygame.Color(colour).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


class Pen:
    def __init__(self, size: tuple[int, int], background: str) -> None:
        pygame.font.init()
        self._font = cache(_load_font)
        self._area = pygame.Rect((0, 0), size)
        self._sheet = pygame.Surface((size[0] * _FINE, size[1] * _FINE), depth=32)
        self._sheet.fill(background)

    def patch(self, area: pygame.Rect) -> "Pen":
        """A pen for a copy of one part of the whole drawing, with the same coordinates."""
        pen = copy.copy(self)
        pen._area = area
        pen._sheet = self._sheet.subsurface([value * _FINE for value in area]).copy()
        return pen

    def _fine(self, x: float, y: float) -> Point:
        return (x - self._area.x) * _FINE, (y - self._area.y) * _FINE

    def box(self, colour: str, box: Box, radius: int = 0) -> None:
        fine = (self._fine(box[0], box[1]), (box[2] * _FINE, box[3] * _FINE))
        pygame.draw.rect(self._sheet, colour, fine, border_radius=radius * _FINE)

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self._sheet, colour, self._fine(x, y), radius * _FINE)

    def polygon(self, colour: str, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self._sheet, colour, [self._fine(*point) for point in points])

    def wire(self, colour: str, points: Sequence[Point], width: float = 5) -> None:
        """A curve from the first of four points to the last, pulled toward the other two."""
        for step in range(201):
            along, rest = step / 200, 1 - step / 200
            weights = (rest**3, 3 * rest**2 * along, 3 * rest * along**2, along**3)
            x = sum(weight * point[0] for weight, point in zip(weights, points, strict=True))
            y = sum(weight * point[1] for weight, point in zip(weights, points, strict=True))
            self.disc(colour, x, y, width / 2)

    def text(
        self, words: str, x: float, y: float, size: int, colour: str,
        bold: bool = False, anchor: str = "center",
    ) -> None:  # fmt: skip
        image = self._font(size, bold).render(words, True, colour)
        self._sheet.blit(image, image.get_rect(**{anchor: self._fine(x, y)}))

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._sheet, self._area.size)

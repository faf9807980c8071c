"""The screen of the Numbers game."""

from tama.scenes.numbers.numbers import Numbers

__all__ = ("SCENE", "Numbers")

TYPE_CHECKING = False  # a released name
SCENE = Numbers

"""The pet screen: `home` reacts, `actor` picks an act, and `view` and `bars` draw.

The acts are in `acts`, `moments` and `pastimes`, and are made of `poses`. `desk` adds what a clock
chip or cells bring.
"""

from tama.scenes.pet.home import Home

__all__ = ["SCENE", "Home"]

TYPE_CHECKING = False  # a released name
SCENE = Home

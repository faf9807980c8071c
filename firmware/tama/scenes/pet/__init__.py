"""The pet screen: `home` reacts, `actor` picks an act, and `view` and `bars` draw.

`poses` reads the acts, and `desk` adds what a clock chip or batteries bring.
"""

from tama.scenes.pet.home import Home

__all__ = ["SCENE", "Home"]

TYPE_CHECKING = False  # a released name
SCENE = Home

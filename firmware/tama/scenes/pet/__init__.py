"""The pet screen: `home` reacts, `actor` picks among `acts`, and `view` and `bars` draw."""

from tama.scenes.pet.home import Home

__all__ = ["SCENE", "Home"]

TYPE_CHECKING = False  # a released name
SCENE = Home

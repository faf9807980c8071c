"""Dresses a new Mascot. This is loaded only for that moment, as are the pictures it picks from."""

from tama import const, modules
from tama.art import faces
from tama.gfx.mascot import ASIDE, BRIM, NO_FACE
from tama.gfx.shapes import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.mascot import Mascot
    from tama.gfx.shapes import Sprite

_CHEST = const(5)  # from the mouth down to the middle of a badge
_WIDEST_EYE = const(7)  # a wider one is a lens, unless the plain eyes are as wide


def dress(figure: "Mascot", hat: int, sprout: int, eyes: int, badge: int) -> None:
    """The arguments are those of `Mascot`."""
    art = modules.load_once("tama.art.traits")
    if eyes >= 0:
        figure._eyes = art.EYES[2 * eyes], art.EYES[2 * eyes + 1]
        figure._glasses = figure._eyes[0].width > max(_WIDEST_EYE, faces.OPEN[0].width)
    if badge >= 0 and not figure._own & NO_FACE:
        _pin(figure, art.BADGE[badge])
    if hat >= 0:
        art = modules.load_once("tama.art.hats")
        figure._hat = part = art.HAT[hat]
        figure._perky = figure._wilted = art.SPROUT[2 * sprout : 2 * sprout + 2]
        width = max(figure.width, part.width, figure._perky[0].width + 2 * ASIDE)
        figure._left = (width - figure.width) // 2
        figure.width = width
        figure._headroom = max(figure._headroom, part.height - BRIM)
    elif sprout:
        frames = art.SPROUT[4 * sprout - 4 : 4 * sprout]
        figure._perky, figure._wilted = frames[:2], frames[2:]


def _pin(figure: "Mascot", badge: "Sprite") -> None:
    """Paint it into both pictures, so that it costs no time. A baby has no room for one."""
    if figure._spots[0][7] + _CHEST + badge.height // 2 < figure._bodies[0].height - 1:
        for pose in range(2):
            x, y = figure._spots[pose][6:]
            figure._bodies[pose].blit(
                badge, x - badge.width // 2, y + _CHEST - badge.height // 2, CLEAR
            )

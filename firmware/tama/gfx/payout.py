"""The coins that a game has paid, for its result page."""

from tama.art.coin import COIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas


def draw(canvas: "Canvas", coins: int, x: int) -> None:
    """Such as "+2" and a coin, from `x` along the bottom, in front of whatever is there."""
    canvas.fill_rect(x - 1, 39, canvas.measure_number(coins) + 15, 9, 0)
    canvas.sprite(COIN, canvas.number(coins, canvas.write(b"+", x, 40), 40) + 1, 40)

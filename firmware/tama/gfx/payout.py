"""The coins that a game has paid, for its result page."""

from tama.pictures import coin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas


def draw(canvas: "Canvas", coins: int, x: int, y: int) -> None:
    """Such as "+2" and a coin, or nothing for none."""
    if coins:
        canvas.sprite(coin.COIN, canvas.number(coins, canvas.write(b"+", x, y), y) + 1, y)

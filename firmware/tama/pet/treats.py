"""The treats, which can be bought again and again. They change no gauge."""

from tama.pet.diary import ADULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.life import Life

# Cookie, strawberry, ice cream, doughnut; then those that come to the shop later: watermelon,
# lollipop, pizza, cupcake, pancakes. The first `Keeps.treats` of them are for sale.
PRICES = (4, 6, 8, 10, 12, 12, 15, 15, 20)
FAVOURITES = (1, 0, 1, 2, 0, 3, 2, 3)  # of each of ADULTS


def favourite(form: str) -> int:
    """The treat that this form loves, or -1 if it is no adult."""
    return FAVOURITES[ADULTS.index(form)] if form in ADULTS else -1


def buy(life: "Life", treat: int) -> bool:
    """True if it was for sale and the coins were enough. It is eaten at once."""
    keeps = life.keeps
    if not 0 <= treat < keeps.treats or keeps.coins < PRICES[treat]:
        return False
    keeps.coins -= PRICES[treat]
    life.announce("treat", {"treat": treat, "coins": keeps.coins})
    life.grant("treat", treat)
    return True

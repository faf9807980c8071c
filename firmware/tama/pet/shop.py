"""What the goods cost, and buying and wearing them. Only the shop's screen keeps this loaded."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.life import Life

HATS = 8  # the goods below this are hats; the rest stand in the room once bought
# Cap, bow, party hat, beanie, top hat, crown, wizard hat, flower wreath;
# rug, lamp, bed, fish bowl, radio, toy train.
PRICES = (10, 20, 25, 35, 50, 90, 65, 40, 15, 30, 45, 50, 55, 70)


def buy(life: "Life", good: int) -> bool:
    """True if it was for sale and the coins were enough. A new hat is put on at once."""
    keeps = life.keeps
    if not 0 <= good < len(PRICES) or keeps.owned >> good & 1 or keeps.coins < PRICES[good]:
        return False
    keeps.coins -= PRICES[good]
    keeps.owned |= 1 << good
    if good < HATS:
        keeps.hat = good
    life.announce("bought", {"good": good, "coins": keeps.coins})
    if good < HATS:
        life.grant("hat", good)
    return True


def wear(life: "Life", hat: int) -> None:
    """Put on a hat that has been bought. Anything else, such as -1, bares its head."""
    life.keeps.hat = hat if 0 <= hat < HATS and life.keeps.owned >> hat & 1 else -1
    life.announce("wore", {"hat": life.keeps.hat})
    if life.keeps.hat >= 0:
        life.grant("hat", hat)

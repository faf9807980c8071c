"""What each round demands and what it is worth. Tune the game here."""

from tama import const
from tama.chance import Chance

MOST_NUMBERS = const(50)
VALUES = const(100)

# The first five rounds: how many numbers move, and whether to pick the highest.
_OPENING = ((0, True), (1, False), (2, False), (5, True), (3, False))
_FIRST_WILD_ROUND = const(50)
# The round from which each size of digit is dealt, smallest size first.
_SIZE_FROM_ROUND = (4, 1, 1, 6, 16)
# Numbers on a page.
_CROWD = const(7)
_ROOMY_PAGE = const(9)  # up to so many, two may be large
_FULL_PAGE = const(13)  # four such hold the fifty


class Plan:
    """One round's demands: the same for every player and every try.

    Speeds are in hundredths of a pixel a second.
    """

    def __init__(self, round_number: int) -> None:
        self.count = count = min(round_number + 1, MOST_NUMBERS)
        self.pages = _pages(count)
        self.swerves = round_number >= _FIRST_WILD_ROUND
        if round_number <= len(_OPENING):
            self.moving, self.highest = _OPENING[round_number - 1]
        else:
            chance = Chance(round_number * round_number * 1009)
            self.highest = chance.below(2) == 1
            self.moving = count if self.swerves else chance.between(count - count // 5, count)
        self.sizes = [
            size for size in range(len(_SIZE_FROM_ROUND)) if round_number >= _SIZE_FROM_ROUND[size]
        ]
        # Haste grows ever more slowly, as the panel's slow pixels blur a quick number.
        wild = max(0, round_number + 1 - _FIRST_WILD_ROUND)
        haste = wild + 600 * wild // (wild + 30)
        self.slowest = 650 + haste
        self.fastest = 900 + 8 * min(round_number, _FIRST_WILD_ROUND) + haste
        # The values come from a window somewhere in 0-99. From all of 0-99, a crowded round's
        # answer would nearly always be 0, 1, 98 or 99, and there would be nothing to remember.
        self.window = max(count + 12, 40, VALUES - 4 * (round_number - 1))

    def page_sizes(self, count: int) -> "list[int]":
        """The sizes on a page of so many. A crowd is small numbers round one or two large ones."""
        if count < _CROWD:
            return (self.sizes * count)[-count:]
        large = self.sizes[-2:] if count <= _ROOMY_PAGE else self.sizes[-1:]
        return large + [0 if index % 3 else 1 for index in range(count - len(large))]


def _pages(count: int) -> int:
    return (count + _FULL_PAGE - 1) // _FULL_PAGE


def least_reward(round_number: int) -> int:
    """The points for a right pick, however slow."""
    return 5 * (round_number + 1)


def reward(round_number: int, real_ms: int) -> int:
    """The points for a right pick after this long: four times the least at first, then falling."""
    least = least_reward(round_number)
    count = min(round_number + 1, MOST_NUMBERS)
    allowed_ms = 3600 + 800 * count + 3000 * (_pages(count) - 1)
    left_ms = max(0, allowed_ms - real_ms)
    return least + (3 * least * left_ms + allowed_ms - 1) // allowed_ms


def penalty(round_number: int) -> int:
    """The cost of a wrong pick. It grows as scores do, so a few in a row end any run."""
    return (round_number + 1) * (round_number + 10)


def bonus(round_number: int) -> int:
    """The points for reaching this round for the first time ever."""
    return 5 * round_number

"""One deal: the numbers, their motion and the cursor.

The field is one to four pages side by side, each a view wide. A number never leaves its page.
"""

from tama import const
from tama.games.numbers.layout import BOXES, GAP, HEIGHT, VIEW_WIDTH, Plot, share_out
from tama.games.numbers.rounds import VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tama.chance import Chance
    from tama.games.numbers.rounds import Plan

# Fixed point. In these units, a hundredth of a pixel a second is 1 a millisecond.
_PIXEL = const(100_000)
_TICK_MS = const(20)
# Of 12 to 47 degrees, in 256ths, so the way is mostly across. Four quadrants make the headings.
_SINES = (53, 83, 112, 139, 165, 187)
_COSINES = (250, 242, 230, 215, 196, 175)
_HEADINGS = const(24)
_PATIENCE = const(8)  # steps spent edging round another number before turning back
_SWERVE_MS = const(400)  # from one random turn on a page to the next
_STEADY_MS = const(500)  # see `move_cursor`
_COLUMN = const(64)  # in `Number.order`, a pixel across outweighs any height


class Number:
    """A value that drifts within its plot, and bounces off the sides and off other numbers."""

    def __init__(self, value: int, size: int, speed: int, plot: Plot, chance: "Chance") -> None:
        # Twelve attributes fill one of MicroPython's table sizes; one more costs 2 KB a deal.
        self.value = value
        self.size = size
        self.speed = speed
        self.plot = plot
        self.speed_x = self.speed_y = 0
        width, height = self._box = BOXES[size]
        self._x = chance.between(plot.left, plot.right - width)
        self._y = chance.between(plot.top, plot.bottom - height)
        self._owed_x = self._owed_y = 0  # the distance that has not yet made a whole pixel
        self._refused = 0

    def x(self) -> int:
        """The left edge of its box, in the field's pixels."""
        return self._x

    def y(self) -> int:
        return self._y

    def order(self) -> int:
        """Grows from left to right by the middle of its box, and then downwards."""
        return (self._x + self._box[0] // 2) * _COLUMN + self._y

    def turn(self, heading: int) -> None:
        angle = heading >> 2
        self.speed_x = (self.speed * _COSINES[angle] >> 8) * (1 if heading & 1 else -1)
        self.speed_y = (self.speed * _SINES[angle] >> 8) * (1 if heading & 2 else -1)

    def drift(
        self, real_ms: int, crowd: "Sequence[Number]" = (), steady: "Number | None" = None
    ) -> None:
        """Move among `crowd`, a pixel at a time. None passes `steady`, nor does it pass any."""
        self._owed_x += abs(self.speed_x) * real_ms
        self._owed_y += abs(self.speed_y) * real_ms
        while self._owed_x >= _PIXEL:
            self._owed_x -= _PIXEL
            self._step_across(crowd, steady)
        while self._owed_y >= _PIXEL:
            self._owed_y -= _PIXEL
            y = self._y + (1 if self.speed_y > 0 else -1)
            inside = self.plot.top <= y <= self.plot.bottom - self._box[1]
            if inside and self._has_room(self._x, y, crowd):
                self._y = y
            else:
                self.speed_y = -self.speed_y

    def _step_across(self, crowd: "Sequence[Number]", steady: "Number | None") -> None:
        step = 1 if self.speed_x > 0 else -1
        x = self._x + step
        if not self.plot.left <= x <= self.plot.right - self._box[0]:
            self.speed_x = -self.speed_x
        elif not self._has_room(x, self._y, crowd):
            # To turn back at every meeting would be to rattle on the spot. All keep to their
            # right, so two that meet head-on get by.
            self.speed_y = abs(self.speed_y) * step
            self._owed_y += _PIXEL
            self._refused += 1
            if self._refused > _PATIENCE:
                self._refused = 0
                self.speed_x = -self.speed_x
        elif not (steady and self._would_pass(step, crowd, steady)):
            self._x = x
            self._refused = 0

    def _has_room(self, x: int, y: int, crowd: "Sequence[Number]") -> bool:
        right, bottom = x + self._box[0] + GAP, y + self._box[1]
        for other in crowd:
            beside = other._x >= right or other._x + other._box[0] + GAP <= x
            if beside or other._y >= bottom or other._y + other._box[1] <= y:
                continue
            if other is not self:
                return False
        return True

    def _would_pass(self, step: int, crowd: "Sequence[Number]", steady: "Number") -> bool:
        order = self.order()
        for other in crowd:
            if (self is steady or other is steady) and 0 < (other.order() - order) * step < _COLUMN:
                return True
        return False


class Field:
    """`numbers` is dealt left to right, and `cursor` is an index into it. `pages` has them by page.

    Values, sizes and speeds are shuffled apart, so only its digits say what a number is worth.
    Nothing allocates after the deal.
    """

    def __init__(self, plan: "Plan", chance: "Chance") -> None:
        self.plan = plan
        self._chance = chance
        lowest = chance.below(VALUES - plan.window + 1)
        values = _shuffled(list(range(lowest, lowest + plan.window)), chance)[: plan.count]
        speeds = _speeds(plan)
        self.pages = [
            self._deal(page, values[page :: plan.pages], speeds[page :: plan.pages])
            for page in range(plan.pages)
        ]
        self.numbers = [number for crowd in self.pages for number in crowd]
        headings = _shuffled(list(range(_HEADINGS)), chance)
        for index, number in enumerate(number for number in self.numbers if number.speed):
            number.turn(headings[index % _HEADINGS])
        self.width = plan.pages * VIEW_WIDTH
        self.answer = max(values) if plan.highest else min(values)
        self.cursor = 0
        self.elapsed_ms = 0
        self._owed_ms = self._steady_ms = self._straight_ms = 0

    def _deal(self, page: int, values: "list[int]", speeds: "list[int]") -> "list[Number]":
        chance, left = self._chance, page * VIEW_WIDTH
        sizes = _shuffled(self.plan.page_sizes(len(values)), chance)
        whole = Plot(left, 0, left + VIEW_WIDTH, HEIGHT)
        crowd = []
        for index, start in enumerate(share_out(sizes, _shuffled(speeds, chance), chance)):
            start.left += left
            start.right += left
            number = Number(values[index], sizes[index], speeds[index], start, chance)
            number.plot = whole
            crowd.append(number)
        crowd.sort(key=Number.order)
        return crowd

    def chosen(self) -> Number:
        return self.numbers[self.cursor]

    def page(self) -> int:
        """The one in view, from 0."""
        return self.chosen().plot.left // VIEW_WIDTH

    def move_cursor(self, step: int, wrap: bool) -> None:
        """Go to the number that is now next on the right (1) or the left (-1).

        At the page's edge, `wrap` goes on to the next page, and round from the last to the first.
        For a moment after a move no number passes the cursor, so a run of moves skips none.
        """
        chosen, lap = self.chosen(), self.width * _COLUMN
        here, least = chosen.order(), lap
        for index in range(len(self.numbers)):
            number = self.numbers[index]
            ahead = (number.order() - here) * step
            if (wrap or (ahead > 0 and number.plot is chosen.plot)) and 0 < ahead % lap < least:
                least = ahead % lap
                self.cursor = index
                self._steady_ms = _STEADY_MS

    def turn(self, step: int) -> None:
        """Go to the middle of the next page (1) or the one before (-1), round at the ends."""
        page = (self.page() + step) % len(self.pages)
        middle = (page * VIEW_WIDTH + VIEW_WIDTH // 2) * _COLUMN
        nearest = self.pages[page][0]
        for number in self.pages[page]:
            if abs(number.order() - middle) < abs(nearest.order() - middle):
                nearest = number
        self.cursor = self.numbers.index(nearest)

    def advance(self, real_ms: int) -> None:
        """Let time pass. The result does not depend on how it is cut into steps.

        Only the page in view moves, so the others are found as they were left.
        """
        self.elapsed_ms += real_ms
        self._owed_ms += real_ms
        chance, crowd = self._chance, self.pages[self.page()]
        while self._owed_ms >= _TICK_MS:
            self._owed_ms -= _TICK_MS
            steady = self.chosen() if self._steady_ms else None
            self._steady_ms = max(0, self._steady_ms - _TICK_MS)
            for number in crowd:
                number.drift(_TICK_MS, crowd, steady)
            self._straight_ms = (self._straight_ms + _TICK_MS) % _SWERVE_MS
            if self.plan.swerves and not self._straight_ms:
                crowd[chance.below(len(crowd))].turn(chance.below(_HEADINGS))


def _speeds(plan: "Plan") -> "list[int]":
    """Evenly spread for those that move, so no two are alike, then 0 for the rest."""
    spread, steps = plan.fastest - plan.slowest, max(1, plan.moving - 1)
    moving = [plan.fastest - spread * index // steps for index in range(plan.moving)]
    return moving + [0] * (plan.count - plan.moving)


def _shuffled(items: "list[int]", chance: "Chance") -> "list[int]":
    for index in range(len(items) - 1, 0, -1):
        other = chance.below(index + 1)
        items[index], items[other] = items[other], items[index]
    return items

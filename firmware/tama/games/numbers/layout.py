"""Where the numbers start: each in a plot of its own. Values play no part in this."""

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.chance import Chance

VIEW_WIDTH = const(84)
HEIGHT = const(39)
# By size: the width and height of two digits with a margin, which the cursor fills.
BOXES = ((11, 7), (15, 9), (17, 11), (19, 14), (25, 18))
GAP = const(1)  # between boxes that are side by side, or 58 and 36 would read as 5836

_COLUMNS = const(4)


class Plot:
    """A rectangle of the field, in pixels. `right` and `bottom` are just outside it."""

    def __init__(self, left: int, top: int, right: int, bottom: int) -> None:
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom


def share_out(sizes: "list[int]", speeds: "list[int]", chance: "Chance") -> "list[Plot]":
    """A plot for each number, in columns that are together a view wide, or more if they must."""
    count = len(sizes)
    plots = [Plot(0, 0, 0, 0) for _ in sizes]
    columns: list[list[int]] = []
    free = 0
    for index in range(count):
        height = BOXES[sizes[index]][1]
        if height > free or len(columns[-1]) * _COLUMNS >= count:
            columns.append([])
            free = HEIGHT
        free -= height
        columns[-1].append(index)
    widths = [max(BOXES[sizes[index]][0] for index in column) for column in columns]
    spare = max(0, VIEW_WIDTH - sum(widths) - GAP * (len(columns) - 1))
    left = 0
    for place, column in enumerate(columns):
        right = left + widths[place] + (spare + place) // len(columns)
        # Those that stand still go to one end, where they are least in the way.
        column.sort(key=lambda index: (speeds[index] > 0, index), reverse=chance.below(2) == 1)
        free = HEIGHT - sum(BOXES[sizes[index]][1] for index in column)
        top = 0
        for row, index in enumerate(column):
            bottom = top + BOXES[sizes[index]][1] + (free + row) // len(column)
            plots[index] = Plot(left, top, right, bottom)
            top = bottom
        left = right + GAP
    return plots

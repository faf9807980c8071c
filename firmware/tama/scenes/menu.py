"""The menu: hold Speed on the pet screen.

A group unfolds in place when it is chosen, and folds when the cursor leaves it. So there is only
one list, and Back always leads to the pet.
"""

from tama import const
from tama.gfx import widgets
from tama.phrases import menu as words
from tama.pictures import icons
from tama.scenes import CHOOSE, HOME, LEFT, NEVER_MS, RIGHT, Scene, registry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.registry import Screen
    from tama.world import World

    Item = tuple[str, Text, bool]  # a screen's name, its label, and whether it needs a living pet
    Row = tuple[str, Text, "list[Row] | None"]


def _items(screens: "list[Screen]") -> "tuple[Item, ...]":
    return tuple((each.name, each.label, each.needs_life) for each in screens if each.label)


ITEMS: "tuple[Item, ...]" = (
    # A line here is as good as `registry.add`.
) + _items(registry.SCREENS)  # fmt: skip
_KNOWN = len(registry.SCREENS)  # screens that are added later come after ITEMS
_INDENT = const(6)


class Menu(Scene):
    parent = HOME

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        items = tuple(ITEMS) + _items(registry.SCREENS[_KNOWN:])
        self.items = [item for item in items if world.life.pet.alive or not item[2]]
        # Each line of the folded menu: a screen's name, a label, and the lines of a group.
        self._top: list[Row] = []
        groups: dict[Text, list[Row]] = {}
        for name, label, _ in self.items:
            group = registry.find(name).group
            if group and group not in groups:
                groups[group] = []
                self._top.append(("", group, groups[group]))
            (groups[group] if group else self._top).append((name, label, None))
        self.chosen = 0  # among `rows`, the lines on offer
        self._show(0)
        for index, (name, _, inside) in enumerate(self._top):
            if name and name == world.came_from:
                self._show(index)
            for place, row in enumerate(inside or ()):
                if row[0] == world.came_from:
                    self._show(index, inside)
                    self.chosen += 1 + place

    def _show(self, index: int, inside: "list[Row] | None" = None) -> None:
        """Point at a line of the folded menu, with the lines that are `inside` it unfolded."""
        self._first = self.chosen = index
        self._last = index + len(inside or ())
        self.rows = (
            self._top[: index + 1] + inside + self._top[index + 1 :] if inside else self._top
        )

    def press(self, button: int) -> None:
        name, _, inside = self.rows[self.chosen]
        if button == LEFT or button == RIGHT:
            step = 1 if button == RIGHT else -1
            self.chosen += step
            if not self._first <= self.chosen <= self._last:
                self._show((self._first + step) % len(self._top))
        elif button != CHOOSE:
            super().press(button)
        elif name:
            self.world.open(name)
        elif self.rows is self._top:
            self._show(self.chosen, inside)
            self.chosen += 1
        else:
            self._show(self.chosen)

    def draw(self, canvas: "Canvas") -> None:
        count = len(self.rows)
        widgets.title(canvas, words.TITLE)
        top = widgets.list_top(self.chosen, count)
        for index in range(top, min(count, top + widgets.ROWS)):
            _, label, inside = self.rows[index]
            chosen = index == self.chosen
            indent = _INDENT if self._first < index <= self._last else 0
            y = widgets.list_row(canvas, index - top, label, chosen, indent)
            if inside:
                mark = icons.UNFOLDED if index == self._first < self._last else icons.RIGHT
                canvas.sprite(mark, 75, y + 2, 0 if chosen else 1)
        widgets.scroll_bar(canvas, self.chosen, count)
        widgets.hints(canvas)

    def frame_ms(self) -> int:
        return NEVER_MS


SCENE = Menu

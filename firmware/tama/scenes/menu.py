"""The menu: hold Speed on the pet screen."""

from tama.gfx import widgets
from tama.scenes import CHOOSE, HOME, LEFT, NEVER_MS, RIGHT, Scene, registry
from tama.words import menu as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.registry import Screen
    from tama.world import World

    Item = tuple[str, Text, bool]  # a screen's name, its label, and whether it needs a living pet


def _items(screens: "list[Screen]") -> "tuple[Item, ...]":
    return tuple((each.name, each.label, each.needs_life) for each in screens if each.label)


ITEMS: "tuple[Item, ...]" = (
    (
        # A line here is as good as `registry.add`.
    )
    + _items(registry.SCREENS)
)
_KNOWN = len(registry.SCREENS)  # screens that are added later come after ITEMS


class Menu(Scene):
    parent = HOME

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        items = tuple(ITEMS) + _items(registry.SCREENS[_KNOWN:])
        self.items = [item for item in items if world.life.pet.alive or not item[2]]
        names = [item[0] for item in self.items]
        self.chosen = names.index(world.came_from) if world.came_from in names else 0

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self.chosen = (self.chosen + (1 if button == RIGHT else -1)) % len(self.items)
        elif button == CHOOSE:
            self.world.open(self.items[self.chosen][0])
        else:
            super().press(button)

    def draw(self, canvas: "Canvas") -> None:
        count = len(self.items)
        widgets.title(canvas, words.TITLE)
        top = widgets.list_top(self.chosen, count)
        for index in range(top, min(count, top + widgets.ROWS)):
            widgets.list_row(canvas, index - top, self.items[index][1], index == self.chosen)
        widgets.scroll_bar(canvas, self.chosen, count)
        widgets.hints(canvas)

    def frame_ms(self) -> int:
        return NEVER_MS


SCENE = Menu

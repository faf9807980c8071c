"""Draws the pet in its room. Blits are slow, so the last two pictures are kept."""

from tama import acts, const
from tama.gfx import assets, mascot
from tama.gfx.canvas import WIDTH, Canvas
from tama.pictures import goods, props
from tama.scenes.pet.poses import BESIDE, HEAD, HEIGHTS, PARTS, TABLE, WIDTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Text
    from tama.gfx.shapes import Sprite
    from tama.scenes.pet.actor import Actor
    from tama.world import World

_CEILING = const(8)
_FLOOR = const(39)
_GRAVE_X = const(10)  # its middle

# The fields of a pose.
_MOOD = const(2)
_LEAN = const(3)
_LIFT = const(4)
_GAZE = const(5)
_PROP = const(6)
_RIGHT = const(7)
_UP = const(8)
_ANCHOR = const(9)
_USES = const(10)
_USES_RIGHT = const(11)
_USES_UP = const(12)

# The settings. One with words has the language added to it.
_NIGHT = const(0)
_EVENING = const(1)  # dark, and the pet is still up
_DAY = const(2)
_GRAVEYARD = const(3)

_HATS = const(8)  # the goods for the room come after these
_LAMP = const(1)
_BED = const(2)  # it is only brought out when it is wanted
_LAMP_LIT = const(7)
# For each picture in art/goods.txt: which thing it shows. For each thing: its top left corner.
_THINGS = (0, 1, 2, 3, 4, 5, 0, 1, 3)
_CORNERS = ((23, 36), (72, 9), (22, 28), (10, 28), (71, 18), (68, 30))


class View:
    """Fills the whole canvas, but only the rows between the two bars mean anything."""

    def __init__(self, world: "World") -> None:
        self._world = world
        self._backdrop = Canvas()
        self._setting = self._generation = -1
        self._form = ""
        self._mascot: Any = None
        self._owned = 0
        self._sky: tuple[Sprite, Sprite] | None = None
        self._goods: list[Any] = [None] * len(_THINGS)  # the pictures of those that are owned
        # A picture for each sway of the sprout, and the pose and place that it shows.
        self._pictures = (Canvas(), Canvas())
        self._poses = [-1, -1]
        self.advice: Text = b""  # once the grave has been drawn: what would have helped
        self.furnish()

    def furnish(self) -> None:
        """Catch up with the shop and the pet's appearance. This is slow if they have changed."""
        self._form = ""
        owned = self._world.life.keeps.owned >> _HATS
        if owned != self._owned:
            pictures = assets.take(goods.GOODS, len(_THINGS))
            for index, thing in enumerate(_THINGS):
                self._goods[index] = pictures[index] if owned >> thing & 1 else None
            self._owned, self._setting = owned, -1

    def look_out(self, sky: "tuple[Sprite, Sprite] | None") -> None:
        """The window's panes in a dark room and in a lit one. None shows the moon and the sun."""
        self._sky, self._setting = sky, -1

    def draw(self, canvas: Canvas, actor: "Actor") -> None:
        life = self._world.life
        asleep = life.pet.asleep
        setting = _DAY if self._is_day() else _NIGHT if asleep else _EVENING
        x = actor.x
        if actor.doing == acts.HAUNT:
            setting = _GRAVEYARD + canvas.language
            x = _GRAVE_X
        shown = self._poses
        if life.generation != self._generation:
            self._generation, self._setting, self._form = life.generation, -1, ""
        if setting != self._setting:
            self._setting = setting
            self._paint_backdrop()
            shown[0] = shown[1] = -1
        if actor.form != self._form:
            self._form = actor.form
            figure = mascot.of(life, actor.form)
            if figure is not self._mascot:
                self._mascot = figure
                shown[0] = shown[1] = -1
        sway, key = actor.sway, actor.pose << 9 | x << 1 | asleep
        if shown[sway] != key:
            shown[sway] = key
            self._paint_pose(self._pictures[sway], actor.pose, x, sway)
        canvas.copy(self._pictures[sway])

    def _is_day(self) -> bool:
        world = self._world
        if world.lit_once and world.settings["light_sensor"]:
            return world.light
        return world.light or not world.life.pet.asleep  # it may have no sensor

    def _paint_pose(self, picture: Canvas, at: int, x: int, sway: int) -> None:
        table, figure = TABLE, self._mascot
        mood, lift, uses = table[_MOOD][at], table[_LIFT][at], table[_USES][at]
        ink = 0 if self._setting < _DAY else 1
        picture.copy(self._backdrop)
        x += table[_LEAN][at]
        if mood and self._goods[_BED] and self._world.life.pet.asleep:
            uses = _BED
            lift += 4
        if uses >= 0:  # it leaves its place
            left, top = _CORNERS[_THINGS[uses]]
            sprite = self._goods[_THINGS[uses]]
            if uses != _BED:
                picture.fill_rect(
                    left, top, sprite.width, min(sprite.height, _FLOOR - top), 1 - ink
                )
        top = max(_CEILING, _FLOOR - figure.height - lift)  # or the gauges would cut its hat
        if mood:
            figure.draw(
                picture, x - figure.width // 2, top, PARTS[mood], sway, table[_GAZE][at], ink
            )
        if uses >= 0:
            self._paint_thing(picture, uses, table[_USES_RIGHT][at], table[_USES_UP][at], ink)
        if table[_PROP][at]:
            self._paint_prop(picture, at, x, top, ink)
        picture.hline(0, _FLOOR, WIDTH, 1)  # the pet sits by sinking into it, and props stand in it

    def _paint_prop(self, picture: Canvas, at: int, x: int, top: int, ink: int) -> None:
        prop, anchor = TABLE[_PROP][at], TABLE[_ANCHOR][at]
        x += self._mascot.width // 2 + 1 if anchor == BESIDE else -(WIDTHS[prop] // 2)
        y = top if anchor == HEAD else _FLOOR - HEIGHTS[prop]
        picture.sprite(PARTS[prop], x + TABLE[_RIGHT][at], y - TABLE[_UP][at], ink)

    def _paint_thing(self, picture: Canvas, index: int, right: int, up: int, ink: int) -> None:
        x, y = _CORNERS[_THINGS[index]]
        picture.sprite(self._goods[index], x + right, y - up, ink)

    def _paint_backdrop(self) -> None:
        backdrop = self._backdrop
        backdrop.clear()
        if self._setting >= _GRAVEYARD:
            from tama.scenes.pet import grave

            self.advice = grave.paint(backdrop, self._world.life, _GRAVE_X, _FLOOR)
        else:
            self._paint_room()
        backdrop.hline(0, _FLOOR, WIDTH, 1)

    def _paint_room(self) -> None:
        backdrop, ink = self._backdrop, 0 if self._setting < _DAY else 1
        if not ink:
            backdrop.fill_rect(0, _CEILING, WIDTH, _FLOOR - _CEILING, 1)
        backdrop.sprite(props.WINDOW_DAY if ink else props.WINDOW_NIGHT, 0, _CEILING + 2, ink)
        if self._sky:
            backdrop.sprite(self._sky[ink], 2, _CEILING + 3)
        top = _FLOOR - assets.height(props.CACTUS)
        backdrop.sprite(props.CACTUS, 0 if self._owned else 5, top, ink)
        for thing in range(len(_CORNERS)):
            if self._goods[thing] and thing != _BED:
                lit = thing == _LAMP and self._setting == _EVENING
                self._paint_thing(backdrop, _LAMP_LIT if lit else thing, 0, 0, ink)

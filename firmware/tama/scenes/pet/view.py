"""Draws the pet in its room. Blits are slow, so the last two pictures are kept."""

from tama import const
from tama.art import props
from tama.gfx import readouts
from tama.gfx.canvas import WIDTH, Canvas
from tama.gfx.mascot import Mascot
from tama.pet.life import HUNGER, SAD, TIRED
from tama.scenes.pet import acts
from tama.words import pet as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.scenes.pet.actor import Actor
    from tama.scenes.pet.acts import Pose
    from tama.world import World

_CEILING = const(8)
_FLOOR = const(39)
_GRAVE_X = const(10)  # its middle
_EPITAPH_X = const(23)

# The settings. One with words has the language added to it.
_NIGHT = const(0)
_DAY = const(1)
_GRAVEYARD = const(2)

_CAUSES = {HUNGER: words.HUNGER, SAD: words.SAD, TIRED: words.TIRED}


class View:
    """Fills the whole canvas, but only the rows between the two bars mean anything."""

    def __init__(self, world: "World") -> None:
        self._world = world
        self._backdrop = Canvas()
        self._setting = self._generation = -1
        self._form = ""
        # A picture for each sway of the sprout, and the pose and place that it shows.
        self._pictures = (Canvas(), Canvas())
        self._poses: list[Pose | None] = [None, None]
        self._places = [0, 0]

    def draw(self, canvas: Canvas, actor: "Actor") -> None:
        life = self._world.life
        setting = _DAY if self._is_day() else _NIGHT
        x = actor.x
        if actor.act is acts.HAUNTING[0]:
            setting = _GRAVEYARD + canvas.language
            x = _GRAVE_X
        poses = self._poses
        if setting != self._setting or life.generation != self._generation:
            self._generation = life.generation
            self._setting = setting
            self._paint_backdrop()
            poses[0] = poses[1] = None
        if actor.form != self._form:
            self._form = actor.form
            self._mascot = Mascot(actor.form)
            poses[0] = poses[1] = None
        sway = actor.sway
        if poses[sway] is not actor.pose or self._places[sway] != x:
            poses[sway] = actor.pose
            self._places[sway] = x
            self._paint_pose(self._pictures[sway], actor.pose, x, sway)
        canvas.copy(self._pictures[sway])

    def _is_day(self) -> bool:
        world = self._world
        if world.lit_once and world.settings["light_sensor"]:
            return world.light
        return world.light or not world.life.pet.asleep  # it may have no sensor

    def _paint_pose(self, picture: Canvas, pose: "Pose", x: int, sway: int) -> None:
        _, mood, lean, lift, gaze, prop, _ = pose
        mascot = self._mascot
        ink = 0 if self._setting == _NIGHT else 1
        picture.copy(self._backdrop)
        x += lean
        if mood:
            top = _FLOOR - mascot.height - lift
            mascot.draw(picture, x - mascot.width // 2, top, mood, sway, gaze, ink)
        if prop:
            sprite, right, up = prop
            x += mascot.width // 2 + 1 + right if mood else -(sprite.width // 2)
            picture.sprite(sprite, x, _FLOOR - sprite.height - up, ink)
        if lift < 0:  # it sits by sinking into the floor
            picture.hline(0, _FLOOR, WIDTH, 1)

    def _paint_backdrop(self) -> None:
        backdrop = self._backdrop
        backdrop.clear()
        backdrop.hline(0, _FLOOR, WIDTH, 1)
        if self._setting >= _GRAVEYARD:
            self._paint_grave()
            return
        ink = 0 if self._setting == _NIGHT else 1
        if not ink:
            backdrop.fill_rect(0, _CEILING, WIDTH, _FLOOR - _CEILING, 1)
        backdrop.sprite(props.WINDOW_DAY if ink else props.WINDOW_NIGHT, 1, _CEILING + 2, ink)
        backdrop.sprite(props.CACTUS, 5, _FLOOR - props.CACTUS.height, ink)

    def _paint_grave(self) -> None:
        backdrop, life = self._backdrop, self._world.life
        backdrop.language = self._setting - _GRAVEYARD
        backdrop.sprite(props.GRAVE, _GRAVE_X - props.GRAVE.width // 2, _FLOOR - props.GRAVE.height)
        end = backdrop.write(life.name, _EPITAPH_X, 10)
        backdrop.hline(_EPITAPH_X, 18, end - _EPITAPH_X - 1, 1)
        end = backdrop.write(words.LIVED, _EPITAPH_X, 21)
        readouts.age(backdrop, life.pet.age_min(), end + 2, 21)
        backdrop.write(_CAUSES[life.cause_of_death()], _EPITAPH_X, 29)

"""A company's map: a street with a building for each project, the boss, and the pet walking."""

from tama import const
from tama.gfx import mascot
from tama.gfx.canvas import WIDTH
from tama.pictures import office_bosses as bosses
from tama.pictures import office_map as art
from tama.scenes.office.atlas import SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.gfx.small_pet import SmallPet
    from tama.scenes.office.atlas import Project
    from tama.scenes.office.office import Office

_GROUND_Y = const(28)  # of the buildings
_ROAD_Y = const(38)  # the pet walks in front of them, where nothing is behind it
_MARKS_Y = const(32)
_RAISED_MARKS_Y = const(11)  # those of the project that it stands at
_SLOT_WIDTH = const(23)
_BUILDING_X = const(13)  # within a slot,
_PET_X = const(6)  # and the pet's middle
_BOSS_X = const(69)
# The panel's slow pixels smear a glide, so the pet takes a few long steps.
_STRIDE = const(8)
_STEP_MS = const(200)
_BEAT_MS = const(600)
_ROOFS = (10, 11, 14, 9, 12, 14, 7, 11, 14)  # each building's height in the middle


class Street:
    def __init__(self, office: "Office") -> None:
        self._office = office
        self._pet: SmallPet | None = None  # it is slow to make, so the street shows first
        self._drawn = False
        self.projects: list[Project] = []
        self.cleared = False
        self.pet_x = self._goal_x = _PET_X
        self._slot = self._clock_ms = 0

    def walk_to(self, slot: int, arriving: int = 0) -> None:
        """`arriving` is 1 or -1 to come from the map on the left or on the right."""
        self._slot = slot
        self._goal_x = _PET_X + (slot * _SLOT_WIDTH or 1)  # a wide pet needs that pixel
        if arriving:
            self.pet_x = self._goal_x - arriving * 2 * _STRIDE
        self._step()
        self._clock_ms = 0

    def _step(self) -> None:
        self.pet_x += max(-_STRIDE, min(_STRIDE, self._goal_x - self.pet_x))

    def update(self, real_ms: int) -> None:
        if self._drawn and not self._pet:
            from tama.gfx.small_pet import SmallPet

            self._pet = SmallPet(mascot.of(self._office.world.life))
        if self._clock_ms % _STEP_MS + real_ms >= _STEP_MS:
            self._step()
        self._clock_ms = (self._clock_ms + real_ms) % (4 * _BEAT_MS)

    def beat(self) -> int:
        """Counts from 0 to 3, over and over."""
        return self._clock_ms // _BEAT_MS

    def frame_ms(self) -> int:
        if self._drawn and not self._pet:
            return 0
        period = _BEAT_MS if self.pet_x == self._goal_x else _STEP_MS
        return period - self._clock_ms % period

    def draw(self, canvas: "Canvas", boss: int) -> None:
        beat = self.beat() % 2
        projects = self.projects
        canvas.hline(0, _GROUND_Y, WIDTH, 1)
        canvas.hline(self._slot * _SLOT_WIDTH + _BUILDING_X, _GROUND_Y + 1, 11, 1)
        for slot in range(SLOTS):
            x = slot * _SLOT_WIDTH
            picture = boss * SLOTS + slot
            if slot != self._slot and abs(x + _PET_X - self.pet_x) > _STRIDE:
                canvas.sprite(art.SCENERY + picture, x + 3, _GROUND_Y - 17)
            if slot < len(projects):
                canvas.sprite(art.BUILDING + picture, x + _BUILDING_X, _GROUND_Y - 14)
                self._draw_marks(canvas, projects[slot], x, _ROOFS[picture], beat)
        canvas.sprite(bosses.BOSS + boss, _BOSS_X, 16)
        if self.cleared:
            canvas.sprite(art.WHITE_FLAG + beat, _BOSS_X + 7, 11)
        else:
            canvas.sprite(art.HABIT + boss, _BOSS_X + 4 + beat, 12)
        ahead = self._goal_x - self.pet_x
        step = 1 + self._clock_ms // _STEP_MS % 2 if ahead else beat
        self._drawn = True
        if self._pet:
            self._pet.draw(canvas, self.pet_x, _ROAD_Y, step, (ahead > 0) - (ahead < 0))

    def _draw_marks(
        self, canvas: "Canvas", project: "Project", x: int, roof: int, beat: int
    ) -> None:
        stars = self._office.stars(project.name)
        if stars:
            canvas.sprite(art.FLAG + beat, x + _BUILDING_X + 5, max(10, _GROUND_Y - roof - 5))
        y = _MARKS_Y
        if project.slot == self._slot:
            x, y = x - 4, _RAISED_MARKS_Y
        if project.lock or project.mistake:
            canvas.sprite(art.LOCK if project.lock else art.BROKEN, x + 10, y)
        elif not project.unread:
            for star in range(3):
                canvas.sprite(art.STAR if star < stars else art.NO_STAR, x + 4 + star * 6, y)

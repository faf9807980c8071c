"""The room from the side: where everything stands, and how it is drawn."""

from tama import const
from tama.games.office import NOBODY
from tama.games.office.developer import FRANTIC, NEUTRAL, STRESSED, TIRED
from tama.gfx.canvas import WIDTH
from tama.gfx.small_pet import SmallPet
from tama.pictures import office as art
from tama.pictures import office_bosses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office.developer import Developer
    from tama.games.office.job import Job
    from tama.gfx.canvas import Canvas
    from tama.gfx.mascot import Mascot

# The places in the room. A developer's is SEAT plus the number of their seat.
DOOR = const(0)
BOARD = const(1)
PLANT = const(2)
WINDOW = const(3)
DESK = const(4)
COFFEE = const(5)
BOSS = const(6)
SEAT = const(7)

PET_WIDTH = const(15)  # it stands to the left of what it acts on
WALL = const(4)
FLOOR_Y = const(38)
BEAT_MS = const(300)  # of the typing and blinking

NAMES = (
    b"Ada",
    b"Bo",
    b"Cruz",
    b"Dani",
    b"Eli",
    b"Fran",
    b"Gabi",
    b"Iris",
    b"Kai",
    b"Luz",
    b"Max",
    b"Noa",
)
_WIDTHS = (14, 20, 13, 22, 23, 12, 29, 23)
_TOP = const(9)


class Floor:
    """`places` run from left to right, and `stops` holds where the pet stands for each."""

    def __init__(self, job: "Job", form: "str | Mascot" = "baby") -> None:
        self._job = job
        self._pet = SmallPet(form)
        seats = list(range(SEAT, SEAT + len(job.team)))
        half = len(seats) // 2
        self.places = [DOOR, BOARD, PLANT] + seats[:half] + [WINDOW, DESK]
        self.places += seats[half:] + [COFFEE, BOSS]
        self.stops: list[int] = []
        x = WALL + 14  # further than one tap walks
        for place in self.places:
            self.stops.append(x)
            x += PET_WIDTH + _WIDTHS[min(place, SEAT)] + 1
        self.width = x + PET_WIDTH + WALL
        # The view flips between pairs of places, because scrolling smears on the slow panel.
        self._views = [stop - 3 for stop in (self.stops + [x, x])[2::2]]
        # Who is seen in each chair. This lags behind the rules until the news has been told.
        self.seated = [None if each.gone else each for each in job.team]
        self.pet_x = self.stop_at(DESK)
        self.left = 0  # the room's x at the screen's edge
        self.clock_ms = 0

    def stop_at(self, place: int) -> int:
        return self.stops[self.places.index(place)]

    def tick(self, real_ms: int) -> None:
        self.clock_ms = (self.clock_ms + real_ms) % (BEAT_MS * 12)

    def beat(self) -> int:
        return self.clock_ms // BEAT_MS % 2

    def draw(self, canvas: "Canvas", focus_x: int) -> None:
        """All but the pet, as seen by one who stands at `focus_x`."""
        left = 0
        for view in self._views:
            if view <= focus_x + PET_WIDTH // 2:
                left = min(view, self.width - WIDTH)
        self.left = left
        canvas.hline(0, FLOOR_Y, WIDTH, 1)
        for x in range(-left % 12, WIDTH, 12):
            canvas.pixel(x, FLOOR_Y + 1, 1)
        canvas.fill_rect(-left, _TOP, WALL, FLOOR_Y - _TOP, 1)
        canvas.fill_rect(self.width - WALL - left, _TOP, WALL, FLOOR_Y - _TOP, 1)
        canvas.hline(0, _TOP - 1, WIDTH, 1)
        for index in range(len(self.stops)):
            x = self.stops[index] + PET_WIDTH - left
            if -30 < x < WIDTH + 12:
                canvas.sprite(art.LAMP, x - 11, _TOP)
                self._draw_place(canvas, self.places[index], x)

    def draw_pet(self, canvas: "Canvas", x: int, step: int, leftward: bool, lift: int = 0) -> None:
        x += PET_WIDTH // 2 - self.left
        self._pet.draw(canvas, x, FLOOR_Y - lift, step, -1 if leftward else min(step, 1))

    def _draw_place(self, canvas: "Canvas", place: int, x: int) -> None:
        job = self._job
        if place >= SEAT or place == DESK:
            if place >= SEAT and place - SEAT == job.boss_seat:
                canvas.sprite(office_bosses.BOSS + job.level.boss, x + 9, FLOOR_Y - 26)
            canvas.sprite(art.CHAIR, x, FLOOR_Y - 14)
            canvas.sprite(art.DESK, x + 10, FLOOR_Y - 14)
            developer = self.seated[place - SEAT] if place >= SEAT else None
            if developer:
                self._draw_developer(canvas, developer, x + 1, place - SEAT == job.boss_seat)
        elif place == BOSS:
            if job.boss_seat == NOBODY:
                canvas.sprite(office_bosses.BOSS + job.level.boss, x, FLOOR_Y - 22)
            canvas.sprite(art.BOSS_DESK, x + 15, FLOOR_Y - 9)
            if job.boss_asleep():
                canvas.sprite(art.SLEEPY, x + 16, 19 - self.beat())
        else:
            canvas.sprite(_FURNITURE[place], x, FLOOR_Y - 20)
            if place == BOARD:
                canvas.line(x + 3, 27, x + 3 + job.time_percent() // 7, 27 - job.percent() // 14, 1)

    def _draw_developer(
        self, canvas: "Canvas", developer: "Developer", x: int, hovered: bool
    ) -> None:
        """The face and the mark show what slows them most; the hands, how fast they work."""
        face, mark, worst = art.CONTENT, None, 0
        if TIRED - developer.energy > worst:
            face, mark, worst = art.WEARY, art.SLEEPY, TIRED - developer.energy
        if NEUTRAL - developer.alignment > worst:
            face, mark, worst = art.CROSS, art.STORM, NEUTRAL - developer.alignment
        if developer.stress - STRESSED > worst:
            face, mark = art.TENSE, art.SWEAT
        if developer.stress > FRANTIC:
            face, mark = art.TENSE, art.FRANTIC
        elif developer.rest_min:
            mark = art.RESTING
        elif developer.rush_hours:
            mark = art.RUSHING
        hands = self.clock_ms // (BEAT_MS * (3 if worst > 20 else 1)) + developer.name
        canvas.sprite(art.TYPING + (0 if developer.rest_min else hands % 2), x - 1, FLOOR_Y - 7)
        canvas.sprite(art.HEAD + developer.name % 4, x, FLOOR_Y - 16)
        canvas.sprite(face, x + 2, FLOOR_Y - 12)
        if mark:  # above the monitor, unless the boss is there
            canvas.sprite(mark, x + (0 if hovered else 11), FLOOR_Y - 20 - self.beat() - hovered)


_FURNITURE = {
    DOOR: art.DOOR,
    BOARD: art.BOARD,
    PLANT: art.PLANT,
    WINDOW: art.WINDOW,
    COFFEE: art.COFFEE,
}

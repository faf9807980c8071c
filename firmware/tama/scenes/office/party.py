"""The scene when a company is cleared, and the ending when all three are. A press turns on."""

from tama import const
from tama.gfx import mascot, widgets
from tama.gfx.canvas import WIDTH
from tama.gfx.small_pet import SmallPet
from tama.phrases import office_party as words
from tama.pictures import icons, office_map
from tama.pictures import office_bosses as bosses
from tama.pictures import office_party as art
from tama.scenes import BACK, CHOOSE, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office import Level
    from tama.gfx.canvas import Canvas
    from tama.scenes.office.office import Office

_STORY = ("1", "2", "3")  # the companies that lead to the ending

# The pictures, in their order.
_WALKOUT = const(0)
_CLEARED = const(1)
_BOSSES = const(2)
_BEACH = const(3)
_THE_END = const(4)

_GROUND_Y = const(30)
_BOSS_COUNT = const(3)
_CAPTION_Y = const(31)
_BEAT_MS = const(300)
_MARCH = (523, 120, 523, 120, 784, 120, 784, 120, 880, 120, 988, 120, 1047, 360)


class Party(Scene):
    def __init__(self, office: "Office", level: "Level") -> None:
        super().__init__(office.world)
        self._office = office
        self._level = level
        self._company = office.company_of(level.name)
        ending = self._company in _STORY and all(office.cleared(each) for each in _STORY)
        self._last = _THE_END if ending else _CLEARED
        self._pet = mascot.of(self.world.life)
        self._small_pet = SmallPet(self._pet)
        self._turn_to(_WALKOUT)

    def _turn_to(self, picture: int) -> None:
        self._picture = picture
        self._clock_ms = 0
        if picture == _CLEARED or picture == _THE_END:
            office = self._office
            companies = _STORY if picture == _THE_END else (self._company,)
            stars = [office.stars(name) for each in companies for name in office.companies[each]]
            self._score = b"%d/%d" % (sum(stars), 3 * len(stars))
            self.world.play_tune(_MARCH)

    def press(self, button: int) -> None:
        if button != CHOOSE and button != BACK:
            return
        if self._picture < self._last:
            self._turn_to(self._picture + 1)
        else:
            self._office.go()

    def update(self, real_ms: int) -> None:
        self._clock_ms = (self._clock_ms + real_ms) % (48 * _BEAT_MS)

    def frame_ms(self) -> int:
        return _BEAT_MS - self._clock_ms % _BEAT_MS

    def draw(self, canvas: "Canvas") -> None:
        picture, beat = self._picture, self._clock_ms // _BEAT_MS
        if picture == _CLEARED or picture == _THE_END:
            self._draw_cheers(canvas, beat)
            return
        canvas.hline(0, _GROUND_Y, WIDTH, 1)
        if picture == _WALKOUT:
            self._draw_walkout(canvas, beat)
            canvas.centre(words.FATES + self._level.boss, _CAPTION_Y)
        elif picture == _BOSSES:
            for boss in range(_BOSS_COUNT):
                canvas.sprite(bosses.BOSS + boss, 6 + boss * 26, _GROUND_Y - 22)
                canvas.sprite(office_map.WHITE_FLAG + (beat + boss) % 2, 22 + boss * 26, 10)
                canvas.vline(22 + boss * 26, 16, 9, 1)
            canvas.centre(words.NO_BOSSES, _CAPTION_Y)
        else:
            self._draw_beach(canvas, beat)
            canvas.centre(words.HOLIDAY, _CAPTION_Y)
        if beat // 2 % 2:
            canvas.sprite(icons.CHOOSE, 1, 1)

    def _draw_walkout(self, canvas: "Canvas", beat: int) -> None:
        """The pet sees the team out of the door, behind the boss's back."""
        boss = self._level.boss
        for runner in range(3):
            x = 42 - (beat * 4 + runner * 16) % 48
            pose = (beat + runner) % 2
            canvas.sprite(art.RUNNER + pose, x, _GROUND_Y - 9 - 2 * pose)
        self._small_pet.draw(canvas, 49, _GROUND_Y, 1 + beat % 2, -1)
        canvas.sprite(office_map.BUILDING + boss * 3 + 2, 57, _GROUND_Y - 14)
        canvas.sprite(office_map.FLAG + beat % 2, 62, _GROUND_Y - 19)
        canvas.sprite(bosses.BOSS + boss, 69, _GROUND_Y - 22 - beat % 2)

    def _draw_beach(self, canvas: "Canvas", beat: int) -> None:
        pet = self._pet
        canvas.sprite(art.PALM, 2, _GROUND_Y - 19)
        canvas.sprite(art.SUN + beat // 2 % 2, 60, 1)
        canvas.sprite(art.BOAT, 68, 15 + beat // 3 % 2)
        for wave in range(8):
            canvas.hline(52 + wave * 4, 23 + (wave + beat // 2) % 2 * 2, 3, 1)
        pet.draw(canvas, 35 - pet.width // 2, _GROUND_Y - pet.height, mascot.PLEASED, beat // 2 % 2)

    def _draw_cheers(self, canvas: "Canvas", beat: int) -> None:
        pet, the_end = self._pet, self._picture == _THE_END
        widgets.title(canvas, words.THE_END if the_end else self._level.company)
        for scrap in range(12):  # confetti
            canvas.fill_rect(2 + scrap * 7, 11 + (scrap * 17 + beat * 3) % 24, 2, 1, 1)
        mood = mascot.HAPPY if beat % 2 else mascot.PLEASED
        pet.draw(canvas, 22 - pet.width // 2, 40 - pet.height, mood, beat % 2)
        widgets.panel(canvas, 45, 19, 37, 13)
        canvas.sprite(bosses.STAR, 47, 21)
        canvas.write(self._score, 68 - canvas.measure(self._score) // 2, 21)
        canvas.centre(words.THANKS if the_end else words.CLEARED, 40)

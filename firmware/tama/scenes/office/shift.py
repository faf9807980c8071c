"""A job on the screen: carries out the player's choices, and tells what came of them in turn."""

from tama import const
from tama.games import office as rules
from tama.games.office import NOBODY, record
from tama.games.office.job import Job
from tama.gfx import mascot
from tama.pet.tuning import STAR_COINS
from tama.phrases import office as words
from tama.scenes.office import floor, gauges, notes
from tama.scenes.office.cards import Cards
from tama.scenes.office.talk import PET, Exit, Talk
from tama.scenes.office.walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office import Level
    from tama.gfx.canvas import Text
    from tama.scenes import Scene
    from tama.scenes.office.contracts import Game

_JOB_COINS = const(2)  # for seeing one through, even to a bad end
_DONE = (784, 40, 1047, 60)
_ALARM = (330, 100, 0, 30, 330, 180)
_AWAY = (523, 60, 784, 60, 1319, 120)


class Shift:
    def __init__(self, office: "Game", level: "Level") -> None:
        self.office = office
        self.world = office.world
        self._teaching = level.tutorial and not office.stars(level.name)
        self._news: list[tuple[int, int]] = []  # still to be told,
        self._thought: Text | None = None  # and then this,
        self._pages: tuple[int, ...] = ()  # and then these
        job = record.unpack(level, office.record.get("job"))
        self._take(job or self._new_job(level))

    def _new_job(self, level: "Level") -> Job:
        job = Job(level, self.world.now_ms)
        job.mission_due = True
        return job

    def _take(self, job: Job) -> None:
        self.job = job
        self.floor = floor.Floor(job, mascot.of(self.world.life))
        self._said = 0  # a bit for each action: which of its two replies comes next
        if job.mission_due:
            self._pages = (notes.MISSION,) + notes.BRIEF
            if self._teaching:
                self._pages += (notes.BUTTONS,)
        self._save()

    def leave(self) -> None:
        self.office.go()

    def walk_on(self, button: int) -> None:
        """Go on to the next page. If that is the room, the same press sets the pet walking."""
        if self.show_next():
            self.office.press(button)

    def restart(self) -> None:
        self._take(self._new_job(self.job.level))
        self.show_next()

    def visit(self, place: int) -> None:
        if place == floor.DOOR:
            page: Scene = notes.Notes(self, (notes.RESTART,))
        elif place == floor.BOARD:
            page = notes.Notes(self, (notes.STATUS,) + tuple(range(notes.LESSONS)) + notes.BRIEF)
        else:
            page = Cards(self, place)
        self.office.page = page

    def act(self, action: int, seat: int) -> None:
        job = self.job
        was_idle = job.productivity <= gauges.LOW_PRODUCTIVITY
        was_heated = job.conflict >= gauges.HIGH_CONFLICT
        self._news = job.act(action, seat)
        self._save()
        self.world.play_tune(_DONE)
        if job.conflict >= gauges.HIGH_CONFLICT and not was_heated:
            self._thought = words.LIE_LOW
        elif job.productivity <= gauges.LOW_PRODUCTIVITY and not was_idle:
            self._thought = words.LOOK_BUSY
        lesson = notes.BUTTONS + job.hours
        if self._teaching and lesson < notes.LESSONS:
            self._pages = (lesson,)
        if self._news and self._news[0][0] == rules.BACKFIRED:
            self.show_next()
            return
        speaker = floor.BOSS if action >= rules.PRAISE else PET
        self._said ^= 1 << action
        line = words.REPLIES + action * 2 + (~self._said >> action & 1)
        self.office.page = Talk(
            self, line, speaker if seat == NOBODY else floor.SEAT + seat, action
        )

    def show_next(self) -> bool:
        """Show the next thing to be told. Returns True if there is none, and the pet may walk."""
        page: Scene
        if self._news:
            page = self._tell(*self._news.pop(0))
        elif self.job.ending:
            self.office.go(ended=self.job)
            return False
        elif self._thought:
            page, self._thought = Talk(self, self._thought, PET), None
        elif self._pages:
            page, self._pages = notes.Notes(self, self._pages), ()
        else:
            page = Walk(self)
            if self.job.mission_due:
                self.job.mission_due = False
                self._save()
        self.office.page = page
        return isinstance(page, Walk)

    def _tell(self, news: int, seat: int) -> "Scene":
        if news == rules.EVENING:
            self.floor.pet_x = self.floor.stop_at(floor.DESK)
            return notes.Notes(self, (notes.SUMMARY,))
        if news == rules.QUIT or news == rules.ESCAPED:
            self.world.play_tune(_AWAY)
            return Exit(self, news, seat)
        if news == rules.HIRED:
            self.floor.seated[seat] = self.job.team[seat]
        else:
            self.world.play_tune(_ALARM)
        if news == rules.CALLED_IN:
            self.floor.pet_x = self.floor.stop_at(floor.BOSS)
        return Talk(self, words.NEWS + news, floor.BOSS if seat == NOBODY else floor.SEAT + seat)

    def _save(self) -> None:
        job, progress = self.job, self.office.record
        new_stars = max(0, job.stars() - self.office.stars(job.level.name))
        if job.ending:
            progress.pop("job", None)
            self.office.coins = _JOB_COINS + job.stars() + STAR_COINS * new_stars
            self.world.life.earn(self.office.coins, "office")
        else:
            progress["job"] = record.pack(job)
        if new_stars:
            progress["stars"][job.level.name] = job.stars()
        self.world.save_soon()

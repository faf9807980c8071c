"""A job on the screen: carries out the player's choices, and tells what came of them in turn."""

from tama import const
from tama.games import office as rules
from tama.games.office import NOBODY, record
from tama.games.office.job import Job
from tama.gfx import mascot
from tama.pet.tuning import STAR_COINS
from tama.phrases import office as words
from tama.phrases import office_notes
from tama.scenes.office import floor, gauges, notes
from tama.scenes.office.cards import Cards
from tama.scenes.office.talk import PET, Exit, Talk
from tama.scenes.office.walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tama.games.office import Level
    from tama.gfx.canvas import Text
    from tama.scenes import Scene
    from tama.scenes.office.contracts import Game

_JOB_COINS = const(2)  # for a win, besides its stars
_FULL_REPLAYS = const(3)  # each day; after these, a win with no new star pays one coin
_FIRST_LESSONS = const(0xFF)  # those that whoever has a star but no `learned` was shown
_DONE = (784, 40, 1047, 60)
_ALARM = (330, 100, 0, 30, 330, 180)
_AWAY = (523, 60, 784, 60, 1319, 120)


class Shift:
    def __init__(self, office: "Game", level: "Level") -> None:
        self.office = office
        self.world = office.world
        if type(office.record.get("learned")) is not int:
            office.record["learned"] = _FIRST_LESSONS if office.record["stars"] else 0
        self._news: list[tuple[int, int]] = []  # still to be told,
        self._thought: Text | None = None  # and then this,
        self._pages: tuple[int, ...] = ()  # and then these,
        self._place = NOBODY  # and then the cards of this
        job = record.unpack(level, office.record.get("job"))
        self._take(job or self._new_job(level))

    def _new_job(self, level: "Level") -> Job:
        job = Job(level, self.world.now_ms)
        job.mission_due = True
        if level.tutorial and not self.office.stars(level.name):
            self.office.record["learned"] = 0
        return job

    def _take(self, job: Job) -> None:
        self.job = job
        self.floor = floor.Floor(job, mascot.of(self.world.life))
        self._said = 0  # a bit for each action: which of its two replies comes next
        if job.mission_due:
            self._pages = self._due((notes.MISSION,)) + (notes.DESCRIPTION,)
            self._pages += self._due(notes.due(job))
        self._save()

    def _due(self, pages: "Sequence[int]") -> "tuple[int, ...]":
        """The first of these lessons that the player has not read, if there is one."""
        for page in pages:
            if not self.office.record["learned"] & notes.bit(self.job, page):
                return (page,)
        return ()

    def learn(self, page: int) -> None:
        self.office.record["learned"] |= notes.bit(self.job, page)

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
        office = self.office
        if place == floor.DOOR:
            from tama.scenes.question import Question  # seldom needed

            title, text = office_notes.RESTART, office_notes.RESTART_TEXT
            office.page = Question(office, title, text, self.restart)
        elif place == floor.BOARD:
            office.page = notes.Notes(self, notes.BOARD)
        else:
            self._pages = self._due(notes.SEAT) if place >= floor.SEAT else ()
            self._place = place
            self.show_next()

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
        self._pages = self._due(notes.due(job))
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
        elif self._place != NOBODY:
            page, self._place = Cards(self, self._place), NOBODY
        elif self.job.mission_due and self._due((notes.BUTTONS,)):
            self.learn(notes.BUTTONS)
            page = Talk(self, words.WALK, PET)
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
            coins = self.office.coins = self._coins(new_stars)
            self.world.life.earn(coins, "office")
            # This stays until the result page has been left, so that no power cut skips it.
            name, first_win = job.level.name, self.office.first_win
            progress["result"] = [name, job.ending, job.work, job.called_in, coins, first_win]
        else:
            progress["job"] = record.pack(job)
        if new_stars:
            progress["stars"][job.level.name] = job.stars()
        self.world.save_soon()

    def _coins(self, new_stars: int) -> int:
        """The pay for the job that has just ended. A replay is counted against the pet's day."""
        stars, progress, day = self.job.stars(), self.office.record, self.world.life.pet.age_days
        if not stars:
            return 0
        if not new_stars:
            if progress.get("day") != day or type(progress.get("replays")) is not int:
                progress["day"], progress["replays"] = day, 0
            progress["replays"] += 1
            if progress["replays"] > _FULL_REPLAYS:
                return 1
        return _JOB_COINS + stars + STAR_COINS * new_stars

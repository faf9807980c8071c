"""Choosing a project on the maps. A press selects at once, and the pet follows."""

from tama import const
from tama.games.office import FIRED_TROUBLE, WON
from tama.gfx import widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.phrases import office_lobby as words
from tama.pictures import icons
from tama.scenes import BACK, CHOOSE, RIGHT, Scene
from tama.scenes.office.atlas import Atlas
from tama.scenes.office.street import Street
from tama.scenes.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.games.office import Level
    from tama.gfx.canvas import Canvas
    from tama.scenes.office.atlas import Project
    from tama.scenes.office.office import Office

_NAME_Y = const(39)
_MOST_COINS = const(99)  # that a result page has room for
_REFUSED = (196, 90)


class Lobby(Scene):
    def __init__(self, office: "Office") -> None:
        super().__init__(office.world)
        self._office = office
        self._atlas = atlas = Atlas(office.stars, office.company_of)
        office.companies = {}
        for project in atlas.projects:
            office.companies.setdefault(project.company, []).append(project.name)
        job = office.record.get("job")
        in_hand = job.get("level") if isinstance(job, dict) else None
        self._in_hand = atlas.names.index(in_hand) if in_hand in atlas.names else -1
        self._street = Street(office)
        self._asking = False  # it is telling which project to win first
        self._drawn = False  # since the last press or file
        self._unread: list[Project] = []  # on this map
        self._mistake_lines: list[bytes] = []
        if atlas.projects:
            self._select(self._first_project(), 1)
            self._read(self.project)
        if "result" in office.record and not self._result(office.record["result"]):
            del office.record["result"]

    def _result(self, saved: "Any") -> bool:
        """Show how a job ended, if the player never got past that page. False if it is faulty."""
        from tama.games.office.job import Job

        office, atlas = self._office, self._atlas
        try:
            name, ending, work, called_in, coins, first_win = saved
            level = atlas.projects[atlas.names.index(name)].load()
        except (TypeError, ValueError):
            return False
        if not level or not all(type(value) is int and value >= 0 for value in saved[1:5]):
            return False
        if not WON <= ending <= FIRED_TROUBLE or coins > _MOST_COINS:
            return False
        job = Job(level, 0)
        job.ending, job.work, job.called_in = ending, work, called_in
        office.last_played, office.coins, office.first_win = name, coins, bool(first_win)
        office.go(ended=job)
        return True

    def _first_project(self) -> int:
        """The job in hand, or else the next level that is still to be won."""
        if self._in_hand >= 0:
            return self._in_hand
        names, last = self._atlas.names, self._office.last_played
        start = names.index(last) if last in names else 0
        for index in range(start, len(names)):
            if not self._office.stars(names[index]):
                return index
        return start

    def _select(self, index: int, direction: int) -> None:
        office, street = self._office, self._street
        self._index = index
        self.project = project = self._atlas.projects[index]
        self._asking = self._drawn = False
        self._mistake_lines.clear()
        if project in street.projects:
            direction = 0
        else:
            street.projects = self._atlas.map_of(index)
            street.cleared = office.cleared(project.company)
            self._unread = [each for each in street.projects if each.unread]
        street.walk_to(project.slot, direction)

    def _read(self, project: "Project") -> None:
        self._unread.remove(project)
        self._atlas.read(project)
        if self._in_hand >= 0:
            self._atlas.projects[self._in_hand].lock = None
        self._drawn = False

    def update(self, real_ms: int) -> None:
        self._street.update(real_ms)
        # One file in a frame, and only once the press has been answered.
        if self._unread and self._drawn:
            self._read(self.project if self.project.unread else self._unread[0])

    def frame_ms(self) -> int:
        return 0 if self._unread else self._street.frame_ms()

    def press(self, button: int) -> None:
        count = len(self._atlas.projects)
        if button == BACK and self._asking:
            self._asking = False
        elif button == BACK or not count:
            super().press(button)
        elif button == CHOOSE:
            self._choose(self.project)
        else:
            direction = 1 if button == RIGHT else -1
            self._select((self._index + direction) % count, direction)

    def _choose(self, project: "Project") -> None:
        if project.unread:
            self._read(project)
        office, level = self._office, project.level
        if not level or project.lock:
            self.world.play_tune(_REFUSED)
            self._asking = bool(project.lock) and not self._asking
        elif self._in_hand in (-1, self._index):
            office.go(level)
        else:
            office.page = Question(office, level.project, words.DROP_JOB, lambda: office.go(level))

    def draw(self, canvas: "Canvas") -> None:
        self._drawn = True
        if not self._atlas.projects:
            canvas.centre(words.NO_LEVELS, 12)
            widgets.hints(canvas, sides=False, choose=False)
            return
        project = self.project
        level = project.level
        if project.mistake:
            self._draw_mistake(canvas, project.mistake)
        elif not level:  # the flip to a map that is not read yet
            widgets.title(canvas, b"")
        elif self._asking and project.lock:
            widgets.title(canvas, level.project)
            canvas.centre(words.LOCKED, 17)
            canvas.centre(project.lock.project, 26)
            widgets.hints(canvas, sides=False, choose=False)
        else:
            self._draw_map(canvas, level)

    def _draw_map(self, canvas: "Canvas", level: "Level") -> None:
        widgets.title(canvas, level.company)
        self._street.draw(canvas, level.boss)
        resuming = self._index == self._in_hand and self._street.beat() < 2
        name = words.RESUME if resuming else level.project
        canvas.sprite(icons.LEFT, 0, _NAME_Y + 2)
        canvas.sprite(icons.RIGHT, WIDTH - 3, _NAME_Y + 2)
        x = (WIDTH - canvas.measure(name)) // 2
        if not self.project.lock:
            canvas.sprite(icons.CHOOSE, x - 4, _NAME_Y + 2)
            x += 3
        canvas.write(name, x, _NAME_Y)

    def _draw_mistake(self, canvas: "Canvas", mistake: "tuple[str, int, str]") -> None:
        if not self._mistake_lines:  # only a canvas can wrap them
            field, reason, detail = mistake
            why = canvas.codes(words.REASONS + reason) + b" " + canvas.codes(detail[:40])
            self._mistake_lines = (
                canvas.wrap(self.project.file_name[:40], WIDTH - 4)[:1]
                + (canvas.wrap(field[:40] + ":")[:1] if field else [])
                + canvas.wrap(why)[:3]
            )
        lines = self._mistake_lines
        widgets.title(canvas, lines[0])
        for row in range(1, len(lines)):
            canvas.write(lines[row], 0, 2 + row * LINE)
        widgets.hints(canvas, choose=False)

"""The list of projects: one page for each level file, read when its page comes up."""

import os

from tama.art import icons
from tama.art import office_bosses as art
from tama.art.font_text import FONT
from tama.games.office import loader
from tama.gfx import widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.scenes import BACK, CHOOSE, LEFT, RIGHT, Scene
from tama.words import office_lobby as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office import Level
    from tama.gfx.canvas import Canvas
    from tama.scenes.office.office import Office

_FOLDER = loader.__file__.rsplit("/", 1)[0] + "/levels"
_REFUSED = (196, 90)


def _level_files() -> "list[str]":
    try:
        names = os.listdir(_FOLDER)
    except OSError:
        return []
    return sorted(name for name in names if name.lower().endswith(".json") and name[0] != ".")


def _read(file_name: str) -> "Level":
    try:
        with open(_FOLDER + "/" + file_name, "rb") as file:
            data = file.read(loader.MAX_BYTES + 1)
    except OSError:
        raise loader.LevelError("", loader.UNREADABLE, "")
    return loader.load(loader.level_name(file_name), data, FONT)


class Lobby(Scene):
    def __init__(self, office: "Office") -> None:
        super().__init__(office.world)
        self._office = office
        self._files = _level_files()
        self._names = [loader.level_name(name) for name in self._files]
        self._playable: dict[str, bool] = {}  # of the files read so far
        job = office.record.get("job")
        in_hand = job.get("level") if isinstance(job, dict) else None
        self._in_hand = self._names.index(in_hand) if in_hand in self._names else -1
        self._asking = False  # whether to drop the job in hand
        self._level: Level | None = None
        self._mistake = ("", 0, "")
        self._mistake_lines: list[bytes] = []
        self._lock = b""  # the level to be won first
        self._index = self._read_index = self._first_page()
        self._number_shown = False
        if self._files:
            self._read_page()

    def _first_page(self) -> int:
        """The job in hand, or else the next level that is still to be won."""
        if self._in_hand >= 0:
            return self._in_hand
        last = self._office.last_played
        start = self._names.index(last) if last in self._names else 0
        for index in range(start, len(self._names)):
            if not self._office.stars(self._names[index]):
                return index
        return start

    def update(self, real_ms: int) -> None:
        # Reading a level takes longer than a press may, so the page's number turns a frame ahead.
        if self._read_index != self._index and self._number_shown:
            self._read_page()

    def frame_ms(self) -> int:
        return 0 if self._read_index != self._index else super().frame_ms()

    def _read_page(self) -> None:
        self._read_index = self._index
        self._mistake_lines = []
        self._level = level = self._try(self._index)
        self._lock = b""
        if level and self._is_locked(level):
            self._lock = b"#%d" % (self._names.index(level.after) + 1)

    def _try(self, index: int) -> "Level | None":
        level = None
        try:
            level = _read(self._files[index])
        except loader.LevelError as error:
            self._mistake = error.args
        self._playable[self._names[index]] = level is not None
        return level

    def _is_locked(self, level: "Level") -> bool:
        """A level that is absent or broken locks nothing."""
        after = level.after
        if after not in self._names or after == level.name or self._office.stars(after):
            return False
        if after not in self._playable:
            self._try(self._names.index(after))
        return self._playable[after] and self._index != self._in_hand

    def press(self, button: int) -> None:
        if self._asking:
            if button == CHOOSE and self._level:
                self._office.go(self._level)
            self._asking = button != BACK
        elif button == BACK:
            super().press(button)
        elif self._files and (button == LEFT or button == RIGHT):
            self._index = (self._index + (1 if button == RIGHT else -1)) % len(self._files)
            self._number_shown = False
        else:
            self._choose()

    def _choose(self) -> None:
        if self._read_index != self._index:
            self._read_page()
        if not self._level or self._lock:
            self.world.play_tune(_REFUSED)
        elif self._in_hand in (-1, self._index):
            self._office.go(self._level)
        else:
            self._asking = True

    def draw(self, canvas: "Canvas") -> None:
        level = self._level
        self._number_shown = True
        if not self._files:
            canvas.centre(words.NO_LEVELS, 12)
            widgets.hints(canvas, sides=False, choose=False)
        elif not level:
            self._draw_mistake(canvas)
        elif self._asking:
            widgets.title(canvas, level.project)
            canvas.centre(words.DROP_JOB, 13)
            widgets.hints(canvas, sides=False)
        else:
            self._draw_level(canvas, level)
            widgets.hints(canvas, choose=not self._lock)

    def _draw_level(self, canvas: "Canvas", level: "Level") -> None:
        widgets.title(canvas, level.company)
        canvas.sprite(art.BOSS[level.boss], 1, 14)
        canvas.write(level.project, 19, 11)
        canvas.hline(19, 20, WIDTH - 19, 1)
        canvas.write(words.BOSSES[level.boss], 19, 22)
        count = len(self._files)
        x = WIDTH - canvas.measure_number(self._index + 1) - canvas.measure_number(count) - 5
        canvas.number(count, canvas.write(b"/", canvas.number(self._index + 1, x, 32), 32), 32)
        if self._lock:
            canvas.sprite(art.LOCK, 19, 32)
            canvas.write(self._lock, canvas.write(words.LOCKED, 29, 32) + 2, 32)
        elif self._read_index == self._in_hand:
            canvas.sprite(icons.CHOOSE, 19, 34)
            canvas.write(words.RESUME, 26, 32)
        else:
            stars = self._office.stars(level.name)
            for star in range(3):
                canvas.sprite(art.STAR if star < stars else art.NO_STAR, 19 + star * 11, 32)

    def _draw_mistake(self, canvas: "Canvas") -> None:
        if not self._mistake_lines:  # only a canvas can wrap them
            field, reason, detail = self._mistake
            why = canvas.codes(words.REASONS[reason]) + b" " + canvas.codes(detail[:40])
            self._mistake_lines = (
                canvas.wrap(self._files[self._read_index][:40])[:1]
                + (canvas.wrap(field[:40] + ":")[:1] if field else [])
                + canvas.wrap(why)[:3]
            )
        lines = self._mistake_lines
        widgets.title(canvas, lines[0])
        for row in range(1, len(lines)):
            canvas.write(lines[row], 0, 2 + row * LINE)
        widgets.hints(canvas, choose=False)

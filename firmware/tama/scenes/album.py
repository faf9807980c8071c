"""The album: the keepsakes, the forms, and the sprout with its seed."""

import framebuf

from tama import const
from tama.gfx import assets, mascot, widgets
from tama.gfx.canvas import LINE, WIDTH, latin1
from tama.gfx.shapes import CLEAR
from tama.gfx.widgets import BODY_TOP
from tama.pet.diary import FORMS
from tama.pet.keeps import KEEPSAKES
from tama.phrases import album as words
from tama.phrases import keepsakes as names
from tama.phrases import status_adults
from tama.pictures import keepsakes
from tama.scenes.pages import Paged
from tama.scenes.showcase import Showcase, fraction, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Canvas, Text
    from tama.gfx.shapes import Sprite
    from tama.scenes import Scene
    from tama.world import World

_KEEPSAKES = const(0)
_FORMS = const(1)
_SPROUT = const(2)
_FIRST_FORMS = const(6)  # the names of the later ones are shared with Status
_RIPE = const(3)  # the sprout has its seed
_TEXT_X = const(35)  # beside a pet
_UNKNOWN = b"? ? ?"
_ALL_DARK: "Any" = framebuf.FrameBuffer(bytearray((1, 1, CLEAR)), 3, 1, framebuf.GS8)  # a palette


class Album(Paged):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.page = self.contents = Contents(self)


class Contents(Showcase):
    def __init__(self, album: Album) -> None:
        super().__init__(album.world, 3 if album.world.life.pet.alive else 2)
        self._album = album

    def choose(self) -> None:
        album, section = self._album, (Keepsakes, Forms, Sprout)[self.page]
        album.load(lambda: section(album))

    def draw(self, canvas: "Canvas") -> None:
        life = self.world.life
        widgets.title(canvas, words.TITLE)
        for row in range(self.count):
            ripe = row == _SPROUT and life.diary.sprout == _RIPE
            chosen = row == self.page
            y = widgets.list_row(canvas, row, words.PLANT if ripe else words.PARTS + row, chosen)
            if row == _KEEPSAKES:
                fraction(canvas, _size(life.keeps.found), KEEPSAKES, 79, y + 1, 1 - chosen)
            elif row == _FORMS:
                fraction(canvas, _size(life.keeps.met), len(FORMS), 79, y + 1, 1 - chosen)
        widgets.hints(canvas)


class Section(Showcase):
    def __init__(self, album: Album, count: int) -> None:
        super().__init__(album.world, count)
        self._album = album

    def back(self) -> None:
        self._album.page = self._album.contents


class Keepsakes(Section):
    """It opens at the first one that has been found."""

    def __init__(self, album: Album) -> None:
        super().__init__(album, KEEPSAKES)
        found = self.world.life.keeps.found
        while found and not found >> self.page & 1:
            self.page += 1

    def draw(self, canvas: "Canvas") -> None:
        page = self.page
        found, picture = self.world.life.keeps.found >> page & 1, keepsakes.PICTURE + page
        widgets.title(canvas, names.NAMES + page if found else _UNKNOWN)
        x, y = 12 - assets.width(picture) // 2, 22 - assets.height(picture) // 2
        canvas.blit(assets.get(picture), x, y, CLEAR, None if found else _ALL_DARK)
        _paragraph(canvas, words.LINES + page if found else words.MISSING, 27)
        self.draw_place(canvas, 21, 36)
        widgets.hints(canvas, choose=False)


class Forms(Section):
    """One that has not been met is a shadow with a hint. The last is secret: not even a shadow."""

    def __init__(self, album: Album) -> None:
        super().__init__(album, len(FORMS))
        self._shadow: Any = _Shadow()

    def dress(self) -> "mascot.Mascot":
        return mascot.Mascot(FORMS[self.page])

    def draw(self, canvas: "Canvas") -> None:
        page = self.page
        met = self.world.life.keeps.met >> page & 1
        canvas.fill_rect(0, 0, WIDTH, LINE + 1, 1)
        name = (
            words.NAMES + page if page < _FIRST_FORMS else status_adults.NAMES + page - _FIRST_FORMS
        )
        canvas.write(name if met else _UNKNOWN, 2, 0, 0)
        self.draw_place(canvas, WIDTH - 1, 2, 0)
        if met:
            self.draw_figure(canvas, 16, mascot.CALM)
        elif page < self.count - 1:
            self._shadow.canvas = canvas
            self.draw_figure(self._shadow, 16, mascot.CALM)
        else:
            widgets.panel(canvas, 6, 15, 21, 23, True)
            canvas.write(b"?", 15, 22, 0)
        _paragraph(canvas, words.ABOUT + page if met else words.HINTS + page, _TEXT_X)
        widgets.hints(canvas, choose=False)


class _Shadow:
    """Stands in for its `canvas`, and draws every picture there all dark."""

    canvas: "Canvas"

    def blit(self, sprite: "Sprite", x: int, y: int, key: int = CLEAR) -> None:
        self.canvas.blit(sprite, x, y, CLEAR, _ALL_DARK)

    sprite = blit


class Sprout(Section):
    """How far it has grown. Its seed waits here for as long as the owner likes."""

    def __init__(self, album: Album) -> None:
        super().__init__(album, 1)
        self._name = latin1(self.world.life.name)

    def dress(self) -> "mascot.Mascot":
        return mascot.of(self.world.life, hat=-1)

    def choose(self) -> None:
        self.asking = self.world.life.diary.sprout == _RIPE

    def agree(self) -> None:
        self._album.load(self._next_page)

    def _next_page(self) -> "Scene":
        from tama.scenes import heir

        return heir.page(self._album, self)

    def draw(self, canvas: "Canvas") -> None:
        stage = self.world.life.diary.sprout
        if self.asking:
            widgets.title(canvas, words.QUESTION)
            sentence(canvas, self._name, words.RETIRES, 12)
            canvas.centre(words.FOR_GOOD, 21)
            self.draw_answers(canvas, 23)
        else:
            widgets.title(canvas, words.PLANT if stage == _RIPE else words.PARTS + _SPROUT)
            self.draw_figure(canvas, 16, mascot.CALM)
            _paragraph(canvas, words.STAGES + stage, _TEXT_X)
        widgets.hints(canvas, sides=self.asking, choose=stage == _RIPE)


def _paragraph(canvas: "Canvas", text: "Text", x: int) -> None:
    """Up to four lines, midway between the title and the hints."""
    codes = canvas.codes(text)
    canvas.write(codes, x, BODY_TOP + (3 - codes.count(b"\n")) * LINE // 2)


def _size(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


SCENE = Album

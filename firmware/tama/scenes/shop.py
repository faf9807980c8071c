"""The shop: a page for each of the goods, and then for each treat. The pet tries on the hats."""

from tama import const
from tama.gfx import assets, mascot, widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.gfx.shapes import Sprite
from tama.pet import diary, shop, treats
from tama.phrases import shop as words
from tama.phrases import treats as names
from tama.pictures import coin, goods, icons
from tama.pictures import treats as art
from tama.scenes import CHOOSE, feast
from tama.scenes.showcase import Showcase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.world import World

_MIDDLE = const(22)  # of the picture
_TEXT_X = const(46)
_RUG = const(8)  # the pet tries these two as well
_BED = const(10)
_GOODS = len(shop.PRICES)
_PRICES = shop.PRICES + treats.PRICES
_TILL = (1568, 60, 2093, 160)


class Shop(Showcase):
    def __init__(self, world: "World") -> None:
        super().__init__(world, _GOODS + world.life.keeps.treats)
        self._pictures = [_enlarged(each) for each in assets.take(goods.GOODS, _GOODS - shop.HATS)]
        self._pictures += assets.take(art.PICTURE, self.count - _GOODS)
        self._feast: feast.Feast | None = None
        self._shown_ms = 0  # of the feast
        self._advising = False  # on how to earn coins
        self._bare = False  # it has just taken off this page's hat

    def _owned(self) -> int:
        return self.world.life.keeps.owned >> self.page & 1

    def _lacking(self) -> int:
        return max(0, _PRICES[self.page] - self.world.life.keeps.coins)

    def dress(self) -> mascot.Mascot:
        if self.page >= shop.HATS:
            return mascot.of(self.world.life, hat=-1)
        return mascot.of(self.world.life, hat=-1 if self._bare else self.page)

    def turn(self, page: int) -> None:
        super().turn(page)
        self._bare = False

    def update(self, real_ms: int) -> None:
        super().update(real_ms)
        if self._feast:
            self._shown_ms += real_ms
            if self._shown_ms >= feast.LENGTH_MS:
                self._feast = None

    def frame_ms(self) -> int:
        if self._feast:
            return feast.BEAT_MS - self._shown_ms % feast.BEAT_MS
        return super().frame_ms()

    def press(self, button: int) -> None:
        if self._feast:
            if button != CHOOSE:  # a double tap must not cut short what was paid for
                self._feast = None
        elif self._advising:
            self._advising = False
        else:
            super().press(button)

    def choose(self) -> None:
        life = self.world.life
        if not self._owned():
            self._advising = self._lacking() > 0
            self.asking = not self._advising
        elif self.page < shop.HATS:
            shop.wear(life, -1 if life.keeps.hat == self.page else self.page)
            self.turn(self.page)
            self._bare = life.keeps.hat < 0

    def agree(self) -> None:
        life, treat = self.world.life, self.page - _GOODS
        if treats.buy(life, treat):
            loved = treat == treats.favourite(life.diary.form)
            self._feast, self._shown_ms = feast.Feast(treat, (mascot.of(life),), loved), 0
        elif not shop.buy(life, self.page):
            return
        self.world.play_tune(_TILL)

    def draw(self, canvas: "Canvas") -> None:
        if self._feast:
            self._feast.draw(canvas, self._shown_ms)
            return
        if self._advising:
            widgets.title(canvas, words.EARN)
            canvas.centre(words.HOW, widgets.BODY_TOP)
            widgets.hints(canvas, sides=False)
            return
        life, good = self.world.life, self.page
        keeps = life.keeps
        canvas.fill_rect(0, 0, WIDTH, LINE + 1, 1)
        name = words.NAMES + good if good < _GOODS else names.NAMES + good - _GOODS
        purse_width = 8 + canvas.measure_number(keeps.coins)
        if life.pet.hearts.shown == 1:  # the heart blinks in the right corner
            _coins(canvas, keeps.coins, 0, 0, 0)
            canvas.write(name, purse_width + 3, 0, 0)
        else:
            canvas.write(name, 1, 0, 0)
            _coins(canvas, keeps.coins, WIDTH - 1 - purse_width, 0, 0)
        if good < shop.HATS:
            self.draw_figure(canvas, _MIDDLE, mascot.HAPPY if keeps.hat == good else mascot.CALM)
        else:
            picture = self._pictures[good - shop.HATS]
            y = 26 - picture.height // 2
            if good == _RUG or good == _BED:
                self.draw_figure(canvas, _MIDDLE, mascot.ASLEEP if good == _BED else mascot.PLEASED)
                y = 42 - picture.height
            canvas.sprite(picture, _MIDDLE - picture.width // 2, y)
        form = life.diary.form
        if form in diary.ADULTS and (
            good == diary.FAVOURITES[diary.ADULTS.index(form)]
            or good == _GOODS + treats.favourite(form)
        ):
            canvas.sprite(icons.HEART, 0, 10)
        self._draw_offer(canvas)
        if not self.asking:
            self.draw_place(canvas, WIDTH, 36)
        widgets.hints(canvas, choose=good < shop.HATS or not self._owned())

    def _draw_offer(self, canvas: "Canvas") -> None:
        good = self.page
        if self._owned():
            canvas.write(words.OWNED, _TEXT_X, 11)
            if good >= shop.HATS:
                canvas.write(words.IN_ROOM, _TEXT_X, 19)
            else:
                _action(canvas, words.ACTIONS + 1 + (self.world.life.keeps.hat == good))
            return
        _coins(canvas, _PRICES[good], _TEXT_X, 11, 1)
        if self.asking:
            canvas.write(words.QUESTION, _TEXT_X, 22)
            self.draw_answers(canvas, _TEXT_X)
        elif self._lacking():
            canvas.write(words.LACKING, _TEXT_X, 20)
            _coins(canvas, self._lacking(), _TEXT_X, 28, 1)
        else:
            _action(canvas, words.ACTIONS)


def _enlarged(picture: Sprite) -> Sprite:
    """At twice its size in the room, if that fits."""
    width, height = picture.width, picture.height
    if width > _MIDDLE or height > 15:
        return picture
    large = Sprite(2 * width, 2 * height, bytes((width + 1) * height))
    for y in range(height):
        for x in range(width):
            large.fill_rect(2 * x, 2 * y, 2, 2, picture.pixel(x, y))
    return large


def _coins(canvas: "Canvas", count: int, x: int, y: int, ink: int) -> None:
    canvas.sprite(coin.COIN, x, y + 1, ink)
    canvas.number(count, x + 8, y, ink)


def _action(canvas: "Canvas", text: "Text") -> None:
    """What Choose does, drawn as a button."""
    widgets.panel(canvas, _TEXT_X, 22, WIDTH - _TEXT_X, LINE + 3, True)
    canvas.write(text, (_TEXT_X + WIDTH - canvas.measure(text)) // 2, 23, 0)


SCENE = Shop

"""The visit: a knock, a greeting, three games, a treat if the owner likes, and a postcard.

Choose skips a scene, and Back skips to the postcard. No gauge changes.
"""

from tama import const
from tama.gfx import assets, mascot, payout, widgets
from tama.gfx import guest as guests
from tama.gfx.canvas import WIDTH, latin1
from tama.pet import friends, guestbook, treats
from tama.pet.diary import FORMS
from tama.phrases import visit as words
from tama.pictures import coin, playthings, props
from tama.pictures import friends as art
from tama.pictures import treats as treat_art
from tama.scenes import BACK, CHOOSE, NEVER_MS, RIGHT, Scene, feast
from tama.scenes.friends import card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Canvas
    from tama.gfx.shapes import Sprite
    from tama.pet.guestbook import Guest
    from tama.scenes.friends import Friends

_BEAT_MS = const(280)
_HALF = const(8)  # beats for each of a scene's two captions
_FLOOR = const(39)
_MIDDLE = const(42)
_APART = const(23)  # from there to the middle of each pet
_DOOR_X = const(54)
_BEST = const(5)  # visits, from which the greeting is warmer
_BOOK = const(2)  # the row of the list

# The scenes. Those before these are each form's own game, in the order of FORMS.
_APPLE = const(11)
_DANCE = const(12)
_MIRROR = const(13)
_HATS = const(14)
_NAP = const(15)
_KNOCK = const(16)
_HELLO = const(17)
_GOODBYE = const(18)
_OFFER = const(19)
_FEAST = const(20)
_POSTCARD = const(21)

# How a pet moves: for each of four beats, a step toward the other pet and a height.
_STILL = const(0)
_HOP = const(1)
_HOP_NEXT = const(2)
_SWAY = const(3)
_LEAN = const(4)
_JUMP = const(5)
_JUMP_NEXT = const(6)
_DODGE = const(7)
_STEPS = (
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 2, 0, 0, 0, 2, 0, 0,
    0, 0, 0, 2, 0, 0, 0, 2,
    -2, 0, 0, 2, 2, 0, 0, 2,
    1, 0, 3, 0, 3, 0, 1, 0,
    0, 4, 0, 6, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 4, 0, 6,
    2, 0, 0, 0, -3, 2, 0, 0,
)  # fmt: skip

# How a prop moves: for each of eight beats, its way toward the leader and its height.
_THROWN = const(0)
_RISING = const(1)
_HELD = const(2)
_PLACED = const(3)
_DRIFTING = const(4)
_FALLING = const(5)
_ROUTE = (
    6, 8, 3, 20, -3, 26, -6, 18, -6, 8, -3, 20, 3, 26, 6, 18,
    2, 8, 0, 11, -2, 14, 0, 17, 2, 20, 0, 23, -2, 26, 0, 29,
    4, 4, 4, 5, 4, 4, 4, 5, 4, 4, 4, 5, 4, 4, 4, 5,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    3, 25, 2, 26, 0, 25, -2, 24, -3, 25, -2, 26, 0, 25, 2, 24,
    36, 31, 26, 31, 16, 31, 6, 30, -4, 30, -14, 30, -24, 29, -36, 29,
)  # fmt: skip

# For each scene: a prop, its frames and its route. Then for the leader and for the other pet: its
# steps, and its moods under each caption. The guest leads, but for the host's own game.
_STORY: "tuple[Any, ...]" = (
    (playthings.BUBBLE, 1, _RISING,
        _HOP, mascot.BITING, mascot.LAUGHING, _STILL, mascot.CALM, mascot.STARTLED),
    (props.BALL, 2, _THROWN,
        _HOP, mascot.CALM, mascot.HAPPY, _HOP_NEXT, mascot.STARTLED, mascot.HAPPY),
    (playthings.FEATHER, 1, _HELD,
        _LEAN, mascot.PLEASED, mascot.HAPPY, _DODGE, mascot.REFUSING, mascot.LAUGHING),
    (props.SPARKLE, 2, _DRIFTING,
        _JUMP, mascot.HAPPY, mascot.HAPPY, _JUMP_NEXT, mascot.STARTLED, mascot.HAPPY),
    (playthings.TELESCOPE, 1, _PLACED,
        _LEAN, mascot.CALM, mascot.PLEASED, _STILL, mascot.CALM, mascot.STARTLED),
    (playthings.CUSHION, 1, _THROWN,
        _DODGE, mascot.SHOUTING, mascot.LAUGHING, _DODGE, mascot.STARTLED, mascot.GIDDY),
    (playthings.LUTE, 1, _HELD,
        _STILL, mascot.YAWNING, mascot.HAPPY, _SWAY, mascot.PLEASED, mascot.YAWNING),
    (playthings.BOOK, 1, _HELD,
        _STILL, mascot.BITING, mascot.PLEASED, _LEAN, mascot.CALM, mascot.ASLEEP),
    (playthings.MUG, 1, _PLACED,
        _LEAN, mascot.CALM, mascot.CHEWING, _HOP, mascot.CALM, mascot.HAPPY),
    (playthings.SHOWER, 1, _DRIFTING,
        _SWAY, mascot.PLEASED, mascot.HAPPY, _JUMP, mascot.STARTLED, mascot.LAUGHING),
    (playthings.METEOR, 1, _FALLING,
        _HOP, mascot.CALM, mascot.BLINKING, _STILL, mascot.STARTLED, mascot.BLINKING),
    (props.APPLE, 3, _PLACED,
        _LEAN, mascot.BITING, mascot.CHEWING, _LEAN, mascot.BITING, mascot.CHEWING),
    (props.NOTE, 2, _RISING,
        _SWAY, mascot.PLEASED, mascot.HAPPY, _SWAY, mascot.PLEASED, mascot.HAPPY),
    (props.QUERY, 1, _DRIFTING,
        _DODGE, mascot.STARTLED, mascot.LAUGHING, _DODGE, mascot.STARTLED, mascot.LAUGHING),
    (props.SPARKLE, 2, _DRIFTING,
        _HOP, mascot.CALM, mascot.HAPPY, _HOP_NEXT, mascot.CALM, mascot.LAUGHING),
    (props.SNORE, 2, _DRIFTING,
        _LEAN, mascot.CALM, mascot.PLEASED, _STILL, mascot.ASLEEP, mascot.ASLEEP),
    (props.ALARM, 1, _DRIFTING,
        _STILL, mascot.CALM, mascot.CALM, _STILL, mascot.STARTLED, mascot.CALM),
    (props.LOVE, 1, _RISING,
        _HOP, mascot.HAPPY, mascot.HAPPY, _HOP_NEXT, mascot.STARTLED, mascot.HAPPY),
    (props.LOVE, 1, _RISING,
        _LEAN, mascot.PLEASED, mascot.HAPPY, _LEAN, mascot.PLEASED, mascot.HAPPY),
)  # fmt: skip

_KNOCKING = (330, 50, 0, 130, 330, 50, 0, 330, 330, 50, 0, 130, 330, 50)
_CHEER = (1319, 90, 1568, 90, 2093, 90, 1568, 90, 2093, 220)
_JIG = (1047, 140, 1319, 140, 1568, 140, 1319, 140, 1760, 140, 1568, 140, 1319, 140, 1568, 280)
_PARTING = (2093, 160, 1760, 160, 1568, 320)


class Visit(Scene):
    """`scene` is the one on show, and `plan` has those to come."""

    def __init__(self, screen: "Friends", guest: "Guest") -> None:
        super().__init__(screen.world)
        world = self.world
        life = world.life
        guest = guestbook.welcome(life, guest, True)
        self._screen, self.guest, self._name = screen, guest, latin1(guest[1])
        _, form, _, hat = guestbook.looks(guest[0])
        self.coins = friends.earn(life)
        self.dress(False)
        self._asleep = life.pet.asleep
        self._own = FORMS.index(life.diary.form)  # the game that the host leads
        count, game = guest[2], FORMS.index(form)
        turn = count if count > 0 else world.now_ms >> 6
        last = (_DANCE, _HATS if hat != life.keeps.hat else _DANCE, _APPLE)[turn % 3]
        self.plan = [_HELLO, game, _MIRROR if game == self._own else self._own, last]
        if game == self._own:
            self._own = -1
        if life.keeps.coins >= min(treats.PRICES):
            self.plan.append(_OFFER)
        if self._asleep:
            self.plan = [_HELLO, _NAP]
        self.plan += [_GOODBYE, _POSTCARD]
        self._greeted = words.GREETINGS + (0 if count < 0 else min(count, 2) + 1 + (count >= _BEST))
        self._treat = -1  # the one on offer, or none
        self._feast: feast.Feast | None = None
        self._pictures: tuple[Sprite, ...] = ()
        self._line = b""  # that names the guest, once the language is known
        self._begin(_KNOCK)

    def _begin(self, scene: int) -> None:
        self.scene, self._shown_ms = scene, 0
        if scene < _OFFER:
            self._pictures = assets.take(_STORY[scene][0], _STORY[scene][1])
        if _KNOCK <= scene <= _GOODBYE:
            self.world.play_tune((_KNOCKING, _CHEER, _PARTING)[scene - _KNOCK])
        elif scene == _DANCE or (scene < _APPLE and FORMS[scene] == "bard"):
            self.world.play_tune(_JIG)
        if self._swapped:
            self.dress(False)

    def dress(self, swapped: bool) -> None:
        """Put on their own hats, or each other's."""
        life, self._swapped = self.world.life, swapped
        hats = life.keeps.hat, guestbook.looks(self.guest[0])[3]
        self._figures: tuple[mascot.Mascot, ...] = ()  # so that the last two can be freed
        self._figures = (
            mascot.of(life, "", hats[swapped]),
            guests.dress(self.guest, hats[not swapped]),
        )

    def update(self, real_ms: int) -> None:
        scene = self.scene
        if scene == _OFFER or scene == _POSTCARD:
            return
        self._shown_ms += real_ms
        if self._shown_ms >= (feast.LENGTH_MS if scene == _FEAST else 2 * _HALF * _BEAT_MS):
            self._begin(self.plan.pop(0))
        elif scene == _HATS and not self._swapped and self._shown_ms >= _HALF * _BEAT_MS:
            self.dress(True)

    def press(self, button: int) -> None:
        life, treat = self.world.life, self._treat
        if self.scene == _POSTCARD:
            book = guestbook.load(life)
            if self.guest[2] > 0 and guestbook.find(book, self.guest[0]) == len(book):
                self._screen.choose(_BOOK, self.guest)
            else:
                self._screen.back()
        elif button == BACK:
            self._begin(_POSTCARD)
        elif button != CHOOSE:
            if self.scene == _OFFER:
                step = 1 if button == RIGHT else -1
                self._treat = treat = (treat + 1 + step) % (life.keeps.treats + 1) - 1
                self._pictures = assets.take(treat_art.PICTURE + max(0, treat))
        elif self.scene != _OFFER or treat < 0:
            if self.scene != _FEAST:  # a double tap must not cut short what was paid for
                self._begin(self.plan.pop(0))
        elif treats.buy(life, treat):
            forms = life.diary.form, guestbook.looks(self.guest[0])[1]
            self._feast = feast.Feast(treat, self._figures, treat in map(treats.favourite, forms))
            self._begin(_FEAST)

    def repeat(self, button: int) -> None:
        """A held button acts once."""

    def frame_ms(self) -> int:
        if self.scene == _OFFER or self.scene == _POSTCARD:
            return NEVER_MS
        beat_ms = feast.BEAT_MS if self.scene == _FEAST else _BEAT_MS
        return beat_ms - self._shown_ms % beat_ms

    def draw(self, canvas: "Canvas") -> None:
        if self.scene == _POSTCARD:
            card.draw(canvas, self.guest, self._name)
            payout.draw(canvas, self.coins, 3, 36)
        elif self._feast and self.scene == _FEAST:
            self._feast.draw(canvas, self._shown_ms)
        elif self.scene == _OFFER:
            self._draw_offer(canvas)
        else:
            self._draw_pets(canvas, self._shown_ms // _BEAT_MS)

    def _draw_pets(self, canvas: "Canvas", beat: int) -> None:
        """One beat of a scene of _STORY."""
        scene, half = self.scene, beat // _HALF
        row, leader = _STORY[scene], int(scene != self._own)
        # How far the guest stands to the right of its place, as it comes or goes by the door.
        away = 99 if scene == _KNOCK else 0
        if scene == _HELLO:
            away = max(0, 8 - 2 * beat)
        elif scene == _GOODBYE:
            away = 5 * max(0, beat - _HALF)
        if scene == _KNOCK:
            canvas.sprite(art.DOOR, _DOOR_X + (beat < 4 and beat & 1), 5)
        elif scene == _HELLO and beat < _HALF:
            canvas.sprite(art.DOOR + 1, _DOOR_X, 5)
        for side in range(2):
            figure, at = self._figures[side], 3 if side == leader else 6
            steps, mood = row[at], row[at + 1 + half]
            if self._asleep and not side:
                steps, mood = _STILL, mascot.ASLEEP
            at, way = 8 * steps + beat % 4 * 2, 1 - 2 * side
            x = _MIDDLE - way * (_APART - _STEPS[at]) + side * away - figure.width // 2
            y = _FLOOR - figure.height
            figure.draw(canvas, x, max(min(y, 0), y - _STEPS[at + 1]), mood, beat & 1, way)
        pictures, at = self._pictures, 16 * row[2] + beat % _HALF * 2
        frame = beat * 3 // (2 * _HALF) if scene == _APPLE else beat % len(pictures)
        picture = pictures[frame]
        if scene < _KNOCK or half == (scene == _HELLO):
            x = _MIDDLE + _ROUTE[at] * (2 * leader - 1) - picture.width // 2
            canvas.sprite(picture, x, max(0, _FLOOR - picture.height - _ROUTE[at + 1]))
        canvas.hline(0, _FLOOR, WIDTH, 1)
        if scene != _HELLO:
            canvas.centre(words.LINES + 2 * (scene - (scene > _HELLO)) + half, _FLOOR + 1)
        else:
            self._line = self._line or canvas.codes(words.IT_IS) + self._name + b"!"
            canvas.centre(self._greeted if half else self._line, _FLOOR + 1)

    def _draw_offer(self, canvas: "Canvas") -> None:
        treat = self._treat
        widgets.title(canvas, words.OFFER)
        if treat < 0:
            canvas.centre(words.NO_TREAT, 17)
        else:
            picture, price = self._pictures[0], treats.PRICES[treat]
            canvas.sprite(picture, 19 - picture.width // 2, 26 - picture.height // 2)
            canvas.sprite(coin.COIN, 36, 15)
            canvas.number(price, 45, 14)
            canvas.write(words.AFFORD + (price > self.world.life.keeps.coins), 36, 23)
        widgets.hints(canvas)

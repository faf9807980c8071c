"""The pet screen: turns buttons and the pet's events into acts, captions and tunes."""

from tama import acts, const
from tama.gfx import assets, widgets
from tama.gfx.canvas import latin1
from tama.pet import call, tuning
from tama.pet.rules import LIGHT, SOUND
from tama.phrases import pet as words
from tama.pins import BUTTONS
from tama.scenes import FEED, HOLD_MS, PLAY, RESET, SPEED, Scene
from tama.scenes.pet import tunes
from tama.scenes.pet.actor import Actor
from tama.scenes.pet.bars import Bars, Caption, draw_caption, draw_progress
from tama.scenes.pet.meeting import Meeting
from tama.scenes.pet.poses import ACTS
from tama.scenes.pet.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.pet.desk import Desk
    from tama.world import World

_TAP_MS = const(370)  # of Speed: 350, and the 20 that a button takes to report its release
_PROGRESS_FRAME_MS = const(50)
_BOB_MS = const(500)  # of the pet on a card
_UP = const(-1)
_ENDS = const(0b1001)  # Reset and Speed together lock the keys
_HATS = const(8)  # the goods for the room come after these
_DANCE_MS = const(4000)  # of sound, to grant a wish for a dance
_TOLD = const(2)  # `Keeps.hope`
_GRANTED = const(3)
_PEEKABOO_MS = const(6000)  # darkness that is over by then was a hand
# A standing message has the bottom line for the first part of each round.
_MESSAGE_MS = const(4000)
_ROUND_MS = const(6000)


class Home(Scene):
    idle_ms = 0

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        assets.group(words.YUM)  # now, so that no press waits for the phrases
        self.caption = Caption()
        self._pressed = 0  # a bit for each button that is down
        self._reset_ms = self._speed_ms = _UP  # how long they have been down
        self._heard = world.sound
        self._just_began = False
        self._call_in_ms = call.period_ms(world.life.clock) if world.came_from else 0
        self._round_ms = 0
        self._lit = world.light
        self._hidden_ms = 0  # how much longer the darkness may still be a game
        self._danced_ms = 0
        self._meeting = Meeting(world)
        # The name or number that ends a phrase, until `draw` has joined them in the right language.
        self._tails: dict[Text, bytes] = {}
        self._lines: dict[Text, Text] = {}
        self._view, self._bars = View(world), Bars(world)
        self._desk: Desk | None = None
        self.actor: Actor = Actor(world, world.last_seen[1])
        self._catch_up()
        if world.parts.rtc or world.charge >= 0:
            self._add_desk()
        if world.settings["locked"]:
            world.open("lock")

    def _catch_up(self) -> None:
        """Act out what happened behind other screens. The actor sees to growth."""
        world = self.world
        pet = world.life.pet
        generation, _, lived = world.last_seen
        gifts = (world.life.keeps.owned & ~world.memos.get("goods", -1)) >> _HATS
        if not pet.alive:
            if lived:
                self.event("died")
        elif generation != world.life.generation:
            self.event("reset")
        elif pet.asleep:
            pass
        elif gifts:
            gift = max(thing for thing in range(len(ACTS[acts.USES])) if gifts >> thing & 1)
            self._begin(ACTS[acts.USES][gift], words.THANKS)
        elif world.came_from == "name":
            self._begin(acts.GREET, self._introduction())
        elif world.came_from == "sitter" or (world.came_from == "memorial" and not lived):
            self._begin(acts.GREET, words.MISSED_YOU, tunes.PLAY)
        self.event("wish")
        self._just_began = False  # no time has been counted for this scene yet

    def leave(self) -> None:
        life = self.world.life
        self.world.last_seen = (life.generation, self.actor.form, life.pet.alive)
        self.world.memos["goods"] = life.keeps.owned

    def update(self, real_ms: int) -> None:
        if self._reset_ms != _UP:
            self._reset_ms += real_ms
        if self._speed_ms != _UP:
            self._speed_ms += real_ms
        if self._just_began:  # that time passed before the event that began the act
            real_ms = 0
        actor, world = self.actor, self.world
        if self.caption.text and self._reset_ms == _UP:
            self.caption.advance(real_ms)
        self._round_ms = 0 if self.caption.text else (self._round_ms + real_ms) % _ROUND_MS
        meeting = self._meeting
        if meeting.card:
            meeting.advance(real_ms)
        form = actor.form
        actor.advance(real_ms)
        if actor.form != form:
            self.caption.say(words.GREW)
            world.play_tune(tunes.GROW)
        if world.sound != self._heard:
            self._heard = world.sound
            world.life.keeps.heard = 1
            if world.sound and self._attentive():
                actor.react(acts.TURN)
        elif self._heard and actor.habit == acts.DANCING:
            self._danced_ms += real_ms
            if self._danced_ms >= _DANCE_MS:
                self._danced_ms = 0
                world.life.grant("dance")
        if self._hidden_ms:
            self._hidden_ms = max(0, self._hidden_ms - real_ms)
        if world.light != self._lit:
            self._lit = world.light
            self._play_peekaboo()
        if self._desk or world.charge >= 0:
            desk = self._desk or self._add_desk()
            if desk.update(meeting.begun) and not self.caption.text and self._attentive():
                desk.greet(actor, self.caption)
        if meeting.begun and not self.caption.text and self._attentive():
            self._go_on_meeting()
        self._just_began = False  # count the next frame's time normally
        if world.life.pet.hearts.shown == 1:
            self._call_for_food(real_ms)
        else:
            self._call_in_ms = 0

    def _add_desk(self) -> "Desk":
        from tama.scenes.pet.desk import Desk

        self._bars = self._desk = Desk(self.world, self._view)
        return self._desk

    def _attentive(self) -> bool:
        """Whether it is awake and not in the middle of something."""
        actor, pet = self.actor, self.world.life.pet
        busy = actor.reacting or actor.doing == acts.SWELL or self._meeting.card
        return pet.alive and not (pet.asleep or busy)

    def _call_for_food(self, real_ms: int) -> None:
        self._call_in_ms = max(0, self._call_in_ms - real_ms)
        if not self._call_in_ms and not self.caption.text and self._attentive():
            self._call_in_ms = call.period_ms(self.world.life.clock)
            self.actor.react(acts.CALL)
            self.caption.say(words.HELP)
            self.world.play_tune(tunes.CALL)

    def _play_peekaboo(self) -> None:
        """The light has just changed."""
        hidden, self._hidden_ms = self._hidden_ms, 0
        if not self.world.light:
            self._meeting.put_away()  # a card may just have asked for this
        act = self.actor.doing
        if not (self._attentive() or act == acts.SEEK or act == acts.PEEKABOO):
            return
        if not self.world.light:
            self._hidden_ms = _PEEKABOO_MS
            self._begin(acts.SEEK)
        elif hidden:
            self._begin(acts.PEEKABOO, words.PEEKABOO, tunes.GIGGLE)
            self.world.life.grant("peekaboo")

    def _go_on_meeting(self) -> None:
        meeting, world = self._meeting, self.world
        if any(map(world.parts.is_down, BUTTONS)):  # that press would wait for the imports
            return
        if meeting.missed:
            meeting.missed = False
            self._begin(acts.WELCOME, words.MISSED_YOU, tunes.PLAY)
            return
        well = world.life.pet.hearts.shown > 1  # a card would hide the last heart
        if well and meeting.friend_is_due():
            from tama.scenes.pet import drop_in

            meeting.card = drop_in.card(world.life)
            if meeting.card:
                meeting.begun = meeting.caring = False
                world.play_tune(tunes.GROW)
                return
        from tama.scenes.pet import talk, wishes

        wishes.make(world)
        if well and (card := talk.next_card(world, meeting)):
            meeting.card, meeting.shown_ms = card, 0
            world.play_tune(tunes.REFUSE if card.sad else tunes.GROW)
        elif meeting.earned:
            self._tails[words.COINS] = str(meeting.earned).encode()
            meeting.earned = 0
            self._begin(acts.COINS, words.COINS, tunes.COINS)
        else:
            meeting.begun = meeting.caring = False
            if well and world.life.keeps.hope == _TOLD and not meeting.shown_ms:
                self.caption.say(*assets.take_phrases(wishes.lines(world.life.keeps)))

    def press(self, button: int) -> None:
        life = self.world.life
        coins = life.keeps.coins
        self._pressed |= 1 << button
        self._meeting.press(button == FEED or button == PLAY)
        if self._pressed == _ENDS:
            self.world.open("lock")
        elif button == FEED:
            if not life.feed():
                self._refuse(acts.FULL, words.MEAL_IN)
        elif button == PLAY:
            if not life.play():
                self._refuse(acts.PLAYFUL, words.PLAY_IN)
        elif button == SPEED:
            self._speed_ms = 0
            self.caption.say(words.MENU_HINT)
        elif life.pet.alive:
            self._reset_ms = 0
            self.caption.say(words.RESET_HINT, words.RESTART_HINT)
            if not life.pet.asleep:
                self.actor.react(acts.PLEAD)
        else:
            life.reset()
        self._meeting.earned += life.keeps.coins - coins

    def _refuse(self, answers: int, wait_text: "Text") -> None:
        if self.world.life.pet.alive:
            memos, choices = self.world.memos, ACTS[answers]
            memos["refusals"] = count = memos.get("refusals", 0) + 1  # each gets the next answer
            self._begin(choices[count % len(choices)], wait_text, tunes.GIGGLE)
        else:
            self.caption.say(words.GONE)

    def repeat(self, button: int) -> None:
        """A held button acts once."""

    def hold(self, button: int) -> None:
        if button == SPEED:
            self.world.open("menu")
        elif button == RESET and self._reset_ms != _UP:  # not the press that began this pet
            self._reset_ms = _UP
            self.world.life.reset()

    def release(self, button: int, tapped: bool) -> None:
        self._pressed &= ~(1 << button)
        if button == RESET:
            self._reset_ms = _UP
        elif button == SPEED:
            if tapped and self._speed_ms <= _TAP_MS:
                self.world.life.next_speed()
            self._speed_ms = _UP

    def event(self, name: str) -> None:
        life = self.world.life
        if name == "fed":
            self._begin(acts.EAT, words.YUM, tunes.EAT)
        elif name == "played":
            self._begin(acts.PLAY, words.WHEE, tunes.PLAY)
        elif name == "wish":
            if life.keeps.hope == _GRANTED and not life.pet.asleep:
                self._meeting.begun = True
        elif name == "sprout":
            self._view.furnish()
        elif name == "slept":
            self._view.furnish()  # a teen's eyes show the adult that it is likely to become
            self._meeting.begun = self._meeting.caring = False
            self._round_ms = 0
            self._begin(acts.DOZE)
        elif name == "woke" and life.pet.woken_by == SOUND:
            self._begin(acts.WAKE_GRUMPY, words.GRUMPY, tunes.GRUMBLE)
        elif name == "woke" and life.pet.woken_by == LIGHT:
            self._begin(acts.WAKE)
        elif name == "died":
            self._meeting.card = None
            self._begin(acts.DIE, words.FAREWELL, tunes.DIE)
        elif name == "reset":
            self.actor = Actor(self.world, life.diary.form)
            self._meeting = Meeting(self.world)
            self._begin(acts.HATCH, None, tunes.HATCH)
            hints = (words.UNDO_HINT, words.MENU_HINT) if life.replaced else (words.MENU_HINT,)
            self.caption.say(words.KNOCK, self._introduction(), *hints)
        elif name == "speed" and life.pet.alive:
            self._call_in_ms = min(self._call_in_ms, call.period_ms(life.clock))
            day_min = 60 * life.clock.day_hours
            self._tails[words.DAY_LASTS] = _timed(day_min)
            self._tails[words.MEAL_EVERY] = _timed(day_min // tuning.VISITS_A_DAY[life.pace])
            self.caption.say(words.MEAL_EVERY, words.MEAL_EVERY, words.MENU_HINT)
            self.world.play_tune(tunes.TICK)

    def _begin(
        self, act: int, text: "Text | None" = None, tune: "tuple[int, ...] | None" = None
    ) -> None:
        self._just_began = True
        self.actor.react(act)
        if text:
            self.caption.say(text)
        if tune:
            self.world.play_tune(tune)

    def _introduction(self) -> "Text":
        self._tails[words.I_AM] = latin1(self.world.life.name)
        return words.I_AM

    def draw(self, canvas: "Canvas") -> None:
        while self._tails:
            phrase, tail = self._tails.popitem()
            self._lines[phrase] = canvas.codes(phrase) + tail
        meeting = self._meeting
        if meeting.card:
            meeting.card.draw(canvas, meeting.shown_ms)
            return
        self._view.draw(canvas, self.actor)
        self._bars.draw(canvas)
        text = self.caption.text or self._standing_message()
        if text:
            self._draw_caption(canvas, text)
        if text == words.MEAL_EVERY:
            widgets.title(canvas, self._lines[words.DAY_LASTS])
        if self._reset_ms != _UP:
            draw_progress(canvas, self._reset_ms, HOLD_MS[RESET])
        elif self._speed_ms > _TAP_MS:
            draw_progress(canvas, self._speed_ms - _TAP_MS, HOLD_MS[SPEED] - _TAP_MS)

    def _standing_message(self) -> "Text | None":
        due = self._round_ms < _MESSAGE_MS
        if self._desk and self.world.cells_low and not due:
            return self._desk.advice
        if self.actor.doing == acts.HAUNT:
            return self._view.advice if due else words.NEW_PET
        return words.FRAIL if due and self.world.life.frail else None

    def _draw_caption(self, canvas: "Canvas", text: "Text") -> None:
        life = self.world.life
        wait_ms = 0
        if text == words.MEAL_IN or text == words.PLAY_IN:
            game_ms = life.pet.feed_wait_ms if text == words.MEAL_IN else life.pet.play_wait_ms
            if not game_ms:
                return
            wait_ms = life.clock.real_ms(game_ms)
        # It is light while a button is down, so that even a repeated press shows.
        draw_caption(canvas, self._lines.get(text, text), wait_ms, 1 if self._pressed else 0)

    def frame_ms(self) -> int:
        if 0 <= self._speed_ms <= _TAP_MS:
            return min(_TAP_MS + 1 - self._speed_ms, self.actor.left_ms)
        if self._reset_ms != _UP or self._speed_ms != _UP:
            return min(_PROGRESS_FRAME_MS, self.actor.left_ms)
        if self._meeting.card:
            return _BOB_MS - self._meeting.shown_ms % _BOB_MS
        return self.actor.left_ms


def _timed(minutes: int) -> bytes:
    return ("%d min" % minutes if minutes % 60 else "%d h" % (minutes // 60)).encode()

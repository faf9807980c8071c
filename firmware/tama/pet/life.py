"""The pet of this device, those before it, and the events of its life."""

from tama import const
from tama.pet import tuning
from tama.pet.clock import Clock
from tama.pet.diary import FORMS, LOGGED, PASTIMES, SAMPLES, Diary
from tama.pet.keeps import KEEPSAKES, MOST_COINS, SAVED, WISH_COINS, WISHES, Keeps
from tama.pet.rules import LIGHT, SOUND, Pet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Listener = Callable[[str, "dict[str, Any] | None"], None]

NAMES = ("Pipo", "Momo", "Luna", "Kiko", "Nube", "Tofu", "Bibi", "Coco", "Yuki", "Lulo", "Mango")
REMEMBERED = 5

# Why a life ended. Health always runs out for want of food; the first two name what sped that up.
TIRED = "tired"
SAD = "sad"
HUNGER = "hunger"
LEFT = "left"  # its owner started again
RETIRED = "retired"  # with honour: its seed was planted

_VISITED = const(1)  # in `Keeps.today`
_DREAMT = const(2)
_VISIT_COINS = const(10)
_DREAM_HOURS = const(6)
_EARLY_NIGHT_HOURS = const(9)
_GRANTED = const(3)  # `Keeps.hope`
_LONG_SLEEP_POINTS = const(15)
_DUET_POINTS = const(3)
_DANCES_AT = (3, 15, 35, 60)  # duets


class Life:
    """Wraps `Pet` with a clock, a name and growth, and tells `listener` what happens.

    `memorial` (newest first) and `longest` hold dicts of name, age_min, form and cause.
    `replaced` is the state of a pet that `call_back` can still bring home, or None.
    `frail` means that it is asleep, and fell asleep without the health to last the night.
    """

    def __init__(self, listener: "Listener") -> None:
        self.announce = listener
        self.keeps = Keeps()
        self.back_pay = 0  # paid at power-up, when no event can be told yet
        self.clock = Clock()
        self.pace = "classic"
        self.sitter = self.frail = False
        self.replaced: dict[str, Any] | None = None
        self.generation = 0
        self.memorial: list[dict[str, Any]] = []
        self.longest: dict[str, Any] | None = None
        self.hatch()

    def hatch(self) -> None:
        self.pet = Pet(self.pace)
        self.name = NAMES[(self.keeps.owner + self.generation) % len(NAMES)]
        self.diary = Diary()
        self.diary.record(self.pet)
        self.meet()

    def meet(self) -> None:
        """Take note of a pet that has just come."""
        self.keeps.met |= 1 << FORMS.index(self.diary.form)
        self._foresee_night()
        self._remember_shown()

    def advance(self, real_ms: int) -> None:
        """Let real time pass. Events inside a long step are told in order, each at its own age."""
        pet = self.pet
        game_ms = 0 if self.sitter else self.clock.game_ms(real_ms)
        while game_ms and pet.hearts.shown:
            if game_ms < self._calm_ms:  # nearly every frame
                self._calm_ms -= game_ms
                pet.step(game_ms)
                return
            game_ms -= self._calm_ms
            rested = pet.asleep and pet.slept_ms + self._calm_ms == tuning.RECHARGE_MS
            pet.step(self._calm_ms)
            if rested and pet.hearts.shown:
                self._sleep_hour()
            self.report()
            if pet.hearts.shown and pet.age_ms % tuning.SAMPLE_MS == 0:
                self._grow()

    def _grow(self) -> None:
        diary, keeps = self.diary, self.keeps
        form, sprout = diary.form, diary.sprout
        diary.record(self.pet)
        keeps.samples = (keeps.samples + 1) % SAMPLES
        if not keeps.samples:
            keeps.today = keeps.called = 0
        if diary.form != form:
            self.replaced = None
            keeps.met |= 1 << FORMS.index(diary.form)
            self.announce("grew", {"form": diary.form})
        if not self.pet.age_ms:
            _growth().new_day(self, sprout)

    def _sleep_hour(self) -> None:
        diary, keeps = self.diary, self.keeps
        if diary.hours == tuning.LONG_SLEEP_HOURS - 1:
            diary.practise(3, _LONG_SLEEP_POINTS)
        diary.hours = min(diary.hours + 1, tuning.LONG_SLEEP_HOURS)
        diary.log["slept"] |= 1
        if diary.hours == _EARLY_NIGHT_HOURS:
            self.grant("night")
        if not keeps.today & _DREAMT and keeps.found + 1 < 1 << KEEPSAKES:
            keeps.dream += 1
            if keeps.dream >= _DREAM_HOURS:
                keeps.dream = 0
                keeps.today |= _DREAMT
                _growth().dream(self)

    def earn(self, coins: int, reason: str) -> None:
        """Pay the owner. `reason` is a screen's name; those in PASTIMES shape a young pet too."""
        if type(coins) is not int or coins < 0:
            raise ValueError("coins must be a whole number from 0 up, not %r" % (coins,))
        if coins:
            coins = min(coins, MOST_COINS)
            self.keeps.coins = min(self.keeps.coins + coins, MOST_COINS)
            if reason in PASTIMES:
                self.diary.practise(PASTIMES.index(reason), coins)
            self._tell_coins(coins, reason)
            if reason in PASTIMES:
                self.grant(reason)

    def grant(self, name: str, thing: int = 0) -> None:
        """One of WISHES has happened, with this hat or treat. If it is today's, pay for it."""
        keeps = self.keeps
        if 0 < keeps.hope < _GRANTED and keeps.wish == WISHES.index(name) * 16 + thing:
            keeps.hope = _GRANTED
            self.tell_wish()
            self.earn(WISH_COINS, "wish")

    def tell_wish(self) -> None:
        """Announce that it was made, or granted."""
        keeps = self.keeps
        name = WISHES[keeps.wish >> 4]
        extra = {"wish": name, "granted": keeps.hope == _GRANTED}
        if name in ("hat", "treat"):
            extra[name] = keeps.wish & 15
        self.announce("wish", extra)

    def _tell_coins(self, coins: int, reason: str) -> None:
        self.announce("coins", {"reason": reason, "earned": coins, "coins": self.keeps.coins})

    def duet(self, coins: int = 0) -> bool:
        """A rhythm was clapped back, for `coins`. True if it learned dance `keeps.dances - 1`."""
        keeps = self.keeps
        keeps.duets = min(keeps.duets + 1, MOST_COINS)
        self.earn(coins, "duet")
        self.diary.practise(0, _DUET_POINTS - coins)  # each coin has counted as a point
        learned = keeps.dances < len(_DANCES_AT) and keeps.duets >= _DANCES_AT[keeps.dances]
        keeps.dances += learned
        self.announce("duet", {"dance": keeps.dances - 1} if learned else None)
        self.grant("duet")
        return learned

    def plant(self, eyes: str = "") -> bool:
        """If the living pet has a seed, it retires and its heir hatches. True if so.

        The heir has the `eyes` of that adult form for life, if one is given.
        """
        return bool(_succession().plant(self, eyes))

    def calm_real_ms(self) -> int:
        """Real time until the rules next do something by themselves."""
        return tuning.SAMPLE_MS if self.sitter else self.clock.real_ms(self._calm_ms)

    def feed(self) -> bool:
        return self._act("feed", "fed", not self.sitter and self.pet.feed())

    def play(self) -> bool:
        return self._act("play", "played", not self.sitter and self.pet.play())

    def _act(self, button: str, event: str, accepted: bool) -> bool:
        pet = self.pet
        self._report_sleep()
        if not self.keeps.today & _VISITED and pet.alive and not self.sitter:
            self.keeps.today |= _VISITED
            self.keeps.days = self.keeps.days + 1 & 0xFFFFFF
            if self.back_pay:
                self._tell_coins(self.back_pay, "records")
                self.back_pay = 0
            self.earn(_VISIT_COINS, "visit")
        if accepted:
            self.diary.log[event] |= 1
            self.announce(event, None)
        else:
            wait_ms = pet.feed_wait_ms if button == "feed" else pet.play_wait_ms
            self.announce("refused", {"button": button, "wait_ms": wait_ms if pet.alive else 0})
        self.report()
        return accepted

    def keep_awake(self) -> None:
        if not self.sitter:
            self.pet.keep_awake()
            self.report()

    def next_speed(self) -> None:
        self.clock.next_speed()
        self.announce("speed", None)

    def set_pace(self, name: str) -> None:
        """One of `tuning.PACES`, for this pet and those after it."""
        if name != self.pace:
            self.pet.set_pace(name)
            self.pace = name
            if self.frail:
                self._foresee_night()
            self.report()
            self.announce("pace", None)

    def set_sitter(self, on: bool) -> None:
        """While the sitter is in, no time passes and nothing reaches the pet. It must be alive."""
        on = on and self.pet.alive
        if on != self.sitter:
            self.sitter = self.pet.sheltered = on
            self.announce("sitter", {"on": on})

    def reset(self) -> None:
        """Start again with a new pet, at the slowest speed."""
        _succession().reset(self)

    def replaced_entry(self) -> "dict[str, Any]":
        """The `replaced` pet, which there must be, as the memorial has it."""
        return dict(_succession().replaced_entry(self))

    def call_back(self) -> None:
        """Bring the `replaced` pet home, if there is one. The newcomer leaves in its turn."""
        _succession().call_back(self)

    def cause_of_death(self) -> str:
        if not self.pet.battery.shown:
            return TIRED
        return HUNGER if self.pet.faces.shown else SAD

    def report(self) -> None:
        """Tell what has changed. Call this after acting on `pet` directly."""
        self._report_sleep()
        if self.gauges() != self._shown:
            self.announce("level", None)
        if self._alive and not self.pet.hearts.shown:
            self.bury(self.cause_of_death())
            self.announce("died", {"cause": self.cause_of_death()})
        self._remember_shown()

    def _report_sleep(self) -> None:
        pet = self.pet
        if pet.asleep != self._asleep and pet.alive:
            self._asleep: bool = pet.asleep
            self.diary.hours = 0
            self._foresee_night()
            if pet.asleep:
                self.announce("slept", {"frail": True} if self.frail else None)
            else:
                log = self.diary.log
                if pet.woken_by == SOUND:
                    log["woke"] |= 1
                    log["unsaid"] |= 1
                elif pet.woken_by == LIGHT:
                    log[LIGHT] |= 1
                self.announce("woke", {"cause": pet.woken_by})

    def _foresee_night(self) -> None:
        self.frail = self.pet.asleep and self.pet.lasts_ms(False) <= tuning.NIGHT_MS

    def gauges(self) -> int:
        """The three shown gauges in one number, to tell cheaply whether any has changed."""
        pet = self.pet
        return pet.hearts.shown << 6 | pet.faces.shown << 3 | pet.battery.shown

    def _remember_shown(self) -> None:
        pet = self.pet
        self._shown = self.gauges()
        self._asleep = pet.asleep
        self._alive = pet.hearts.shown > 0
        self._calm_ms = tuning.SAMPLE_MS
        if self._alive:
            self._calm_ms = min(pet.calm_ms(), tuning.SAMPLE_MS - pet.age_ms % tuning.SAMPLE_MS)

    def bury(self, cause: str) -> None:
        entry = memorial_entry(self.name, self.pet, self.diary.form, cause)
        self.keeps.hope = 0
        news = self.keeps.news  # its own goes with it, like its wish
        news[:] = [item for item in news if item[0] in ("found", "coins")]
        self.memorial = [entry] + self.memorial[: REMEMBERED - 1]
        if self.longest is None or entry["age_min"] > self.longest["age_min"]:
            self.longest = entry

    def to_state(self) -> "dict[str, Any]":
        state = self.pet_state()
        state["sitter"] = self.sitter
        state["replaced"] = self.replaced
        state["memorial"] = self.memorial
        state["longest"] = self.longest
        state["keeps"] = {name: getattr(self.keeps, name) for name, _ in SAVED}
        state["news"] = self.keeps.news
        state["friends"] = self.keeps.friends
        return state

    def pet_state(self) -> "dict[str, Any]":
        diary = self.diary
        return {
            "pet": self.pet.to_state(),
            "pace": self.pace,
            "day_hours": self.clock.day_hours,
            "name": self.name,
            "generation": self.generation,
            "form": diary.form,
            "care": diary.care,
            "habits": diary.habits[:],
            "hours": diary.hours,
            "parent": diary.parent,
            "eyes": diary.eyes,
            "log": [diary.log[name] for name in LOGGED],
            "history": diary.history[3 * (SAMPLES - diary.samples) :].hex(),
        }

    def restore(self, state: "dict[str, Any]") -> None:
        """Continue from a state that `tama.savefile` has checked."""
        _succession().restore(self, state)


def memorial_entry(name: str, pet: Pet, form: str, cause: str) -> "dict[str, Any]":
    return {"name": name, "age_min": pet.age_min(), "form": form, "cause": cause}


def _growth() -> "Any":
    """It is wanted once a day at most, so it is not kept in memory."""
    from tama.pet import growth

    return growth


def _succession() -> "Any":
    from tama.pet import succession

    return succession

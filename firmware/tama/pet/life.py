"""The pet of this device, those before it, and the events of its life."""

from tama.pet import tuning
from tama.pet.clock import Clock
from tama.pet.diary import SAMPLES, Diary
from tama.pet.rules import Pet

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


class Life:
    """Wraps `Pet` with a clock, a name and growth, and tells `listener` what happens.

    `memorial` (newest first) and `longest` hold dicts of name, age_min, form and cause.
    `replaced` is the state of a pet that `call_back` can still bring home, or None.
    `frail` means that it is asleep, and fell asleep without the health to last the night.
    """

    def __init__(self, listener: "Listener") -> None:
        self._tell = listener
        self.clock = Clock()
        self.pace = "classic"
        self.sitter = False
        self.replaced: dict[str, Any] | None = None
        self.generation = 0
        self.memorial: list[dict[str, Any]] = []
        self.longest: dict[str, Any] | None = None
        self._hatch()

    def _hatch(self) -> None:
        self.pet = Pet(self.pace)
        self.frail = False
        self.name = NAMES[self.generation % len(NAMES)]
        self.diary = Diary()
        self.diary.record(self.pet)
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
            pet.step(self._calm_ms)
            self.report()
            if pet.hearts.shown and pet.age_ms % tuning.SAMPLE_MS == 0:
                form = self.diary.form
                self.diary.record(pet)
                if self.diary.form != form:
                    self.replaced = None
                    self._tell("grew", {"form": self.diary.form})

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
        if accepted:
            self._tell(event, None)
        else:
            wait_ms = pet.feed_wait_ms if button == "feed" else pet.play_wait_ms
            self._tell("refused", {"button": button, "wait_ms": wait_ms if pet.alive else 0})
        self.report()
        return accepted

    def keep_awake(self) -> None:
        if not self.sitter:
            self.pet.keep_awake()
            self.report()

    def next_speed(self) -> None:
        self.clock.next_speed()
        self._tell("speed", None)

    def set_pace(self, name: str) -> None:
        """One of `tuning.PACES`, for this pet and those after it."""
        if name != self.pace:
            self.pet.set_pace(name)
            self.pace = name
            if self.frail:
                self._foresee_night()
            self.report()
            self._tell("pace", None)

    def set_sitter(self, on: bool) -> None:
        """While the sitter is in, no time passes and nothing reaches the pet. It must be alive."""
        on = on and self.pet.alive
        if on != self.sitter:
            self.sitter = self.pet.sheltered = on
            self._tell("sitter", {"on": on})

    def reset(self) -> None:
        """Start again with a new pet, at the slowest speed."""
        self.set_sitter(False)
        if self.pet.alive:
            # The elder is kept, so that a second slip does not trade an old friend for an egg.
            if not self.replaced or self.pet.age_min() >= self.replaced_entry()["age_min"]:
                self.replaced = self._pet_state()
                self.replaced["longest"] = self.longest
            self._bury(LEFT)
        self.generation = self.generation + 1 & 0xFFFFFF
        self.clock = Clock()
        self._hatch()
        self._tell("reset", None)

    def replaced_entry(self) -> "dict[str, Any]":
        """The `replaced` pet, which there must be, as the memorial has it."""
        state = self.replaced
        assert state
        pet = Pet()
        pet.restore(state["pet"])
        return _entry(state["name"], pet, state["form"], LEFT)

    def call_back(self) -> None:
        """Bring the `replaced` pet home, if there is one. The newcomer leaves in its turn."""
        state = self.replaced
        if not state:
            return
        self.set_sitter(False)
        entry = self.replaced_entry()
        if entry in self.memorial:
            self.memorial.remove(entry)
        if entry == self.longest:
            self.longest = state.get("longest")
        if self.pet.alive:
            self._bury(LEFT)
        self.replaced = None
        self._restore_pet(state)
        self._tell("returned", None)

    def cause_of_death(self) -> str:
        if not self.pet.battery.shown:
            return TIRED
        return HUNGER if self.pet.faces.shown else SAD

    def report(self) -> None:
        """Tell what has changed. Call this after acting on `pet` directly."""
        self._report_sleep()
        if self.gauges() != self._shown:
            self._tell("level", None)
        if self._alive and not self.pet.hearts.shown:
            self._bury(self.cause_of_death())
            self._tell("died", {"cause": self.cause_of_death()})
        self._remember_shown()

    def _report_sleep(self) -> None:
        pet = self.pet
        if pet.asleep != self._asleep and pet.alive:
            self._asleep: bool = pet.asleep
            self._foresee_night()
            if pet.asleep:
                self._tell("slept", {"frail": True} if self.frail else None)
            else:
                self._tell("woke", {"cause": pet.woken_by})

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

    def _bury(self, cause: str) -> None:
        entry = _entry(self.name, self.pet, self.diary.form, cause)
        self.memorial = [entry] + self.memorial[: REMEMBERED - 1]
        if self.longest is None or entry["age_min"] > self.longest["age_min"]:
            self.longest = entry

    def to_state(self) -> "dict[str, Any]":
        state = self._pet_state()
        state["sitter"] = self.sitter
        state["replaced"] = self.replaced
        state["memorial"] = self.memorial
        state["longest"] = self.longest
        return state

    def _pet_state(self) -> "dict[str, Any]":
        diary = self.diary
        return {
            "pet": self.pet.to_state(),
            "pace": self.pace,
            "day_hours": self.clock.day_hours,
            "name": self.name,
            "generation": self.generation,
            "form": diary.form,
            "care": diary.care,
            "history": diary.history[3 * (SAMPLES - diary.samples) :].hex(),
        }

    def restore(self, state: "dict[str, Any]") -> None:
        """Continue from a state that `tama.savefile` has checked."""
        self.pace = state.get("pace", "classic")
        self._restore_pet(state)
        self.sitter = self.pet.sheltered = self._alive and state.get("sitter", False)
        self.replaced = state.get("replaced")
        self.memorial = state["memorial"]
        self.longest = state["longest"]

    def _restore_pet(self, state: "dict[str, Any]") -> None:
        pet = self.pet
        pet.set_pace(state.get("pace", self.pace))  # the one in which its gauges were counted
        pet.restore(state["pet"])
        pet.set_pace(self.pace)
        self.clock = Clock(state["day_hours"])
        self.name = state["name"]
        self.generation = state["generation"]
        diary = self.diary
        diary.form = state["form"]
        diary.care = [min(total, 1_000_000) for total in state["care"]]  # with room to grow
        history = bytes.fromhex(state["history"])[-3 * SAMPLES :]
        diary.samples = len(history) // 3
        diary.history = bytearray(bytes(3 * SAMPLES - len(history)) + history)
        self._foresee_night()
        self._remember_shown()


def _entry(name: str, pet: Pet, form: str, cause: str) -> "dict[str, Any]":
    return {"name": name, "age_min": pet.age_min(), "form": form, "cause": cause}

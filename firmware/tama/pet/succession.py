"""One pet takes another's place: an egg, an heir, the pet that was put aside, or the saved one.

That is rare, so `Life` loads this only when it happens.
"""

from tama import const
from tama.pet import tuning
from tama.pet.clock import Clock
from tama.pet.diary import LOGGED, SAMPLES
from tama.pet.keeps import SAVED, Keeps
from tama.pet.life import LEFT, RETIRED, memorial_entry
from tama.pet.rules import Pet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.pet.life import Life

_TIPS = const(15)  # in `Keeps.told`: each pet gives these anew


def plant(life: "Life", eyes: str) -> bool:
    if life.diary.sprout < 3 or not life.pet.alive:
        return False
    parent = life.diary.form
    life.set_sitter(False)
    life.bury(RETIRED)
    life.announce("planted", {"form": parent})
    _succeed(life, parent, eyes)
    return True


def reset(life: "Life") -> None:
    life.set_sitter(False)
    if life.pet.alive:
        # The elder is kept, so that a second slip does not trade an old friend for an egg.
        if not life.replaced or life.pet.age_min() >= replaced_entry(life)["age_min"]:
            life.replaced = life.pet_state()
            life.replaced["longest"] = life.longest
        life.bury(LEFT)
    _succeed(life, "", "")


def _succeed(life: "Life", parent: str, eyes: str) -> None:
    life.generation = life.generation + 1 & 0xFFFFFF
    life.clock = Clock()
    life.hatch()
    life.diary.parent, life.diary.eyes = parent, eyes
    life.keeps.told &= ~_TIPS
    life.announce("reset", None)


def replaced_entry(life: "Life") -> "dict[str, Any]":
    state = life.replaced
    assert state
    pet = Pet()
    pet.restore(state["pet"])
    return memorial_entry(state["name"], pet, state["form"], LEFT)


def call_back(life: "Life") -> None:
    state = life.replaced
    if not state:
        return
    life.set_sitter(False)
    entry = replaced_entry(life)
    if entry in life.memorial:
        life.memorial.remove(entry)
    if entry == life.longest:
        life.longest = state.get("longest")
    if life.pet.alive:
        life.bury(LEFT)
    life.replaced = None
    _restore_pet(life, state)
    life.announce("returned", None)


def restore(life: "Life", state: "dict[str, Any]") -> None:
    life.pace = state.get("pace", "classic")
    life.keeps = keeps = Keeps()
    kept = state.get("keeps", {})
    for name, _ in SAVED:
        setattr(keeps, name, kept.get(name, getattr(keeps, name)))
    keeps.news = [(kind, number) for kind, number in state.get("news", ())]
    keeps.friends = state.get("friends", "")
    _restore_pet(life, state)
    life.sitter = life.pet.sheltered = life.pet.alive and state.get("sitter", False)
    life.replaced = state.get("replaced")
    life.memorial = state["memorial"]
    life.longest = state["longest"]
    if "keeps" not in state:
        from tama.pet import back_pay

        life.back_pay = back_pay.join(life, state.get("records", {}))


def _restore_pet(life: "Life", state: "dict[str, Any]") -> None:
    pet = life.pet
    pet.set_pace(state.get("pace", life.pace))  # the one in which its gauges were counted
    pet.restore(state["pet"])
    pet.set_pace(life.pace)
    life.clock = Clock(state["day_hours"])
    life.name = state["name"]
    life.generation = state["generation"]
    diary = life.diary
    diary.form = state["form"]
    diary.care = [min(total, 1_000_000) for total in state["care"]]  # with room to grow
    diary.habits = list(state.get("habits", (0, 0, 0, 0)))
    diary.hours = min(state.get("hours", 0), tuning.LONG_SLEEP_HOURS)
    diary.parent = state.get("parent", "")
    diary.eyes = state.get("eyes", "")
    for name, bits in zip(LOGGED, state.get("log", [0] * len(LOGGED))):
        diary.log[name] = bits & 0xFFFFFF
    diary.grow_sprout(pet.age_days)
    history = bytes.fromhex(state["history"])[-3 * SAMPLES :]
    diary.samples = len(history) // 3
    diary.history = bytearray(bytes(3 * SAMPLES - len(history)) + history)
    life.meet()

"""Brings a save from before there were coins up to date. Only such a save loads this."""

from tama.pet import tuning
from tama.pet.diary import FORMS
from tama.pet.keeps import MOST_COINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.pet.life import Life


def join(life: "Life", records: "dict[str, Any]") -> int:
    """Fill in `life.keeps` for a save that had none. Returns the coins paid for `records`."""
    keeps = life.keeps
    keeps.samples = life.pet.age_ms // tuning.SAMPLE_MS
    for entry in life.memorial + [life.longest, life.replaced, {"form": life.diary.form}]:
        if entry:
            place = FORMS.index(entry["form"])
            keeps.met |= 1 << place | (1 << min(place, 3)) - 1  # and those that it grew through
    coins = 0
    best_round = _part(records, "numbers").get("best_round")
    if type(best_round) is int and best_round > 1:
        coins = 2 * tuning.ROUND_COINS * (best_round - 1)
    for stars in _part(_part(records, "office"), "stars").values():
        if type(stars) is int and 0 < stars <= 3:
            coins += tuning.STAR_COINS * stars
    keeps.coins = min(coins, MOST_COINS)
    if coins:
        keeps.news.append(("coins", keeps.coins))
    if life.diary.sprout == 3 and life.pet.alive:
        keeps.news.append(("seed", 0))
    return keeps.coins


def _part(record: "dict[str, Any]", name: str) -> "dict[str, Any]":
    """A game's record is not checked with the save, so it may be anything."""
    part = record.get(name)
    return part if isinstance(part, dict) else {}

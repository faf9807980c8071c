"""What happens to a life once a day or less."""

from tama import const
from tama.chance import Chance
from tama.pet import tuning
from tama.pet.diary import FORMS
from tama.pet.keeps import KEEPSAKES, MOST_COINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.pet.life import Life

_MOST_NEWS = const(32)


def dream(life: "Life") -> None:
    """Find one of the keepsakes that are still missing. There must be one."""
    keeps = life.keeps
    missing = [each for each in range(KEEPSAKES) if not keeps.found >> each & 1]
    chance = Chance(life.pet.age_days * 86_400 + life.pet.age_ms // 1000 + keeps.found)
    keepsake = missing[chance.below(len(missing))]
    keeps.found |= 1 << keepsake
    _queue(life, "found", keepsake)
    life.announce("found", {"keepsake": keepsake})


def new_day(life: "Life", sprout: int) -> None:
    """The pet is a whole day older. `sprout` is yesterday's."""
    days, stage = life.pet.age_days, life.diary.sprout
    if days in (7, 14) or days % 30 == 0:
        _queue(life, "birthday", days)
        life.announce("birthday", {"days": days})
    if stage != sprout:
        if stage == 3:
            _queue(life, "seed", 0)
        life.announce("sprout", {"stage": stage})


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
        _queue(life, "coins", keeps.coins)
    if life.diary.sprout == 3 and life.pet.alive:
        _queue(life, "seed", 0)
    return keeps.coins


def _part(record: "dict[str, Any]", name: str) -> "dict[str, Any]":
    """A game's record is not checked with the save, so it may be anything."""
    part = record.get(name)
    return part if isinstance(part, dict) else {}


def _queue(life: "Life", kind: str, number: int) -> None:
    news = life.keeps.news
    news.append((kind, number))
    del news[:-_MOST_NEWS]

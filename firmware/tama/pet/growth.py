"""What happens to a life once a day or less."""

from tama import const
from tama.chance import Chance
from tama.pet.keeps import KEEPSAKES

TYPE_CHECKING = False
if TYPE_CHECKING:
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


def _queue(life: "Life", kind: str, number: int) -> None:
    news = life.keeps.news
    news.append((kind, number))
    del news[:-_MOST_NEWS]

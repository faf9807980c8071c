"""What happens to a life once a day or less. `Life` fetches this module each time, and drops it."""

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


def new_day(life: "Life") -> None:
    """The pet is a whole day older."""
    days, diary = life.pet.age_days, life.diary
    life.keeps.today = 0
    if days in (7, 14) or days % 30 == 0:
        _queue(life, "birthday", days)
        life.announce("birthday", {"days": days})
    before = diary.sprout
    diary.grow_sprout(days)
    if diary.sprout != before:
        if diary.sprout == 3:
            _queue(life, "seed", 0)
        life.announce("sprout", {"stage": diary.sprout})


def _queue(life: "Life", kind: str, number: int) -> None:
    news = life.keeps.news
    news.append((kind, number))
    del news[:-_MOST_NEWS]

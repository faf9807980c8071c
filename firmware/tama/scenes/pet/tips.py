"""The cards that explain things: a bad night, the first day's tips, and a new treat."""

from tama import const
from tama.gfx import mascot
from tama.pet import nights, tuning
from tama.pet.diary import ADULTS
from tama.phrases import talk as words
from tama.phrases import treats as treat_names
from tama.pictures import talk as art
from tama.pictures import treats as treat_art
from tama.scenes.news import Card
from tama.scenes.pet import wishes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.life import Life
    from tama.world import World

# `Keeps.told` has a bit for each of these, and then one for each of `nights.TROUBLES`.
_TIPS = ("dark", "quiet", "menu", "peekaboo")
_TIP_PICTURES = (art.MOON, art.NOISE, art.BUTTONS, art.HAND)
_TIP_MIN = const(240)  # another tip is overdue after each of these


def bad_night(life: "Life", trouble: int) -> Card:
    """For one of `nights.TROUBLES`. The second time, it has advice."""
    log = life.diary.log
    bit = 1 << len(_TIPS) + trouble
    again = bool(life.keeps.told & bit)

    def done() -> None:
        life.keeps.told |= bit
        log["unsaid"] = 0
        log["said"] |= trouble > 0
        life.announce("said", {"about": nights.TROUBLES[trouble], "advice": again})

    if again:
        first, count = (words.DARK, 3) if trouble == 1 else (words.QUIET, 4)
    else:
        first, count = words.SLEEPLESS if trouble else words.WOKEN, 2
    lines = (words.TROUBLES + trouble,) + tuple(range(first, first + count))
    return Card(mascot.of(life), art.BULB if trouble == 1 else art.NOISE, lines, done, sad=True)


def tip(world: "World", tipped: bool) -> "Card | None":
    """One a visit, and more if visits are few. One about a sensor waits until there is one."""
    life = world.life
    diary, light = life.diary, wishes.senses(world, "light")
    sound = wishes.senses(world, "sound") and tuning.GRUMPY_FACES > 0
    apt = light | sound << 1 | 4 | (light and world.lit_once) << 3
    left = [each for each in range(len(_TIPS)) if (apt & ~life.keeps.told) >> each & 1]
    if diary.form in ADULTS or not left or (tipped and life.pet.age_min() < left[0] * _TIP_MIN):
        return None
    chosen = left[0]

    def done() -> None:
        life.keeps.told |= 1 << chosen
        life.announce("said", {"about": _TIPS[chosen]})

    first = words.TIPS + 3 * chosen
    return Card(mascot.of(life), _TIP_PICTURES[chosen], (first, first + 1, first + 2), done)


def new_treat(life: "Life") -> Card:
    keeps = life.keeps
    treat = keeps.treats

    def done() -> None:
        keeps.treats = treat + 1
        life.announce("stocked", {"treat": treat})

    lines = words.STOCKED, treat_names.NAMES + treat, words.STOCKED + 1
    return Card(mascot.of(life), treat_art.PICTURE + treat, lines, done)

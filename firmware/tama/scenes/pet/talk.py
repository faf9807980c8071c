"""Picks the next thing for the pet to tell at a visit. Only a visit loads this."""

from tama import const
from tama.gfx import mascot
from tama.pet import nights, treats, tuning
from tama.pet.diary import ADULTS
from tama.phrases import talk as words
from tama.phrases import treats as treat_names
from tama.pictures import talk as art
from tama.pictures import treats as treat_art
from tama.scenes import news
from tama.scenes.news import Card
from tama.scenes.pet import wishes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.life import Life
    from tama.scenes.pet.meeting import Meeting
    from tama.world import World

_GRANTED = const(3)  # `Keeps.hope`
# `Keeps.told` has a bit for each of these, and then one for each of `nights.TROUBLES`.
_TIPS = ("dark", "quiet", "menu", "peekaboo")
_TIP_PICTURES = (art.MOON, art.NOISE, art.BUTTONS, art.HAND)
_TIP_MIN = const(240)  # another tip is overdue after each of these
_LAST_20_HOURS = const(0xFFFFF)
_WEEK_ZERO = const(-6)  # the shop gains a treat each week, and has its fifth on day 29


def next_card(world: "World", meeting: "Meeting") -> "Card | None":
    """Thanks come first, then what went wrong, news, the day's coins, the wish, and a tip."""
    life = world.life
    keeps = life.keeps
    if keeps.hope == _GRANTED:
        return wishes.card(life)
    if not meeting.caring:
        return None
    card = _trouble(life)
    if not card and keeps.news:
        card = news.card(life, keeps.news[0])
    if card or meeting.earned:  # the coins have no card
        return card
    card = wishes.card(life)
    if not card:
        card = _tip(world, meeting.tipped) or (None if meeting.tipped else _new_treat(life))
        meeting.tipped = True
    return card


def _trouble(life: "Life") -> "Card | None":
    """Each waking by noise is told once, and sleeplessness once a day. The second has advice."""
    diary = life.diary
    log, trouble = diary.log, nights.trouble(diary)
    if trouble <= 0 or log["said"] & _LAST_20_HOURS:
        if not log["unsaid"]:
            return None
        trouble = 0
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


def _tip(world: "World", tipped: bool) -> "Card | None":
    """One a visit, and more if visits are few. One about a sensor waits until there is one."""
    life = world.life
    diary, light = life.diary, wishes.senses(world, "light")
    sound = wishes.senses(world, "sound") and tuning.GRUMPY_FACES > 0
    apt = light | sound << 1 | 4 | (light and world.lit_once) << 3
    left = [tip for tip in range(len(_TIPS)) if (apt & ~life.keeps.told) >> tip & 1]
    if diary.form in ADULTS or not left or (tipped and life.pet.age_min() < left[0] * _TIP_MIN):
        return None
    tip = left[0]

    def done() -> None:
        life.keeps.told |= 1 << tip
        life.announce("said", {"about": _TIPS[tip]})

    first = words.TIPS + 3 * tip
    return Card(mascot.of(life), _TIP_PICTURES[tip], (first, first + 1, first + 2), done)


def _new_treat(life: "Life") -> "Card | None":
    keeps = life.keeps
    treat, day = keeps.treats, max(keeps.days, life.pet.age_days + 1)
    if treat >= min(len(treats.PRICES), (day - _WEEK_ZERO) // 7):
        return None

    def done() -> None:
        keeps.treats = treat + 1
        life.announce("stocked", {"treat": treat})

    lines = words.STOCKED, treat_names.NAMES + treat, words.STOCKED + 1
    return Card(mascot.of(life), treat_art.PICTURE + treat, lines, done)

"""Picks the next thing for the pet to tell at a visit. Only a visit loads this."""

from tama import const
from tama.pet import nights, treats
from tama.pet.diary import ADULTS
from tama.scenes import news
from tama.scenes.pet import wishes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.scenes.pet.meeting import Meeting
    from tama.world import World

_GRANTED = const(3)  # `Keeps.hope`
_LAST_20_HOURS = const(0xFFFFF)
_WEEK_ZERO = const(-6)  # the shop gains a treat each week, and has its fifth on day 29


def next_card(world: "World", meeting: "Meeting") -> "news.Card | None":
    """Thanks come first, then what went wrong, news, the day's coins, the wish, and a tip."""
    life = world.life
    keeps, log = life.keeps, life.diary.log
    if keeps.hope == _GRANTED:
        return wishes.card(life)
    if not meeting.caring:
        return None
    # Each waking by noise is told once, and sleeplessness once a day.
    trouble = 0 if log["said"] & _LAST_20_HOURS else max(0, nights.trouble(life.diary))
    if trouble or log["unsaid"]:
        from tama.scenes.pet import tips

        return tips.bad_night(life, trouble)
    if keeps.news:
        return news.card(life, keeps.news[0])
    if meeting.earned:  # the coins have no card
        return None
    if card := wishes.card(life):
        return card
    tipped, meeting.tipped = meeting.tipped, True
    weeks = (max(keeps.days, life.pet.age_days + 1) - _WEEK_ZERO) // 7
    new_treat = not tipped and keeps.treats < min(len(treats.PRICES), weeks)
    if life.diary.form in ADULTS and not new_treat:
        return None
    from tama.scenes.pet import tips

    return tips.tip(world, tipped) or (tips.new_treat(life) if new_treat else None)

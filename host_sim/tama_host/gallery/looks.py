"""What the pet wears and takes after: every hat on every form, the teen's hints and the heirs."""

from collections.abc import Iterator

from tama.pet import diary, shop
from tama.scenes import HOME
from tama_host.gallery.take import Take
from tama_host.picture import Picture

COLUMNS = shop.HATS

_STAGES = ("sprout", "bud", "flower", "seed")
_KEEN = 99  # points of a habit, well over what shapes the adult
# The care and the habits that lead to each adult.
_UPBRINGINGS = (
    ([1, 3, 3, 4], [0, 0, 0, 0]),
    ([1, 3, 3, 0], [0, 0, 0, 0]),
    ([1, 0, 0, 4], [0, 0, 0, 0]),
    *(([1, 3, 3, 4], [_KEEN * (habit == keen) for habit in range(4)]) for keen in range(4)),
    ([1, 3, 3, 4], [_KEEN] * 4),
)


def _seen(take: Take) -> Picture:
    take.world.open(HOME)  # afresh, as after the shop
    take.wait(500)
    return take.screen()


def shots(language: str) -> Iterator[tuple[str, Picture]]:
    """A row for each form's hats; then hats by night, teens, heirs, and the sprout's stages."""
    for form in diary.FORMS:
        with Take(language, pet={"age_ms": 1}, form=form) as take:
            for hat in range(shop.HATS):
                take.world.life.keeps.hat = hat
                yield f"{form}, hat {hat + 1}", _seen(take)
    with Take(language, False, {"age_ms": 1, "asleep": True}, form=diary.CHILD) as take:
        for hat in range(shop.HATS):
            take.world.life.keeps.hat = hat
            yield f"asleep, hat {hat + 1}", _seen(take)
    with Take(language, pet={"age_ms": 1}, form=diary.TEEN) as take:
        teen = take.world.life.diary
        for teen.care, teen.habits in _UPBRINGINGS:
            yield f"teen, leaning to {teen.adult()}", _seen(take)
    with Take(language, pet={"age_ms": 1}, form=diary.CHILD) as take:
        for parent in diary.ADULTS:
            take.world.life.diary.parent = parent
            yield f"child of {parent}", _seen(take)
    with Take(language, pet={"age_days": 20}, form=diary.STAR) as take:
        for hat in (-1, 0):
            for stage, name in enumerate(_STAGES):
                take.world.life.keeps.hat, take.world.life.diary.sprout = hat, stage
                yield name if hat < 0 else f"{name}, in a hat", _seen(take)

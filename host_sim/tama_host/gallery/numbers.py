"""A game of Numbers, for the gallery."""

from collections.abc import Iterator

from tama.games.numbers.field import Field
from tama.pet import diary
from tama_host.gallery.take import Take
from tama_host.picture import Picture

_SIZING_UP_MS = 5000  # the countdown, and a look at the crowd
_RESULT_MS = 1300


def shots(language: str) -> Iterator[tuple[str, Picture]]:
    """Its pages in the order that a player meets them, then crowds of other sizes."""
    with _at_round(11, language) as take:
        take.open("numbers")
        take.wait(3000)
        yield "numbers", take.screen()
        for _ in range(2):
            take.press("speed")
        for title in ("records", "help"):
            take.press("play")
            yield f"numbers, {title}", take.screen()
            take.press("reset")
            take.press("speed")
        take.press("play")
        yield "numbers, countdown", take.screen()
        take.wait(_SIZING_UP_MS)
        yield "numbers, round 11", take.screen()
        _pick(take, right=True)
        yield "numbers, right", take.screen()
        take.press("play")
        take.wait(_SIZING_UP_MS)
        _pick(take, right=False)
        yield "numbers, wrong", take.screen()
    for round_number in (4, 20, 49):
        with _at_round(round_number, language) as take:
            take.open("numbers")
            take.wait(3000)
            take.press("play")
            take.wait(_SIZING_UP_MS)
            yield f"numbers, round {round_number}", take.screen()


def clip(language: str) -> list[tuple[Picture, int]]:
    """A round is won, for the film."""
    with _at_round(5, language) as take:
        take.open("numbers")
        take.wait(3000)
        take.press("play")
        take.wait(_SIZING_UP_MS)
        take.cut()
        take.wait(1800)
        _pick(take, right=True)
        return take.film


def _at_round(round_number: int, language: str) -> Take:
    record = {"round": round_number, "score": 10 * round_number * round_number}
    return Take(language, pet={"age_days": 1}, form=diary.TEEN, records={"numbers": record})


def _pick(take: Take, right: bool) -> None:
    field: Field = take.scene.page.field
    while (field.chosen().value == field.answer) != right:
        take.press("speed")
    take.press("play")
    take.wait(_RESULT_MS)

"""Friends, for the gallery: codes, the guest book, and visits from every form."""

from collections.abc import Iterator
from typing import Any

from tama.pet import friends, guestbook
from tama.pet.diary import FORMS
from tama.pet.life import RETIRED
from tama_host.gallery.take import Shot, Take
from tama_host.players.friends import keep_the_name, type_code

_HALF_SCENE_MS = 2240
_NAMES = ("Luna", "Kiko", "Nube", "Tofu", "Bibi", "Mariposa")
_CALLER = guestbook.card(1, "sage", 4, 6)
_ANCESTOR = {"name": "Coco", "age_min": 30_000, "form": "cloud", "cause": RETIRED}


def shots(language: str) -> Iterator[Shot]:
    for part in (calling, games, book, by_chance):
        yield from part(language)


def calling(language: str) -> Iterator[Shot]:
    """A first call, from the code to the postcard."""
    with _take(language, coins=20) as take:
        take.open("friends")
        yield "friends", take.screen()
        yield from _after(take, "my code", "speed", "play")
        yield from _after(take, "guest book, empty", "reset", "speed", "play")
        yield from _after(take, "a code, begun", "reset", "feed", "feed", "play", "speed", "play")
        take.press_each("reset", "reset")
        code = friends.code(_CALLER)
        type_code(take, code[::-1])
        yield "a wrong code", take.screen()
        take.press("reset")
        type_code(take, code)
        yield "a new friend's name", take.screen()
        keep_the_name(take)
        yield from _film(take, "visit", 10)
        yield "no treat", take.screen()
        yield from _after(take, "a treat", "speed")
        take.press("play")
        yield from _film(take, "shared", 5)
        take.wait(_HALF_SCENE_MS)
        yield "postcard", take.screen()


def games(language: str) -> Iterator[Shot]:
    """Each form's own game and postcard, with every hat."""
    for place, form in enumerate(FORMS):
        with _take(
            language, book=[(guestbook.card(1, form, -1, place % 9 - 1), "Momo", 1)]
        ) as take:
            take.open("friends")
            take.press_each("speed", "speed", "play", "speed")
            postcard = take.screen()
            take.press_each("play", "play", "play")
            take.wait(300)
            yield from _film(take, form, 2)
            yield f"{form}, postcard", postcard


def book(language: str) -> Iterator[Shot]:
    with _take(language, book=_full_book(), memorial=[_ANCESTOR]) as take:
        take.open("friends")
        yield from _after(take, "guest book", "speed", "speed", "play")
        yield from _after(take, "best friend", "feed", "feed")
        yield from _after(take, "later postcard", "speed")
        yield from _after(take, "neighbour", "reset", "speed", "play")
        yield from _after(take, "ancestor", "feed")
        yield from _after(take, "ancestor's postcard", "play", "reset")
        take.press_each("play", "speed")
        type_code(take, friends.code(_CALLER))
        keep_the_name(take)
        yield from _after(take, "a full book", "reset", "play")
        yield from _after(take, "the newcomer", "feed")
        yield from _after(take, "who goes", "feed", "play")


def by_chance(language: str) -> Iterator[Shot]:
    """A friend who drops in, a guest of a pet that sleeps, and the heir's eyes."""
    with _take(language, book=_full_book()[-1:], days=3, wished=3, today=1) as take:
        take.press("feed")
        take.wait(3000)
        yield from _film(take, "dropping in", 2)
        take.open("album")
        yield from _after(take, "the heir's eyes", "feed", "play", "play", "speed", "play")
    with _take(language, asleep=True) as take:
        take.open("friends")
        take.press_each("feed", "play", "play", "play", "play")
        yield from _film(take, "asleep", 2)


def _full_book() -> list[tuple[int, str, int]]:
    return [
        (guestbook.card(10 + place, FORMS[2 + place], place - 1, place), name, 1 + place * place)
        for place, name in enumerate(_NAMES)
    ]


def _take(
    language: str,
    book: list[tuple[int, str, int]] | None = None,
    memorial: list[dict[str, Any]] | None = None,
    asleep: bool = False,
    **keeps: int,
) -> Take:
    return Take(
        language,
        not asleep,
        {"age_days": 20, "asleep": asleep},
        form="star",
        keeps=keeps | {"owned": 1, "hat": 0, "treats": 9},
        friends=guestbook.as_text(book or []),
        memorial=memorial or [],
    )


def _after(take: Take, label: str, *buttons: str) -> Iterator[Shot]:
    take.press_each(*buttons)
    yield label, take.screen()


def _film(take: Take, label: str, count: int) -> Iterator[Shot]:
    for moment in range(count):
        yield f"{label} {moment + 1}", take.screen()
        take.wait(_HALF_SCENE_MS)

"""The album, the shop and the cards of news, for the gallery."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from tama.pet import diary, shop, treats
from tama.pet.keeps import KEEPSAKES, WISHES
from tama.pet.tuning import HOUR_MS
from tama_host.gallery.take import Shot, Take
from tama_host.picture import Picture

_SEED_DAYS = 20
_NEWS = (("found", 7), ("birthday", 14), ("seed", 0), ("coins", 45))
_BAD_NIGHTS = (
    {"slept": 0x1EE, "woke": 0x10, "unsaid": 0x10},
    {"light": 0xFFFFFF},
    {"light": 0xFFFE00, "sound": 0x1FF},
)


def shots(language: str) -> Iterator[Shot]:
    """Every keepsake, form, stage of the sprout, good, treat and card."""
    for part in (keepsakes, forms, sprout, farewell, goods, feasts, news, wishes, talk):
        yield from part(language)


def keepsakes(language: str) -> Iterator[Shot]:
    with _take(language, found=(1 << KEEPSAKES) - 1) as take:
        take.open("album")
        yield "album", take.screen()
        take.press("play")
        yield from _pages(take, "keepsake", KEEPSAKES)
    with _take(language) as take:
        take.open("album")
        take.press("play")
        yield "keepsake, missing", take.screen()


def forms(language: str) -> Iterator[Shot]:
    count = len(diary.FORMS)
    for label, met in (("form", (1 << count) - 1), ("form not met", 0)):
        with _take(language, met=met) as take:
            take.open("album")
            take.press_each("speed", "play")
            yield from _pages(take, label, count)


def sprout(language: str) -> Iterator[Shot]:
    for days in (5, 10, 16, _SEED_DAYS):
        with _take(language, days) as take:
            take.open("album")
            take.press_each("feed", "play")
            yield f"sprout, day {days}", take.screen()
            if days == _SEED_DAYS:
                take.press("play")
                yield "seed, question", take.screen()


def goods(language: str) -> Iterator[Shot]:
    with _take(language, coins=55, treats=len(treats.PRICES)) as take:
        take.open("shop")
        yield from _pages(take, "shop", len(shop.PRICES) + len(treats.PRICES))
        for label, buttons in (
            ("question", ["play"]),
            ("bought", ["speed", "play"]),
            ("taken off", ["play"]),
            ("too dear", ["speed"] * 5 + ["play"]),
        ):
            take.press_each(*buttons)
            yield f"shop, {label}", take.screen()


def feasts(language: str) -> Iterator[Shot]:
    with _take(language, coins=999, treats=len(treats.PRICES)) as take:
        take.open("shop")
        for treat in reversed(range(len(treats.PRICES))):
            take.press_each("feed", "play", "speed", "play")
            for moment in ("served", "bitten", "eaten"):
                yield f"treat {treat + 1}, {moment}", take.screen()
                take.wait(2500)


def news(language: str) -> Iterator[Shot]:
    with _take(language, _SEED_DAYS) as take:
        for item in _NEWS:
            card = take.interpreter.load("tama.scenes.news").card(take.world.life, item)
            yield from _captions(take, f"news, {item[0]}", card)


def wishes(language: str) -> Iterator[Shot]:
    with _take(language) as take:
        life = take.world.life
        card = take.interpreter.load("tama.scenes.pet.wishes").card
        for kind, name in enumerate(WISHES):
            life.keeps.wish, life.keeps.hope = kind << 4, 1
            yield from _captions(take, f"wish, {name}", card(life))
        life.grant(name)
        yield from _captions(take, "wish, granted", card(life))


def talk(language: str) -> Iterator[Shot]:
    """The tips of the first day, and each bad night twice over, with its page of Status."""
    with Take(language, pet={"age_ms": 20 * HOUR_MS}, form=diary.CHILD, lit_once=True) as take:
        life = take.world.life
        next_card = take.interpreter.load("tama.scenes.pet.talk").next_card
        meeting = SimpleNamespace(caring=True, tipped=False, earned=0)
        for log in ({}, *(_BAD_NIGHTS * 2)):
            life.diary.log = dict.fromkeys(diary.LOGGED, 0) | log
            while card := next_card(take.world, meeting):
                yield from _captions(take, "bad night" if log else "tip", card)
                card.done()
        take.open("status")
        take.press_each("feed", "feed", "feed")
        for log in ({"slept": 0x1FE}, *_BAD_NIGHTS):
            life.diary.log = dict.fromkeys(diary.LOGGED, 0) | log
            take.wait(1000)
            yield "status, last night", take.screen()
        take.press("speed")
        yield "status, no parent", take.screen()


def farewell(language: str) -> Iterator[Shot]:
    with _take(language, _SEED_DAYS, found=0xFFFFF) as take:
        take.open("album")
        take.press_each("feed", "play", "play", "speed", "play")
        take.wait(300)
        for moment in range(18):
            yield f"farewell {moment + 1}", take.screen()
            take.wait(1400)
        take.open("status")
        take.press_each("feed", "feed")
        yield "status, family", take.screen()


def _captions(take: Take, label: str, card: Any) -> Iterator[Shot]:
    for real_ms in range(0, card.length_ms, 2500):
        canvas = take.interpreter.load("tama.gfx.canvas").Canvas()
        card.draw(canvas, real_ms)
        yield label, Picture(bytes(canvas.buffer))


def _take(language: str, days: int = 5, **keeps: Any) -> Take:
    return Take(language, pet={"age_days": days}, form=diary.STAR, keeps=keeps)


def _pages(take: Take, label: str, count: int) -> Iterator[Shot]:
    for page in range(count):
        yield f"{label} {page + 1}", take.screen()
        take.press("speed")

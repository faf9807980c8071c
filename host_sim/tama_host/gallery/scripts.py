"""What is done to the pet for each row of a sheet, and for the film."""

from collections.abc import Iterator
from typing import Any

from tama import acts
from tama.pet import diary, tuning
from tama.pet.life import HUNGER, LEFT, SAD, TIRED
from tama_host.gallery import duet, numbers, office
from tama_host.gallery.take import Shot, Take
from tama_host.picture import Picture
from tama_host.players.duet import play_round

Film = list[tuple[Picture, int]]

_HEART = tuning.HEART_MS * 16
_AGE_MIN = {diary.BABY: 95, diary.CHILD: 610, diary.TEEN: 2335}  # adults are five days old
_ADULT_AGE_MIN = 7685
_ASLEEP = {"asleep": True}
# These screens bring their own pictures.
_GAMES = {"numbers": numbers.shots, "office": office.shots, "duet": duet.shots}

MOODS: dict[str, dict[str, Any]] = {
    "content": {},
    "bored": {"faces": [1, tuning.FACE_MS]},
    "hungry": {"hearts": [2, _HEART]},
    "tired": {"battery": [1, tuning.ENERGY_STEP_MS]},
    "near death": {"hearts": [1, _HEART]},
    "asleep": _ASLEEP,
}


def _grown(
    form: str, language: str, pet: dict[str, Any] | None = None, lit: bool = True, **fields: Any
) -> Take:
    days, minutes = divmod(_AGE_MIN.get(form, _ADULT_AGE_MIN), 24 * 60)
    age = {"age_days": days, "age_ms": minutes * tuning.MINUTE_MS}
    return Take(language, lit, age | (pet or {}), form=form, **fields)


def _about_to_grow(age_min: int, real_ms: int) -> dict[str, int]:
    days, age_ms = divmod(age_min * tuning.MINUTE_MS - real_ms, tuning.DAY_MS)
    return {"age_days": days, "age_ms": age_ms}


def forms_and_moods(language: str) -> Iterator[Shot]:
    for form in diary.FORMS:
        for mood, pet in MOODS.items():
            with _grown(form, language, pet, lit=pet is not _ASLEEP) as take:
                take.wait(2500 if mood == "near death" else 600)  # it calls for food first
                yield f"{form}, {mood}", take.screen()


def _acts(take: Take, listed: int) -> Any:
    """The acts in one of the lists that the pet screen picks from at random."""
    return take.interpreter.load("tama.scenes.pet.poses").ACTS[listed]


def _perform(take: Take, act: object) -> Film:
    actor = take.scene.actor
    take.cut()
    actor.react(act)
    take.wait(500)
    while actor.reacting:
        take.wait(40)
    return take.film


def _whims(language: str) -> Iterator[tuple[str, Film]]:
    for place, form in enumerate(diary.ADULTS):
        with _grown(form, language) as take:
            yield f"the {form}'s own", _perform(take, _acts(take, acts.OWN)[place])
    with _grown(diary.CHILD, language, keeps=_home(0, *range(8, 14))) as take:
        for title, listed in (
            ("not hungry", acts.FULL),
            ("playful", acts.PLAYFUL),
            ("in its room", acts.USES),
            ("dancing", acts.DANCES),
        ):
            for number, act in enumerate(_acts(take, listed), 1):
                yield f"{title} {number},", _perform(take, act)


def animations(language: str) -> Iterator[tuple[str, Film]]:
    with Take(language) as take:
        take.wait(4000)
        yield "hatching", take.film
    with _grown(diary.CHILD, language) as take:
        take.wait(60_000)
        yield "idling", take.film
        for title, button, down_ms, after_ms in (
            ("eating", "feed", 60, 2200),
            ("playing", "play", 60, 2000),
            ("refusing", "feed", 60, 1500),
            ("changing speed", "speed", 60, 6000),
            ("holding Reset", "reset", 1900, 0),
        ):
            take.cut()
            take.press(button, down_ms)
            take.wait(after_ms)
            yield title, take.film
    with _grown(diary.TEEN, language) as take:
        take.sound(True)
        take.wait(3000)
        yield "hearing noise", take.film
    drowsy = {"quiet_ms": tuning.FALL_ASLEEP_MS - 4000}
    with _grown(diary.OWL, language, drowsy, lit=False, lit_once=True) as take:
        take.wait(6000)
        yield "falling asleep", take.film
    frail = drowsy | {"hearts": [1, _HEART // 2]}
    with _grown(diary.CHILD, language, frail, lit=False, lit_once=True) as take:
        take.wait(9000)
        yield "sleeping badly", take.film
    with _grown(diary.TEEN, language, MOODS["hungry"] | MOODS["bored"] | MOODS["tired"]) as take:
        take.wait(16_000)
        yield "needing several things", take.film
    for title, disturb in (("waking gently", Take.light), ("waking grumpy", Take.sound)):
        with _grown(diary.WILD, language, _ASLEEP, lit=False) as take:
            disturb(take, True)
            take.wait(tuning.WAKE_LIMIT_MS + 2000)
            yield title, take.film
    with _grown(diary.TEEN, language, _about_to_grow(tuning.ADULT_AT_MIN, 200)) as take:
        take.wait(3000)
        yield "growing", take.film
    with _grown(diary.STAR, language, {"hearts": [1, 16 * 2500]}) as take:
        take.wait(2400)
        yield "calling", take.film
        take.cut()
        take.wait(4000)
        yield "dying", take.film
    yield from _whims(language)


def screens(language: str) -> Iterator[Shot]:
    """Every screen in the menu: as it opens, and after a few presses."""
    graves = [
        {"name": name, "age_min": age_min, "form": form, "cause": cause}
        for name, age_min, form, cause in (
            ("Kiko", 1905, diary.TEEN, SAD),
            ("Luna", 17_530, diary.STAR, TIRED),
            ("Momo", 310, diary.BABY, LEFT),
            ("Pipo", 6100, diary.WILD, HUNGER),
        )
    ]
    pet = {"faces": [2, tuning.FACE_MS], "battery": [3, 5_000_000], "feed_wait_ms": 1_500_000}
    history = bytes(
        level
        for sample in range(diary.SAMPLES)
        for level in (12 - sample % 24 // 5, 12 - sample % 18 // 3, 6 + abs(40 - sample) // 7)
    )
    past = {"memorial": graves, "longest": graves[1], "history": history.hex(), "name": "Nube"}
    with _grown(diary.TEEN, language, pet) as take:
        take.open("menu")
        yield "menu", take.screen()
        names = take.menu()
    for name in names:
        with _grown(diary.TEEN, language, pet, True, **past) as take:
            take.open(name)
            take.wait(300)
            seen = [take.screen()]
            yield name, seen[0]
            if name in _GAMES:
                yield from _GAMES[name](language)
                continue
            for button in ("speed", "play", "speed", "play", "play"):
                take.press(button)
                take.wait(300)
                if take.screen_name == name and take.screen() not in seen:
                    seen.append(take.screen())
                    yield f"{name}, after {button.title()}", take.screen()


def _home(hat: int, *things: int) -> dict[str, int]:
    """The `keeps` of a pet that wears this hat, in a room with these goods."""
    return {"hat": hat, "owned": sum(1 << good for good in (hat, *things))}


def trailer(language: str) -> Film:
    """A life in about 45 seconds."""
    film: Film = []
    with Take(language) as take:
        take.wait(3300)
        take.press("feed")
        take.wait(2300)
        film += take.film
    with _grown(diary.BABY, language, _about_to_grow(tuning.CHILD_AT_MIN, 300)) as take:
        take.wait(3000)
        take.press("play")
        take.wait(2000)
        film += take.film
    film += numbers.clip(language) + office.clip(language)
    with _grown(diary.TEEN, language, keeps=_home(0)) as take:
        take.open("duet")
        play_round(take)
        play_round(take)
        take.wait(1900)
        take.cut()
        play_round(take, clapping=True)
        take.wait(1600)
        film += take.film
    with _grown("owl", language, keeps={"coins": 120}) as take:
        take.open("shop")
        take.cut()
        for _ in range(4):
            take.wait(650)
            take.press("speed")
        film += take.film
    with _grown("cloud", language, _ASLEEP, lit=False, keeps=_home(3, 10)) as take:
        take.wait(2400)
        film += take.film
    with _grown("cloud", language, keeps=_home(3, 10)) as take:
        take.world.life.keeps.news.append(("found", 7))
        take.press("feed")
        take.wait(2800)  # the meal
        take.cut()
        take.wait(3500)
        film += take.film
    with _grown("sage", language, {"age_days": 16}, keeps=_home(6, 9, 11, 13)) as take:
        film += _perform(take, _acts(take, acts.USES)[3])
    with _grown("bard", language, {"age_days": 10}, keeps=_home(4, 12)) as take:
        film += _perform(take, _acts(take, acts.OWN)[diary.ADULTS.index("bard")])
    return film

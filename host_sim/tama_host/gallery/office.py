"""The Office game's pictures: its maps, a level, a result, the parties and the ending."""

from collections.abc import Iterator
from typing import Any

from tama.games.office import DAY_HOURS, record
from tama.games.office.job import Job
from tama.pet import diary
from tama_host import levels
from tama_host.gallery.take import Take
from tama_host.picture import Picture

_NAMES = [f"{company}-{project}" for company in "123" for project in "123"]
_OPENING_MS = 1600  # the face that the pet gains shows first
_SETTLE_MS = 700
_PRESSES = 12  # more than any page is away


def _progress(won: int) -> dict[str, Any]:
    stars = {name: 3 - index % 3 for index, name in enumerate(_NAMES[:won])}
    return {"stars": stars, "learned": -1}  # every lesson, so that none gets in the picture


def _press(take: Take, button: str = "play") -> Picture:
    take.press(button)
    take.wait(_SETTLE_MS)
    return take.screen()


def _page(take: Take) -> str:
    return type(take.scene.page).__name__


def shots(language: str) -> Iterator[tuple[str, Picture]]:
    for company, form in enumerate((diary.CHILD, diary.OWL, diary.STAR)):
        with Take(language, form=form, records={"office": _progress(company * 4)}) as take:
            take.open("office")
            take.wait(_OPENING_MS)
            yield f"office, map {company + 1}", take.screen()
            if company == 0:
                yield "office, a new job", _press(take)

        won = company * 3 + 2
        job = Job(levels.read_level(levels.FOLDER / f"{_NAMES[won]}.json"), 1)
        job.hours = job.level.days * DAY_HOURS - 1
        progress = _progress(won) | {"job": record.pack(job)}
        with Take(language, form=form, records={"office": progress}) as take:
            take.open("office")
            take.wait(_OPENING_MS)
            room = _press(take)
            for _ in range(_PRESSES):  # the last hour at the desk, and what comes of it
                if _page(take) != "Result":
                    _press(take)
            if company == 0:
                yield "office, the room", room
                yield "office, a win", take.screen()
            for _ in range(_PRESSES):
                picture = _press(take)
                if _page(take) != "Party":
                    break
                yield f"office, company {company + 1} cleared", picture


def clip(language: str) -> list[tuple[Picture, int]]:
    """The pet walks up to a developer and picks a trick, for the film."""
    job = Job(levels.read_level(levels.FOLDER / "1-3.json"), 1)
    job.hours = 1
    progress = _progress(2) | {"job": record.pack(job)}
    with Take(language, form=diary.STAR, records={"office": progress}) as take:
        take.open("office")
        take.wait(_OPENING_MS)
        _press(take)
        take.cut()
        for button in ("speed", "speed", "play", "play", "play"):
            take.wait(300)
            _press(take, button)
        take.wait(_SETTLE_MS)
        return take.film

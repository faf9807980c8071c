"""The job in hand as JSON values, and back."""

from tama.chance import Chance
from tama.games import office
from tama.games.office import DAY_HOURS, FULL, NOBODY
from tama.games.office.developer import NAMES
from tama.games.office.job import POINT, Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.games.office import Level

    Fields = tuple[tuple[str, int, int], ...]

# Attributes in their saved order, each with its least and greatest value.
_JOB = (
    ("hours", 0, 5 * DAY_HOURS),
    ("work", 0, 1000 * POINT),
    ("work_at_dawn", 0, 1000 * POINT),
    ("energy", 0, 9),
    ("productivity", 1, FULL),
    ("conflict", 0, FULL),
    ("called_in", 0, 1),
    ("watched", 0, 1),
    ("parties", 0, 2),
    ("done_today", 0, 0xFFFF),
    ("last_trick", NOBODY, office.OVERTIME),
    ("boss_seat", NOBODY, 9),
)
_DEVELOPER = (
    ("name", 0, NAMES - 1),
    ("weakness", 0, office.HURRY),
    ("energy", 0, FULL),
    ("stress", 0, FULL),
    ("impact", 0, FULL),
    ("alignment", 0, FULL),
    ("tomorrow", 0, FULL),
    ("rest_min", 0, 9999),
    ("rush_hours", 0, 2),
    ("late_hours", 0, 2),
    ("gone", 0, 1),
)


def pack(job: Job) -> "dict[str, Any]":
    """A job that has not ended, fit for a save."""
    return {
        "level": job.level.name,
        "chance": job.chance.state(),
        "mission_due": job.mission_due,
        "player": [getattr(job, field[0]) for field in _JOB],
        "team": [[getattr(each, field[0]) for field in _DEVELOPER] for each in job.team],
    }


def unpack(level: "Level", saved: "Any") -> "Job | None":
    """The job that was packed, or None if it makes no sense for the level as it is now."""
    job = Job(level, 0)
    try:
        if saved["level"] != level.name or type(saved["chance"]) is not int:
            return None
        job.chance = Chance(saved["chance"])
        job.mission_due = saved.get("mission_due") is not False
        _fill(job, _JOB, saved["player"])
        if len(saved["team"]) != level.developers:
            return None
        for seat, developer in enumerate(job.team):
            _fill(developer, _DEVELOPER, saved["team"][seat])
    except (KeyError, TypeError, ValueError):
        return None
    running = job.hours < level.days * DAY_HOURS and job.percent() < FULL
    return job if running and job.boss_seat < level.developers else None


def _fill(target: object, fields: "Fields", values: "Any") -> None:
    if len(values) < len(fields):
        raise ValueError
    for place, (name, least, most) in enumerate(fields):
        value = values[place]
        if type(value) is not int or not least <= value <= most:
            raise ValueError
        setattr(target, name, value)

"""Office: make the project miss its deadline, and keep your job. See docs/playing/office.md.

This module holds the numbers that the rest share. Every stat runs from 0 to FULL.
"""

from collections import namedtuple

from tama import const

FULL = const(100)
FIRST_HOUR = const(9)
DAY_HOURS = const(8)
WEEK_DAYS = const(5)
DAY_ENERGY = const(6)  # the player's actions
STAR_PERCENT = const(90)  # a project left below this earns another star
NOBODY = const(-1)

# What the player can do to a developer,
REST = const(0)
LUNCH = const(1)
PARTY = const(2)
OFFER = const(3)
RUMOUR = const(4)
HURRY = const(5)
OVERTIME = const(6)
# and elsewhere in the room.
WORK = const(7)
GAZE = const(8)
COFFEE = const(9)
DECAF = const(10)
FOOL = const(11)
PRAISE = const(12)
SPEECH = const(13)

# The change in each of the player's stats, and the hours at which it may be done.
Action = namedtuple("Action", ("energy", "productivity", "conflict", "first_hour", "last_hour"))
ACTIONS = (
    Action(-1, -6, 10, 9, 16),  # REST
    Action(-1, -8, 0, 12, 13),  # LUNCH
    Action(-1, -4, 4, 15, 16),  # PARTY
    Action(-1, -4, 16, 9, 16),  # OFFER
    Action(-1, -4, 26, 9, 16),  # RUMOUR
    Action(-1, -2, -6, 9, 16),  # HURRY
    Action(-1, 4, -12, 15, 16),  # OVERTIME
    Action(0, 32, 0, 9, 16),  # WORK
    Action(0, -10, -24, 9, 16),  # GAZE
    Action(2, -4, 0, 9, 16),  # COFFEE
    Action(-1, -8, 18, 9, 11),  # DECAF
    Action(-1, -16, 4, 9, 16),  # FOOL
    Action(-1, -2, -40, 9, 16),  # PRAISE
    Action(-1, -4, 0, 9, 16),  # SPEECH
)

# Why an action cannot be done.
NO_ENERGY = const(1)
WRONG_HOUR = const(2)
DONE_TODAY = const(3)
ABSENT = const(4)
LAST_DAY = const(5)
ASLEEP = const(6)

# The types of boss, by their names in a level.
BOSSES = ("napper", "hoverer", "cruncher")
NAPPER = const(0)  # sleeps after lunch, and sees half as much meanwhile
HOVERER = const(1)  # stands behind another developer each hour
CRUNCHER = const(2)  # gives speeches, orders overtime and replaces those who leave
BOSS_PACE = (90, 98, 101)  # hundredths of a point for an hour's work, unless the level says
BOSS_DEMAND = (0, 1, 2)  # productivity lost every hour

# News: what came of an hour, besides the action itself.
BACKFIRED = const(0)
WATCHED = const(1)
QUIT = const(2)
ESCAPED = const(3)
REPLACEABLE = const(4)
CRUNCHED = const(5)
HIRED = const(6)
CALLED_IN = const(7)
EVENING = const(8)

# How a job ends.
WON = const(1)
SHIPPED = const(2)
FIRED_IDLE = const(3)
FIRED_TROUBLE = const(4)


class Level:
    """A project at a company. Its texts are wrapped Latin-1, one for each language.

    It is defined apart from `loader`, so that the loader can leave memory while it is played.
    """

    name: str
    company: "tuple[bytes, bytes]"
    project: "tuple[bytes, bytes]"
    description: "tuple[bytes, bytes]"
    boss: int
    start_day: int  # 0 is Monday
    days: int
    developers: int
    points: int  # needed to finish
    pace: int
    after: str  # the level to be won first, or ""
    tutorial: bool


def clamp(stat: int) -> int:
    return max(0, min(FULL, stat))

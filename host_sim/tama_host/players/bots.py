"""Players of the Office game, which tell how hard a level is.

A bot is given a `Sight`, never the job: it knows what the screens show, and the manual.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass

from tama.games import office
from tama.games.office import NOBODY, Level
from tama.games.office.job import Job

ACTION_NAMES = [
    *("rest", "lunch", "party", "offer", "rumour", "hurry", "overtime"),
    *("work", "gaze", "coffee", "decaf", "fool", "praise", "speech"),
]


@dataclass(frozen=True)
class Card:
    """A developer's card, and their pose."""

    energy: int
    stress: int
    impact: int
    alignment: int
    day_hours: int
    resting: bool
    hovered: bool


@dataclass(frozen=True)
class Choice:
    """An action's page."""

    action: int
    seat: int
    productivity: int
    conflict: int
    power: int


@dataclass(frozen=True)
class Sight:
    boss: int
    hours_today: int
    days_after: int
    energy: int
    productivity: int
    conflict: int
    cards: dict[int, Card]
    choices: list[Choice]


Bot = Callable[[Sight, random.Random], Choice]


def look(job: Job) -> Sight:
    def bar(stat: int) -> int:
        return stat // 5 * 5

    cards = {
        seat: Card(
            bar(each.energy),
            bar(each.stress),
            bar(each.impact),
            bar(each.alignment),
            (each.effort() * 8 + 50) // 100,
            each.rest_min > 0,
            seat == job.boss_seat,
        )
        for seat, each in enumerate(job.team)
        if not each.gone
    }
    choices = [
        Choice(
            action,
            seat,
            job.productivity_change(action),
            job.conflict_change(action, seat),
            job.power(action, seat) if seat != NOBODY else 100,
        )
        for action in range(len(office.ACTIONS))
        for seat in (cards if action < office.WORK else [NOBODY])
        if not job.obstacle(action, seat)
    ]
    return Sight(
        job.level.boss,
        17 - job.hour(),
        job.level.days - 1 - job.day(),
        job.energy,
        bar(job.productivity),
        bar(job.conflict),
        cards,
        choices,
    )


def job_seed(seed: int) -> int:
    return seed * 1_000_003 + 1


def play(level: Level, bot: Bot, seed: int, moves: list[tuple[int, int]] | None = None) -> Job:
    """The finished job. `moves` collects each (action, seat)."""
    job, dice = Job(level, job_seed(seed)), random.Random(seed)
    while not job.ending:
        choice = bot(look(job), dice)
        job.act(choice.action, choice.seat)
        if moves is not None:
            moves.append((choice.action, choice.seat))
    return job


def wins(level: Level, bot: Bot, seeds: int) -> int:
    return sum(play(level, bot, seed).ending == office.WON for seed in range(seeds))


def upkeep_share(actions: list[int]) -> float:
    """How many of these turns went on the desk and the window, from 0 to 1."""
    return (actions.count(office.WORK) + actions.count(office.GAZE)) / len(actions)


def _only(sight: Sight, action: int) -> list[Choice]:
    return [choice for choice in sight.choices if choice.action == action]


def _safe(sight: Sight) -> list[Choice]:
    """What will not get the player fired or called in, even if someone frantic should leave."""
    limit = 70 if any(card.stress >= 60 for card in sight.cards.values()) else 95
    return [
        choice
        for choice in sight.choices
        if choice.action == office.WORK
        or (
            sight.productivity + choice.productivity > 0
            and (choice.conflict <= 0 or sight.conflict + choice.conflict < limit)
        )
    ]


def repeater(action: int) -> Bot:
    """Does one thing whenever it can, where it works best, and otherwise sits at its desk."""

    def bot(sight: Sight, dice: random.Random) -> Choice:
        choices = _only(sight, action) or _only(sight, office.WORK)
        return max(choices, key=lambda choice: choice.power)

    return bot


idle = repeater(office.GAZE)
worker = repeater(office.WORK)


def reckless(sight: Sight, dice: random.Random) -> Choice:
    """Stirs up all the trouble it can, and works only to pass the time."""
    return max(sight.choices, key=lambda choice: (choice.conflict, choice.productivity))


def casual(sight: Sight, dice: random.Random) -> Choice:
    """Plays tricks at random, but heeds the warnings."""
    safe = _safe(sight)
    tricks = [
        choice
        for choice in safe
        if choice.action not in (office.WORK, office.GAZE, office.PRAISE) and choice.power >= 50
    ]
    calming = [choice for choice in safe if choice.action == office.GAZE and sight.conflict > 60]
    return dice.choice(calming or tricks or _only(sight, office.WORK))


def thoughtful(sight: Sight, dice: random.Random) -> Choice:
    """Weighs the hours of work that each choice would cost the project against its price."""
    left = sight.hours_today + 8 * sight.days_after
    horizon = min(1, left / 8)  # near the deadline, a good name is worth little
    # Energy is dear while the day's better hours are still to come, and free if it would be left.
    shortfall = sight.hours_today - sight.energy
    energy_price = 0 if shortfall <= 0 else 0.3 if shortfall <= 2 else 1.3

    def worth(choice: Choice) -> float:
        energy: int = office.ACTIONS[choice.action].energy
        if energy > 0 and shortfall <= 1:
            energy = 0
        conflict = max(choice.conflict, -sight.conflict)
        return (
            _hours_lost(sight, choice, left)
            + energy * energy_price
            - conflict * horizon * (0.015 + sight.conflict / 1800)
            + choice.productivity * horizon * (0.05 if sight.productivity < 30 else 0.005)
        )

    return max(_safe(sight), key=worth)


def _hours_lost(sight: Sight, choice: Choice, left: int) -> float:
    today, action, power = sight.hours_today, choice.action, choice.power / 100

    def slowed(card: Card, hours: float, share: float) -> float:
        return card.day_hours / 8 * hours * share

    def by_energy(card: Card, drop: float) -> float:
        return slowed(card, today, max(0, min(70, 70 - card.energy + today + drop)) / 100)

    def by_alignment(card: Card, drop: float) -> float:
        drop = min(card.alignment, drop) - max(0, card.alignment - 50)
        return slowed(card, min(left, 6 + drop / 2), max(0, drop) * 0.012)

    def by_stress(card: Card, rise: float) -> float:
        if card.stress + rise > 80:
            gone = today + 2 if sight.boss == office.CRUNCHER else left
            return slowed(card, min(left, gone) - 2, 0.7) - (sight.conflict > 60) * 4
        return slowed(card, left, rise * (0.006 if card.stress + rise + left / 2 > 50 else 0.001))

    if choice.seat == NOBODY:
        estimates: dict[int, Callable[[Card], float]] = {
            office.DECAF: lambda card: by_energy(card, 0.4 * card.impact),
            office.SPEECH: lambda card: by_stress(card, 0.14 * card.impact),
            office.FOOL: lambda card: slowed(card, 1, card.impact / 100) + by_stress(card, -6),
        }
        estimate = estimates.get(action)
        return sum(map(estimate, sight.cards.values())) if estimate else 0

    card = sight.cards[choice.seat]
    if not card.impact:
        return -9
    if action == office.REST:
        hours = min(left - 2 * card.resting, 3 * power) - card.hovered / 2
        lost = slowed(card, hours, 1) + by_stress(card, -15 * power)
    elif action == office.LUNCH:
        lost = slowed(card, power, 0.5) + by_energy(card, 65 * power)
    elif action == office.PARTY:
        lost = slowed(card, 8, min(0.7, 0.85 * power - 0.15)) + by_stress(card, -8 * power) - 0.4
    elif action == office.OFFER:
        lost = by_alignment(card, 30 * power)
    elif action == office.RUMOUR:
        lost = by_stress(card, 10 * power) + sum(
            by_alignment(each, 0.11 * each.impact + 10 * power * (each is card))
            for each in sight.cards.values()
        )
    elif action == office.HURRY:
        lost = by_stress(card, 32 * power) - 0.6
    else:
        lost = slowed(card, 8, min(0.7, 0.55 * power - 0.15)) + by_stress(card, 20 * power) - 0.8
    return lost - 0.3


PLAYERS: dict[str, Bot] = {"thoughtful": thoughtful, "casual": casual, "reckless": reckless}


def win_rates(level: Level, seeds: int) -> dict[str, float]:
    """Each of PLAYERS' share of wins, from 0 to 1, in that many seeded games."""
    return {name: wins(level, bot, seeds) / seeds for name, bot in PLAYERS.items()}

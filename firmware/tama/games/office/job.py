"""A level being played. Time moves only when the player acts: one hour for each action."""

from tama import const
from tama.chance import Chance
from tama.games import office
from tama.games.office import ACTIONS, DAY_HOURS, FULL, NOBODY, clamp
from tama.games.office.developer import FRANTIC, NAMES, Developer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.office import Level

POINT = const(10_000)  # of `work`

# What each action is done for: a stat of the developer, of the whole team or of the player.
MAIN_STATS = (
    ("rest_min", "energy", "tomorrow", "alignment", "alignment", "stress", "tomorrow")  # developer
    + ("productivity", "conflict", "energy", "energy", "rest_min", "conflict", "stress")
)

_SPEECH_HOUR = const(11)
_NAP_HOUR = const(13)
_RECOVERY_HOURS = const(4)  # between gains of impact
_PESTER_STRESS = const(35)
_LEAVER_CONFLICT = const(25)
_FORGIVEN = const(25)  # of the conflict, each night


class Job:
    def __init__(self, level: "Level", seed: int) -> None:
        self.level = level
        self.chance = chance = Chance(seed)
        first = chance.below(NAMES)
        self.team = [Developer((first + seat) % NAMES, chance) for seat in range(level.developers)]
        self.hours = 0  # since the project began
        self.work = 0
        self.work_at_dawn = 0
        self.energy = office.DAY_ENERGY
        self.productivity = 50
        self.conflict = 0
        self.called_in = 0  # the second time is the last
        self.watched = 0
        self.parties = 0  # tonight; each costs an action tomorrow
        self.done_today = 0  # a bit for each action
        self.last_trick = NOBODY  # the last action on a developer
        self.boss_seat = NOBODY  # whom the boss stands behind
        self.mission_due = False  # the player has still to be told what the job is about
        self.ending = 0
        self.day_points = 0  # made on the day that ended last
        self.effect = 0  # how far the last action moved its stat in MAIN_STATS
        self._news: list[tuple[int, int]] = []
        self._move_boss(False)

    def day(self) -> int:
        """From 0. At the deadline it is still the last day."""
        return min(self.hours // DAY_HOURS, self.level.days - 1)

    def hour(self) -> int:
        return office.FIRST_HOUR + self.hours - self.day() * DAY_HOURS

    def points(self) -> int:
        return min(self.work // POINT, self.level.points)

    def percent(self) -> int:
        return min(FULL, self.work // (self.level.points * (POINT // FULL)))

    def time_percent(self) -> int:
        """How much of the time has gone. A project that stays below this will be late."""
        return self.hours * FULL // (self.level.days * DAY_HOURS)

    def stars(self) -> int:
        """One for winning, one for a wide margin, one for never being called in."""
        if self.ending != office.WON:
            return 0
        return 1 + (self.percent() < office.STAR_PERCENT) + (not self.called_in)

    def boss_asleep(self) -> bool:
        napping = _NAP_HOUR <= self.hour() < _NAP_HOUR + 2
        return napping and self.level.boss == office.NAPPER and not self.watched

    def obstacle(self, action: int, seat: int = NOBODY) -> int:
        """Why the action cannot be done now, or 0. WORK can always be done."""
        rule = ACTIONS[action]
        if action < office.WORK and self.team[seat].gone:
            return office.ABSENT
        if (action == office.PARTY or action == office.OVERTIME) and self._last_day():
            return office.LAST_DAY
        if self.done_today & _once_a_day(action):
            return office.DONE_TODAY
        if not rule.first_hour <= self.hour() <= rule.last_hour:
            return office.WRONG_HOUR
        if action >= office.PRAISE and self.boss_asleep():
            return office.ASLEEP
        return office.NO_ENERGY if self.energy + rule.energy < 0 else 0

    def productivity_change(self, action: int) -> int:
        change: int = ACTIONS[action].productivity
        return change - office.BOSS_DEMAND[self.level.boss]

    def conflict_change(self, action: int, seat: int = NOBODY) -> int:
        """Trouble counts for as much as the boss sees of it."""
        change: int = ACTIONS[action].conflict
        if change <= 0:
            return change
        if seat != NOBODY and seat == self.boss_seat:
            return change * 2
        if self.watched:
            return change * 3 // 2
        return change // 2 if self.boss_asleep() else change

    def power(self, action: int, seat: int) -> int:
        """The percentage of its usual effect that an action will have on them, luck aside."""
        developer = self.team[seat]
        power = developer.impact
        if action == developer.weakness:
            power = power * 3 // 2
        return power // 3 if action == self.last_trick else power

    def act(self, action: int, seat: int = NOBODY) -> "list[tuple[int, int]]":
        """Spend an hour. Returns the news: what else happened, and at whose seat."""
        if self.ending or self.obstacle(action, seat):
            raise ValueError("that cannot be done now")
        news = self._news = []
        before = self._main_stat(action, seat)
        self.energy += ACTIONS[action].energy
        self.productivity = clamp(self.productivity + self.productivity_change(action))
        self.conflict = clamp(self.conflict + self.conflict_change(action, seat))
        self.done_today |= 1 << action
        if action < office.WORK:
            self._act_on_developer(action, seat)
        else:
            self._act_on_room(action)
        self.effect = self._main_stat(action, seat) - before
        self._pass_hour()
        self._judge_player()
        if not self.ending and self.hours % DAY_HOURS == 0:
            self._end_day()
        if not self.ending and self.percent() == FULL:
            self.ending = office.SHIPPED
        if not self.ending:
            self._move_boss(action >= office.PRAISE or (office.CALLED_IN, NOBODY) in news)
        return news

    def _main_stat(self, action: int, seat: int) -> int:
        stat = MAIN_STATS[action]
        if seat != NOBODY:
            value: int = getattr(self.team[seat], stat)
        elif action == office.DECAF or action == office.FOOL or action == office.SPEECH:
            values = [getattr(each, stat) for each in self.team if not each.gone]
            value = sum(values) // max(1, len(values))
        else:
            value = getattr(self, stat)
        return value

    def _last_day(self) -> bool:
        return self.day() == self.level.days - 1

    def _act_on_developer(self, action: int, seat: int) -> None:
        developer = self.team[seat]
        if developer.impact:
            developer.undergo(action, self.power(action, seat) * self.chance.between(8, 12) // 10)
            self.parties += action == office.PARTY
            if action == office.RUMOUR:
                self._sway_team(3 if action == self.last_trick else 1, alignment=-11)
        else:
            self._news.append((office.BACKFIRED, seat))
            developer.change(FULL, stress=_PESTER_STRESS)
            if developer.stress == FULL:
                self._lose_developer(office.QUIT, seat)
            if not self.watched:
                self.watched = 1
                self._news.append((office.WATCHED, NOBODY))
        self.last_trick = action

    def _act_on_room(self, action: int) -> None:
        if action == office.DECAF:
            self._sway_team(1, energy=-40)
        elif action == office.SPEECH:
            self._sway_team(1, stress=14)
        elif action == office.FOOL:
            self._sway_team(1, stress=-6)
            for developer in self.team:
                developer.rest_min += 60 * developer.impact // FULL
        elif action == office.PRAISE:
            self.watched = 0

    def _sway_team(self, divisor: int, **changes: int) -> None:
        for developer in self.team:
            developer.change(developer.impact // divisor, **changes)

    def _lose_developer(self, how: int, seat: int) -> None:
        self.team[seat].gone = 1
        self.conflict = clamp(self.conflict + _LEAVER_CONFLICT)
        self._news.append((how, seat))
        for developer in self.team:  # the shock makes everyone ease off
            developer.change(FULL, stress=-25)

    def _pass_hour(self) -> None:
        worked = self.productivity // 2
        for seat, developer in enumerate(self.team):
            if developer.gone:
                continue
            share = developer.pass_hour(self.hours % _RECOVERY_HOURS == _RECOVERY_HOURS - 1)
            worked += max(share, (share + FULL) // 2) if seat == self.boss_seat else share
            if self.chance.below(25) < developer.stress - FRANTIC:
                self._lose_developer(office.ESCAPED, seat)
        self.work += worked * self.level.pace
        self.hours += 1

    def _judge_player(self) -> None:
        if not self.productivity:
            self.ending = office.FIRED_IDLE
        elif self.conflict == FULL:
            if self.called_in:
                self.ending = office.FIRED_TROUBLE
                return
            self.called_in = 1
            self._news.append((office.CALLED_IN, NOBODY))
            self.conflict = FULL // 2
            self.energy = 0
            self.watched = 1

    def _end_day(self) -> None:
        level = self.level
        deadline = self.hours == level.days * DAY_HOURS
        crunch = level.boss == office.CRUNCHER and not deadline
        if crunch and self.percent() < self.time_percent():
            self._news.append((office.CRUNCHED, NOBODY))
            for developer in self.team:
                developer.late_hours += 1
        for developer in self.team:
            self.work += developer.pass_night(self.chance) * level.pace
        self.day_points = self.points() - self.work_at_dawn // POINT
        self.work_at_dawn = self.work
        if self.percent() == FULL:
            return
        self._news.append((office.EVENING, NOBODY))
        if deadline:
            self.ending = office.WON
            return
        self.energy = office.DAY_ENERGY - self.parties
        self.conflict = clamp(self.conflict - _FORGIVEN)
        self.parties = self.done_today = 0
        for seat, developer in enumerate(self.team):
            if crunch and developer.gone:
                self._hire(seat)
                break

    def _hire(self, seat: int) -> None:
        taken = [developer.name for developer in self.team]
        free = [name for name in range(NAMES) if name not in taken]
        self.team[seat] = Developer(free[self.chance.below(len(free))], self.chance)
        self._news.append((office.HIRED, seat))

    def _move_boss(self, has_visitor: bool) -> None:
        if self.level.boss == office.HOVERER:
            seat = self.chance.below(len(self.team))
            self.boss_seat = NOBODY if has_visitor or self.team[seat].gone else seat
        elif self.level.boss == office.CRUNCHER and self.hour() == _SPEECH_HOUR:
            self._news.append((office.REPLACEABLE, NOBODY))
            for developer in self.team:
                developer.change(FULL, stress=6)


def _once_a_day(action: int) -> int:
    """The bits of `done_today` that rule the action out. The machine has one pot a day."""
    if action == office.COFFEE or action == office.DECAF:
        return 1 << office.COFFEE | 1 << office.DECAF
    return 1 << action if action > office.DECAF else 0

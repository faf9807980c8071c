"""One developer: four stats, and how hard they work for them."""

from tama import const
from tama.games import office
from tama.games.office import FULL, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.chance import Chance

TIRED = const(70)  # less energy than this slows them down,
STRESSED = const(40)  # as does more stress than this,
NEUTRAL = const(50)  # and less alignment: they are against the company
FRANTIC = const(80)  # with more stress, they may leave by the window
NAMES = const(12)

_IMPACT_SPENT = const(20)
_IMPACT_REGAINED = const(16)


class Developer:
    def __init__(self, name: int, chance: "Chance") -> None:
        self.name = name  # an index into the screens' names
        self.weakness = chance.below(office.HURRY + 1)  # the action that works best on them
        self.energy = chance.between(86, FULL)
        self.stress = chance.between(0, 20)
        self.impact = FULL
        self.alignment = chance.between(NEUTRAL, 62)
        self.tomorrow = FULL  # the most energy that they will wake with
        self.rest_min = 0  # still to be spent away from work
        self.rush_hours = 0
        self.late_hours = 0  # to be worked tonight
        self.gone = 0

    def effort(self) -> int:
        """The percentage of an hour at the desk that goes into the project."""
        if self.gone:
            return 0
        effort = FULL - max(0, TIRED - self.energy)
        effort = effort * (FULL - max(0, self.stress - STRESSED) * 2 // 3) // FULL
        effort = effort * (FULL - max(0, NEUTRAL - self.alignment) * 6 // 5) // FULL
        return effort + (30 if self.rush_hours else 0)

    def undergo(self, action: int, power: int) -> None:
        """Have an action done to them, at `power` percent of its usual effect."""
        if action == office.REST:
            self.rest_min += 180 * power // FULL
            self.change(power, energy=10, stress=-15)
            self.tomorrow = clamp(self.tomorrow + 10 * power // FULL)
        elif action == office.LUNCH:
            self.rest_min += 60 * power // FULL
            self.change(power, energy=-65)
        elif action == office.PARTY:
            self.tomorrow = clamp(self.tomorrow - 85 * power // FULL)
            self.change(power, stress=-8)
        elif action == office.OFFER:
            self.change(power, alignment=-30)
        elif action == office.RUMOUR:
            self.change(power, alignment=-10, stress=10)
        elif action == office.HURRY:
            self.rush_hours = 2
            self.change(power, stress=32)
        else:
            self.late_hours = 1
            self.tomorrow = clamp(self.tomorrow - 55 * power // FULL)
            self.change(power, stress=20)
        self.impact = clamp(self.impact - _IMPACT_SPENT)

    def change(self, power: int, energy: int = 0, stress: int = 0, alignment: int = 0) -> None:
        self.energy = clamp(self.energy + energy * power // FULL)
        self.stress = clamp(self.stress + stress * power // FULL)
        self.alignment = clamp(self.alignment + alignment * power // FULL)

    def pass_hour(self, recovers: bool) -> int:
        """Live through an hour. Returns the percentage of it that was worked."""
        rest_min = min(60, self.rest_min)
        worked = self.effort() * (60 - rest_min) // 60
        self.rest_min -= rest_min
        self.rush_hours = max(0, self.rush_hours - 1)
        if not rest_min:
            self.change(FULL, energy=-2, stress=1)
        if recovers:
            self.impact = clamp(self.impact + _IMPACT_REGAINED)
        return worked

    def pass_night(self, chance: "Chance") -> int:
        """Stay late if they must, then sleep. Returns the overtime, in hundredths of an hour."""
        worked = self.late_hours * self.effort()
        self.energy = clamp(self.tomorrow - chance.below(15))
        if self.alignment < NEUTRAL:
            self.alignment += 12
        self.tomorrow = FULL
        self.rush_hours = self.late_hours = 0  # what is left of a break is taken in the morning
        return worked

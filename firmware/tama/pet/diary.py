"""How the pet has been cared for: its last game day, and the form that it grows into."""

from tama import const
from tama.pet import tuning
from tama.pet.rules import Pet

BABY = "baby"
CHILD = "child"
TEEN = "teen"
STAR = "star"  # the adult that was fed, played with and let sleep
OWL = "owl"  # the adult that was kept up
WILD = "wild"  # the adult that was left hungry or bored
# Then one for each of PASTIMES, the one that slept long, and the one that did all four.
ADULTS = (STAR, OWL, WILD, "bard", "sage", "chief", "cloud", "comet")
FAVOURITES = (13, 9, 8, 12, 6, 4, 10, 11)  # each adult's, among the goods of `tama.pet.shop`
PASTIMES = ("duet", "numbers", "office")
FORMS = (BABY, CHILD, TEEN) + ADULTS

SCALE = 12  # a full gauge in a sample
SAMPLES = tuning.DAY_MS // tuning.SAMPLE_MS

# What the log notes: a meal, a play, an hour of sleep, light or sound that kept it up, a waking by
# noise, one of those that it has yet to tell of, and that it told of a sleepless night.
LOGGED = ("fed", "played", "slept", "light", "sound", "woke", "unsaid", "said")

_KEEN = const(30)  # points of a habit that shape the adult


class Diary:
    """`history` has three bytes a sample, oldest first: health, happiness and energy, 0 to SCALE.

    `care` counts the samples before adulthood, then sums those three gauges as shown.
    `habits` has the points that it gathered while young: for each of PASTIMES, then long sleep.
    `log` has 24 bits for each of LOGGED: the hours in which it happened, the present one lowest.
    """

    def __init__(self) -> None:
        self.form = BABY
        self.care = [0, 0, 0, 0]
        self.history = bytearray(3 * SAMPLES)
        self.samples = 0  # how many at the end of `history` are real
        self.habits = [0, 0, 0, 0]
        self.hours = 0  # whole ones, of the present sleep
        self.sprout = 0  # then 1 a bud, 2 a flower, and 3 with a seed to plant
        self.parent = ""  # the form that it takes after, if it grew from a seed
        self.eyes = ""  # the adult whose eyes it has for life, if it took a friend's
        self.log = dict.fromkeys(LOGGED, 0)

    def record(self, pet: Pet) -> None:
        """Take a sample, and grow if it is time. Call this every SAMPLE_MS of the pet's age."""
        history = self.history
        for index in range(len(history) - 3):  # in place: a slice would allocate
            history[index] = history[index + 3]
        history[-3] = pet.hearts.level(SCALE)
        history[-2] = pet.faces.level(SCALE)
        history[-1] = pet.battery.level(SCALE)
        self.samples = min(SAMPLES, self.samples + 1)
        self.grow_sprout(pet.age_days)
        log = self.log
        if pet.sensed and not pet.asleep:
            log[pet.sensed] |= 1
        if pet.age_ms % tuning.HOUR_MS < tuning.SAMPLE_MS:
            for name in LOGGED:
                log[name] = log[name] << 1 & 0xFFFFFF
        if self.form in ADULTS:
            return
        care = self.care
        care[0] += 1
        care[1] += pet.hearts.shown
        care[2] += pet.faces.shown
        care[3] += pet.battery.shown
        age_min = pet.age_min()
        if age_min >= tuning.ADULT_AT_MIN:
            self.form = self.adult()
        elif age_min >= tuning.TEEN_AT_MIN:
            self.form = TEEN
        elif age_min >= tuning.CHILD_AT_MIN:
            self.form = CHILD

    def grow_sprout(self, days: int) -> None:
        self.sprout = (days >= 10) + (days >= 16) + (days >= 20)

    def practise(self, habit: int, points: int) -> None:
        if self.form not in ADULTS:
            self.habits[habit] = min(self.habits[habit] + points, 1_000_000)

    def adult(self) -> str:
        """The adult that the care so far leads to: a teen's leaning. This does not allocate."""
        samples, hearts, faces, battery = self.care
        if hearts < 2 * samples or faces < 2 * samples:
            return WILD
        habits = self.habits
        if min(habits) >= _KEEN:
            return ADULTS[-1]
        if max(habits) >= _KEEN:
            return ADULTS[3 + habits.index(max(habits))]
        return OWL if battery < 2 * samples else STAR

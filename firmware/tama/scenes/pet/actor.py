"""Decides what the pet is doing at each moment. It draws nothing."""

from tama import acts, const
from tama.chance import Chance
from tama.pet import tuning
from tama.pet.diary import ADULTS, FAVOURITES, TEEN
from tama.scenes.pet.poses import ACTS, BEAT_MS, STEPS, TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.world import World

_TIME = const(0)  # two of the fields of a pose
_STRIDE = const(1)
_NONE = const(0)  # no act has this number
_HOME_X = const(42)  # it never sets off away from here, so it stays clear of the window and wall
_NEAR_HOME = const(4)
_HATS = const(8)  # the goods for the room come after these
_BED = const(10)
_CATCH_UP_MS = const(4000)  # longer than any reaction; nobody saw the rest of a stall
# On batteries and left alone, a habit's beats last this many times as long. Blinks and hops do not.
_CALM_AWAKE = const(6)
_CALM_ASLEEP = const(8)
_DROWSY_MS = tuning.FALL_ASLEEP_MS * 2 // 3


class Actor:
    """Follows the habit that suits the pet's state, except while `reacting` to something.

    It is shown in `form`, which lags behind the diary's until it has been seen to grow.
    `habit` and `doing` are numbers from `tama.acts`.
    `pose` is a pose's number in `poses.TABLE`.
    """

    def __init__(self, world: "World", form: str) -> None:
        self._world = world
        self._chance = Chance(world.life.generation)
        self.form = form
        self.x = _HOME_X  # of its middle
        self.sway = 0
        self.reacting = False
        self._need = 0  # whose turn it is, in `acts.NEEDS`
        self._then = _NONE  # the second part of a pastime
        self.habit = self._suitable_habit()
        self._start(ACTS[self.habit][0])

    def react(self, act: "int | tuple[object, ...]") -> None:
        """Drop whatever it is doing, and do this. An owner's code gives the poses themselves."""
        self.reacting = True
        if not isinstance(act, int):
            from tama.scenes.pet.acts import number

            act = number(act)
        self._start(act)

    def advance(self, real_ms: int) -> None:
        habit = self._suitable_habit()
        if habit != self.habit:
            self.habit = habit
            if not self.reacting:
                self._start(ACTS[habit][0])
                return
        self.left_ms -= min(real_ms, _CATCH_UP_MS)
        while self.left_ms <= 0:
            late_ms = self.left_ms
            if STEPS[self._index + 1] >= 0:
                self._strike(self._index + 1)
            else:
                self._next_act()
            self.left_ms += late_ms

    def _suitable_habit(self) -> int:
        world = self._world
        pet = world.life.pet
        hearts = pet.hearts.shown
        if not hearts:
            return acts.HAUNTING
        if pet.asleep:
            if world.life.keeps.owned >> _BED & 1:
                self.x = _HOME_X
            if world.light or world.sound:
                return acts.STIRRING
            return acts.TROUBLED if hearts == 1 or world.life.frail else acts.SLEEPING
        if self.form != world.life.diary.form:
            return acts.GROWING
        if pet.quiet_ms >= _DROWSY_MS:
            return acts.DROWSY
        if world.sound and hearts > 1:
            return acts.DANCING
        wants = (hearts <= 2) | (pet.faces.shown <= 1) << 1 | (pet.battery.shown <= 1) << 2
        if not wants:
            self._need = 0
            return acts.CONTENT
        while not wants >> self._need & 1:
            self._pass_turn()
        return ACTS[acts.NEEDS if hearts > 1 else acts.DIRE_NEEDS][self._need]

    def _pass_turn(self) -> None:
        self._need = (self._need + 1) % len(ACTS[acts.NEEDS])

    def _next_act(self) -> None:
        if self.doing == acts.SWELL:
            self.form = self._world.life.diary.form
            self.habit = self._suitable_habit()
            self.react(acts.REVEAL)
            return
        if self._then:
            self._start(self._then)
            return
        if not self.reacting:
            self._pass_turn()
            self.habit = self._suitable_habit()
        habit, choices = self.habit, ACTS[self.habit]
        act = choices[self._chance.below(len(choices))] if len(choices) > 1 else choices[0]
        then = _NONE
        if habit == acts.DANCING:
            dance = self._chance.below(self._world.life.keeps.dances + 1)
            act = ACTS[acts.DANCES][dance - 1] if dance else act
        elif habit == acts.CONTENT and self.doing not in choices:
            act = choices[0]  # a rest after a pastime, for the pet and for the processor
        elif habit == acts.CONTENT:
            pastime, then = self._pastime(), self._then
            if pastime not in ACTS[acts.USES]:
                act = pastime or act
            elif abs(self.x - _HOME_X) > _NEAR_HOME:  # its things are within reach only from there
                act, then = acts.WALK_LEFT, _NONE
            else:
                act, self.x = pastime, _HOME_X
        if act == acts.WALK_LEFT and self.x < _HOME_X:
            act = acts.WALK_RIGHT
        elif act == acts.WALK_RIGHT and self.x > _HOME_X:
            act = acts.WALK_LEFT
        self.reacting = False
        self._start(act)
        self._then = then

    def _pastime(self) -> int:
        """Draw lots among all that there are. One that the pet has yet to come by is none."""
        life = self._world.life
        keeps, form = life.keeps, self.form
        adult = ADULTS.index(form) if form in ADULTS else -1
        favourite = FAVOURITES[adult] if adult >= 0 else -1
        # The lots: 0 to 3 are dances, 4 to 6 its own act, 7 its favourite, and the rest are goods.
        lot = self._chance.below(_HATS + len(ACTS[acts.USES]))
        if lot < len(ACTS[acts.DANCES]):
            return ACTS[acts.DANCES][lot] if lot < keeps.dances else _NONE
        if lot < _HATS - 1:
            if form == TEEN:
                self._then = ACTS[acts.OWN][ADULTS.index(life.diary.adult())]
                return acts.WONDER
            return ACTS[acts.OWN][adult] if adult >= 0 else _NONE
        good = lot if lot >= _HATS else favourite
        if good < _HATS:
            return acts.ADORE if good == keeps.hat >= 0 else _NONE
        if not keeps.owned >> good & 1:
            return _NONE
        if good == favourite:
            self._then = acts.ADORE
        return ACTS[acts.USES][good - _HATS]

    def _start(self, act: int) -> None:
        self._then = _NONE
        self.doing = self.act = act  # the second is its released name
        self._strike(act)

    def _strike(self, index: int) -> None:
        self._index: int = index
        self.pose = at = STEPS[index]
        self.left_ms: int = TABLE[_TIME][at] * 10
        if self._world.calm and self.left_ms == BEAT_MS and not self._lively():
            self.left_ms *= _CALM_ASLEEP if self._world.life.pet.asleep else _CALM_AWAKE
        self.x += TABLE[_STRIDE][at]
        self.sway ^= 1

    def _lively(self) -> bool:
        """Reactions and pastimes are brief and rare, so they keep their speed on batteries too."""
        return self.reacting or (self.habit == acts.CONTENT and self.doing not in ACTS[self.habit])

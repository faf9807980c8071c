"""Decides what the pet is doing at each moment. It draws nothing."""

from tama import const
from tama.chance import Chance
from tama.pet import tuning
from tama.scenes.pet import acts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.scenes.pet.acts import Act, Habit
    from tama.world import World

_HOME_X = const(42)  # it never sets off away from here, so it stays clear of the window and wall
_CATCH_UP_MS = const(4000)  # longer than any reaction; nobody saw the rest of a stall
_DROWSY_MS = tuning.FALL_ASLEEP_MS * 2 // 3


class Actor:
    """Follows the habit that suits the pet's state, except while `reacting` to something.

    It is shown in `form`, which lags behind the diary's until it has been seen to grow.
    """

    def __init__(self, world: "World", form: str) -> None:
        self._world = world
        self._chance = Chance(world.life.generation)
        self.form = form
        self.x = _HOME_X  # of its middle
        self.sway = 0
        self.reacting = False
        self._need = 0  # whose turn it is, in `acts.NEEDS`
        self.habit = self._suitable_habit()
        self._start(self.habit[0])

    def react(self, act: "Act") -> None:
        """Drop whatever it is doing, and do this."""
        self.reacting = True
        self._start(act)

    def advance(self, real_ms: int) -> None:
        habit = self._suitable_habit()
        if habit is not self.habit:
            self.habit = habit
            if not self.reacting:
                self._start(habit[0])
                return
        self.left_ms -= min(real_ms, _CATCH_UP_MS)
        while self.left_ms <= 0:
            late_ms = self.left_ms
            if self._index + 1 < len(self.act):
                self._strike(self._index + 1)
            else:
                self._next_act()
            self.left_ms += late_ms

    def _suitable_habit(self) -> "Habit":
        world = self._world
        pet = world.life.pet
        hearts = pet.hearts.shown
        if not hearts:
            return acts.HAUNTING
        if pet.asleep:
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
        return (acts.NEEDS if hearts > 1 else acts.DIRE_NEEDS)[self._need]

    def _pass_turn(self) -> None:
        self._need = (self._need + 1) % len(acts.NEEDS)

    def _next_act(self) -> None:
        if self.act is acts.SWELL:
            self.form = self._world.life.diary.form
            self.habit = self._suitable_habit()
            self.react(acts.REVEAL)
            return
        if not self.reacting:
            self._pass_turn()
            self.habit = self._suitable_habit()
        habit = self.habit
        act = habit[self._chance.below(len(habit))] if len(habit) > 1 else habit[0]
        if act is acts.WALK_LEFT and self.x < _HOME_X:
            act = acts.WALK_RIGHT
        elif act is acts.WALK_RIGHT and self.x > _HOME_X:
            act = acts.WALK_LEFT
        self.reacting = False
        self._start(act)

    def _start(self, act: "Act") -> None:
        self.act: Act = act
        self._strike(0)

    def _strike(self, index: int) -> None:
        self._index: int = index
        self.pose = self.act[index]
        real_ms, _, _, _, _, _, stride = self.pose
        self.left_ms: int = real_ms
        self.x += stride
        self.sway ^= 1

"""Numbers: one screen with several pages. This holds what they share and leads between them."""

from tama.chance import Chance
from tama.games.numbers.run import Run
from tama.gfx import mascot
from tama.scenes.numbers.countdown import Countdown
from tama.scenes.numbers.lobby import Lobby
from tama.scenes.numbers.play import Play
from tama.scenes.numbers.result import Result
from tama.scenes.pages import Paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.numbers.field import Field
    from tama.games.numbers.run import Outcome
    from tama.world import World

_RECORD = "numbers"


class Numbers(Paged):
    is_game = True

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.run = run = Run(world.records.get(_RECORD))
        # With the clock alone, the same presses after a power cut would bring back a known deal.
        self.chance = Chance(world.now_ms + 7919 * (2 * run.score + run.dealt))
        self.mascot = mascot.of(world.life)
        self.page = self.lobby = Lobby(self)

    def count_down(self) -> None:
        self.page = Countdown(self)

    def play(self, field: "Field") -> None:
        self.page = Play(self, field)

    def show_result(self, outcome: "Outcome", answer: int) -> None:
        """A result is on the flash before anything betrays it, so no power cut can undo it."""
        self.world.save_now()
        self.page = Result(self, outcome, answer)

    def store(self) -> None:
        self.world.records[_RECORD] = self.run.to_record()

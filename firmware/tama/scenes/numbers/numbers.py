"""Numbers: one screen with several pages. This holds what they share and leads between them."""

from tama.chance import Chance
from tama.games.numbers.run import Run
from tama.gfx import mascot
from tama.scenes.numbers.lobby import Lobby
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
        self._shown = self._loaded = False

    def update(self, real_ms: int) -> None:
        if self._shown and not self._loaded:  # the rest loads while the player reads the lobby
            self._loaded = True
            from tama.scenes.numbers import countdown, play, result  # noqa: F401
        self.page.update(real_ms)

    def frame_ms(self) -> int:
        self._shown = True
        return self.page.frame_ms() if self._loaded else 0

    def count_down(self) -> None:
        from tama.scenes.numbers.countdown import Countdown

        self.page = Countdown(self)

    def play(self, field: "Field") -> None:
        from tama.scenes.numbers.play import Play

        self.page = Play(self, field)

    def show_result(self, outcome: "Outcome", answer: int) -> None:
        """A result is on the flash before anything betrays it, so no power cut can undo it."""
        from tama.scenes.numbers.result import Result

        self.world.save_now()
        self.page = Result(self, outcome, answer)

    def store(self) -> None:
        self.world.records[_RECORD] = self.run.to_record()

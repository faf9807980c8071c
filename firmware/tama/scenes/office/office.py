"""The Office game. One part is in memory at a time: `lobby`, `shift`, `result` or `party`."""

from tama.scenes.pages import Paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.games.office import Level
    from tama.games.office.job import Job
    from tama.scenes import Scene
    from tama.world import World


class Office(Paged):
    is_game = True

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        record = world.records.get("office")
        self.record: dict[str, Any] = record if isinstance(record, dict) else {}
        if not isinstance(self.record.get("stars"), dict):
            self.record["stars"] = {}
        world.records["office"] = self.record
        self.coins = 0  # that the last job paid
        self.last_played = ""  # a level's name
        self.companies: dict[str, list[str]] = {}  # their levels' names, as the lobby found them
        self.first_win = False  # if the level in play is won
        self.page = self._lobby()

    def stars(self, level_name: str) -> int:
        """The best result in a level, from 0 for none to 3."""
        stars = self.record["stars"].get(level_name)
        return stars if type(stars) is int and 0 <= stars <= 3 else 0

    def company_of(self, level_name: str) -> str:
        """What comes before the last dash in its name. Levels without one share a company."""
        return level_name[: max(0, level_name.rfind("-"))]

    def cleared(self, company: str) -> bool:
        """Whether all its projects are won."""
        names = self.companies.get(company)
        return bool(names and all(self.stars(name) for name in names))

    def go_on(self, won: "Level") -> None:
        """To the party, after the win that clears a company or another of its last project."""
        company = self.company_of(won.name)
        if self.cleared(company) and (self.first_win or won.name == self.companies[company][-1]):
            self.load(lambda: self._party(won))
        else:
            self.go()

    def go(self, play: "Level | None" = None, ended: "Job | None" = None) -> None:
        """Play a level, or show how a job ended, or else go to the lobby.

        That part loads in the next frame, once an hourglass has answered the press.
        """
        if play:
            self.load(lambda: self._shift(play))
        elif ended:
            self.load(lambda: self._result(ended))
        else:
            self.load(self._lobby)

    def _lobby(self) -> "Scene":
        from tama.scenes.office.lobby import Lobby

        return Lobby(self)

    def _shift(self, level: "Level") -> "Scene":
        from tama.scenes.office.shift import Shift

        self.last_played = level.name
        self.first_win = not self.stars(level.name)
        Shift(self, level).show_next()
        return self.page

    def _result(self, job: "Job") -> "Scene":
        from tama.scenes.office.result import Result

        return Result(self, job)

    def _party(self, level: "Level") -> "Scene":
        from tama.scenes.office.party import Party

        return Party(self, level)

"""What the parts of a level may ask of the part above. For the type checker: it is never loaded."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from tama.games.office import Level
    from tama.games.office.job import Job
    from tama.scenes import Scene
    from tama.scenes.office.floor import Floor
    from tama.world import World

    class Director(Protocol):
        """A `Shift`, as its pages see it."""

        world: World
        job: Job
        floor: Floor

        def visit(self, place: int) -> None: ...
        def act(self, action: int, seat: int) -> None: ...
        def show_next(self) -> bool: ...
        def walk_on(self, button: int) -> None: ...
        def learn(self, page: int) -> None: ...
        def restart(self) -> None: ...
        def leave(self) -> None: ...

    class Game(Protocol):
        """The paged screen `Office`, as a `Shift` sees it."""

        world: World
        record: dict[str, Any]
        page: Scene
        coins: int
        first_win: bool

        def stars(self, level_name: str) -> int: ...
        def go(self, play: Level | None = None, ended: Job | None = None) -> None: ...
        def press(self, button: int) -> None: ...

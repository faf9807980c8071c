"""The level files, map by map. A file takes longer to read than a press may, so few are read."""

import os

from tama import const
from tama.art.font_text import FONT
from tama.games.office import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tama.games.office import Level

SLOTS = const(3)  # projects on a map; a larger company goes on to another

_FOLDER = loader.__file__.rsplit("/", 1)[0] + "/levels"


class Project:
    """A level's file. Once `Atlas.read` has seen it, it has a `level` or a `mistake`."""

    level: "Level | None" = None
    mistake: "tuple[str, int, str] | None" = None  # as in a LevelError
    lock: "Level | None" = None  # the level to be won first
    unread = True

    def __init__(self, file_name: str, company_of: "Callable[[str], str]") -> None:
        self.file_name = file_name
        self.name = loader.level_name(file_name)
        self.company = company_of(self.name)
        self.slot = 0  # its place on its map

    def load(self) -> "Level | None":
        if not self.level and not self.mistake:
            try:
                path = _FOLDER + "/" + self.file_name
                with open(path, "rb") as file:  # `read` allocates all that it is asked for
                    data = file.read(min(os.stat(path)[6], loader.MAX_BYTES + 1))
                self.level = loader.load(self.name, data, FONT)
            except OSError:
                self.mistake = ("", loader.UNREADABLE, "")
            except loader.LevelError as error:
                self.mistake = error.args
        return self.level


class Atlas:
    """`projects` are in the order of their companies and names; those of no company come last."""

    def __init__(self, stars: "Callable[[str], int]", company_of: "Callable[[str], str]") -> None:
        self._stars = stars
        try:
            files = os.listdir(_FOLDER)
        except OSError:
            files = []
        projects = [Project(name, company_of) for name in files if loader.is_level(name)]
        self.projects = projects
        projects.sort(key=lambda project: (not project.company, project.company, project.name))
        self.names = [project.name for project in projects]
        for index in range(1, len(projects)):
            if projects[index].company == projects[index - 1].company:
                projects[index].slot = (projects[index - 1].slot + 1) % SLOTS

    def map_of(self, index: int) -> "list[Project]":
        projects = self.projects
        end = index + 1
        while end < len(projects) and projects[end].slot:
            end += 1
        return projects[index - projects[index].slot : end]

    def read(self, project: Project) -> None:
        """A level that is absent or broken locks nothing."""
        project.unread = False
        level = project.load()
        after = level.after if level else ""
        if after in self.names and after != project.name and not self._stars(after):
            project.lock = self.projects[self.names.index(after)].load()

"""A pack's Office levels, which join the game's own or replace them by name."""

from pathlib import Path
from typing import TYPE_CHECKING

from tama.games.office.loader import level_name
from tama_host.errors import UserError
from tama_host.levels import FOLDER, check_lock, level_files, read_level

if TYPE_CHECKING:
    from tama_host.pack import Pack


def make(files: list[Path], pack: "Pack") -> dict[str, Path]:
    if not files:
        return {}
    levels, mistakes = {}, []
    for path in (*level_files(FOLDER), *files):
        try:
            levels[level_name(path.name)] = read_level(path)
        except UserError as error:
            mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(mistakes))
    for path in files:
        check_lock(path, levels[level_name(path.name)], levels)
    return {f"/lib/tama/games/office/levels/{path.name.lower()}": path for path in files}

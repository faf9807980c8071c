"""Check levels for the Office game, and say how often the bots win them.

Without files, it checks those of the pack, or else all the game's own.
docs/making/levels.md describes the format.
"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from tama_host.board import options

if TYPE_CHECKING:
    from tama.games.office import Level

_GAMES = 40
_MOST_GAMES = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a level's .json file")
    options.add_pack(parser)
    parser.add_argument(
        "--games",
        type=int,
        default=_GAMES,
        metavar="N",
        help=f"games for each bot, from 0 to {_MOST_GAMES} (default: {_GAMES})",
    )


def run(args: argparse.Namespace) -> int:
    from tama.games.office.loader import is_level, level_name
    from tama_host.errors import UserError
    from tama_host.levels import FOLDER, check_lock, level_files, read_level
    from tama_host.pack import load

    games = getattr(args, "games", _GAMES)
    if not 0 <= games <= _MOST_GAMES:
        raise UserError(f"--games: use a whole number from 0 to {_MOST_GAMES}")
    pack = load(getattr(args, "pack", None))
    of_pack = pack.files("levels") if pack else []
    installed = level_files(FOLDER) + of_pack
    files = args.files or (of_pack if pack else installed)
    if not files:
        raise UserError(f"there are no levels in {pack.folder / 'levels' if pack else FOLDER}")

    levels: dict[str, Level | None] = {}  # a file that was named stands in for an installed one
    for path in (*installed, *args.files):
        try:
            levels[level_name(path.name)] = read_level(path)
        except UserError:
            levels[level_name(path.name)] = None

    mistakes = []
    first: dict[str, Path] = {}
    for path in files:
        try:
            level = read_level(path)
            if not is_level(path.name):
                raise UserError(f"{path}: the game lists only NAME.json, with no dot in front")
            if not first.setdefault(level.name, path).samefile(path):
                raise UserError(f"{path}: {first[level.name]} has the same name; rename one")
            check_lock(path, level, levels)
        except UserError as error:
            mistakes.append(str(error))
        else:
            _report(path, level, games)
    if mistakes:
        raise UserError("\n".join(mistakes))
    return 0


def _report(path: Path, level: "Level", games: int) -> None:
    from tama.games.office import BOSSES
    from tama_host.players.bots import win_rates

    print(
        f"{path.name}: ok: {level.project[0].decode('latin-1')}, {BOSSES[level.boss]} boss, "
        f"{level.developers} x 0.5 x 8 h x {level.days} d = {level.points} points"
    )
    if games:
        rates = win_rates(level, games)
        shares = ", ".join(f"{bot} {100 * rate:.0f} %" for bot, rate in rates.items())
        print(f"  bots' wins in {games} games: {shares}")
        if not any(rates.values()):
            print("  it may be impossible: try a lower pace or fewer developers")

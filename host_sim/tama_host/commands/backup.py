"""Copy the pet from a board, or from the simulator, to a file.

The file also holds the settings and the games' records. If the pet has a drawn creature, the file
is a zip of both. No file is overwritten: if the name is taken, a number is added. The game on a
board pauses for a moment and then runs on.
"""

import argparse
import os
from pathlib import Path

from tama_host.board import options
from tama_host.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=os.path.expanduser,  # not Path, which would drop a final slash
        default=os.curdir,
        metavar="FILE",
        help="a file, or a folder if it ends in / (default: here, named after the pet)",
    )
    options.add_port_or_simulator(parser)


def run(args: argparse.Namespace) -> int:
    from tama_host.board import saves
    from tama_host.safefile import keep

    with saves.visit(args.port, args.simulator) as home:
        found = saves.pets_in(home)
    if not found:
        raise UserError(f"{home.name} has no pet yet")
    save = found[-1]
    if not save.state and not save.newer:
        raise UserError(f"the pet's file in {home.name} is {found[0].trouble}")
    if len(found) > 1:
        print(f"The latest file is {found[0].trouble}. This is the one before it.")
    path = Path(args.file)
    if path.is_dir() or not os.path.basename(args.file):
        path /= save.file_name()
    path = keep(path, save.file())
    print(f"Copied {save.describe()} from {home.name} to {path}")
    if save.creature:
        print("That file is a zip, which also holds the pet's drawn creature.")
    return 0

"""Put a pet from `tama backup` on a board, or in the simulator.

The file is checked first, and the pet that it replaces is kept on this computer. The contrast and
the sensor settings stay as they are, since they suit the parts that are wired up there.
"""

import argparse
from pathlib import Path

from tama_host.board import options
from tama_host.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a file from `tama backup` or from the page"
    )
    options.add_port_or_simulator(parser)
    parser.add_argument(
        "--all-settings",
        action="store_true",
        help="take the contrast and sensor settings from the file too, as for the same parts",
    )


def run(args: argparse.Namespace) -> int:
    from tama_host import build, paths
    from tama_host.board import saves
    from tama_host.portable import creatures
    from tama_host.safefile import keep

    save = saves.read_file(args.file)
    creature = save.creature and creatures.remade(save.creature)
    with saves.visit(args.port, args.simulator) as home:
        found = saves.pets_in(home)
        for old in found:
            if old.unreadable:
                raise UserError(
                    f"the pet's file in {home.name} is {old.trouble}; it was left alone"
                )
        local = found[-1] if found else None
        data = saves.settled(save, save if args.all_settings else local)
        for old in found:
            place = keep(paths.data_dir() / "replaced" / old.file_name(), old.file())
            print(f"Kept {old.describe()} in {place}")
        saves.put(home, data)
        print(f"Restored {save.describe()} to {home.name}.")
        if creature or found:  # a creature that came before any pet has not been kept
            home.replace_creature(creature)
        if save.creature and not creature:
            print("Its drawn creature is damaged or from a newer tama, so it was left out.")
        if isinstance(home, saves.BoardHome):
            if build.is_our_main(home.read(build.MAIN) or b""):
                home.board.start_game()
            else:
                print("The game is not on this board yet: `tama flash` installs it.")
    return 0

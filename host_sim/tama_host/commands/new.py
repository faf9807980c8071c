"""Make a pack: a folder for your own creature, screens, language, levels and wiring.

It works at once, and has one small example of each kind. docs/making/packs.md tells more.
"""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")


def run(args: argparse.Namespace) -> int:
    from tama_host import paths
    from tama_host.pack import new

    for name in new.write(args.folder):
        print(f"wrote {args.folder / name}")
    print(f'\nPlay it with `tama run --pack "{args.folder}"`, and edit its files meanwhile.')
    print(paths.cite("To write your first screen, follow docs/making/your-own-screen.md"))
    return 0

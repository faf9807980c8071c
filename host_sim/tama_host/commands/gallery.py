"""Make pictures of every screen and animation, and an animated GIF.

It runs the firmware in the simulator, with pets of its own, and writes tama.gif, forms.png,
animations.png and screens.png. Run it after `tama art` to see what you have drawn. It replaces
its own earlier pictures, and stops if any other file has one of those names.
"""

import argparse
from pathlib import Path

from tama.settings import CHOICES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("build", "gallery"),
        help="where to write them (default: %(default)s)",
    )
    parser.add_argument(
        "--language", type=str.lower, choices=CHOICES["language"], default=CHOICES["language"][0]
    )


def run(args: argparse.Namespace) -> int:
    from tama_host.errors import UserError
    from tama_host.gallery.sheets import write_gallery

    if args.folder.exists() and not args.folder.is_dir():
        raise UserError(f"{args.folder} is a file; name a folder for the pictures")
    args.folder.mkdir(parents=True, exist_ok=True)
    for path in write_gallery(args.folder, args.language):
        print(f"wrote {path}")
    return 0

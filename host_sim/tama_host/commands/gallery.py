"""Make pictures of every screen and animation, and an animated GIF.

It runs the firmware in the simulator, with pets of its own, and writes tama.gif, forms.png,
animations.png and screens.png. Run it after `tama art` to see what you have drawn. It replaces
its own earlier pictures, and stops if any other file has one of those names.
"""

import argparse
from pathlib import Path

from tama.settings import CHOICES
from tama_host.board import options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("build", "gallery"),
        help="where to write them (default: %(default)s)",
    )
    options.add_pack(parser)
    parser.add_argument(
        "--language", type=str.lower, choices=CHOICES["language"], default=CHOICES["language"][0]
    )


def run(args: argparse.Namespace) -> int:
    from tama_host.errors import UserError
    from tama_host.gallery.sheets import write_gallery
    from tama_host.pack import applied, load

    pack = load(getattr(args, "pack", None))
    if args.folder.exists() and not args.folder.is_dir():
        raise UserError(f"{args.folder} is a file; name a folder for the pictures")
    args.folder.mkdir(parents=True, exist_ok=True)
    with applied(pack):
        for path in write_gallery(args.folder, args.language):
            print(f"wrote {path}")
    return 0

"""Make pictures of every screen and animation, and an animated GIF.

It runs the firmware in the simulator, with pets of its own, and writes tama.gif, forms.png,
looks.png, album.png, animations.png, screens.png, pocket.png and friends.png. With --pack, it shows
what you have drawn.
It replaces its own earlier pictures, and stops if any other file has one of those names.
"""

import argparse
from pathlib import Path

from tama_host.board import options
from tama_host.translation import language


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("build", "gallery"),
        help="where to write them (default: %(default)s)",
    )
    options.add_pack(parser)
    language.add_option(parser, "the language in the pictures (default: en)")
    parser.set_defaults(language=language.LANGUAGES[0])


def run(args: argparse.Namespace) -> int:
    from tama_host.errors import UserError
    from tama_host.gallery.sheets import write_gallery
    from tama_host.pack import applied, load

    pack = load(getattr(args, "pack", None))
    language.check(args.language, pack.sources if pack else None)
    if args.folder.exists() and not args.folder.is_dir():
        raise UserError(f"{args.folder} is a file; name a folder for the pictures")
    args.folder.mkdir(parents=True, exist_ok=True)
    with applied(pack):
        for path in write_gallery(args.folder, args.language):
            print(f"wrote {path}")
    return 0

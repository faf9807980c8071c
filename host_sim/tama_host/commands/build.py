"""Write the Pico's exact file tree, precompiled, to a folder.

`tama flash` builds for itself; this is for looking at the result or copying it by other means.
"""

import argparse
from pathlib import Path

from tama_host.board import options


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_pack(parser)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("build/pico"),
        metavar="FOLDER",
        help="where to write it (default: build/pico)",
    )


def run(args: argparse.Namespace) -> int:
    from tama_host import build
    from tama_host.board import packs
    from tama_host.pack import load

    pack = load(getattr(args, "pack", None))
    files = packs.board_files(pack) | (pack.wiring if pack else {})
    build.write_tree(files, args.out)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())):,} bytes, to {args.out}")
    return 0

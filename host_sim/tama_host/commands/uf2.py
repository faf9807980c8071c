"""Make one drag-and-drop file for a plain Pico, with MicroPython and the game in it.

Copying it to a Pico replaces every file on the board, the pet included: `tama backup` first.
It does not suit a Pico W or a Pico 2; use `tama flash` for those.
"""

import argparse
from pathlib import Path

from tama_host.board import options
from tama_host.errors import UserError
from tama_host.translation import language


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--image",
        type=Path,
        metavar="FILE",
        help="MicroPython 1.25 or later for RPI_PICO (default: MICROPYTHON_UF2, else the cache)",
    )
    source.add_argument(
        "--download", action="store_true", help="fetch the image from micropython.org if absent"
    )
    options.add_pack(parser)
    options.add_pins(parser)
    options.add_language(parser)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("build/tama.uf2"),
        metavar="FILE",
        help="where to write it (default: build/tama.uf2)",
    )


def run(args: argparse.Namespace) -> int:
    from tama_host import image
    from tama_host.assets import pin_choices
    from tama_host.board import packs, uf2
    from tama_host.pack import load
    from tama_host.safefile import write_whole

    pack = load(getattr(args, "pack", None))
    language.check(args.language, pack.sources if pack else None)
    files = packs.board_files(pack) | (pack.wiring if pack else {})
    files |= pin_choices.board_file(args.pins) | options.first_run_file(args.language)
    micropython = args.image or (image.fetch() if args.download else image.find())
    if micropython is None:
        raise UserError(
            f"the MicroPython image is needed; add --download, or get {image.URL} "
            "and give it with --image"
        )
    out = args.out / "tama.uf2" if args.out.is_dir() else args.out
    if out.suffix.lower() != ".uf2":
        raise UserError(f"--out must end in .uf2, and {out} does not")
    joined = uf2.join(micropython, files)
    if out.exists() and out.samefile(micropython):
        raise UserError(f"{out} is the MicroPython image itself; choose another --out")
    if out.is_symlink() or (out.exists() and not uf2.is_ours(out)):
        raise UserError(f"{out} was not written by `tama uf2`; move it or choose another --out")
    write_whole(out, joined)
    print(
        f"Wrote {out}. Plug in a plain Pico with BOOTSEL held and copy this to its RPI-RP2 drive."
    )
    print("Warning: that replaces every file on the board, the pet too. `tama backup` keeps it.")
    return 0

"""Print the parts list and the wiring table, and draw the wiring, optional parts included.

The picture is an SVG file, which any browser opens. It goes to wiring.svg in this folder. In a
checkout, without --pins and --out, the manual's picture and table are brought up to date instead.
"""

import argparse
from pathlib import Path

from tama_host.errors import UserError

_PINS_LIMIT_BYTES = 65_536


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pins", type=Path, metavar="FILE", help="your own build, in lines such as feed = 5"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="where to write the picture")
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if the picture is out of date"
    )


def run(args: argparse.Namespace) -> int:
    from tama import pinfile
    from tama_host import paths
    from tama_host.output import sealed
    from tama_host.safefile import write_whole
    from tama_host.textfile import read_text
    from tama_host.wiring import diagram, manual, tables

    try:
        wiring = pinfile.parse(read_text(args.pins, _PINS_LIMIT_BYTES) if args.pins else "")
    except pinfile.PinError as error:
        raise UserError(f"{args.pins}: {error}") from None
    if args.out and args.out.suffix.lower() != ".svg":
        raise UserError(f"the picture's name must end in .svg, and {args.out} does not")
    if paths.IN_CHECKOUT and not (args.pins or args.out):
        picture, files = manual.PICTURE, manual.files()
    else:
        picture = args.out or Path("wiring.svg")
        files = {picture: diagram.svg(wiring)}
    found = {path: read_text(path, manual.LIMIT_BYTES) for path in files if path.exists()}
    stale = [path for path, text in files.items() if found.get(path) != text]

    if args.check:
        if stale:
            names = " and ".join(map(str, stale))
            raise UserError(f"{names}: missing or out of date; run this again without --check")
        print(f"{picture} is up to date.")
        return 0
    if picture in stale:
        sealed.write(picture, files[picture].encode())
    if manual.PAGE in stale:
        write_whole(manual.PAGE, files[manual.PAGE].encode())
    print(f"Parts\n\n{tables.parts_list(wiring)}\nWires\n\n{tables.wiring_table(wiring)}")
    print(f"Optional parts\n\n{tables.optional_table(wiring)}")
    print("Use two or three cells, never four, and never without the diode.")
    print(f"Everything runs on 3V3, never on 5 V. The picture is in {picture}")
    return 0

"""Print the parts list and the wiring table, and draw the wiring, optional parts included.

The picture is an SVG file, which any browser opens. It goes to wiring.svg in this folder. For the
standard pins, the breadboard's steps go beside it, in wiring-step-1.svg and so on. In a checkout,
without --pins, --out and --language, the manual's pictures and tables are brought up to date.
"""

import argparse
from pathlib import Path

from tama_host.errors import UserError
from tama_host.translation import language

_PINS_LIMIT_BYTES = 65_536
_MOST_BUILDS = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pins", type=Path, metavar="FILE", help="your own build, in lines such as feed = 5"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="where to write the picture")
    parser.add_argument(
        "--language", type=language.code, choices=language.LANGUAGES, help="of the pictures"
    )
    parser.add_argument(
        "--builds", type=int, default=1, metavar="N", help="list the parts for this many pets"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a picture is out of date"
    )


def run(args: argparse.Namespace) -> int:
    from tama import pinfile
    from tama_host import paths
    from tama_host.output import sealed
    from tama_host.safefile import write_whole
    from tama_host.textfile import read_text
    from tama_host.wiring import manual, pictures, tables

    try:
        wiring = pinfile.parse(read_text(args.pins, _PINS_LIMIT_BYTES) if args.pins else "")
    except pinfile.PinError as error:
        raise UserError(f"{args.pins}: {error}") from None
    if args.out and args.out.suffix.lower() != ".svg":
        raise UserError(f"the picture's name must end in .svg, and {args.out} does not")
    if not 1 <= args.builds <= _MOST_BUILDS:
        raise UserError(f"--builds must be from 1 to {_MOST_BUILDS}, and {args.builds} is not")
    if paths.IN_CHECKOUT and not (args.pins or args.out or args.language):
        picture, files = manual.PICTURE, manual.files()
    else:
        picture = args.out or Path("wiring.svg")
        files = pictures.files(picture, wiring, args.language or "en")
    found = {path: read_text(path, manual.LIMIT_BYTES) for path in files if path.exists()}
    stale = [path for path, text in files.items() if found.get(path) != text]

    if args.check:
        if stale:
            names = " and ".join(map(str, stale))
            raise UserError(f"{names}: missing or out of date; run this again without --check")
        print(f"{picture} is up to date.")
        return 0
    redrawn = [path for path in stale if path != manual.PAGE]
    sealed.refuse_edited(*redrawn)
    for path in redrawn:
        sealed.write(path, files[path].encode())
    if manual.PAGE in stale:
        write_whole(manual.PAGE, files[manual.PAGE].encode())
    print(f"Parts for {args.builds} builds\n" if args.builds > 1 else "Parts\n")
    print(f"{tables.parts_list(wiring, args.builds)}\nWires\n\n{tables.wiring_table(wiring)}")
    print(f"Optional parts\n\n{tables.optional_table(wiring)}")
    print("Use two or three cells, never four, and never without the diode.")
    print(f"Everything runs on 3V3, never on 5 V. The picture is in {picture}")
    if steps := [path for path in files if path not in (picture, manual.PAGE)]:
        print(f"To build it hole by hole, follow {steps[0]} to {steps[-1].name}")
    else:
        print("The breadboard's steps are drawn only for the standard pins.")
    return 0

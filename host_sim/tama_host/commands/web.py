"""Make one HTML file that plays the pet in a browser, and installs it on a Pico from there.

It works from disk and from any static host, and makes no network request. The first build
downloads MicroPython's WebAssembly package from your npm registry; Node.js is not needed.
"""

import argparse
from pathlib import Path

from tama_host.board import options
from tama_host.errors import UserError
from tama_host.translation import language


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_pack(parser)
    language.add_option(
        parser, "the language of the page and of a first pet (default: the browser's)"
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("build/tama.html"),
        metavar="FILE",
        help="where to write it (default: build/tama.html)",
    )


def run(args: argparse.Namespace) -> int:
    from tama_host.output import sealed
    from tama_host.pack import load
    from tama_host.web import document

    out = args.out / "tama.html" if args.out.is_dir() else args.out
    if out.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--out must end in .html, and {out} does not")
    sealed.refuse_edited(out)
    pack = load(args.pack)
    language.check(args.language, pack.sources if pack else None)
    page = document.make(pack, args.language)
    sealed.write(out, page)
    print(f"Wrote {out}, {len(page):,} bytes. Open it in a browser: {out.resolve().as_uri()}")
    return 0

"""Make one HTML file that plays the pet in a browser, and installs it on a Pico from there.

It works from disk and from any static host, and makes no network request. With --site, it becomes
a folder for a host, which a phone can put on its home screen and open offline. The first build
downloads MicroPython and two small libraries from your npm registry; Node.js is not needed.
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
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--out",
        type=Path,
        default=Path("build/tama.html"),
        metavar="FILE",
        help="where to write it (default: build/tama.html)",
    )
    where.add_argument(
        "--site", type=Path, metavar="FOLDER", help="write a site that a phone can install"
    )


def run(args: argparse.Namespace) -> int:
    return _write_site(args) if args.site else _write_file(args)


def _write_site(args: argparse.Namespace) -> int:
    from tama_host.output import written
    from tama_host.pack import load
    from tama_host.web import site

    if args.site.exists() and not args.site.is_dir():
        raise UserError(f"--site must be a folder, and {args.site} is not")
    pack = load(args.pack)
    language.check(args.language, pack.sources if pack else None)
    written.to_folder(site.make(pack, args.language), args.site, site.LIST, set())
    print(f"Wrote the site to {args.site}. Copy that folder to a host with an https:// address.")
    return 0


def _write_file(args: argparse.Namespace) -> int:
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

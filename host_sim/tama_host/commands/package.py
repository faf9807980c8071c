"""Write the package.json for `mpremote mip install`.

In a checkout this updates the one at its top. With --out or --bytecode, or away from a checkout,
it writes a folder that also holds the files.
"""

import argparse
from pathlib import Path

from tama_host.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help="write a whole package there (default: build/mip)",
    )
    parser.add_argument(
        "--bytecode", action="store_true", help="a build, not the sources; it fits a Pico W"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if it is out of date"
    )


def run(args: argparse.Namespace) -> int:
    from tama_host import build, paths
    from tama_host.board import mip_package
    from tama_host.safefile import write_whole

    build.board_files()  # names any syntax error now, not when the board imports the file
    folder = args.out or Path("build/mip")
    in_place = paths.IN_CHECKOUT and not args.out and not args.bytecode
    files = mip_package.in_checkout() if in_place else mip_package.in_folder(folder, args.bytecode)
    manifest = list(files)[-1]
    if args.check:
        for path, data in files.items():
            if not path.is_file() or _plain(path.read_bytes()) != _plain(data):
                state = "out of date" if path.exists() else "missing"
                raise UserError(f"{path} is {state}; run `tama package` without --check")
        print(f"{manifest} is up to date.")
        return 0
    if not in_place:
        mip_package.write(files, folder)
    elif manifest.is_symlink() or mip_package.is_foreign(manifest):
        raise UserError(f"{manifest} belongs to something else; move it, or use --out")
    else:
        write_whole(manifest, files[manifest])
    print(f"Wrote {manifest}. To install it: mpremote mip install {manifest.as_posix()} + reset")
    return 0


def _plain(data: bytes) -> bytes:
    """Git may check files out with CRLF, and an editor may add a byte order mark."""
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")

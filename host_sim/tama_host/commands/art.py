"""Check a pack, export pictures to draw on, or compile the firmware's art, fonts and words.

With no options it compiles: run it after editing anything in firmware/assets. The manual has
a pack's pictures in docs/making/art.md
and the firmware's files in docs/inside/checkout.md
"""

import argparse
from pathlib import Path

from tama_host.board import options

_MAX_SCALE = 15  # the sheet of bodies is then still small enough to be read back


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_pack(parser)
    parser.add_argument(
        "--export",
        nargs="*",
        metavar="NAME",
        help="write built-in pictures as PNG, into the pack or else here; with no name, list them",
    )
    parser.add_argument(
        "--scale",
        type=int,
        default=1,
        choices=range(1, _MAX_SCALE + 1),
        metavar="N",
        help=f"enlarge what is exported, up to {_MAX_SCALE} times",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if anything is out of date"
    )
    parser.add_argument(
        "--reshape",
        action="store_true",
        help="accept another number of frames or phrases, once the code has been changed to match",
    )


def run(args: argparse.Namespace) -> int:
    if getattr(args, "export", None) is not None:
        _export(args.export, args.pack, args.scale)
    elif getattr(args, "pack", None):
        _check_pack(args.pack)
    else:
        _compile(args)
    return 0


def _export(names: list[str], pack: Path | None, scale: int) -> None:
    import textwrap

    from tama_host.assets.catalogue import built_in, export
    from tama_host.errors import UserError
    from tama_host.safefile import write_whole

    ours = built_in()
    if not names:
        for group, pictures in ours.items():
            print(textwrap.fill(f"{group}: {' '.join(pictures)}", 80, subsequent_indent="    "))
        return
    if pack and not pack.is_dir():
        raise UserError(f"{pack} is not a folder; `tama new` makes a pack, or unpack your zip")
    folder = pack / "art" if pack else Path()
    files = {folder / f: data for name in names for f, data in export(name, ours, scale).items()}
    for path, data in files.items():
        if path.exists() and path.read_bytes() != data:
            print(f"kept {path}, which differs; move it away to get ours")
        else:
            write_whole(path, data)
            print(f"wrote {path}")


def _check_pack(folder: Path) -> None:
    from tama_host.errors import UserError
    from tama_host.pack import Pack

    pack = Pack(folder)
    for note in pack.notes:
        if note not in pack.faults:
            print(f"note: {note}")
    if pack.faults:
        raise UserError("\n".join(pack.faults))
    print(f'{folder} has no mistakes. See it with `tama run --pack "{folder}"`.')


def _compile(args: argparse.Namespace) -> None:
    from tama_host import paths
    from tama_host.assets.compiler import Plan
    from tama_host.errors import UserError

    if checkout := paths.other_checkout():
        raise UserError(paths.not_in_use(checkout))
    plan = Plan(paths.ASSETS, paths.FIRMWARE, args.reshape)
    changed, mistakes = sorted(plan.changes), plan.mistakes
    if args.check:
        mistakes += [f"{path} is out of date: run `tama art`" for path in changed]
    else:
        plan.write()
        for path in changed:
            print(f"{'updated' if plan.changes[path] else 'removed'} {path}")
        for note in plan.notes:
            print(f"note: {note}")
    if mistakes:
        raise UserError("\n".join(mistakes))
    if not changed:
        print(f"Everything from {paths.ASSETS} is up to date.")

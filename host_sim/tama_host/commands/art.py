"""Compile the art, fonts and words into the firmware.

Run it after editing anything in firmware/assets. docs/art.md describes the files.
"""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if anything is out of date"
    )
    parser.add_argument(
        "--reshape",
        action="store_true",
        help="accept another number of frames or phrases, once the code has been changed to match",
    )


def run(args: argparse.Namespace) -> int:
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
    return 0

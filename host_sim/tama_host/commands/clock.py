"""Show the time in a board's clock chip, or set it.

Setting it never ages the pet. The game pauses for a moment and then runs on. The exit status is 1
if there is no time to show.
"""

import argparse
from datetime import datetime

from tama_host.board import options
from tama_host.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_port(parser)
    parser.add_argument(
        "--set",
        nargs="?",
        const="now",
        metavar="TIME",
        help='set it from this computer, or to a time such as "2027-03-28 14:30"',
    )


def run(args: argparse.Namespace) -> int:
    from tama_host.board import link, rtc

    when = None if args.set in (None, "now") else _time(args.set)
    with link.connect(args.port) as board:
        board.require_pico()
        chip = rtc.find(board)
        if args.set is not None:
            rtc.set_to(chip, when or datetime.now())
    text, advice = rtc.describe(chip)
    if chip.trouble:
        raise UserError(f"{text}; {advice}")
    if args.set:
        print(f"The clock is set to {text}.")
    else:
        print(f"The clock reads {text}" + (f"; {advice}." if advice else "."))
    return 0


def _time(text: str) -> datetime:
    """One with a UTC offset becomes this computer's local time."""
    try:
        when = datetime.fromisoformat(text.strip())
        return when.astimezone().replace(tzinfo=None) if when.tzinfo else when
    except (ValueError, OverflowError):
        raise UserError(f'{text!r} is no date and time; write it like "2027-03-28 14:30"') from None

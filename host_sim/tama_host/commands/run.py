"""Play on this computer: the real firmware on a simulated board.

It opens a window. With no display it plays in the terminal, and with no terminal either it prints
a short demonstration. The keys are on the screen. Your pet is kept between runs, and its clock
stands still in between, unless you add --clock each time. With --pack, a file that you save there
takes effect at once.
"""

import argparse

from tama_host.board import options
from tama_host.translation import language


def configure(parser: argparse.ArgumentParser) -> None:
    modes = parser.add_mutually_exclusive_group()
    for mode, text in (
        ("window", "play in a window"),
        ("terminal", "play in this terminal"),
        ("demo", "print a short demonstration and exit"),
    ):
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=text)
    parser.add_argument(
        "--guest", action="store_true", help="play with a new pet that is not kept; yours is safe"
    )
    parser.add_argument(
        "--clock",
        action="store_true",
        help="fit a clock chip: the pet shows the time, and lives on until the next run with it",
    )
    parser.add_argument("--mute", action="store_true", help="keep the buzzer off the speakers")
    parser.add_argument(
        "--no-fade",
        dest="fade",
        action="store_false",
        help="in the window, switch pixels at once and not slowly, as a Nokia screen does",
    )
    parser.add_argument(
        "--display",
        choices=("nokia", "ssd1306", "sh1106"),
        help="the screen to simulate (default: nokia, unless pins.txt says screen = oled)",
    )
    options.add_pack(parser)
    language.add_option(
        parser, "set your pet's language (default: as it is; for a first pet, this computer's)"
    )


def run(args: argparse.Namespace) -> int:
    from tama_host.pack import load
    from tama_host.play.launch import launch

    pack = load(getattr(args, "pack", None))
    language.check(args.language, pack.sources if pack else None)
    display = getattr(args, "display", None)
    clock = getattr(args, "clock", False)
    return launch(args.mode, args.guest, args.mute, args.language, args.fade, pack, display, clock)

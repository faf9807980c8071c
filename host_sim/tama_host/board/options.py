"""The command-line options that the board commands share."""

import argparse
import sys
from pathlib import Path

from tama import firstrun
from tama_host.translation import language


class LastCounts(argparse.Action):
    """Stores an option's value, as argparse does, and says so if that drops an earlier one."""

    def __call__(
        self, _: object, namespace: argparse.Namespace, value: object, option: str | None = None
    ) -> None:
        earlier = getattr(namespace, self.dest)
        if option and earlier is not self.default and earlier != value:
            print(f"note: only the last {option} counts; {earlier} is not used", file=sys.stderr)
        setattr(namespace, self.dest, value)


def add_port(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--port", help="the serial port, such as COM3 or /dev/ttyACM0 (default: the only Pico)"
    )


def add_port_or_simulator(parser: argparse.ArgumentParser) -> None:
    place = parser.add_mutually_exclusive_group()
    add_port(place)
    place.add_argument("--simulator", action="store_true", help="the simulator, not a board")


def add_language(parser: argparse.ArgumentParser) -> None:
    language.add_option(parser, "the language of a board that has no pet yet (default: en)")


def first_run_file(code: str | None) -> dict[str, bytes]:
    """The board's file for `--language`, by its path. Empty for None."""
    return {firstrun.FILE: firstrun.encode(language=code)} if code else {}


def add_pins(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pins",
        type=Path,
        metavar="FILE",
        help="your own pin choices, in lines such as `feed = 5`",
    )


def add_pack(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--pack",
        type=Path,
        metavar="FOLDER",
        help="your own screens, art, words, levels and wiring; `tama new` makes such a folder, "
        "and a zip of one will do",
    )

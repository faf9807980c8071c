"""Install the game on a Pico that has MicroPython 1.25 or later, and start it.

Only changed files are copied. The pet, the settings, your pack, your pin choices and your other
files stay. A clock chip that has no time is set from this computer.

A main.py of your own is renamed, to main_backup1.py or the next free number. A file of the
firmware that you edited on the board is copied to this computer before it is replaced.
"""

import argparse
import contextlib
from collections.abc import Callable
from pathlib import Path

from tama import VERSION
from tama_host.board import options
from tama_host.errors import UserError
from tama_host.translation import language


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_port(parser)
    choice = parser.add_mutually_exclusive_group()
    options.add_pack(choice)
    choice.add_argument("--no-pack", action="store_true", help="remove the pack from the board")
    options.add_pins(parser)
    options.add_language(parser)
    parser.add_argument(
        "--repl",
        nargs="?",
        type=Path,
        const=True,
        metavar="FOLDER",
        help="add the live console, aiorepl: through mip, or from a folder that holds aiorepl.py",
    )
    parser.add_argument("--index", metavar="URL", help="another package index for --repl")


def run(args: argparse.Namespace) -> int:
    from tama_host.assets import pin_choices
    from tama_host.board import aiorepl, history, install, link, packs, readable, rtc, saves
    from tama_host.pack import applied, load

    if args.index and args.repl is not True:
        raise UserError("--index is only for --repl without a folder")
    pack = load(getattr(args, "pack", None))
    firmware = packs.board_files(pack)
    files = (pack.wiring if pack else {}) | pin_choices.board_file(args.pins)
    if isinstance(args.repl, Path):
        files |= aiorepl.from_folder(args.repl)

    with link.connect(args.port) as board, contextlib.ExitStack() as stack:
        board.require_pico()
        print(f"{board.identity.machine}, MicroPython {board.identity.release}, on {board.port}")
        if getattr(args, "no_pack", False):
            if copy := packs.rescue(board):
                print(f"The pack is being removed. A copy of it is {copy} on this computer.")
        elif pack is None and (pack := stack.enter_context(packs.kept(board))):
            print("The board keeps its pack; --no-pack would remove it.")
            firmware = packs.board_files(pack)
        elif pack and (lost := packs.dropped_by(pack, board)):
            print(
                f"A board holds one pack, so the one that is there, with {lost[0]}, is being "
                f"replaced. A copy of it is {packs.rescue(board)} on this computer."
            )
        language.check(args.language, pack.sources if pack else None)
        files = firmware | files
        if args.language and saves.found_in(saves.BoardHome(board)):
            print("This board has a pet, so --language does nothing: choose it in Settings.")
        else:
            files |= options.first_run_file(args.language)
        with applied(pack):
            outcome = install.install(board, files, _progress())
        for path, copy in outcome.rescued.items():
            print(f"{path} was not as tama wrote it; it is now {copy} on this computer.")
        for path, place in outcome.backups.items():
            print(f"Your {path} is now {place} on the board.")
        copied = len(outcome.copied)
        print(
            f"Files: {copied} copied, {len(files) - copied} unchanged, "
            f"{len(outcome.removed)} removed."
        )
        if args.repl is True:
            aiorepl.from_index(board, args.index)
        elif args.repl:
            aiorepl.drop_source(board)
        if args.repl:
            print(f"The live console is installed: `mpremote connect {board.port} repl` opens it.")
        if news := rtc.set_if_unset(board):
            print(news)
        for warning in filter(None, (history.boot_trouble(board), history.stand_ins(board))):
            print(f"Warning: {warning}.", flush=True)
        status = board.start_game()
    print(f"tama {VERSION} is running. {readable.pet(status)}")
    return 0


def _progress() -> Callable[[int, int], None]:
    """A bar on a terminal, and a line for each quarter in a log."""
    from tama_host.output.printing import terminal

    quarters_shown = 0

    def show(done: int, total: int) -> None:
        nonlocal quarters_shown
        percent = 100 * done // total if total else 100
        text = f"Copying [{'#' * (percent // 5):20}] {percent:3} % of {total:,} bytes"
        if terminal().isatty():
            print(f"\r{text}", end="\n" if done == total else "", file=terminal(), flush=True)
        elif percent // 25 > quarters_shown:
            quarters_shown = percent // 25
            print(text, flush=True)

    return show

"""Show what happens to the pet on a board, as it happens.

It only listens, so the game is not disturbed. Ctrl-C ends it.
"""

import argparse
import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

from tama_host.board import options
from tama_host.errors import UserError

_POLL_S = 0.2
_LONGEST_LINE = 4096


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_port(parser)
    parser.add_argument(
        "--plot",
        nargs="?",
        type=Path,
        const=Path("gauges.png"),
        metavar="FILE",
        help="keep a plot of the gauges in a .png, .svg or .pdf file (default: gauges.png); "
        "if the name is taken, a number is added",
    )
    parser.add_argument("--count", type=int, metavar="N", help="stop after N events")


def run(args: argparse.Namespace) -> int:
    from tama_host.board import readable
    from tama_host.device import parse_event

    if args.count is not None and args.count < 1:
        raise UserError("--count must be 1 or more")
    plot = None
    if args.plot:
        from tama_host.board.gauge_plot import GaugePlot
        from tama_host.safefile import unused

        plot = GaugePlot(args.plot)
        plot.path = unused(plot.path)
    started, count = time.monotonic(), 0
    try:
        with contextlib.suppress(KeyboardInterrupt), _watch(args.port) as lines:
            for number, line in enumerate(lines):
                clock = time.strftime("%H:%M:%S")
                if event := parse_event(line):
                    text = f"{readable.happening(event):32}  {readable.pet(event)}"
                    print(f"{clock}  {text}".rstrip(), flush=True)
                    seconds = time.monotonic() - started
                    if plot and plot.add(seconds, event):
                        plot.save(seconds)
                    if (count := count + 1) == args.count:
                        break
                elif line and not (number == 0 and line.endswith("}")):  # the end of an event
                    print(f"{clock}  | {readable.printable(line)}", flush=True)
    finally:
        if plot and plot.samples:
            plot.save(time.monotonic() - started)
            print(f"The plot is in {plot.path}")
    if plot and not plot.samples:
        print("No event arrived, so there is no plot.")
    return 0


@contextlib.contextmanager
def _watch(wanted: str | None) -> Iterator[Iterator[str]]:
    from tama_host.board import ports

    name = ports.choose(wanted)

    def lines() -> Iterator[str]:
        line = b""
        while True:
            try:
                line += port.read_until(b"\n", _LONGEST_LINE)
            except OSError:
                raise UserError(f"lost contact with {name}; check the cable") from None
            if line.endswith(b"\n") or len(line) >= _LONGEST_LINE:
                yield line.decode(errors="replace").rstrip()
                line = b""

    with ports.open_port(name, _POLL_S) as port:
        print(f"Listening on {name}. Press one of the pet's buttons; Ctrl-C ends.", flush=True)
        yield lines()

"""The `tama` command: finds the modules of `tama_host.commands` and runs the one asked for."""

# Everything slow is imported inside `main`, where Ctrl-C ends the command without a traceback.
import os
import sys

from tama_host.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    import argparse
    from collections.abc import Sequence


def build_parser() -> "argparse.ArgumentParser":
    import argparse
    import importlib
    import pkgutil
    from pathlib import Path

    from tama import VERSION
    from tama_host import commands, paths
    from tama_host.board.options import LastCounts

    parser = argparse.ArgumentParser(
        prog="tama",
        description="A virtual pet for the Raspberry Pi Pico.",
        epilog="New here? `tama run` plays on this computer, `tama flash` installs on a Pico.\n"
        f"`tama COMMAND --help` tells more. The manual is in\n{paths.MANUAL}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"tama {VERSION}")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        text = module.__doc__ or ""
        command = choices.add_parser(
            found.name,
            help=text.partition("\n")[0],
            description=paths.cite(text),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        # Shells leave ~ alone in quotes, in --out=~/x, and on Windows.
        command.register("type", Path, lambda text: Path(os.path.expanduser(text)))
        command.register("action", None, LastCounts)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def _warn_of_ignored_edits(command: str) -> None:
    from tama_host import paths

    # `tama art` refuses by itself.
    if command != "tama_host.commands.art" and (warning := paths.ignored_edits()):
        print(f"tama: {warning}", file=sys.stderr)


def _switch_to_own_checkout() -> bool:
    """In the checkout that `pip install .` copied, imports come from its files from now on.

    Any other checkout may be a stranger's code, which nobody has asked to run.
    """
    from tama_host import paths

    checkout = paths.other_checkout()
    if checkout is None or not paths.installed_from(checkout):
        return False
    sys.path[:0] = [str(checkout / folder) for folder in ("firmware", "drivers", "host_sim")]
    for name in list(sys.modules):
        if name.partition(".")[0] in ("tama", "tama_drivers", "tama_host"):
            del sys.modules[name]
    return True


def main(argv: "Sequence[str] | None" = None) -> int:
    try:
        if _switch_to_own_checkout():
            from tama_host import cli

            return cli.main(argv)
        from tama_host.output import printing

        with printing.safely():
            return _run(argv)
    except BrokenPipeError:  # as with `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _run(argv: "Sequence[str] | None") -> int:
    try:
        parser = build_parser()
        args = parser.parse_args(argv)
        if "run" not in args:
            parser.print_help()
            return 0
        _warn_of_ignored_edits(args.run.__module__)
        return int(args.run(args))
    except UserError as error:
        print(f"tama: {error}", file=sys.stderr)
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"tama: {place}{error.strerror or error}", file=sys.stderr)
    return 1

"""The `--language` option that several commands share."""

import argparse
import locale
import os
import re
from collections.abc import Collection

from tama.settings import CHOICES
from tama_host.errors import UserError

LANGUAGES: tuple[str, ...] = tuple(CHOICES["language"])  # the ones that are built in
CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")
FILE = "/lib/tama/words-{}.bin"  # a pack's language, on the board


def add_option(parser: argparse.ArgumentParser, text: str = "the pet's language") -> None:
    """`args.language` is then a code to `check`, or None if the option was not given."""
    listed = ", ".join(LANGUAGES)
    parser.add_argument("--language", type=code, help=f"{listed} or a pack's: {text}")


def code(typed: str) -> str:
    """An argument's type."""
    tidy = typed.lower().replace("_", "-")
    if not CODE.fullmatch(tidy):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a code such as en, es, de or pt-br")
    return tidy


def check(wanted: str | None, sources: Collection[str] | None = None) -> None:
    """Raises UserError unless the firmware with these `sources`, or with no pack, speaks it."""
    start, end = FILE.split("{}")
    added = [path[len(start) : -len(end)] for path in sources or () if path.startswith(start)]
    if wanted and wanted not in (*LANGUAGES, *added):
        raise UserError(
            f"there is no language {wanted!r}; use {', '.join((*LANGUAGES, *added))}, "
            f"or a --pack that has words/{wanted}.toml"
        )


def of_computer() -> str:
    """The user's language if the pet speaks it, and else the pet's default."""
    # In gettext's order. Windows sets none of them, and has locales such as "Spanish_Mexico".
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    for wanted in name.split(":"):
        found = locale.normalize(wanted.partition("_")[0]).partition("_")[0]
        if found in LANGUAGES:
            return found
    return LANGUAGES[0]

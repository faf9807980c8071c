"""The `--language` option that several commands share."""

import argparse
import locale
import os

from tama.settings import CHOICES

LANGUAGES: tuple[str, ...] = CHOICES["language"]


def add_option(parser: argparse.ArgumentParser, text: str = "the pet's language") -> None:
    """`args.language` is then one of `LANGUAGES`, or None if the option was not given."""
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, help=text)


def of_computer() -> str:
    """The user's language if the pet speaks it, and else the pet's default."""
    # In gettext's order. Windows sets none of them, and has locales such as "Spanish_Mexico".
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    for wanted in name.split(":"):
        code = locale.normalize(wanted.partition("_")[0]).partition("_")[0]
        if code in LANGUAGES:
            return code
    return LANGUAGES[0]

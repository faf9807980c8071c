"""What a board with no save starts with. A computer may leave its choices in `FILE`."""

import json

FILE = "/first-run.json"

_PACES = ("relaxed", "classic")  # the first is the default
_MAX_BYTES = 256


def encode(pace: "str | None" = None, language: "str | None" = None) -> bytes:
    """The content of `FILE`. None leaves that choice to the firmware."""
    if pace and pace not in _PACES:
        raise ValueError("there is no pace %r; use %s" % (pace, " or ".join(_PACES)))
    return json.dumps({"pace": pace, "language": language}).encode()


def load() -> "tuple[str, str | None]":
    """The pace and the language. Whatever is absent or makes no sense is left at its default."""
    try:
        with open(FILE, "rb") as file:
            chosen = json.loads(file.read(_MAX_BYTES).decode())
        pace, language = chosen.get("pace"), chosen.get("language")
    except (OSError, ValueError, AttributeError):  # AttributeError: it is not a JSON object
        pace = language = None
    return pace if pace in _PACES else _PACES[0], language

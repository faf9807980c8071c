"""The one place where text is made safe to print.

Names of pets and files, and lines of a pack, may hold anything. While a command runs, all that it
prints passes through here, so no message needs to clean its own parts.
"""

import contextlib
import functools
import io
import re
import sys
import warnings
from collections.abc import Iterator
from typing import TextIO

# Control characters, except tab and newline, and the marks that turn the direction of writing.
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def escaped(text: str) -> str:
    """With each character that a terminal would obey written out, as in `\\x1b`."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


class _Escaping(io.TextIOBase):
    """It says that it is no terminal, so that libraries send it no colours of their own."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    @property
    def encoding(self) -> str:  # type: ignore[override]  # the stubs say that it can be set
        return self.stream.encoding or "utf-8"

    def write(self, text: str) -> int:
        fitted = escaped(text).encode(self.encoding, "backslashreplace")
        self.stream.write(fitted.decode(self.encoding))
        return len(text)

    def flush(self) -> None:
        self.stream.flush()

    def __del__(self) -> None:
        """The stream is not ours to flush or close."""


@contextlib.contextmanager
def safely() -> Iterator[None]:
    """Meanwhile, all that is printed is escaped, and each warning is printed once, as a note."""
    note = functools.cache(lambda text: print(f"note: {text}", file=sys.stderr))
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = (stream and _Escaping(stream) for stream in streams)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("always", module="tama_host")
            warnings.showwarning = lambda message, *_, **__: note(str(message))
            yield
    finally:
        sys.stdout, sys.stderr = streams


def terminal() -> TextIO:
    """Standard output itself, for code that moves the cursor. It must use `escaped` itself."""
    return sys.stdout.stream if isinstance(sys.stdout, _Escaping) else sys.stdout

"""Ctrl-C for a command that runs the simulator flat out."""

import contextlib
import signal
import sys
from collections.abc import Iterator

_STATUS = 128 + signal.SIGINT


class _Stop(BaseException):
    """The firmware takes a KeyboardInterrupt as its own, and a SystemExit as a screen's mistake."""


def _stop(_number: int, _frame: object) -> None:
    raise _Stop


@contextlib.contextmanager
def exit_on_ctrl_c() -> Iterator[None]:
    before = signal.signal(signal.SIGINT, _stop)
    try:
        yield
    except _Stop:
        sys.exit(_STATUS)
    finally:
        signal.signal(signal.SIGINT, before or signal.SIG_DFL)

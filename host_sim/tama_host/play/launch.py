"""Chooses a front end, and sees that the pet is saved however it ends."""

import contextlib
import os
import sys
from collections.abc import Callable
from functools import partial

from tama_host.errors import UserError
from tama_host.pack import Pack, applied
from tama_host.parts.ds3231 import ComputerClock
from tama_host.play import demo, home
from tama_host.play.session import Session, quit_on_signals
from tama_host.sim.ctrl_c import exit_on_ctrl_c
from tama_host.translation.language import of_computer

FrontEnd = Callable[[Session], None]

_PACE = "relaxed"  # of a first pet
_NO_TIME = "note: this computer's date is not from 2000 to 2099, so the pet has no clock this time"


def launch(
    mode: str | None,
    guest: bool,
    muted: bool,
    language: str | None = None,
    fade: bool = True,
    pack: Pack | None = None,
    display: str | None = None,
    clock: bool = False,
) -> int:
    """`mode` is "window", "terminal", "demo", or None for the first of them that works.

    A `language` is also given to a pet that exists. With `clock`, this computer plays a clock chip.
    """
    first_language = language or of_computer()
    if clock and not ComputerClock().has_time:
        print(_NO_TIME, file=sys.stderr)
        clock = False
    advice = "close that, or add --guest for a pet that is not kept"
    front_end = _choose(mode, muted, fade)
    if front_end is None:
        with exit_on_ctrl_c(), applied(pack):
            demo.show(_PACE, first_language, display)
        return 0
    with contextlib.nullcontext() if guest else home.occupy(advice) as folder:
        if folder and language:
            home.set_language(folder, language)
        session = Session(
            folder,
            pace=_PACE,
            language=first_language,
            powered=False,
            pack=pack,
            display=display,
            rtc=ComputerClock() if clock else None,
        )
        with quit_on_signals(session):  # from before power-up, or the firmware would take Ctrl-C
            session.power_on()
            try:
                front_end(session)
                failed = session.failed
            finally:
                session.stop()
    for line in session.report:
        print(line, file=sys.stderr)
    if failed:
        raise UserError("the firmware stopped on the error above")
    if guest:
        print("That pet was a guest, so it is not kept.")
    elif session.saved and clock:
        print(f"Your pet is saved in {folder}. It lives on until the next `tama run --clock`.")
    elif session.saved:
        print(f"Your pet is saved in {folder}. Its clock stands still until the next `tama run`.")
    else:
        print(f"Nothing was saved just now; {folder} holds what was saved before.")
    return 0


def has_desktop() -> bool:
    """Without one, SDL would take over a Linux console or open a window on a far computer."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return True
    return sys.platform in ("win32", "darwin") and not os.environ.get("SSH_CONNECTION")


def _choose(mode: str | None, muted: bool, fade: bool) -> FrontEnd | None:
    if mode == "window" or (mode is None and has_desktop()):
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from tama_host.play import window

        if not (trouble := window.open_display(even_unseen=mode == "window")):
            return partial(window.play, muted=muted, fade=fade)
        if mode:
            raise UserError(f"cannot open a window: {trouble}; try `tama run --terminal`")
    if mode != "demo":
        # Read on import. Its own default keeps a terminal that never answers blank for 10 s.
        os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.5")
        from tama_host.play import terminal

        if not (trouble := terminal.unusable()):
            return terminal.play
        if mode:
            raise UserError(f"cannot play here: {trouble}; try `tama run --demo`")
    return None

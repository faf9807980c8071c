"""From power-up to the running game, and back to it after a crash. Only this knows the platform."""

import gc
import sys

from tama import modules, pins
from tama.pictures import logo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.app import App
    from tama.boards import Board

app: "App | None" = None  # the game, while it runs
_console: "Any" = None  # its module, which is kept only where there is a console

_START_UP_GARBAGE = 32 * 1024  # bytes between collections, which keep fragmentation down
_CRASHES_IN_A_ROW = 3
_STEADY_MS = 600_000  # a crash after this long is not one of a row


def main() -> None:
    """Run the game on a Pico. Returns, to the REPL, on Ctrl-C, a held Reset or repeated crashes."""
    global _console
    # MicroPython searches the flash at every import of one of these, unless it is in sys.modules.
    for name in ("errno", "io", "json", "machine", "os", "select", "time"):
        sys.modules[name] = __import__(name)
    from tama.boards.pico import Pico

    wiring, pin_trouble = _wiring()
    board = Pico(wiring)
    _show_logo(board)
    gc.collect()
    gc.threshold(_START_UP_GARBAGE)

    import asyncio

    asyncio.new_event_loop()  # without the tasks of a game that was interrupted
    _console = None
    try:
        asyncio.run(run(board, pin_trouble))
    except KeyboardInterrupt:  # it may strike outside `run`, while the loop sleeps
        _stop(board)


async def run(board: "Board", pin_trouble: str = "") -> None:
    """The game on any board and under any event loop, as it never blocks. Cancel it to stop it."""
    if board.is_down("reset"):
        from tama import rescue

        rescue.skip_game(board)
        return
    first_screen = "wiring" if board.is_down("speed") else ""
    crashes = 0
    while crashes < _CRASHES_IN_A_ROW:
        if (board.batteries or not board.usb()) and board.open_batteries().empty():
            await modules.load_once("tama.rescue").wait_for_power(board)
        started_at = board.clock.ticks_ms()
        try:
            await _play(board, first_screen, pin_trouble)
        except Exception as error:
            first_screen = pin_trouble = ""
            if board.batteries and board.batteries.stopped_at:
                continue
            from tama import rescue

            lasted_ms = board.clock.ticks_diff(board.clock.ticks_ms(), started_at)
            crashes = crashes + 1 if 0 <= lasted_ms < _STEADY_MS else 1
            await rescue.after_crash(board, error, crashes == _CRASHES_IN_A_ROW)


async def _play(board: "Board", first_screen: str, pin_trouble: str) -> None:
    global app, _console
    try:
        from tama.app import App

        app = App(board)
        if pin_trouble and not app.world.notice[0]:
            app.world.notice = ("pins", pin_trouble)
        _console = _console or modules.load_once("tama.console")
        if not _console.start(app.world):
            _console = None
        await app.run(first_screen)
    finally:
        _stop(board)


def _stop(board: "Board") -> None:
    """An editor sends Ctrl-C several times over. None of them may cut the last save short."""
    global app
    while True:
        try:
            board.disconnect()
            if app:
                app.close()
            app = None
            return
        except KeyboardInterrupt:
            pass


def _show_logo(board: "Board") -> None:
    from tama.gfx import assets
    from tama.gfx.shapes import CLEAR

    board.lcd.blit(assets.take(logo.LOGO)[0], 12, 17, CLEAR)
    board.lcd.show()


def _wiring() -> "tuple[dict[str, int], str]":
    """The pin map, and what is wrong with the owner's own, if anything."""
    try:
        open(pins.OVERRIDES_FILE).close()
    except OSError:
        return pins.STANDARD, ""
    from tama import pinfile

    try:
        return pinfile.load(), ""
    except pinfile.PinError as error:
        print("pins.txt:", error)
        return pins.STANDARD, str(error)

"""From power-up to the running game, and back to it after a crash."""

from time import ticks_diff, ticks_ms

from tama import modules, pins
from tama.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.app import App

app: "App | None" = None  # the game, while it runs

_CRASHES_IN_A_ROW = 3
_STEADY_MS = 600_000  # a crash after this long is not one of a row


def main() -> None:
    """Run the game. Returns, to the REPL, on Ctrl-C, a held Reset or repeated crashes."""
    wiring, pin_trouble = _wiring()
    board = Board(wiring)
    if board.is_down("reset"):
        modules.load("tama.rescue").skip_game(board)
        return
    first_screen = "wiring" if board.is_down("speed") else ""
    _show_logo(board)
    at_start = modules.loaded() - {"tama.art.logo"}

    crashes = 0
    while True:
        modules.unload(at_start)
        started_at = ticks_ms()
        try:
            _play(board, first_screen, pin_trouble)
            return
        except KeyboardInterrupt:
            return
        except Exception as error:
            steady = not 0 <= ticks_diff(ticks_ms(), started_at) < _STEADY_MS
            crashes = 1 if steady else crashes + 1
            final = crashes >= _CRASHES_IN_A_ROW
            modules.load("tama.rescue").report_crash(board, error, final)
            if final:
                return
        first_screen = pin_trouble = ""


def _show_logo(board: Board) -> None:
    from tama.art.logo import LOGO
    from tama.gfx.shapes import CLEAR

    board.lcd.blit(LOGO, 12, 17, CLEAR)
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


def _play(board: Board, first_screen: str, pin_trouble: str) -> None:
    global app
    import asyncio

    from tama import console
    from tama.app import App

    asyncio.new_event_loop()  # without the tasks of a game that crashed
    try:
        app = App(board)
        if pin_trouble and not app.world.notice[0]:
            app.world.notice = ("pins", pin_trouble)
        console.start(app.world)
        asyncio.run(app.run(first_screen))
    finally:
        board.disconnect()
        if app:
            app.close()
        app = None

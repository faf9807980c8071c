"""The ways out of the game: the crash log and screen, a held Reset, and empty batteries."""

import asyncio
import gc
import io
import json
import sys
import time

from tama import VERSION, const, pins, savefile, settings, storage
from tama.gfx import widgets
from tama.gfx.canvas import LINE, Canvas
from tama.phrases import rescue as words
from tama.scenes import empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.boards import Board
    from tama.gfx.canvas import Text

LOG = "/data/crash.log"
LOG_BYTES = 4096

_ENTRY_BYTES = 1300
_SHOWN_MS = 4000
_RETRY_MS = 20
_POLL_MS = const(1000)  # of the batteries, while they are empty
_LIT_POLLS = const(10)  # after a press; then an OLED goes dark
_SETTLE_MS = const(100)  # for the supply and the sensors, before the game goes on
_EVENT = '{"event": "crash", "error": %s, "final": %s}'
_ALL_DOWN = (
    "tama: all four buttons read as pressed, so the game did not start. %s in pins.txt and run"
    " `tama flash --pins pins.txt`. If that is not it, give each button a quarter turn."
)


def skip_game(board: "Board") -> None:
    canvas = _canvas(board)
    if not all(board.is_down(button) for button in pins.BUTTONS):
        widgets.title(canvas, b"REPL")
        canvas.write(words.RESET_HELD, 0, 11)
        gpio = board.wiring["reset"]
        canvas.number(gpio, canvas.write(b"Reset: GP", 0, 39), 39)
        advice = "tama: Reset (GP%d) is held, so the game did not start." % gpio
    elif "buttons" in board.wiring:
        advice = _all_down(canvas, words.TO_GROUND, "GND")
    else:
        advice = _all_down(canvas, words.TO_SUPPLY, "3V3")
    board.lcd.show()
    board.port.start(advice)
    board.port.flush()


def _all_down(canvas: Canvas, question: "Text", rail: str) -> str:
    """Nobody holds all four: they are more likely wired to the other rail."""
    line = "buttons = " + rail.lower()
    widgets.title(canvas, words.ALL_DOWN)
    canvas.write(question, 0, widgets.BODY_TOP)
    widgets.panel(canvas, 8, 27, 68, 12)
    canvas.centre(line, 29)
    canvas.centre(words.MORE_HELP, 40)
    return _ALL_DOWN % ("If they are wired to %s, write `%s`" % (rail, line))


async def wait_for_power(board: "Board") -> None:
    """The batteries are empty. Say so, and write nothing until USB or fresh ones come."""
    batteries = board.open_batteries()
    batteries.power(False)
    canvas = _canvas(board, dark=True)
    empty.draw(canvas)
    board.lcd.show()
    wake = asyncio.ThreadSafeFlag()
    board.connect(wake, (0,) * len(pins.BUTTONS))
    lit = _LIT_POLLS
    try:
        while batteries.empty():
            if board.oled:
                board.oled.power(lit > 0)
            awake = batteries.faulty or batteries.usb()
            await asyncio.sleep_ms(_POLL_MS if awake else 0)
            until = time.ticks_add(time.ticks_ms(), 0 if awake else _POLL_MS)
            lit = _LIT_POLLS if batteries.sleep(wake, until) else max(0, lit - 1)
    finally:
        board.disconnect()
        batteries.power(True)
        if board.oled:
            board.oled.power(True)
    await asyncio.sleep_ms(_SETTLE_MS)


async def after_crash(board: "Board", error: Exception, final: bool) -> None:
    """Log it and show it. Unless it is `final`, this returns when the game should start again."""
    _report(board, error, final)
    for _ in range(_SHOWN_MS // _RETRY_MS):
        if board.port.flush() and final:
            return
        await asyncio.sleep_ms(_RETRY_MS)


def report_crash(board: "Board", error: Exception, final: bool) -> None:
    """`after_crash`, for a caller that has no event loop."""
    _report(board, error, final)
    board.port.flush()
    if not final:
        time.sleep_ms(_SHOWN_MS)


def _report(board: "Board", error: Exception, final: bool) -> None:
    gc.collect()
    trace = io.StringIO()
    sys.print_exception(error, trace)
    irq = board.disable_irq()  # for the reason that `Storage` gives
    try:
        _log(trace.getvalue())
    finally:
        board.enable_irq(irq)
    summary = "%s: %s" % (type(error).__name__, str(error)[:80])
    canvas = _canvas(board)
    widgets.title(canvas, words.CRASHED)
    for row, line in enumerate(canvas.wrap(summary)[:3]):
        canvas.write(line, 0, widgets.BODY_TOP + row * LINE)
    canvas.hline(0, 37, 84, 1)
    canvas.centre(words.STOPPED if final else words.RESTARTING, 40)
    board.lcd.show()
    event = _EVENT % (json.dumps(summary), json.dumps(final))
    board.port.start(("\n" + trace.getvalue() + "\n" + event).replace("\n", "\r\n"))


def _canvas(board: "Board", dark: bool = False) -> Canvas:
    """A blank screen in the owner's language, contrast and way up, if the save can say."""
    try:
        with open(savefile.SAVE, "rb") as file:
            saved = savefile.decode(file.read(savefile.MAX_BYTES))["settings"]
    except (OSError, ValueError, MemoryError):
        saved = {}
    chosen = settings.restore(saved)
    board.adjust(chosen)
    board.lcd.contrast(chosen["contrast"])
    if dark:
        board.lcd.backlight(False, chosen["backlight_active"] == "high")
    canvas = Canvas(board.lcd.buffer)
    canvas.speak(settings.language_index(chosen), settings.translation(chosen))
    canvas.clear()
    return canvas


def _log(trace: str) -> None:
    """Add an entry, dropping the oldest ones to stay within LOG_BYTES."""
    heading = b"--- tama "
    entry = b""
    for line in reversed(trace.rstrip().split("\n")):  # the end of a traceback says the most
        more = line[:200].encode() + b"\n"
        if len(entry) + len(more) > _ENTRY_BYTES:
            break
        entry = more + entry
    entry = heading + VERSION.encode() + b"\n" + entry
    try:
        storage.make_folder()
        old = b""
        if storage.exists(LOG):
            with open(LOG, "rb") as file:
                old = file.read(LOG_BYTES)
        while len(old) + len(entry) > LOG_BYTES:
            start = old.find(heading, 1)
            old = old[start:] if start > 0 else b""
        with open(LOG, "wb") as file:
            file.write(old + entry)
    except (OSError, MemoryError):
        pass  # the screen and the serial port still tell

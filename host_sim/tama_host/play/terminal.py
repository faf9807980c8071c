"""Playing in a terminal, which reports presses of keys but no releases."""

import contextlib
import io
import sys
from functools import cache

from blessed import Terminal
from blessed.keyboard import Keystroke

from tama import pins
from tama_host.device import TAP_MS
from tama_host.output import printing
from tama_host.parts.oled import UNLIT
from tama_host.picture import INK, PAPER
from tama_host.play import glyphs
from tama_host.play.keys import ACTION_KEYS, BUTTON_KEYS
from tama_host.play.labels import LABELS, Labels
from tama_host.play.session import Controls, Display, Session
from tama_host.play.spare_pins import ShownPin

_FRAME_S = 1 / 30
_ESCAPE_S = 0.05
_KEYS_A_FRAME = 16
_REPEAT_GAP_MS = 130  # longer than the gap between a held key's repeats
_WALKING_KEYS = ("left", "right")
_KEY_NAMES = {" ": "space", "\t": "tab", "\x03": "q", "\x04": "q"}
_LIT_PAPER = (208, 236, 200)
_MOST_LIGHTS = 24  # of a strip of NeoPixels
_ROWS_AROUND = 5  # the frame, the buttons, the room and the news


class Keyboard:
    """A key is a tap. A repeating arrow is a hold, and so is any button after H."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._armed = False
        self._latched = ""

    @property
    def prompt(self) -> str:
        labels = LABELS[self._session.language]
        if self._latched:
            return labels.holding.format(labels.buttons[self._latched])
        return labels.hold_which if self._armed else ""

    def type(self, key: str) -> None:
        session = self._session
        armed, self._armed = self._armed, False
        if self._latched:
            if key == "o":  # with the button still down, for what it does at power-up
                session.restart()
                return
            session.let_go(self._latched, self)
            self._latched = ""
            if key != "q":
                return
        if button := BUTTON_KEYS.get(key):
            if armed:
                self._latched = button
                session.hold(button, self)
            elif key in _WALKING_KEYS:
                session.press(button, _REPEAT_GAP_MS, extend=True)
            else:
                session.press(button, TAP_MS)
        elif key == "h":
            self._armed = not armed
        elif key == "tab":
            session.fast = not session.fast
        elif key in ACTION_KEYS:
            ACTION_KEYS[key](session)


@cache
def _terminal() -> Terminal:
    """Made once, since making one asks the terminal questions and waits for the answers."""
    return Terminal()


def unusable() -> str:
    """Why there is no playing in this terminal, or "" if there is."""
    if not (sys.stdin and sys.stdin.isatty() and printing.terminal().isatty()):
        return "the input or the output is not a terminal"
    if not glyphs.BRAILLE.fits(sys.stdout.encoding):
        return "the terminal does not use UTF-8"
    return "" if _terminal().home else "the terminal cannot move its cursor"


def key_name(key: Keystroke) -> str:
    return _KEY_NAMES.get(str(key)) or (key.name or key).removeprefix("KEY_").lower()


def _pin_lines(
    term: Terminal, shown: tuple[ShownPin, ...], labels: Labels, columns: int
) -> list[str]:
    lines: list[str] = []
    for pin in shown:
        text = pin.text(labels)
        if pin.kind == "neopixel":
            lights = pin.colours()[:_MOST_LIGHTS]
            text = "".join(
                term.color_rgb(*c) + "●" + term.normal if any(c) else "○" for c in lights
            )
            text += "…" * (len(pin.value) > _MOST_LIGHTS)
        elif pin.kind == "output":
            text = f"{'○●'[pin.value]} {text}"
        text = f"[{pin.name} {text}]" if pin.settable else f" {pin.name} {text} "
        text = term.reverse(text) if pin.chosen else text
        if lines and term.length(f"{lines[-1]} {text}") <= columns:
            lines[-1] += f" {text}"
        else:
            lines.append(text)
    return lines + [labels.pin_keys[:columns]] * any(pin.settable for pin in shown)


def page(
    term: Terminal, size: tuple[int, int], display: Display, controls: Controls, prompt: str
) -> list[str]:
    """The lines to show in that many columns and rows: the largest picture that fits."""
    columns, rows = size
    glass, labels = display.glass, LABELS[controls.language]
    pin_lines = _pin_lines(term, controls.pins, labels, columns)
    for kind, spare_rows in ((glyphs.HALF_BLOCKS, len(pin_lines)), (glyphs.BRAILLE, 0)):
        style = kind.for_oled() if glass else kind
        if columns >= style.columns + 2 and rows >= style.rows + _ROWS_AROUND + spare_rows:
            break
    else:
        needed = f"{style.columns + 2}x{style.rows + _ROWS_AROUND}"
        return [f"Needs {needed}."[:columns], "Q quits."[:columns]][:rows]

    def mark(text: str, on: bool) -> str:
        return str(term.reverse(f" {text} ")) if on else f" {text} "

    paper = _LIT_PAPER if display.backlight else PAPER
    ink, paper = (glass.colour, UNLIT) if glass else (INK, paper)
    colours = term.color_rgb(*ink) + term.on_color_rgb(*paper)
    buttons = [mark(labels.button_keys[name], name in controls.down) for name in pins.BUTTONS]
    room = map(
        mark, labels.room_keys, (controls.light, controls.noise, controls.clap, controls.fast)
    )
    lines = [
        "╭" + " tama ".center(style.columns, "─") + "╮",
        *(f"│{colours}{line}{term.normal}│" for line in style.lines(glass or display.picture)),
        "╰" + (" ♪ " if controls.buzzing else "").center(style.columns, "─") + "╯",
        "".join(buttons),
        "".join(room),
        term.bold(printing.escaped(prompt or " ".join(controls.news.splitlines()))[:columns]),
        *pin_lines,
        *(line[:columns] for line in ("", *labels.legend)),
    ]
    return [" " * ((columns - term.length(line)) // 2) + line for line in lines[:rows]]


def play(session: Session) -> None:
    term, keyboard, out = _terminal(), Keyboard(session), printing.terminal()
    shown: object = None
    on_screen: dict[int, str] = {}
    size = (0, 0)
    # In raw mode Ctrl-C is only a key, which the loop below cannot read while it is held up.
    session.wants_out = lambda: "q" in map(key_name, iter(lambda: term.inkey(0), ""))
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.suppress(EOFError))  # the terminal has gone
        notes = stack.enter_context(contextlib.redirect_stderr(io.StringIO()))  # shown afterwards
        stack.callback(lambda: session.report.extend(notes.getvalue().splitlines()))
        # Raw, so that Ctrl-Z and Ctrl-S cannot leave the terminal half taken over.
        for mode in (term.fullscreen(), term.raw(), term.hidden_cursor()):
            stack.enter_context(mode)
        while not session.quitting:
            session.tick()
            if size != (size := (term.width or 80, term.height or 24)):  # 0 is unknown
                on_screen.clear()
                out.write(term.clear)
            view = (size, session.display(), session.controls(), keyboard.prompt)
            if view != shown:
                shown = view
                for row, line in enumerate(page(term, *view)):
                    if on_screen.get(row) != line:
                        on_screen[row] = line
                        out.write(term.move_xy(0, row) + term.clear_eol + line)
                out.flush()
            for count in range(_KEYS_A_FRAME):
                key = term.inkey(0 if count else _FRAME_S, esc_delay=_ESCAPE_S)
                if not key:
                    break
                keyboard.type(key_name(key))

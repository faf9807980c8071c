"""The keys that the window and the terminal share, by their names in pygame."""

from collections.abc import Callable

from tama_host.play.session import Session

BUTTON_KEYS = {
    key: button
    for button, keys in {
        "reset": ("r", "1", "backspace", "escape"),
        "feed": ("f", "2", "left"),
        "play": ("p", "3", "space", "return", "enter", "up", "down"),
        "speed": ("s", "4", "right"),
    }.items()
    for key in keys
}

_MENU_HOLD_MS = 800


def _open_menu(session: Session) -> None:
    session.press("speed", _MENU_HOLD_MS, extend=True)


def _quit(session: Session) -> None:
    session.quitting = True


ACTION_KEYS: dict[str, Callable[[Session], None]] = {
    "l": Session.switch_light,
    "n": Session.switch_noise,
    "c": Session.clap,
    "u": Session.switch_supply,
    "m": _open_menu,
    "o": Session.restart,
    "q": _quit,
    "g": lambda session: session.spare_pins.choose_next(),
    "x": lambda session: session.spare_pins.flip(),
    "-": lambda session: session.spare_pins.turn(-1),
    **dict.fromkeys("+=", lambda session: session.spare_pins.turn(1)),  # = is + without Shift
}

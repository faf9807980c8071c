"""Tells the page how the pet is, and what text is on the screen, by listening to the canvas."""

from tama import boot, settings
from tama.gfx.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_screen: "Any" = None  # the canvas that the LCD shows
_drawn: "list[tuple[Any, int, int, int, int]]" = []  # on it, since it was last cleared


def listen() -> None:
    """From now on, note each text and number that is drawn: its left, right, top and ink."""
    kind: Any = Canvas
    clear, write, number = kind.clear, kind.write, kind.number

    def on_clear(canvas: Canvas) -> None:
        global _screen
        if canvas is _screen or (boot.app and canvas.buffer is boot.app.world.board.lcd.buffer):
            _screen = canvas
            _drawn.clear()
        clear(canvas)

    def noting(draw: "Any", is_text: bool) -> "Any":
        def on_draw(
            canvas: Canvas, what: "Any", x: int, y: int, ink: int = 1, *more: "Any", **named: "Any"
        ) -> "Any":
            end = draw(canvas, what, x, y, ink, *more, **named)
            if canvas is _screen:
                # `write` has drawn the sign of a negative number already.
                shown = canvas.codes(what) if is_text else (abs(what), named.get("digits", 1))
                _drawn.append((shown, x, end, y, ink))
            return end

        return on_draw

    kind.clear, kind.write, kind.number = on_clear, noting(write, True), noting(number, False)


def poll() -> "dict[str, Any] | None":
    """`View` in page/pico.js, or None while the game is not running."""
    app = boot.app
    if not app:
        return None
    world = app.world
    life, pet = world.life, world.life.pet
    return {
        "name": life.name,
        "alive": pet.alive,
        "asleep": pet.asleep,
        "sitter": life.sitter,
        "health": pet.health,
        "happiness": pet.happiness,
        "energy": pet.energy,
        "mealInMs": life.clock.real_ms(pet.feed_wait_ms) if pet.feed_wait_ms else 0,
        "inGame": app.scene.is_game,
        "language": settings.translation(world.settings) or world.settings["language"],
        "texts": [
            {"text": _text(shown), "left": x, "right": end, "top": y, "inverted": not ink}
            for shown, x, end, y, ink in _drawn
        ],
    }


def _text(shown: "Any") -> str:
    if isinstance(shown, tuple):
        value, digits = shown
        return "0" * int(digits - len(str(value))) + str(value)
    return "".join(map(chr, shown))  # the canvas's codes are Latin-1

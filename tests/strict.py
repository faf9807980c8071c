"""A simulator that fails a test on a crash, on deep imports or on text that cannot be read."""

import traceback

from tama_host.picture import HEIGHT, WIDTH
from tama_host.sim import Simulator
from tests.ink import Print, pixels

# A Pico has 8 KB of C stack, which littlefs overruns unchecked. The costs are the emulated chip's.
# The limit leaves room for asyncio, reading the module and an interrupt.
CALL_BYTES, IMPORT_BYTES, STACK_BYTES = 250, 400, 5300

_PRINTS = {}  # by text and place


class StrictSimulator(Simulator):
    """Notes text that leaves the screen in `clipped`, and the texts of the last frame in `texts`.

    `touching` gets (text, x, y) for whatever in the text font runs into other ink of its colour.
    Text that is meant to scroll off the edge, or to pass over things, is drawn while
    `canvas.may_clip` is true.
    """

    def __init__(self, **options):
        super().__init__(**options)
        self.clipped = set()
        self.touching = set()
        self.texts = []
        self.crashes_expected = False
        self.deepest = (0, "")  # the chip's C stack in an import, by estimate, and the module
        self.on_power = self._watch
        self._written = {}  # for each canvas, its (text, x, y, ink) since it was last judged

    def _watch(self, interpreter):
        self._watch_text(interpreter)
        execute = interpreter._execute

        def watched_execute(module, path):
            frames = [frame for frame, _ in traceback.walk_stack(None)]
            ours = [f for f in frames if f.f_builtins is interpreter._builtins]
            imports = sum(frame.f_code.co_name == "<module>" for frame in ours)
            self.deepest = max(
                self.deepest, (len(ours) * CALL_BYTES + imports * IMPORT_BYTES, path)
            )
            execute(module, path)

        interpreter._execute = watched_execute

    def _watch_text(self, interpreter):
        canvas = interpreter.load("tama.gfx.canvas")
        kind = canvas.Canvas
        write, number, clear, copy = kind.write, kind.number, kind.clear, kind.copy
        fill_rect = kind.fill_rect
        driver = interpreter.load("tama_drivers.pcd8544").PCD8544
        show = driver.show

        def note(surface, codes, x, y, ink, font):
            if font is not canvas.TEXT or surface.may_clip:
                return
            if (codes, x, y) not in _PRINTS:
                alone = kind()
                write(alone, codes, x, y)
                _PRINTS[codes, x, y] = Print.of(pixels(alone.buffer), y)
            self._written.setdefault(surface, set()).add((codes, x, y, ink))

        def watched_write(surface, text, x, y, ink=1, font=canvas.TEXT):
            codes = bytes(surface.codes(text))
            self.texts.append(codes.decode("latin-1"))
            bottom = y + codes.count(b"\n") * canvas.LINE + font.height
            outside = x < 0 or y < 0 or x + surface.measure(codes, font) > WIDTH or bottom > HEIGHT
            if outside and not surface.may_clip:
                self.clipped.add(codes.decode("latin-1"))
            note(surface, codes, x, y, ink, font)
            return write(surface, text, x, y, ink, font)

        def watched_number(surface, value, x, y, ink=1, font=canvas.TEXT, digits=1):
            note(surface, b"%0*d" % (digits + (value < 0), value), x, y, ink, font)
            return number(surface, value, x, y, ink, font, digits)

        def watched_fill_rect(surface, left, top, width, height, ink):
            # Text that is painted out in its own colour is gone, not touching.
            for codes, x, y, text_ink in list(self._written.get(surface, ())):
                bottom = y + (codes.count(b"\n") + 1) * canvas.LINE
                level = top <= y and bottom <= top + height
                if level and left <= x and x + surface.measure(codes) <= left + width:
                    self._written[surface].remove((codes, x, y, text_ink))
            fill_rect(surface, left, top, width, height, ink)

        def watched_clear(surface):
            self.texts = []
            self._judge(surface)
            clear(surface)

        def watched_copy(surface, other):
            self._judge(surface)
            copy(surface, other)

        def watched_show(lcd, *arguments):
            self._judge_all()
            return show(lcd, *arguments)

        driver.show, kind.fill_rect = watched_show, watched_fill_rect
        kind.write, kind.number = watched_write, watched_number
        kind.clear, kind.copy = watched_clear, watched_copy

    def _judge_all(self):
        for surface in list(self._written):
            self._judge(surface)

    def _judge(self, surface):
        """Look at a finished picture, so that the order of drawing does not matter."""
        screen = pixels(surface.buffer)
        for codes, x, y, ink in self._written.pop(surface, ()):
            if _PRINTS[codes, x, y].touches(screen, ink):
                self.touching.add((codes.decode("latin-1"), x, y))

    def shows(self, text):
        """Whether the last frame wrote this, line breaks aside."""
        return text in " ".join(self.texts).replace("\n", " ")

    def check(self):
        self._judge_all()
        assert self.deepest[0] <= STACK_BYTES, f"imports nest too deeply for a Pico: {self.deepest}"
        assert not self.clipped, f"text left the screen: {self.clipped}"
        assert not self.touching, f"text touches other ink, as (text, x, y): {self.touching}"
        if not self.crashes_expected:
            assert not any("Traceback" in line for line in self.console), "\n".join(self.console)

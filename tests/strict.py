"""A simulator that fails a test on a crash, or on text that cannot be read."""

from tama_host.picture import HEIGHT, WIDTH
from tama_host.sim import Simulator


class StrictSimulator(Simulator):
    """Notes text that leaves the screen in `clipped`, and the texts of the last frame in `texts`.

    Text that is meant to scroll off the edge is drawn while `canvas.may_clip` is true.
    """

    def __init__(self, **options):
        super().__init__(**options)
        self.clipped = set()
        self.texts = []
        self.crashes_expected = False
        self.on_power = self._watch_text

    def _watch_text(self, interpreter):
        canvas = interpreter.load("tama.gfx.canvas")
        write, clear = canvas.Canvas.write, canvas.Canvas.clear

        def watched_write(surface, text, x, y, ink=1, font=canvas.TEXT):
            codes = surface.codes(text)
            self.texts.append(codes.decode("latin-1"))
            bottom = y + codes.count(b"\n") * canvas.LINE + font.height
            outside = x < 0 or y < 0 or x + surface.measure(codes, font) > WIDTH or bottom > HEIGHT
            if outside and not surface.may_clip:
                self.clipped.add(codes.decode("latin-1"))
            return write(surface, text, x, y, ink, font)

        def watched_clear(surface):
            self.texts = []
            clear(surface)

        canvas.Canvas.write, canvas.Canvas.clear = watched_write, watched_clear

    def shows(self, text):
        """Whether the last frame wrote this, line breaks aside."""
        return text in " ".join(self.texts).replace("\n", " ")

    def check(self):
        assert not self.clipped, f"text left the screen: {self.clipped}"
        if not self.crashes_expected:
            assert not any("Traceback" in line for line in self.console), "\n".join(self.console)

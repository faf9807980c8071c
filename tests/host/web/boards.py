"""The page's three errands, as a test asks for them."""

from tama import savefile
from tests.host.web import kept
from tests.host.web.cable import Cable

# In ms. A test shortens only the waits that it means to run out.
PATIENT = {"answer": 120_000, "interrupt": 20_000, "boot": 120_000, "start": 600_000}

# The page's own panel words what this one records.
_ERRAND = """async ([name, agree]) => {
  const board = await import("tama/board.js");
  const seen = {asked: [], stages: [], fractions: []};
  const panel = {
    progress(stage, fraction) {
      if (seen.stages.at(-1) !== stage) seen.stages.push(stage);
      if (fraction) seen.fractions.push(fraction);
    },
    ask: async (...question) => seen.asked.push(question) && agree,
  };
  const values = name === "install" ? ["es", main.keeper.creature] : [main.keeper];
  try {
    const report = await board[name](panel, ...values);
    seen.said = report.map(({note, detail}) => `${note} ${detail}`.trim());
  } catch ({code, detail}) {
    seen.said = [`${code}! ${detail}`.trim()];
  }
  return {...seen, open: navigator.serial.state.open};
}"""


class Owner:
    """Somebody with the page open and a cable in hand."""

    def __init__(self, visit, url=None, **options):
        self.cable, self._downloads = Cable(), []
        self.page = visit(url, before=self.cable.plug_into, **options)
        self.page.on("download", lambda download: self._downloads.append(download))
        self.waits(**PATIENT)

    def asks(self, errand, agree=True):
        """The notes, or the trouble's code with a "!". The port is closed either way."""
        self.seen = self.page.evaluate(_ERRAND, [errand, agree])
        assert not self.seen["open"]
        return self.seen["said"]

    def clicks(self, button):
        """What the card says once the errand is over."""
        self.page.click(f"#{button}")
        # The page has its own limits on time.
        self.page.wait_for_selector("#install[aria-disabled=false]", timeout=0)
        return self.page.inner_text("#board-outcome")

    def waits(self, **limits_ms):
        code = "async (limits) => Object.assign((await import('tama/port.js')).patience, limits)"
        self.page.evaluate(code, limits_ms)

    def downloads(self, count):
        while len(self._downloads) < count:
            self.page.wait_for_event("download")
        return {got.suggested_filename: got.path().read_bytes() for got in self._downloads}

    def loads(self, state):
        assert kept.load(self.page, savefile.encode(state)) is None

    def pet(self):
        return kept.saved(self.page)

    def shelf(self):
        return kept.shelf(self.page)

    def installs_only(self, files):
        """In place of the firmware, which the page's own MicroPython keeps."""
        code = """async (files) => {
          const {firmware, runtime} = await import("tama/built.js");
          Object.assign(runtime, firmware);
          for (const path in firmware) delete firmware[path];
          for (const path in files) firmware[path] = new Uint8Array(files[path]);
        }"""
        self.page.evaluate(code, {path: list(data) for path, data in files.items()})

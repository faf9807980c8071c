"""The page in this computer's Chromium, headless and with no graphics card."""

import statistics
import tempfile
import time
from pathlib import Path

import pytest

from tama_host.web import document
from tests import browser as chromium
from tests.bench.figure import Figure

_TRIES = 3  # each figure is their median, as the computer has other work too
_IDLE_MUST_PERCENT = 2
_SETTLE_MS = 10_000  # the egg has hatched, and the backlight has gone off
_IDLE_MS = 60_000  # the browser compiles and tidies up in bursts, which swamp a shorter look

# From the start of the navigation to the frame after the firmware announces its first screen.
_STOPWATCH = """
const log = console.log;
window.shown = new Promise((resolve) => {
  console.log = (line) => {
    log(line);
    if (`${line}`.startsWith('{"event": "screen"')) {
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }
  };
});
"""


def opening_s(browser, url: str) -> float:
    with browser.new_context() as profile:
        page = profile.new_page()
        page.add_init_script(_STOPWATCH)
        page.goto(url)
        return page.evaluate("shown") / 1000


def idle_percent(browser, url: str) -> float:
    """Of one core, for all of the browser's processes together."""
    session = browser.new_browser_cdp_session()

    def used_s() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    def minute_percent(page) -> float:
        before, started_s = used_s(), time.perf_counter()
        page.wait_for_timeout(_IDLE_MS)
        busy_s = sum(after - before.get(process, 0) for process, after in used_s().items())
        return 100 * busy_s / (time.perf_counter() - started_s)

    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(url)
        page.wait_for_timeout(_SETTLE_MS)
        minutes = [minute_percent(page), minute_percent(page)]
        if max(minutes) <= _IDLE_MUST_PERCENT:  # no third minute could lift the median above this
            return max(minutes)
        return statistics.median([*minutes, minute_percent(page)])


def figures() -> list[Figure]:
    if not chromium.find():
        pytest.skip(f"{chromium.ABSENT}. THE PAGE WAS NOT MEASURED")
    page = document.make()
    with tempfile.TemporaryDirectory() as folder, chromium.launched() as browser:
        path = Path(folder, "tama.html")
        path.write_bytes(page)
        opening = statistics.median(opening_s(browser, path.as_uri()) for _ in range(_TRIES))
        idle = idle_percent(browser, path.as_uri())
    return [
        Figure("The page's size", len(page) / 1e6, "MB", must=document.MAX_BYTES / 1e6),
        Figure("Opening the page, to the pet (this computer)", opening, "s", must=2),
        Figure("The idle page, of a core (this computer)", idle, "%", must=_IDLE_MUST_PERCENT),
    ]

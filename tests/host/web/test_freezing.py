"""The browser freezes a tab. Playwright keeps its tabs in view, so these tests do without it."""

import itertools
import json
import subprocess
import time

import pytest

from tests import browser as chromium
from tests.host.web.kept import COMPUTER
from tests.support import HOUR

pytestmark = pytest.mark.browser

_PATIENCE_S = 120


class Tab:
    """The DevTools protocol over a pipe: each message is JSON and a zero byte."""

    def __init__(self, process):
        self._process, self._ids, self._session = process, itertools.count(1), {}
        self.target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **self.target)

    def send(self, method, **params):
        number = next(self._ids)
        message = {"id": number, "method": method, "params": params} | self._session
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while True:
            letters = itertools.takewhile(any, iter(lambda: self._process.stdout.read(1), b""))
            reply = json.loads(b"".join(letters))
            if reply.get("id") == number:
                return reply["result"]

    def run(self, code):
        return self.send("Runtime.evaluate", expression=code)["result"].get("value")

    def until(self, code):
        end = time.monotonic() + _PATIENCE_S
        while self.run(code) is not True:
            assert time.monotonic() < end, f"never true: {code}"
            time.sleep(0.05)


@pytest.fixture
def bare_tab(tmp_path):
    if not chromium.find():
        pytest.skip(chromium.ABSENT)
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    command = [chromium.find(), *flags, "--remote-debugging-pipe", f"--user-data-dir={tmp_path}"]
    # Chromium takes the pipe's two ends as files 3 and 4.
    piped = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *command]
    with subprocess.Popen(piped, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Tab(process)
        finally:
            process.terminate()


def test_a_tab_that_is_frozen_overnight_has_been_away(bare_tab, page_file):
    tab = bare_tab
    tab.send("Page.navigate", url=page_file.as_uri())
    tab.until("news.textContent !== ''")
    tab.run(f"{COMPUTER}; import('tama/main.js').then((main) => window.main = main)")
    tab.run("document.addEventListener('freeze', () => window.frozen = true)")
    tab.until("main.pico.running")

    tab.send("Page.setWebLifecycleState", state="frozen")
    tab.until("frozen")
    assert tab.run(f"skip({9 * HOUR}), main.pico.running") is False
    tab.send("Page.setWebLifecycleState", state="active")
    tab.send("Emulation.setFocusEmulationEnabled", enabled=True)  # it is shown again
    tab.until("main.pico.poll()?.alive")
    assert tab.run("main.pico.evaluate('world.life.pet.age_min()')") // 60 == 9

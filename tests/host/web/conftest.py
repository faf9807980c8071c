"""One build and one browser for all of the page's tests."""

import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tama_host.errors import UserError
from tama_host.web import document, engine
from tests import browser as chromium
from tests.host.web.kept import until_running

_SIGNS_OF_A_FAULT = ("Content Security Policy", '{"event": "crash"')
_AFTERNOON_S = datetime(2030, 6, 12, 14).timestamp()  # the pet's manners go by the time of day
_ZERO_SEED = """{
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) =>
        numbers instanceof Uint16Array && !window.trueSeed
            ? numbers.fill(window.seed ?? 0) : real(numbers);
}"""
_PATIENCE_MS = 120_000  # only a test that fails waits so long

expect.set_options(timeout=_PATIENCE_MS)


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.fixture(scope="session")
def webassembly():
    try:
        engine.libraries()
        return engine.fetch()
    except UserError as error:
        pytest.skip(f"NO WEBASSEMBLY BUILD OF MICROPYTHON: {error}")


@pytest.fixture(scope="session")
def page_file(webassembly, tmp_path_factory):
    path = tmp_path_factory.mktemp("web") / "tama.html"
    path.write_bytes(document.make())
    return path


@pytest.fixture(scope="session")
def browser():
    if not chromium.find():
        pytest.skip(chromium.ABSENT)
    with chromium.launched() as launched:
        yield launched


@pytest.fixture
def visit(browser, page_file):
    """Opens the page, and returns once its main.js has run. The page's `lines` are its console's.

    Each visit has a new profile, made with `options`, unless it is a tab `beside` another. `before`
    is called with the blank tab. An uncaught error, a crash of the firmware, a request or a breach
    of the page's policy fails the test. That policy forbids eval, so give `wait_for_function` an
    arrow function. A `site` may ask for its own files.

    The board's seed is `window.seed`, or zero, unless `window.trueSeed` is set.

    It is always the same afternoon. In a `stepped` page, time passes only in `face.until` and
    `page.clock.run_for`, so that a slow computer cannot turn a tap into a hold.
    """
    contexts, faults = [], []

    def new_profile(stepped, options):
        context = browser.new_context(**options)
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(_ZERO_SEED)
        if stepped:
            context.clock.install(time=_AFTERNOON_S - 3600)
            context.clock.pause_at(_AFTERNOON_S)
        else:
            ahead_ms = round(1000 * (_AFTERNOON_S - time.time()))
            context.add_init_script(
                f"{{ const {{now}} = Date; Date.now = () => now() + {ahead_ms} }}"
            )
        return context

    def open_tab(url=None, beside=None, before=None, stepped=False, site=False, **options):
        url = url or page_file.as_uri()
        if not beside:
            contexts.append(new_profile(stepped, options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.lines, page.stepped = [], stepped

        def on_console(message):
            bad = any(sign in message.text for sign in _SIGNS_OF_A_FAULT)
            (faults if bad else page.lines).append(message.text)

        def on_request(request):
            allowed = ("data:", "blob:", url) if site else ("data:", "blob:")
            if request.url != url and not request.url.startswith(allowed):
                faults.append(f"a request for {request.url}")

        page.on("console", on_console)
        page.on("request", on_request)
        page.on("pageerror", lambda error: faults.append(error.stack or str(error)))
        if before:
            before(page)
        page.goto(url)
        page.evaluate("async () => { window.main = await import('tama/main.js') }")
        if not beside:
            until_running(page)
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def tab(visit):
    return visit()

"""The system's Chromium, for the page's tests and its benchmark."""

import contextlib
import os
import shutil

from playwright.sync_api import sync_playwright

ABSENT = "NO BROWSER: put `chromium` on PATH, or set CHROMIUM"

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def find():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


@contextlib.contextmanager
def launched():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find(), args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()

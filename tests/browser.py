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


def hearing(browser, recording):
    """Another Chromium, whose microphone plays a WAV file again and again."""
    fake = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={recording}"]
    return browser.browser_type.launch(
        executable_path=find(), args=["--disable-gpu", "--deny-permission-prompts", *fake]
    )

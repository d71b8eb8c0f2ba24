"""Finds and starts Chromium, for browser tests, benchmarks and screenshots."""

import shutil
import sys

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

# The shell draws no window of its own round each page, which makes it far quicker.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The one on PATH, or else Playwright's own."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error as error:
            sys.exit(error.message)

"""Chromium pages that fail their test on any console error, page error or CSP violation."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks import chromium
from games.play import schedule
from tests.browser import screens

# Generous, as a busy machine is slow: only a failing test waits this long.
PATIENCE_MS = 15_000


class BrowserErrors:
    def __init__(self):
        self.seen = []
        self.patterns = []

    def expect(self, *patterns):
        """Declares errors that the test provokes, as regular expressions: `"status of 409"`."""
        self.patterns += patterns

    def watch(self, context):
        # Chromium reports CSP violations and failed requests as console errors.
        context.on("console", self._note_message)
        context.on("weberror", lambda failure: self.seen.append(f"Uncaught {failure.error.stack}"))

    def _note_message(self, message):
        if message.type == "error":
            self.seen.append(f"{message.text} ({message.location['url']})")

    @property
    def unexpected(self):
        return [
            error
            for error in self.seen
            if not any(re.search(pattern, error) for pattern in self.patterns)
        ]


@pytest.fixture(scope="package")
def playwright():
    """Stopped when this folder is done, as Playwright's event loop would bar any other."""
    expect.set_options(timeout=PATIENCE_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django sees that loop, and takes our plain tests for async code.
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    """With no memory for pixels, Chromium lays pages out and animates them, but fills none in.

    That saves a fifth of its time. A test that takes screenshots needs `drawing_browser`.
    """
    with chromium.launch(playwright, "--force-gpu-mem-available-mb=1") as browser:
        yield browser


@pytest.fixture(scope="package")
def drawing_browser(playwright):
    with chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
def browser_errors():
    errors = BrowserErrors()
    yield errors
    assert not errors.unexpected, "\n".join(errors.unexpected)


@pytest.fixture
def new_page(browser, site, browser_errors):
    """Opens a page with cookies of its own. Options go to Playwright's `new_context`."""
    contexts = []

    def open_page(browser=browser, **options):
        context = browser.new_context(**{"base_url": site.url, **options})
        context.set_default_timeout(PATIENCE_MS)
        browser_errors.watch(context)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(autouse=True)
def _some_screen_sizes(monkeypatch, some):
    """Without `--all`, a layout is checked at three of the sizes."""
    every_size = screens.sizes
    monkeypatch.setattr(screens, "sizes", lambda seed: some(every_size(seed), 3))


@pytest.fixture
def computers_wait(monkeypatch):
    """Computers move only at a press of Continue, so that the clock does not race the test."""
    monkeypatch.setattr(schedule, "_pause", lambda game: 3600)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def calm_page(new_page):
    return new_page(reduced_motion="reduce")

"""A teacher reads a list's results in another browser, and sets the missed words as practice."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import axe_violations
from tests.browser.playing import viewport
from tests.games.lessons.school import School


@pytest.mark.parametrize(("screen", "locale"), [("phone", "de"), ("laptop", "en")])
def test_every_page_of_the_results_fits_and_works_without_a_mouse(new_page, screen, locale):
    school = School()
    school.teach("Period 1", Ann=("comet", "planit"), **{"W" * 20: ("comet", "w" * 60)})
    school.assign("W" * 80)
    school.pupil("Dee", "tablet").answers("comit comet")
    school.pupil("Dee", "phone")
    page = new_page(viewport=viewport(screen), locale=locale, reduced_motion="reduce")

    def press(selector):
        with page.expect_navigation():
            page.locator(selector).first.press("Enter")
        assert axe_violations(page) == []
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")

    page.goto(school.url)
    press(".tabs > :last-child")
    expect(page.locator("#words tbody tr").first).to_contain_text("PLANET")
    press(".people a")
    page.locator("#rename input[name=name]").fill("Deirdre")
    press("#rename button")
    expect(page.locator(".people")).to_contain_text("Deirdre")
    press(".lesson-bar a")
    press("#words [formaction]")
    assert page.locator("#practice-link").input_value().endswith(school.lessons[-1]["link"])

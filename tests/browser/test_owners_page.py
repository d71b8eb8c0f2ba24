"""The app's page for its owner."""

from playwright.sync_api import expect

from tests.browser.inspecting import axe_violations
from wof_site import lan, owner

IS_TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def test_the_owner_reaches_the_page_and_quits_by_keyboard(calm_page, site, monkeypatch):
    page = calm_page
    monkeypatch.setattr(owner, "key", "the-key")
    monkeypatch.setattr(lan, "switch", lan.Lan(site.server, site.port))
    monkeypatch.setattr(owner.signal, "raise_signal", lambda _: None)
    page.goto(site / owner.first_path())
    page.get_by_role("link", name="This computer").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("This computer")
    for width, height in [(320, 568), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        assert not page.evaluate(IS_TOO_WIDE)
        assert axe_violations(page) == []
    page.get_by_role("button", name="Quit the app").press("Enter")
    expect(page.get_by_text("Everything is saved")).to_be_visible()
    assert axe_violations(page) == []

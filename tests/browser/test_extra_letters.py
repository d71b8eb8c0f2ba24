"""A letter that a foreign keyboard lacks has a button beside the answer."""

import pytest
from playwright.sync_api import expect

from games.rules import Phase
from tests.browser.inspecting import layout_faults
from tests.browser.playing import Stage
from tests.browser.screens import WIDE, show_as
from tests.games.rules.table import Table


def test_a_button_types_its_letter_at_the_caret(calm_page, site):
    page = calm_page
    stage = Stage.open(page, site, Table("FELIZ AÑO NUEVO", language="es"))
    stage.button("Solve").click()
    page.keyboard.type("feliz ao")
    page.keyboard.press("ArrowLeft")
    page.locator("#solve").get_by_role("button", name="Ñ").click()
    expect(page.locator("#typed")).to_have_text("8 of 13 letters")
    page.keyboard.press("End")
    page.keyboard.type(" nuevo")
    with stage.moving():
        page.keyboard.press("Enter")
    assert stage.game.state.phase is Phase.ROUND_OVER


@pytest.mark.parametrize(("language", "buttons"), [("en", 0), ("es", 1), ("cs", 15), ("uk", 33)])
def test_the_buttons_fit_every_laptop_and_projector(calm_page, site, language, buttons):
    Stage.open(
        calm_page, site, Table("ДІМ" if language == "uk" else "HOME", language=language)
    ).button("Solve").click()
    calm_page.locator(".press-patch").wait_for(state="detached")
    for width, height in WIDE[2:]:
        calm_page.set_viewport_size({"width": width, "height": height})
        assert calm_page.locator(".letter-buttons button:visible").count() == buttons
        assert layout_faults(calm_page) == []


@pytest.mark.parametrize("role", ["seat", "audience"])
def test_a_phone_gives_a_greek_answer_by_its_buttons_alone(new_page, site, role):
    page = new_page(viewport={"width": 390, "height": 664}, has_touch=True, reduced_motion="reduce")
    show_as(role, page, site, Table("ΦΩΣ", language="el"))
    form = page.locator("#lock-in")
    form.get_by_role("textbox").tap()
    for letter in "ΦΩΣ":
        form.get_by_role("button", name=letter).tap()
    expect(form.get_by_role("textbox")).to_have_value("ΦΩΣ")
    assert layout_faults(page, may_scroll=True) == []
    form.locator("> button").tap()
    expect(page.locator("#stage")).to_contain_text("banked" if role == "seat" else "Locked in")

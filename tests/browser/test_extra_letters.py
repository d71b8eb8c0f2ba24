"""A letter that a foreign keyboard lacks has a button beside the answer."""

import pytest

from games.rules import Phase
from tests.browser.inspecting import layout_faults
from tests.browser.playing import Stage
from tests.browser.screens import WIDE
from tests.games.rules.table import Table


def test_a_button_types_its_letter_at_the_caret(calm_page, site):
    page = calm_page
    stage = Stage.open(page, site, Table("FELIZ AÑO NUEVO", language="es"))
    stage.button("Solve").click()
    page.keyboard.type("feliz ao")
    page.keyboard.press("ArrowLeft")
    page.locator("#solve").get_by_role("button", name="Ñ").click()
    assert page.locator("#typed").text_content() == "8 of 13 letters"
    page.keyboard.press("End")
    page.keyboard.type(" nuevo")
    with stage.moving():
        page.keyboard.press("Enter")
    assert stage.game.state.phase is Phase.ROUND_OVER


@pytest.mark.parametrize(("language", "buttons"), [("en", 0), ("es", 1), ("cs", 15)])
def test_the_buttons_fit_every_laptop_and_projector(calm_page, site, language, buttons):
    Stage.open(calm_page, site, Table(language=language)).button("Solve").click()
    calm_page.locator(".press-patch").wait_for(state="detached")
    for width, height in WIDE[2:]:
        calm_page.set_viewport_size({"width": width, "height": height})
        assert calm_page.locator("#extra-letters button:visible").count() == buttons
        assert layout_faults(calm_page) == []

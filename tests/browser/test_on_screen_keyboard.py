"""While an answer is typed, the board, the field and any clock are above the keyboard."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import layout_faults
from tests.browser.scenes import SCENES, crowded, everyday
from tests.browser.screens import KEYBOARD_OPEN, show_as

PHONE = {"width": 390, "height": 664}
SIDEWAYS_WITH_KEYBOARD = (844, 200)
# As Safari does: the page keeps its size, and is scrolled under the keyboard.
RAISE_KEYBOARD = """([height, offsetTop]) => {
  for (const [name, value] of Object.entries({ height, offsetTop })) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("resize"));
}"""


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", viewport=PHONE)


def out_of_sight(page, parts, top, height):
    boxes = {part: page.locator(part).bounding_box() for part in parts}
    return [
        part
        for part, box in boxes.items()
        if not box or box["y"] < top or box["y"] + box["height"] > top + height
    ]


@pytest.mark.parametrize(
    ("role", "scene", "cast", "field", "clock"),
    [
        ("table", "turn", crowded, "#answer", []),
        ("table", "bonus_solve", partial(everyday, players=6), "#answer", ["#clock"]),
        ("seat", "toss_up_answer", everyday, "#answer", ["#clock"]),
        ("audience", "turn", everyday, "#answer", []),
    ],
    ids=["the largest board", "the bonus", "a toss-up", "a lock-in"],
)
def test_what_is_needed_stays_above_a_keyboard(page, site, role, scene, cast, field, clock):
    show_as(role, page, site, SCENES[scene](cast))
    if not page.locator(field).is_visible():
        page.locator("#do-solve").click()
    page.locator(field).focus()
    needed = [".tiles", "#clue", field, *clock]

    page.evaluate(RAISE_KEYBOARD, [380, 120])
    expect(page.locator("#scoreboard")).to_be_hidden()
    assert out_of_sight(page, needed, 120, 380) + layout_faults(page) == []
    page.evaluate(RAISE_KEYBOARD, [PHONE["height"], 0])
    expect(page.locator("#scoreboard")).to_be_visible()

    # Android makes the page itself smaller.
    page.evaluate("delete visualViewport.height")
    for width, height in [*KEYBOARD_OPEN, SIDEWAYS_WITH_KEYBOARD]:
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page) + out_of_sight(page, needed, 0, height) == [], (width, height)
        if cast is not crowded:
            assert page.locator(".tile").first.bounding_box()["height"] >= 18


def test_submit_stays_under_the_finger_and_the_stage_comes_back(page, site):
    stage = show_as("table", page, site, everyday())
    stage.button("Solve").click()
    page.set_viewport_size({"width": 360, "height": 340})
    expect(page.locator("#scoreboard")).to_be_hidden()
    page.get_by_label("Your answer").fill(stage.answer)
    stage.press("Submit answer")
    expect(stage.button("Next round")).to_be_visible()

"""The projector view: the puzzle owns the screen, and there is nothing to press."""

import pytest
from playwright.sync_api import expect

from games.rooms import guests
from games.visitors.browsers import Visitor
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage
from tests.browser.scenes import everyday
from tests.browser.screens import show_as
from tests.games.rules.table import Table

WIDTH, HEIGHT = 1366, 768


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", viewport={"width": WIDTH, "height": HEIGHT})


def test_the_board_takes_two_fifths_and_a_short_word_gets_larger_tiles(page, site):
    def measured(table, **columns):
        stage = show_as("projector", page, site, table, **columns)
        guests.join(stage.id, "audience", "Ann", Visitor("a phone"))
        expect(page.locator(".projector #along")).to_be_visible()
        page.evaluate("document.fonts.ready")
        frame = page.locator(".tiles").bounding_box()
        assert frame["width"] * frame["height"] >= 0.4 * WIDTH * HEIGHT
        return page.locator(".tile").first.bounding_box()

    measured(everyday(players=4), title="Science night")
    standard, short = measured(Table()), measured(Table("PLANET"))
    assert short["width"] >= 1.5 * standard["width"]
    assert short["height"] >= 1.5 * standard["height"]


def test_it_comes_by_itself_once_everybody_has_a_phone(page, site):
    stage = Stage.open(page, site, everyday(players=2))
    guests.join(stage.id, "0", "", Visitor("one phone"))
    expect(page.locator(".podium").first).to_contain_text("on a phone")
    expect(stage.button("Spin")).to_be_visible()

    guests.join(stage.id, "1", "", Visitor("another"))
    expect(stage.button("Spin")).to_be_hidden()
    expect(stage.button("Menu")).to_have_css("opacity", "0")
    assert axe_violations(page) == []

    guests.leave(stage.id, Visitor("another"))
    expect(stage.button("Spin")).to_be_visible()


def test_the_menu_switches_it_for_this_game_and_the_keyboard_plays_on(page, site):
    stage = Stage.open(page, site, everyday())
    stage.button("Menu").click()
    page.get_by_label("Projector view").check()
    page.reload()
    stage.ready()
    expect(stage.button("Spin")).to_be_hidden()
    page.keyboard.press("Enter")
    page.get_by_label("Your answer").fill(stage.answer)
    with stage.moving():
        page.keyboard.press("Enter")
    with stage.moving():
        page.keyboard.press("Space")
    assert stage.state.round.number == 2

    page.mouse.move(300, 300)
    expect(stage.button("Menu")).to_have_css("opacity", "1")
    expect(Stage.open(page, site, everyday()).button("Spin")).to_be_visible()


def test_the_tables_pointer_brings_back_the_moves_and_the_board_stays_still(page, site):
    stage = show_as("projector", page, site, everyday())
    expect(stage.button("Pass")).to_be_hidden()
    page.evaluate("document.fonts.ready")
    board, turn = page.locator(".tiles").bounding_box(), stage.state.turn

    page.mouse.move(300, 300)
    expect(stage.button("Pass")).to_be_visible()
    assert page.locator(".tiles").bounding_box() == board
    with stage.moving():
        stage.button("Pass").click()
    assert stage.state.turn != turn

    # The pointer is left where it pressed, and the room needs the line back.
    expect(stage.button("Pass")).to_be_hidden()
    expect(page.locator("#status")).to_have_css("opacity", "1")

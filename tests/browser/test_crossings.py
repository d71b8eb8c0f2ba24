"""A move, its reply and the other screens' moves may arrive in any order, or not at all."""

from dataclasses import replace

from playwright.sync_api import expect

from games.rules.state import Level, Mode
from tests.browser.playing import Stage, expect_version, hold_moves, wait_until
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


def first_of(held, page):
    wait_until(page, lambda: held)
    return held[0]


def computer_to_move():
    table = Table()
    table.state = table.state.with_player(replace(table.state.player, computer=Level.EASY))
    return table


def test_a_computers_move_that_another_screen_asked_for_first_is_no_refusal(
    calm_page, site, browser_errors, computers_wait
):
    browser_errors.expect("status of 409")
    held = hold_moves(calm_page)
    stage = Stage.open(calm_page, site, computer_to_move())
    stage.button("Continue").click()
    late = first_of(held, calm_page)
    elsewhere = SavedTable(stage.id)
    while elsewhere.view.computer_to_move:
        elsewhere.next()
    expect_version(calm_page, elsewhere.game.version)
    news = stage.status.inner_text()

    late.continue_()

    stage.ready()
    assert stage.status.inner_text() == news


def test_a_quit_that_a_computers_move_overtook_is_told_so(
    calm_page, site, browser_errors, computers_wait
):
    browser_errors.expect("status of 409")
    calm_page.route("**/{events,news}?*", lambda route: None)
    stage = Stage.open(calm_page, site, computer_to_move())
    stage.button("Quit game").click()
    SavedTable(stage.id).next()
    stage.button("Yes, quit").click()
    expect(stage.status).to_contain_text("already moved on")


def test_the_desk_plays_on_when_a_reply_is_lost_after_its_offer_has_gone(
    calm_page, site, browser_errors
):
    browser_errors.expect("ERR_FAILED", "htmx:(sendError|afterRequest)")
    stage = Stage.open(calm_page, site, Table("BETTER LATE", "SECOND WIND", mode=Mode.HOSTED))
    calm_page.goto(f"/games/{stage.id}/desk/{stage.game.desk_key}/")
    held = hold_moves(calm_page)
    stage.ready()
    stage.button("Play").first.click()
    first_of(held, calm_page).fetch()
    expect(calm_page.locator("#offers form")).to_have_count(0)

    held[0].abort()

    stage.ready()
    calm_page.unroute("**/moves/")
    assert stage.spin().game.version == 3


def test_a_performance_that_fails_still_shows_its_frame(page, site, browser_errors):
    browser_errors.expect("a broken wheel")
    stage = Stage.open(page, site, Table())
    page.evaluate("""() => {
      const { classList } = document.querySelector("#stage");
      classList.add = (name) => {
        if (name === "spinning") throw new Error("a broken wheel");
        DOMTokenList.prototype.add.call(classList, name);
      };
    }""")
    SavedTable(stage.id).spin(600)
    expect_version(page, 2)
    stage.ready()
    assert stage.press("T").game.version == 3


def test_a_spin_elsewhere_is_performed_after_a_refusal_here(page, site, browser_errors):
    browser_errors.expect("status of 422")
    stage = Stage.open(page, site, Table())
    stage.button("Solve").click()
    stage.button("Submit answer").click()
    expect(page.locator(".refusal")).to_be_visible()
    stage.ready()
    page.get_by_role("link", name="Back").click()

    SavedTable(stage.id).spin(600)

    expect(page.locator("#stage.spinning")).to_be_attached()
    assert page.locator("#cue").get_attribute("data-version") == "1"

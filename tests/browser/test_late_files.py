"""What the stage does about a file that comes late, and about a browser that is too old."""

from playwright.sync_api import expect

from games.rules import Phase
from tests.browser.playing import Stage, wait_until
from tests.games.rules.table import Table


def test_an_answer_waits_for_the_script_that_doubts_it(calm_page, site):
    stage = Stage.open(calm_page, site, Table())
    held = []
    calm_page.route("**/answer-fit.*", lambda route: held.append(route))
    stage.button("Solve").click()
    calm_page.get_by_label("Your answer").fill("short")
    stage.button("Submit answer").click()
    wait_until(calm_page, lambda: held)
    held[0].continue_()
    expect(calm_page.locator("#solve.doubted")).to_be_visible()
    assert stage.game.version == 1


def test_an_answer_is_sent_if_that_script_never_comes(calm_page, site, browser_errors):
    browser_errors.expect("ERR_FAILED.*answer-fit")
    calm_page.route("**/answer-fit.*", lambda route: route.abort())
    assert Stage.open(calm_page, site, Table()).solve().state.phase is Phase.ROUND_OVER


def test_a_browser_that_lacks_what_the_layout_needs_gets_a_notice(calm_page, site):
    Stage.open(calm_page, site, Table())
    notice = calm_page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()

    def with_an_unknown_unit(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace("dvh", "unknown"))

    calm_page.route("**/site.*.css", with_an_unknown_unit)
    calm_page.reload()
    notice.click()  # which fails if anything covers it

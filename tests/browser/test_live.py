"""A second screen follows the game, whatever the network does."""

import re

import pytest
from playwright.sync_api import expect

from games import models
from games.live.hub import hub
from games.play import notices
from games.rooms import next_game
from games.visitors.browsers import COOKIE
from tests.browser.playing import Stage, expect_version, hold_moves, wait_until
from tests.games.live.proxy import buffering_proxy
from tests.games.lock_ins.hall import Hall
from tests.games.rooms.party import seat_guest
from tests.games.rules.table import PHRASE, Table
from tests.games.saved_table import SavedTable

STREAM = re.compile(r"/events\?")
POLL = re.compile(r"/news\?")
LOST = "Connection lost"

# Notes each frame that is shown, and each start of the wheel with the frame that was showing.
RECORDER = """() => {
  window.seen = [];
  const stage = document.querySelector("#stage");
  const version = () => document.querySelector("#cue").dataset.version;
  document.addEventListener("wof:frame", () => seen.push(`frame ${version()}`));
  document.addEventListener("wof:room", () => seen.push("room"));
  let spinning = false;
  new MutationObserver(() => {
    if (!spinning && stage.matches(".spinning")) seen.push(`spin from ${version()}`);
    spinning = stage.matches(".spinning");
  }).observe(stage, { attributeFilter: ["class"] });
}"""


@pytest.fixture
def table(site):
    return SavedTable.of(Table())


def watch(page, game_id):
    page.goto(f"/games/{game_id}/")
    return Stage(page)


def wait_for_streams(page, count):
    wait_until(page, lambda: hub.screens == count)


def wait_until_seen(page, what):
    wait_until(page, lambda: what in page.evaluate("seen"))


def set_hidden(page, hidden):
    """A headless window is never hidden by itself."""
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_the_mover_and_a_watcher_see_one_and_the_same_performance(new_page, site):
    mover = Stage.open(new_page(), site, Table())
    watcher = watch(new_page(), mover.id)
    watcher.page.route(POLL, lambda route: None)
    wait_for_streams(mover.page, 2)
    for stage in (mover, watcher):
        stage.page.evaluate(RECORDER)

    mover.spin(600).press("T")

    expect_version(watcher.page, 3)
    for stage in (mover, watcher):
        assert stage.page.evaluate("seen") == ["spin from 1", "frame 2", "frame 3"]
        expect(stage.page.locator(".score").first).to_have_text("$2,400")
    angle = "document.querySelector('#rotor').style.rotate"
    assert watcher.page.evaluate(angle) == mover.page.evaluate(angle)
    assert watcher.status.inner_text() == mover.status.inner_text()


def test_a_reply_that_comes_after_the_streams_frame_disturbs_nothing(calm_page, site):
    stage, held = Stage.open(calm_page, site, Table()), []
    calm_page.evaluate(RECORDER)
    calm_page.route("**/moves/", lambda route: held.append((route, route.fetch())))
    stage.button("Solve").click()
    calm_page.get_by_label("Your answer").fill("BETTER MATE THAN NEVER")
    stage.button("Submit answer").click()
    expect_version(calm_page, 2)
    wait_until(calm_page, lambda: held)

    held[0][0].fulfill(response=held[0][1])

    stage.ready()
    assert calm_page.evaluate("seen") == ["frame 2"]
    expect(stage.button("Spin")).to_be_focused()


def test_a_refusal_and_a_half_typed_answer_outlast_updates(calm_page, site, browser_errors):
    browser_errors.expect("status of 409")
    stage = Stage.open(calm_page, site, Table(scores=[1000]))
    elsewhere = SavedTable(stage.id)
    calm_page.evaluate(RECORDER)
    held = hold_moves(calm_page)
    stage.button("Spin").click()
    elsewhere.buy("E")
    expect_version(calm_page, 2)
    held[0].continue_()
    expect(stage.status).to_contain_text("already moved on")
    stage.ready()

    stage.button("Solve").click()
    field = calm_page.get_by_label("Your answer")
    field.fill("BETTER LA")
    field.press("ArrowLeft")
    seat_guest(stage.id, 1, "a phone")
    notices.room_changed(stage.id)
    wait_until_seen(calm_page, "room")
    expect(calm_page.locator("#scoreboard")).to_contain_text("on a phone")
    expect(stage.status).to_contain_text("already moved on")

    elsewhere.buy("A")
    expect_version(calm_page, 3)
    expect(field).to_be_focused()
    calm_page.keyboard.type("!")
    expect(field).to_have_value("BETTER L!A")


def test_a_refusal_that_the_stream_overtook_is_still_told(calm_page, site, browser_errors):
    browser_errors.expect("status of 409")
    stage = Stage.open(calm_page, site, Table())
    elsewhere = SavedTable(stage.id)
    held = hold_moves(calm_page)
    stage.button("Spin").click()
    elsewhere.pass_turn()
    expect_version(calm_page, 2)
    refusal = held[0].fetch()
    elsewhere.pass_turn()
    expect_version(calm_page, 3)
    held[0].fulfill(response=refusal)
    expect(calm_page.locator("#notice")).to_contain_text("already moved on")


def test_a_screen_that_goes_offline_says_so_and_catches_up(calm_page, table, browser_errors):
    browser_errors.expect("net::ERR_")
    watch(calm_page, table.game.id)
    calm_page.context.set_offline(True)
    expect(calm_page.locator("#notice")).to_contain_text(LOST)
    wait_for_streams(calm_page, 0)
    table.spin(600).call("T").solve().next()

    calm_page.context.set_offline(False)

    expect_version(calm_page, 5)
    expect(calm_page.locator("#round")).to_contain_text("Round 2")
    expect(calm_page.locator("#notice")).to_be_hidden()
    wait_for_streams(calm_page, 1)


def test_a_screen_comes_back_after_a_restart(calm_page, site, table, browser_errors):
    browser_errors.expect("net::ERR_")
    watch(calm_page, table.game.id)
    site.stop()
    expect(calm_page.locator("#notice")).to_contain_text(LOST)
    site.start()
    expect(calm_page.locator("#notice")).to_be_hidden()
    wait_for_streams(calm_page, 1)
    table.pass_turn()
    expect_version(calm_page, 2)


@pytest.mark.parametrize(
    "proxy", [lambda route: route.abort(), lambda route: None], ids=["blocked", "buffered"]
)
def test_a_screen_without_a_stream_polls(calm_page, table, browser_errors, proxy):
    browser_errors.expect("net::ERR_FAILED")
    calm_page.route(STREAM, proxy)
    watch(calm_page, table.game.id)
    calm_page.evaluate(RECORDER)
    for version in (2, 3):
        table.pass_turn()
        expect_version(calm_page, version)
    notices.room_changed(table.game.id)
    wait_until_seen(calm_page, "room")
    expect(calm_page.locator("#notice")).to_be_hidden()
    assert not hub.screens


def guests_phone(page, server, hall):
    page.context.add_cookies([{"name": COOKIE, "value": "Ann-phone", "url": server.url}])
    page.goto(server.url + hall.url)
    return Stage(page)


def test_a_phone_shows_its_own_result_and_asks_for_nothing(calm_page, site):
    hall, asked = Hall(), []
    hall.lock_in("Ann", PHRASE)
    guests_phone(calm_page, site, hall)
    wait_for_streams(calm_page, 1)
    calm_page.on("request", lambda request: asked.append(request.url))
    hall.move(hall.table, "solve", answer=PHRASE)
    expect(calm_page.locator("#own-note")).to_contain_text("You had it!")
    assert [url for url in asked if "/games/" in url and not STREAM.search(url)] == []


def test_behind_a_proxy_that_holds_streams_back_a_poll_is_always_waiting(calm_page, site):
    hall = Hall()
    hall.lock_in("Ann", PHRASE)
    with buffering_proxy(site) as proxy:
        guests_phone(calm_page, proxy, hall)
        wait_until(calm_page, lambda: hub.polls)
        # With the page's timers slowed, any pause between polls would never end.
        calm_page.evaluate("""() => {
          const original = setTimeout;
          window.setTimeout = (act, ms) => original(act, ms >= 1000 ? 1e8 : ms);
        }""")
        table = hall.play()
        for version, move in enumerate([lambda: table.spin(600), lambda: table.call("T")], 2):
            move()
            expect_version(calm_page, version)
        expect(calm_page.locator(".tile.letter")).to_have_text(["T"] * 4)
        table.solve()
        expect(calm_page.locator("#own-note")).to_contain_text("You had it!")
        calm_page.close()


def test_a_guest_whose_game_is_removed_waits_for_the_next(calm_page, site, browser_errors):
    browser_errors.expect("status of 404")
    hall = Hall()
    guests_phone(calm_page, site, hall)
    next_game.remove_game(hall.id)
    expect(calm_page).to_have_url(f"{site.url}/room/")


def test_a_stream_that_falls_silent_is_replaced(calm_page, table):
    calm_page.clock.install()
    watch(calm_page, table.game.id)
    table.pass_turn()
    expect_version(calm_page, 2)
    with calm_page.expect_request(STREAM):
        calm_page.clock.fast_forward(30_000)


def test_a_hidden_tab_gives_up_its_stream_and_still_follows(calm_page, table):
    watch(calm_page, table.game.id)
    wait_for_streams(calm_page, 1)
    set_hidden(calm_page, True)
    wait_for_streams(calm_page, 0)
    table.pass_turn()
    expect_version(calm_page, 2)
    assert not hub.screens
    assert not hub.polls
    set_hidden(calm_page, False)
    wait_for_streams(calm_page, 1)


def test_seven_windows_of_one_browser_leave_a_connection_for_moves(calm_page, site):
    mover = Stage.open(calm_page, site, Table())
    others = [watch(calm_page.context.new_page(), mover.id) for _ in range(6)]
    mover.solve("A WRONG GUESS")
    for other in others:
        expect_version(other.page, 2)


def test_a_finished_game_on_one_screen_is_followed_no_further(calm_page, site):
    calm_page.clock.install()
    table = SavedTable(Stage.open(calm_page, site, Table()).id)
    wait_for_streams(calm_page, 1)
    table.play("quit")
    expect_version(calm_page, 2)
    wait_for_streams(calm_page, 0)
    asked = []
    calm_page.on("request", lambda request: asked.append(request.url))
    calm_page.clock.run_for(60_000)
    calm_page.wait_for_timeout(200)
    assert not [url for url in asked if "seen=" in url]


def test_a_screen_says_when_its_game_has_been_deleted(calm_page, table, browser_errors):
    browser_errors.expect("status of 404")
    watch(calm_page, table.game.id)
    models.Game.objects.all().delete()
    expect(calm_page.locator("#notice")).to_contain_text("deleted")

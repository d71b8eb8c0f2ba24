"""What goes wrong round a real screen: old tabs, Back, a server that is down."""

import time
from dataclasses import replace

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from games import models, service
from games.play import schedule
from games.rules import SHOW, Action, Move, Phase
from games.rules.state import Level, Mode
from games.visitors import browsers
from games.visitors.browsers import Visitor
from tests.browser.playing import TOKEN, Stage, hold_moves, wait_until
from tests.games.rules.table import Table
from tests.games.saved_table import new_bank


@pytest.fixture
def page(calm_page):
    return calm_page


def test_a_letter_called_again_from_an_older_tab_is_paid_once(page, site, browser_errors):
    browser_errors.expect("status of 409", "ERR_FAILED")
    stage = Stage.open(page, site, Table().spin(600))
    older = page.context.new_page()
    # It hears of no move but its own.
    older.route(
        lambda url: "/games/" in url and "/moves/" not in url,
        lambda route: route.continue_() if route.request.is_navigation_request() else route.abort(),
    )
    older.goto(page.url)
    stale = Stage(older)
    stage.press("N")
    stale.press("N")
    expect(stale.status).to_contain_text("The game had already moved on.")
    expect(older.locator(".score").first).to_have_text("$1,200")


def test_back_from_the_leaderboard_shows_the_game_as_it_stands(page, site):
    stage = Stage.open(page, site, Table().spin(600)).press("T")
    page.goto("/leaderboard/")
    page.go_back()
    expect(page.locator(".score").first).to_have_text("$2,400")
    expect(stage.button("Quit game")).to_be_visible()


def test_a_spin_works_after_an_admin_logs_in_in_another_tab(page, site):
    User.objects.create_superuser("keeper", password="a long password")
    stage = Stage.open(page, site, Table())
    admin = page.context.new_page()
    admin.goto("/admin/")
    admin.get_by_label("Username").fill("keeper")
    admin.get_by_label("Password").fill("a long password")
    admin.get_by_role("button", name="Log in").click()
    expect(admin.get_by_role("button", name="Log out")).to_be_visible()
    assert stage.spin().game.version == 2


def test_a_server_that_is_down_gets_a_notice_and_the_button_works_afterwards(
    page, site, browser_errors
):
    browser_errors.expect("ERR_", "htmx:(sendError|afterRequest)")
    stage = Stage.open(page, site, Table())
    site.stop()
    stage.button("Spin").click()
    expect(page.get_by_role("alert")).to_be_visible()
    site.start()
    stage.ready()
    assert stage.spin().game.version == 2
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("streams", [True, False], ids=["the stream told", "the page asks"])
def test_a_move_whose_reply_is_lost_after_it_was_saved_gets_no_notice(
    page, site, browser_errors, streams
):
    browser_errors.expect("ERR_", "htmx:(sendError|afterRequest)")
    if not streams:
        page.route("**/events*", lambda route: None)
    stage = Stage.open(page, site, Table())
    held = hold_moves(page)
    stage.button("Pass").click()
    wait_until(page, lambda: held)
    held[0].fetch()
    if streams:
        expect(stage.status).to_contain_text("Player 1 passed.")
    held[0].abort()
    stage.ready()
    assert "Player 1 passed." in stage.status.text_content()
    assert page.get_by_role("alert").is_hidden()


def test_the_switches_work_with_local_storage_blocked(page, site):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Blocked", "SecurityError"); } });""")
    stage = Stage.open(page, site, Table())
    stage.button("Menu").click()
    page.get_by_label("Quick animations").check()
    expect(page.locator("#stage")).to_have_css("--pace", "0.4")


def test_a_switch_set_at_the_desk_does_not_silence_the_stage(page, site):
    stage = Stage.open(page, site, Table(mode=Mode.HOSTED), desk_key="5ec2e7")
    stage_url = page.url
    page.goto(f"{stage_url}desk/5ec2e7/")
    stage.ready()
    stage.button("Menu").click()
    page.get_by_label("Quick animations").check()
    page.goto(stage_url)
    expect(page.get_by_label("Quick animations")).to_be_checked()
    expect(page.get_by_label("Sound effects")).to_be_checked()


def test_a_computer_plays_on_under_a_dialog_whose_button_still_works(page, site, monkeypatch):
    pauses = {1: 2.0}
    monkeypatch.setattr(schedule, "_pause", lambda game: pauses.get(game.version, 3600))
    table = Table()
    for seat in (1, 2):
        computer = replace(table.state.players[seat], computer=Level.EASY)
        table.state = table.state.with_player(computer, seat)
    stage = Stage.open(page, site, table.pass_turn())
    stage.button("Quit game").click()
    expect(page.locator("#cue")).to_have_attribute("data-version", "2")
    stage.button("Yes, quit").click()
    expect(stage.status).to_contain_text("has no winner")


@pytest.mark.parametrize("question", ["Undo", "Skip this puzzle"])
def test_a_question_is_withdrawn_when_its_move_has_come_to_mean_another(page, site, question):
    stage = Stage.open(page, site, Table().spin(600)).press("T")
    if question != "Undo":
        stage.button("Menu").click()
    stage.button(question).click()
    solve = Move(Action.SOLVE, answer=stage.answer)
    service.play(stage.id, 2, solve, Visitor(browsers.hashed(TOKEN)))
    expect(stage.status).to_contain_text("solved it")
    expect(page.get_by_role("alertdialog")).to_be_hidden()


def test_a_fault_in_the_server_gets_a_notice_and_keeps_the_typed_answer(
    page, site, browser_errors, monkeypatch
):
    browser_errors.expect("status of 500")
    stage = Stage.open(page, site, Table())
    stage.button("Solve").click()
    page.get_by_label("Your answer").fill(stage.answer)
    with monkeypatch.context() as broken:
        broken.setattr(service, "make_move", lambda *_: 1 / 0)
        stage.button("Submit answer").click()
        expect(page.get_by_role("alert")).to_contain_text("Your game is saved")
    assert stage.press("Submit answer").state.phase is Phase.ROUND_OVER


def test_an_empty_answer_is_refused_with_the_reason(page, site, browser_errors):
    browser_errors.expect("status of 422")
    stage = Stage.open(page, site, Table())
    stage.button("Solve").click()
    stage.button("Submit answer").click()
    expect(stage.status).to_contain_text("Type your answer first. Player 1:")
    expect(page.get_by_label("Your answer")).to_be_focused()


def test_a_double_click_on_start_game_starts_one(page, site):
    new_bank(5)
    page.goto("/")
    page.get_by_role("button", name="Start game").dblclick()
    Stage(page)
    assert models.Game.objects.count() == 1


def test_undo_says_first_that_the_game_becomes_casual(page, site):
    stage = Stage.open(page, site, Table().spin(600))
    expect(stage.button("Undo")).to_be_hidden()
    stage.press("Z").button("Undo").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("off the main leaderboards")
    stage.press("Yes, undo")
    expect(stage.button("Z")).to_be_enabled()
    expect(page.locator("#round")).to_have_attribute("data-casual", "")
    stage.press("X").button("Undo").click()
    expect(page.get_by_role("alertdialog")).not_to_contain_text("leaderboards", use_inner_text=True)


def test_a_lists_game_is_undone_after_its_end_and_another_screen_follows(page, new_page, site):
    stage = Stage.open(page, site, Table(totals=[900]).to_bonus(), pasted=True)
    stage.button("Give up").click()
    stage.press("Yes, give up")
    watcher = new_page(reduced_motion="reduce")
    watcher.goto(page.url)
    expect(watcher.locator(".winner")).to_be_visible()
    stage.button("Undo").click()
    stage.press("Yes, undo")
    expect(watcher.locator("#status")).to_contain_text("pick 3 consonants")


@pytest.mark.parametrize("scripted", [True, False], ids=["with scripts", "without scripts"])
def test_quitting_takes_one_confirmation(new_page, site, scripted):
    page = new_page(java_script_enabled=scripted, reduced_motion="reduce")
    stage = Stage.open(page, site, Table(), scripted)
    stage.button("Quit game").click()
    stage.button("Cancel").click()
    assert not stage.state.over
    stage.button("Quit game").click()
    expect(stage.press("Yes, quit").status).to_contain_text("has no winner")


def test_the_press_that_closes_a_dialog_makes_no_move_and_space_then_spins(page, site):
    stage = Stage.open(page, site, Table())
    passing = stage.button("Pass").bounding_box()
    stage.button("Menu").click()
    page.mouse.click(passing["x"] + 9, passing["y"] + 9)
    expect(stage.button("Spin")).to_be_focused()
    with stage.moving():
        page.keyboard.press("Space")
    assert list(models.Move.objects.values_list("action", flat=True)) == ["spin"]


def test_the_bonus_clock_runs_out_by_itself(page, site):
    table = Table(rules=SHOW, totals=[900]).to_bonus().spin().pick("CDMO")
    table.now = time.time() - SHOW.bonus_seconds + 2
    stage = Stage.open(page, site, table.next())
    expect(stage.status).to_contain_text("Time is up. The envelope held")
    expect(page.locator(".tile.blank")).to_have_count(0)


def test_the_screen_is_kept_awake_until_the_game_ends_and_can_be_filled(page, site):
    page.add_init_script("""navigator.wakeLock.request = async () =>
      (window.lock = { released: false, release() { this.released = true; } });""")
    stage = Stage.open(page, site, Table())
    page.wait_for_function("() => window.lock?.released === false")
    stage.button("Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")
    stage.button("Quit game").click()
    stage.press("Yes, quit")
    page.wait_for_function("() => window.lock.released")

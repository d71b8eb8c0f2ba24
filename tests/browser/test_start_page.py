"""What only a browser shows of the start page, and of the winner's name."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.rules import Player as Contestant
from games.visitors import browsers
from puzzles.builtin import add_builtin_banks
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage
from tests.games.leaderboard.winners import ONE_ROUND, Match, a_bank
from tests.games.rooms.party import seat_guest


@pytest.mark.parametrize("scripted", [True, False])
def test_a_setting_that_cannot_work_says_why_in_plain_sight(new_page, browser_errors, scripted):
    browser_errors.expect("status of 422")
    a_bank()
    page = new_page(java_script_enabled=scripted, reduced_motion="reduce")
    start = page.get_by_role("button", name="Start game")
    page.goto("/")
    page.get_by_text("More options").click()
    page.get_by_label("Players or teams").select_option("4")
    page.get_by_label("Player 4").fill("Bats")
    page.get_by_label("Players or teams").select_option(label="3 players")
    page.get_by_label("Price of a vowel").press_sequentially("50-")
    start.click()
    expect(page.get_by_text("Enter a whole number")).to_be_visible()
    page.get_by_label("Price of a vowel").fill("50")
    start.click()
    page.wait_for_url("**/games/*/")

    page.goto("/")
    page.get_by_role("button", name="Remove").click()
    assert not scripted or axe_violations(page) == []
    page.get_by_role("button", name="Yes, remove").click()
    expect(page.get_by_text("Continue a game")).to_have_count(0)


def test_on_a_phone_the_first_screen_is_enough_and_each_occasion_shows_its_own_controls(new_page):
    add_builtin_banks()
    page = new_page(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
    Stage.start(page)
    page.goto("/")
    for part in ("#waiting-game", ".occasions", "#id_player3", ".go:visible"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    page.get_by_text("More options").click()
    page.locator("#rules-show").check()
    expect(page.locator("#id_clock :checked")).to_have_text("30 seconds")
    expect(page.locator("#id_wedges")).to_be_hidden()
    page.get_by_label("With phones").check()
    for hidden in ("#id_player1", "#id_vowel_price", "#rules-show"):
        expect(page.locator(hidden)).to_be_hidden()
    page.get_by_label("New words").check()
    assert axe_violations(page) == []
    page.get_by_label("Join", exact=True).check()
    expect(page.get_by_label("Room code")).to_be_in_viewport()

    page.get_by_label("On my own").check()
    page.get_by_role("button", name="Play the daily puzzle").click()
    page.wait_for_url("**/games/*/")
    assert Game.objects.exclude(puzzle_set=None).count() == 1


def test_the_winners_phone_gives_a_name_and_the_other_screens_follow(new_page, site):
    match = Match(ONE_ROUND, [Contestant(f"Player {n}", unnamed=True) for n in (1, 2, 3)]).win(1)
    Game.objects.update(owner=browsers.hashed("table"))
    for seat, token in enumerate(("loser", "winner")):
        seat_guest(match.game.id, seat, browsers.hashed(token))
    pages = {who: new_page(reduced_motion="reduce") for who in ("table", "loser", "winner")}
    for who, page in pages.items():
        page.context.add_cookies([{"name": browsers.COOKIE, "value": who, "url": site.url}])
        page.goto(f"/games/{match.id}/")
        expect(page.locator(".rank")).to_be_visible()
        expect(page.get_by_text("Add your name")).to_be_visible(visible=who != "loser")

    pages["winner"].get_by_text("Add your name").click()
    pages["winner"].get_by_label("The winner's name").fill("Zoe")
    pages["winner"].keyboard.press("Enter")
    for page in pages.values():
        expect(page.locator(".winner h2")).to_contain_text("Zoe")
        expect(page.locator("#status")).to_contain_text("Zoe")


def test_back_from_a_game_leads_to_its_form_though_that_was_refused(page, browser_errors):
    browser_errors.expect("status of 422")
    a_bank()
    page.goto("/")
    page.get_by_label("Player 1").fill("Sam")
    for second in ("Sam", "Kim"):
        page.get_by_label("Player 2").fill(second)
        with page.expect_navigation():
            page.get_by_role("button", name="Start game").click()
    page.wait_for_url("**/games/*/")
    page.go_back()
    expect(page.get_by_label("Player 2")).to_have_value("Kim")

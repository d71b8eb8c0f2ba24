"""Toss-ups and the final spin on one screen, and at a host's desk."""

import pytest
from playwright.sync_api import expect

from games.models import Player
from games.rules import QUICKFIRE, Phase, toss_up
from games.rules.rulebook import Pace
from tests.browser.playing import Stage
from tests.browser.screens import faults_on_screens, show_as
from tests.games.rules.table import Table
from tests.games.rules.test_final_spin import final_spin
from tests.games.saved_table import new_bank


def buzz_by_key(stage, key):
    with stage.moving():
        stage.page.keyboard.press(key)


def answer(stage, text=None):
    expect(stage.page.get_by_label("Your answer")).to_be_focused()
    stage.page.keyboard.type(text or stage.answer)
    with stage.moving():
        stage.page.keyboard.press("Enter")


@pytest.mark.long
def test_prime_time_is_played_to_the_end_on_one_screen(calm_page):
    page = calm_page
    stage = Stage.start(page, rules="prime_time", bank=str(new_bank(12).pk))

    stage.press("Begin")
    expect(page.locator(".tile.letter")).to_have_count(1)
    assert stage.game.version == 2
    stage.press("Buzz for Foxes")
    page.keyboard.press("3")  # too late, and no part of the answer
    expect(page.get_by_label("Your answer")).to_have_value("")
    answer(stage, "no idea")
    expect(page.locator(".podium").nth(1)).to_contain_text("Locked out")
    page.keyboard.press("2")
    buzz_by_key(stage, "3")
    answer(stage)
    assert [player.total for player in stage.state.players] == [0, 0, 1000]

    while not (state := stage.state).in_bonus:
        match state.phase:
            case Phase.TOSS_UP_READY:
                buzz_by_key(stage.press("Begin"), "1")
                answer(stage)
            case Phase.FINAL_SPIN:
                stage.spin(600).press("Z").press("U").press("Pass").press("Q").solve()
            case Phase.TURN:
                stage.solve()
            case _:
                stage.step()
    assert [player.total for player in stage.state.players] == [13_000, 1000, 3600]
    stage.play_to_the_end()
    expect(page.get_by_role("link", name="Prime Time leaderboard")).to_be_visible()


def test_the_last_seconds_count_down_and_then_the_answer_is_shown(page, site, monkeypatch):
    monkeypatch.setattr(toss_up, "SHORTEST_SECONDS", 0)
    stage = Stage.open(page, site, Table("CAT", rules=QUICKFIRE)).press("Begin")
    expect(stage.status).to_contain_text("Last chance")
    expect(page.locator("#clock")).to_have_text("1")
    expect(stage.status).to_contain_text("Nobody won")
    expect(page.locator(".tile.letter")).to_have_count(3)


def test_a_host_buzzes_for_a_player_and_rules_on_the_answer(calm_page, site):
    stage = show_as("desk", calm_page, site, Table(rules=QUICKFIRE, pace=Pace.OFF))
    stage.press("Begin").press("Next tile")
    with stage.moving():
        calm_page.locator("#buzz-1").click()
    stage.press("Wrong answer")
    expect(calm_page.locator("#buzz-1")).to_have_text("Locked out")
    with stage.moving():
        calm_page.locator("#buzz-2").click()
    assert [player.total for player in stage.press("Right answer").state.players] == [0, 0, 1000]


def test_the_new_rounds_fit_real_screens(calm_page, site):
    running = Table(rules=QUICKFIRE, pace=Pace.OFF, players=6).next().buzz(1).pass_turn()
    for table in (running, final_spin().spin(600), final_spin().spin(600).call("T")):
        show_as("table", calm_page, site, table)
        assert faults_on_screens(calm_page) == []


def test_a_buzzers_number_covers_no_long_name(calm_page, site):
    page = calm_page
    page.set_viewport_size({"width": 1366, "height": 650})
    stage = show_as("table", page, site, Table(rules=QUICKFIRE, pace=Pace.OFF, players=6))
    Player.objects.filter(game=stage.id, seat=0).update(name="Wilhelmina-Charlotte")
    page.reload()
    name = page.locator(".podium").get_by_text("Wilhelmina-Charlotte").bounding_box()
    number = page.locator(".buzzer kbd").first.bounding_box()
    assert number["x"] + number["width"] <= name["x"]


def test_space_help_and_a_late_buzz_cost_nobody_a_toss_up(calm_page, site):
    page = calm_page
    stage = Stage.open(page, site, Table(rules=QUICKFIRE, pace=Pace.SLOW)).press("Begin")
    page.keyboard.press("Space")
    expect(stage.status).to_contain_text("To buzz, press your podium")
    page.keyboard.press("Enter")
    assert stage.game.version == 2
    with stage.moving():
        page.keyboard.press("?")
    assert stage.state.paused
    page.keyboard.press("Escape")
    stage.press("Resume")

    buzz_by_key(stage, "2")
    page.keyboard.type("be3t1")
    expect(page.get_by_label("Your answer")).to_have_value("bet")

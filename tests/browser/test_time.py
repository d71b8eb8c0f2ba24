"""The turn clock, a break, the room's code on the stage, and a phone's one answer field."""

import time

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.rooms import arranging
from games.rules import Phase
from games.visitors import browsers
from tests.browser.inspecting import axe_violations, layout_faults
from tests.browser.playing import Stage
from tests.browser.test_phones import caught_up
from tests.games.rooms.party import Party
from tests.games.rules.table import PHRASE, Table

PHONE = {"width": 390, "height": 664}


@pytest.fixture
def screen_of(new_page, site, settings):
    settings.WOF_PHONE_URL = site.url

    def open_page(party, client, **more):
        page = new_page(**{"reduced_motion": "reduce"} | more)
        token = client.cookies[browsers.COOKIE].value
        page.context.add_cookies([{"name": browsers.COOKIE, "value": token, "url": site.url}])
        page.goto(party.url)
        return Stage(page)

    return open_page


def test_the_stage_counts_a_turn_down_and_its_help_is_a_break_that_shows_how_to_join(screen_of):
    party = Party(Table(turn_seconds=60))
    Game.objects.filter(pk=party.id).update(turn_deadline=time.time() + 60)
    stage = screen_of(party, party.table)
    page, code = stage.page, party.code
    expect(page.locator("#corner-code")).to_contain_text(code)
    expect(page.get_by_role("timer")).to_contain_text("5")
    with stage.moving():
        page.keyboard.press("?")
    page.keyboard.press("Escape")
    assert stage.state.paused
    expect(page.locator("#board")).to_be_hidden()
    expect(page.locator("#how-to-join .code")).to_have_text(code)
    assert layout_faults(page) + axe_violations(page) == []

    arranging.change_settings(party.id, locked=True)
    expect(page.locator("#how-to-join")).to_contain_text("The room is locked")
    assert code not in page.content()
    with stage.moving():
        page.keyboard.press("Space")
    expect(page.locator("#board")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="How to play").click()
    page.wait_for_url("**/how-to-play/**")
    assert stage.state.paused


def test_an_answer_typed_as_the_turn_comes_is_kept_and_is_not_sent_unseen(screen_of):
    party = Party()
    phone = screen_of(party, party.seat(1), viewport=PHONE)
    page, field = phone.page, phone.page.get_by_role("textbox")
    expect(phone.button("Lock in")).to_be_visible()
    expect(page.locator("#keys")).to_be_hidden()
    field.press_sequentially(PHRASE[:9])
    party.move(party.table, "pass")
    expect(caught_up(phone).button("Solve")).to_be_visible()
    page.keyboard.type(PHRASE[9:])
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Not sent yet")
    assert phone.state.phase is Phase.TURN

    party.move(party.table, "pass")
    expect(caught_up(phone).button("Lock in")).to_be_visible()
    expect(field).to_have_value(PHRASE)
    page.wait_for_timeout(1100)
    phone.button("Lock in").click()
    expect(page.locator("#own-note")).to_contain_text("Locked in")
    for _ in range(2):
        party.move(party.table, "pass")
    assert caught_up(phone).solve().state.round.solver == 1

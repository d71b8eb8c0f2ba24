"""The lobby on a projector, and the screens of a room following it."""

import pytest
from playwright.sync_api import expect

from games.models import Guest
from games.rooms import codes, guests
from games.rooms.services import room_of
from games.visitors.browsers import Visitor
from puzzles.builtin import add_builtin_banks
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage, viewport
from tests.browser.scenes import crowded
from tests.browser.test_phones import link, type_code
from tests.games.saved_table import SavedTable


@pytest.fixture(autouse=True)
def on_a_network(settings, site):
    settings.WOF_PHONE_URL = site.url


@pytest.fixture
def phone(new_page):
    return new_page(reduced_motion="reduce", viewport=viewport("phone"))


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_guest_is_arranged_loses_the_cookie_and_is_let_back_in(calm_page, phone, browser_errors):
    browser_errors.expect("status of 422")
    add_builtin_banks()
    page, asked = calm_page, []
    page.goto("/")
    page.get_by_label("With phones").check()
    page.locator("#phones_rules-classic").check()
    page.get_by_label("In teams").check()
    button(page, "Start game").click()
    code, game_id = page.locator("#room-code").text_content(), page.url.split("/")[-3]
    type_code(phone, code)
    phone.get_by_label("Your name").fill("Rude")
    button(phone, "Join the audience").click()
    expect(phone.locator("#stage.scripted")).to_have_attribute("data-role", "audience")
    phone.on("request", lambda request: asked.append(request.url))

    # What the table is typing outlasts an arrival, and a refusal.
    button(page, "Rude").click()
    page.get_by_label("Name", exact=True).fill("Bob")
    guests.join(game_id, "0", "Bob", Visitor("bob"))
    expect(page.locator("#count")).to_have_text("2 guests")
    page.keyboard.press("Enter")
    expect(page.locator("#editor")).to_contain_text("already called Bob")
    assert axe_violations(page) == []
    assert [url for url in asked if "/games/" in url and "seen=" not in url] == []
    page.get_by_label("Name", exact=True).fill("Ann")
    page.keyboard.press("Enter")
    button(page, "Ann").click()
    button(page.locator("#editor"), "Team 2").click()
    expect(phone.locator("#stage")).to_have_attribute("data-seat", "1")
    link(page, "Let’s play!").click()
    Stage(page)

    phone.context.clear_cookies()
    type_code(phone, code)
    link(phone, "That’s me").click()
    phone.get_by_label("The name that you joined under").select_option(label="Ann (Team 2)")
    button(phone, "That’s me").click()
    link(page, "Ann (Team 2) asks to come back in").click()
    expect(page.locator("#claims")).to_contain_text(phone.locator("#claim-number").text_content())
    button(page, "Let them in").click()
    expect(phone.locator("#stage")).to_have_attribute("data-seat", "1")
    expect(page.locator("#claim")).to_be_hidden()


def test_every_screen_follows_new_game_and_play_again(calm_page, phone, new_page):
    add_builtin_banks()
    stage, watcher = Stage.start(calm_page, names=()), new_page()
    projector = calm_page.context.new_page()
    for screen in (watcher, projector):
        screen.goto(calm_page.url)
    calm_page.bring_to_front()
    type_code(phone, codes.room_with_code(stage.id).code)
    phone.get_by_label("Your name").fill("Ann")
    button(phone, "Take seat 1").click()
    expect(stage.status).to_contain_text("Ann: spin")

    stage.button("New game").click()
    link(calm_page, "Yes, new game").click()
    button(calm_page, "Start game").click()
    button(calm_page, "The same people").click()
    stage = Stage(calm_page)
    for screen in (phone, watcher, projector):
        expect(screen).to_have_url(calm_page.url)
    SavedTable(stage.id).play("quit")
    stage.button("Same people again").click()
    expect(calm_page).not_to_have_url(f"/games/{stage.id}/")
    for screen in (phone, watcher, projector):
        expect(screen).to_have_url(calm_page.url)
    expect(phone.locator("#stage")).to_have_attribute("data-seat", "0")


def test_a_finished_game_is_carried_on_and_its_old_table_loses_play_again(
    calm_page, phone, browser_errors
):
    browser_errors.expect("status of 403.*/carry-on/")  # the old table's dialog asks once more
    add_builtin_banks()
    stage = Stage.start(calm_page)
    SavedTable(stage.id).play("quit")
    expect(stage.button("Play again")).to_be_visible()
    stage.button("Menu").click()
    link(calm_page, "Move to another device").click()
    phone.goto(calm_page.locator("p.address").text_content())
    button(phone, "Carry on here").click()
    expect(button(phone, "Play again")).to_be_visible()
    expect(calm_page.locator("#stage")).to_have_attribute("data-role", "watcher")
    expect(stage.button("Play again")).to_be_hidden()


def test_the_way_in_stays_on_the_screen_however_many_have_joined(calm_page, site):
    stage = Stage.open(calm_page, site, crowded(), teams=True, title="W" * 60)
    room = room_of(stage.id)
    Guest.objects.bulk_create(
        Guest(room=room, name="W" * (n % 20 + 1), browser=str(n), seat=n % 6 if n % 7 else None)
        for n in range(300)
    )
    link(calm_page, "Play with phones").click()
    for size in ("projector", "laptop", "tablet", "phone"):
        calm_page.set_viewport_size(viewport(size))
        for part in (".qr", ".code"):
            expect(calm_page.locator(f"#room {part}")).to_be_in_viewport(ratio=1)
        for part in ("#room", "#room .guests"):
            assert calm_page.locator(part).evaluate("box => box.scrollWidth <= box.clientWidth")
        assert calm_page.get_by_label("Find a guest by name").bounding_box()["height"] < 80

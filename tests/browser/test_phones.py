"""A stage and its phones, each in a browser of its own."""

import pytest
from playwright.sync_api import expect

from games.models import Game, Guest, Player, Room
from games.rooms import codes
from games.rules import Phase
from games.visitors import browsers
from puzzles.builtin import add_builtin_banks
from tests.browser.inspecting import axe_violations, layout_faults
from tests.browser.playing import NAMES, Stage, expect_version, viewport
from tests.browser.scenes import SCENES, crowded, everyday
from tests.browser.screens import below_a_projector, faults_on_screens
from tests.games.rooms.party import seat_guest
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


@pytest.fixture
def page(calm_page):
    return calm_page


@pytest.fixture
def new_phone(new_page):
    return lambda **more: new_page(reduced_motion="reduce", viewport=viewport("phone"), **more)


@pytest.fixture
def on_a_network(settings, site):
    settings.WOF_PHONE_URL = site.url


def link(page, name):
    return page.get_by_role("link", name=name)


def type_code(phone, code):
    phone.goto("/join/")
    phone.get_by_label("Room code").fill(code.lower())
    phone.get_by_role("button", name="Join").click()


def join(phone, code, seat, name="", scripted=True):
    type_code(phone, code)
    if name:
        phone.get_by_label("Your name").fill(name)
    phone.get_by_role("button", name=f"Take seat {seat}").click()
    return Stage(phone, scripted)


def caught_up(screen):
    expect_version(screen.page, screen.game.version)
    screen.ready()
    return screen


@pytest.mark.usefixtures("on_a_network")
def test_three_phones_play_a_game_through_a_reload_a_dead_spot_and_a_restart(
    page, new_phone, site, browser_errors
):
    browser_errors.expect("net::ERR_")
    add_builtin_banks()
    stage = Stage.start(page, names=(), rounds="1")
    link(page, "Play with phones").click()
    code = page.locator("#room-code").text_content()
    phones = [join(new_phone(), code, seat, name) for seat, name in enumerate(NAMES, 1)]
    owls, foxes, otters = phones
    expect(page.locator("#room .taken bdi")).to_have_text(list(NAMES))
    stage.button("Close").click()
    expect(foxes.page.get_by_text("Wait for your turn")).to_be_visible()
    expect(foxes.button("Spin")).to_be_hidden()

    wedge = next(wedge.dollars for wedge in stage.state.round.wheel if wedge.dollars)
    owls.spin(wedge)
    owls.page.reload()
    expect(owls.status).to_contain_text(f"call a consonant for ${wedge:,}")
    owls.ready()
    owls.press(owls.hidden_consonant())

    foxes.page.context.set_offline(True)
    expect(foxes.page.locator("#notice")).to_contain_text("Connection lost")
    owls.press("Pass")
    expect(owls.button("Spin")).to_be_hidden()
    foxes.page.context.set_offline(False)
    expect(caught_up(foxes).button("Solve")).to_be_visible()

    field = foxes.page.get_by_label("Your answer")
    field.press_sequentially("half a")
    field.press("ArrowLeft")
    otters.page.close()
    otters.page = otters.page.context.new_page()
    type_code(otters.page, code)
    expect(otters.page.locator("#stage")).to_have_attribute("data-seat", "2")
    site.stop()
    expect(foxes.page.locator("#notice")).to_contain_text("Connection lost")
    site.start()
    link(page, "Play with phones").click()
    stage.button("Free up seat 1").click()
    expect(foxes.page.locator(".podium.seat-0")).not_to_contain_text("on a phone")
    expect(field).to_be_focused()
    assert field.evaluate("box => [box.value, box.selectionStart]") == ["half a", 5]
    stage.button("Close").click()
    foxes.button("Solve").click()
    expect(foxes.status).to_contain_text("does not fill the tiles")
    foxes.ready()
    foxes.press("Solve")

    caught_up(otters).spin(wedge).press(otters.hidden_consonant())
    otters.play_to_the_end()
    for screen in (stage, foxes, otters):
        expect(screen.page.locator(".winner")).to_contain_text("Otters")

    stage.button("Same people again").click()
    expect(foxes.page.locator("#round")).to_contain_text("Round 1")
    expect(page).to_have_url(foxes.page.url)
    expect(foxes.page.locator("#stage")).to_have_attribute("data-seat", "1")


def test_a_double_click_takes_one_seat_and_a_freed_phone_finds_out(
    page, new_phone, site, browser_errors
):
    browser_errors.expect("status of 403.*/join/")
    stage, phone = Stage.open(page, site, everyday()), new_phone()
    type_code(phone, codes.room_with_code(stage.id).code)
    phone.get_by_role("button", name="Take seat 2").dblclick()
    Stage(phone)
    assert list(Guest.objects.values_list("seat", flat=True)) == [1]

    link(page, "Play with phones").click()
    stage.button("Lock the room").click()
    expect(stage.button("Unlock the room")).to_be_focused()
    stage.button("Free up seat 2").click()
    expect(phone.get_by_text("Your seat was freed")).to_be_visible()
    assert layout_faults(phone) == []
    type_code(phone, codes.room_with_code(stage.id).code)
    expect(phone.get_by_role("alert")).to_contain_text("locked")

    page.keyboard.press("Escape")
    expect(stage.button("Spin")).to_be_focused()


def test_the_lobby_stays_open_at_the_games_end_and_a_double_click_locks_once(page, site):
    stage = Stage.open(page, site, everyday())
    Game.objects.update(pasted=True)
    link(page, "Play with phones").click()
    lock = stage.button("Lock the room")
    expect(lock).to_be_visible()
    table = SavedTable(stage.id).play("quit")
    expect_version(page, table.game.version)
    expect(page.locator("#room-code")).to_have_text(codes.room_with_code(stage.id).code)

    lock.click()
    stage.button("Unlock the room").wait_for()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.reload()
    assert Room.objects.get().locked


def test_a_refused_dialog_says_why_and_not_that_the_server_is_silent(page, site, browser_errors):
    browser_errors.expect("status of 403.*/phones/")
    Stage.open(page, site, everyday())
    page.context.clear_cookies()
    link(page, "Play with phones").click()
    expect(page.get_by_text("Only the screen that runs this game can let")).to_be_visible()


@pytest.mark.usefixtures("on_a_network")
def test_a_game_is_carried_on_and_its_old_table_finds_out(page, new_phone, site, browser_errors):
    browser_errors.expect("status of 403.*/carry-on/")  # the old table's dialog asks once more
    stage, phone = Stage.open(page, site, everyday()), new_phone()
    stage.button("Menu").click()
    link(page, "Move to another device").click()
    expect(page.get_by_role("heading", name="Move to another device")).to_be_visible()
    expect(page.locator(".qr")).to_be_hidden()
    page.get_by_text("Show the link").click()
    old = page.locator("p.address").inner_text()
    stage.button("Make a new link").click()
    expect(page.locator("p.address")).not_to_have_text(old)
    phone.goto(page.locator("p.address").inner_text())
    assert axe_violations(page) + axe_violations(phone) == []
    phone.get_by_role("button", name="Carry on here").click()
    Stage(phone).press("Pass")
    expect(page.get_by_text("This game was carried on elsewhere")).to_be_visible()
    expect(stage.status).to_contain_text("Owls passed")


def test_a_dialog_that_is_still_opening_follows_the_room_from_its_own_address(page, site):
    stage = Stage.open(page, site, everyday())
    page.evaluate("""async () => {
        const { emit, stage } = await import(
            performance.getEntriesByType("resource").find(({ name }) => /stage.dom/.test(name)).name
        );
        new MutationObserver(() => emit("wof:room")).observe(stage, { childList: true });
    }""")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    stage.button("Menu").click()
    link(page, "Move to another device").click()
    expect(page.get_by_role("heading", name="Move to another device")).to_be_visible()
    assert len([url for url in asked if url.endswith("/carry-on/")]) > 1


@pytest.mark.usefixtures("on_a_network")
def test_phones_work_without_javascript(new_page, new_phone, site):
    page, phone = new_page(java_script_enabled=False), new_phone(java_script_enabled=False)
    stage = Stage.open(page, site, Table(), scripted=False)
    Player.objects.update(unnamed=True)
    link(page, "Play with phones").click()
    foxes = join(phone, page.locator("#room-code").text_content(), 2, "Foxes", scripted=False)
    link(page, "Let’s play!").click()
    stage.press("Pass")
    link(phone, "Refresh").click()
    foxes.spin(600).press("T").solve()
    assert stage.state.phase is Phase.ROUND_OVER
    foxes.button("Menu").click()
    link(phone, "Leave this seat").click()
    foxes.button("Yes, leave").click()
    expect(phone.get_by_text("You are watching")).to_be_visible()


def test_the_bar_at_its_fullest_has_room_for_the_phones_button(page, site):
    stage = Stage.open(page, site, SCENES["bonus_spin"](crowded)).spin()
    expect(stage.button("Undo")).to_be_visible()
    for size in ("sideways", "laptop", "projector"):
        page.set_viewport_size(viewport(size))
        expect(link(page, "Play with phones")).to_be_visible()
        assert layout_faults(page, may_scroll=size == "sideways") == [], size


def test_the_stage_loads_nothing_of_the_room_until_it_is_asked_for(page, site):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    Stage.open(page, site, everyday())
    assert [url for url in fetched if "/rooms/" in url] == []
    page.set_viewport_size(viewport("phone"))
    page.get_by_role("button", name="Menu").click()
    link(page, "Play with phones").click()
    expect(page.get_by_text("Phones cannot reach this computer yet")).to_be_visible()
    assert any("/rooms/" in url for url in fetched)
    assert axe_violations(page) == []


@pytest.mark.usefixtures("on_a_network")
def test_the_way_in_passes_axe_and_never_scrolls_sideways(page, new_phone, site):
    stage, phone = Stage.open(page, site, crowded()), new_phone()
    seat_guest(stage.id, 0, "a phone")
    Player.objects.filter(seat=1).update(name="Player 2", unnamed=True)
    code = codes.room_with_code(stage.id).code
    page.set_viewport_size(viewport("phone"))
    for guest, path in [
        (phone, "/join/"),
        (phone, f"/join/?code={code}"),
        (page, f"/games/{stage.id}/phones/"),
    ]:
        guest.goto(path)
        assert axe_violations(guest) == []
        assert guest.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("scene", ["turn", "bonus_pick", "won"])
def test_a_controller_fits_on_its_turn_and_off_it(page, new_phone, site, scene):
    stage, phone = Stage.open(page, site, SCENES[scene](crowded)), new_phone()
    page.close()
    phone.context.add_cookies([{"name": browsers.COOKIE, "value": "phone", "url": site.url}])
    faults = []
    for seat in (stage.state.turn, 5):
        Guest.objects.all().delete()
        seat_guest(stage.id, seat, browsers.hashed("phone"))
        phone.goto(f"/games/{stage.id}/")
        expect(phone.locator("#stage.controller.scripted")).to_be_attached()
        faults += faults_on_screens(phone, seat, below_a_projector)
    assert faults + axe_violations(phone) == []

"""Teams and an audience, each guest on a phone of its own."""

import pytest
from playwright.sync_api import expect

from games.rooms import team_turns
from games.rules import QUICKFIRE
from games.rules.letters import masked_answer
from games.rules.rulebook import Pace
from games.rules.stars import tiles_of
from games.visitors import browsers
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage, expect_version, wait_until
from tests.browser.screens import KEYBOARD_OPEN, always, faults_on_screens
from tests.browser.test_phones import caught_up, link, type_code
from tests.games.lock_ins.hall import Hall
from tests.games.rules.table import PHRASE, Table
from tests.games.saved_table import new_bank

PHONE = {"width": 390, "height": 664}
SEATS = {"Ann": "Owls", "Abe": "Owls", "Bob": "Foxes", "Bea": "Foxes", "Zoe": "Join the audience"}


@pytest.fixture
def new_phone(new_page):
    return lambda **more: new_page(reduced_motion="reduce", viewport=PHONE, **more)


@pytest.fixture
def phone_of(new_phone, site):
    def open_page(hall, name, **more):
        page, token = new_phone(**more), hall.phones[name].cookies[browsers.COOKIE].value
        page.context.add_cookies([{"name": browsers.COOKIE, "value": token, "url": site.url}])
        page.goto(hall.url)
        return Stage(page, scripted=more.get("java_script_enabled", True))

    return open_page


def lock_in(phone, answer):
    phone.page.get_by_label("Your answer").fill(answer)
    phone.button("Lock in").click()
    expect(phone.page.locator("#own-note")).to_contain_text("Locked in")


@pytest.mark.long
def test_two_teams_of_two_and_an_audience_play_quickfire_through_play_again(
    calm_page, new_phone, site, settings
):
    settings.WOF_PHONE_URL = site.url
    page, bank = calm_page, new_bank(12)
    page.goto("/")
    page.get_by_label("With phones").check()
    page.locator("#phones_rules-quickfire").check()
    page.get_by_text("More options").click()
    for field, value in {"pace": "off", "bank": str(bank.pk)}.items():
        page.locator(f"#id_{field}").select_option(value)
    page.locator("#id_players").select_option("2")
    for seat, team in enumerate(["Owls", "Foxes"], 1):
        page.get_by_label(f"Player {seat}").fill(team)
    page.get_by_label("In teams").check()
    page.get_by_role("button", name="Start game").click()
    phones = {}
    for name, seat in SEATS.items():
        type_code(phone := new_phone(), page.locator("#room-code").text_content())
        phone.get_by_label("Your name").fill(name)
        phone.get_by_role("button", name=seat).click()
        phones[name] = Stage(phone)
    ann, abe, bob, bea, zoe = phones.values()
    link(page, "Let’s play!").click()
    stage = Stage(page)

    def play(who, button):
        return caught_up(who).press(button)

    def begin():
        caught_up(stage).page.mouse.move(200, 200, steps=2)  # The projector view hides its buttons.
        stage.press("Begin")

    def answer(who, text):
        who.page.get_by_label("Your answer").fill(text)
        who.press("Solve")

    begin()
    with stage.moving():
        page.locator("#do-next").dispatch_event("click")
    worth = tiles_of("A_______").stars
    expect(caught_up(zoe).page.locator("#lock-in .stars")).to_have_text(str(worth))
    expect(zoe.button("Buzz!")).to_be_hidden()
    lock_in(zoe, stage.answer.lower())
    lock_in(bob, "slow dogs")
    expect(page.locator("#along")).to_have_text("2 locked in")
    assert caught_up(abe).button("Buzz!").bounding_box()["height"] > 150

    # What a guest is typing outlasts the other team's buzz and its answer.
    bea.page.get_by_label("Your answer").press_sequentially("half a th")
    play(abe, "Buzz!")
    expect(ann.page.locator(".mover")).to_contain_text("Abe plays for Owls")
    expect(ann.button("Solve")).to_be_hidden()
    answer(abe, masked_answer(stage.state).replace("_", "Z"))
    expect(caught_up(ann).button("Buzz!")).to_be_hidden()
    expect(caught_up(bea).page.locator("#answer:focus")).to_have_value("half a th")
    answer(play(bea, "Buzz!"), stage.answer)
    expect(zoe.page.locator("#own-note")).to_have_text(f"You had it! {worth} stars.")
    expect(zoe.page.locator("#own-stars")).to_have_text(f"Zoe {worth} Place 1 of 5")
    expect(bob.page.locator("#own-note")).to_contain_text("Not this time")
    expect(page.locator("#along li")).to_have_text([f"1 Zoe {worth}", f"2 Bea {worth}"])

    play(bob, "Next round")
    expect(zoe.page.locator("#own-note")).to_have_text(f"Last puzzle: right, for {worth} stars.")
    expect(caught_up(bea).page.get_by_label("Your answer")).to_have_value("")
    lock_in(caught_up(ann), stage.answer)
    for number in range(2, 11):
        begin()
        play(bob, "Buzz!")
        answer(bob, stage.answer)
        bob.press("Next round" if number < 10 else "See who won")
    assert [player.total for player in stage.state.players] == [0, 10_000]
    best = ["1 Bob 900", "2 Ann 100", f"3 Bea {worth}", f"3 Zoe {worth}"]
    for screen in (page, zoe.page):
        expect(screen.locator("#along .best li")).to_have_text(best)

    caught_up(stage).button("Same people again").click()
    for name, phone in phones.items():
        wait_until(phone.page, lambda phone=phone: stage.id not in phone.page.url)
        expect(phone.page.locator("#own-stars")).to_have_text(f"{name} 0")
    expect(bea.page.locator("#stage")).to_have_attribute("data-seat", "1")
    lock_in(Stage(zoe.page), "a new guess")
    expect(page.locator("#along")).to_have_text("1 locked in")


def test_a_members_turn_opens_to_the_team_when_its_time_is_up(phone_of, monkeypatch):
    monkeypatch.setattr(team_turns, "OWN_TURN_SECONDS", 3600)
    hall = Hall(teams=[["Ann", "Abe"], ["Bob"]])
    abe = phone_of(hall, "Abe")
    hall.play().spin(600).call("T")
    expect(caught_up(abe).button("Spin")).to_be_hidden()
    expect(abe.page.get_by_text("Ann plays for Team 1")).to_be_visible()

    monkeypatch.setattr(team_turns, "OWN_TURN_SECONDS", 1)
    hall.play().buy("E")
    expect(abe.page.get_by_text("Anyone in Team 1 may play")).to_be_visible()
    abe.press("Pass")


def test_a_lock_in_that_gets_no_reply_is_kept_to_send_again(phone_of, browser_errors):
    browser_errors.expect("net::ERR_")
    ann = phone_of(Hall(), "Ann")
    ann.page.route("**/lock-in/", lambda route: route.abort(), times=1)
    ann.page.get_by_label("Your answer").fill(PHRASE)
    ann.button("Lock in").click()
    expect(ann.page.locator("#own-note")).to_contain_text("may not be locked in")
    ann.button("Lock in").click()
    expect(ann.page.locator("#own-note")).to_contain_text("Locked in, for 100 stars")


def test_a_guest_plays_along_without_javascript(phone_of):
    hall = Hall()
    ann = phone_of(hall, "Ann", java_script_enabled=False)
    lock_in(ann, PHRASE)
    hall.play().solve()
    link(ann.page, "Refresh").click()
    expect(ann.page.locator("#own-note")).to_have_text("You had it! 100 stars.")


def test_a_guests_phone_fits_real_screens_and_passes_axe(phone_of):
    long_names = [letter * 20 for letter in "WMN"]
    teams = [["Ann"], *([name] for name in long_names)]
    wheel = Hall(Table(rounds=1, players=4, totals=[900]), audience=["Zoe"], teams=teams)
    toss_up = Hall(Table(rules=QUICKFIRE, pace=Pace.OFF).next(), audience=[], teams=teams[:1])
    ann, zoe = phone_of(wheel, "Ann"), phone_of(wheel, "Zoe")

    def faults(*phones):
        found = []
        for phone in phones:
            expect_version(phone.page, phone.game.version)
            phone.ready()
            found += faults_on_screens(phone.page, may_scroll=always) + axe_violations(phone.page)
        return found

    for name in long_names:
        wheel.lock_in(name, PHRASE)
    lock_in(zoe, PHRASE)
    assert faults(ann, zoe, phone_of(toss_up, "Ann")) == []
    zoe.page.get_by_label("Your answer").focus()
    for width, height in KEYBOARD_OPEN:
        zoe.page.set_viewport_size({"width": width, "height": height})
        for part in ("#board", "#answer", "#lock-in button"):
            expect(zoe.page.locator(part)).to_be_in_viewport(ratio=1)
    table = wheel.play().solve()
    expect(zoe.page.locator("#own-note.right")).to_be_visible()
    assert faults(zoe) == []
    table.next().pass_turn()
    assert faults(ann) == []

"""Everyone answers on a stage and on phones."""

import pytest
from playwright.sync_api import expect

from games.visitors import browsers
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage, expect_version, wait_for_script
from tests.browser.screens import faults_on_screens, is_a_phone
from tests.games.everyone.classroom import CLUES, Classroom, Clock, Pupils

PHONE, LAPTOP = {"width": 390, "height": 664}, {"width": 1366, "height": 768}
NAMES = ("Ann", "Maximiliana", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu")


@pytest.fixture
def screen_of(new_page, site):
    def open_page(room, name=None, **options):
        page = new_page(**{"viewport": PHONE if name else LAPTOP} | options)
        token = (room.phones[name] if name else room.table).cookies[browsers.COOKIE].value
        page.context.add_cookies([{"name": browsers.COOKIE, "value": token, "url": site.url}])
        page.goto(room.url)
        return Stage(page, scripted=options.get("java_script_enabled", True))

    return open_page


def type_answer(phone, answer):
    field = phone.page.get_by_role("textbox")
    field.fill(answer)
    field.press("Enter")


def test_it_is_played_by_keyboard_and_by_a_phone_without_javascript(screen_of):
    room = Classroom(None, words=1, pace="off")
    stage, ann = (screen_of(room, name, reduced_motion="reduce") for name in (None, "Ann"))
    bob = screen_of(room, "Bob", java_script_enabled=False)
    with stage.moving():
        stage.page.keyboard.press("Space")
    stake = room.state["stake"]
    type_answer(ann, "comet")
    expect(stage.page.locator(".count")).to_have_text("1 of 2 locked in")
    with stage.moving():
        stage.page.keyboard.press("Space")
    expect(ann.page.locator(".stake > b")).to_have_text(f"${stake * 4 // 5}")
    bob.page.get_by_role("link", name="Refresh").click()
    type_answer(bob, "comet")
    expect(bob.page.locator("#own-note")).to_contain_text("Locked in")
    with stage.moving():
        stage.page.keyboard.press("Enter")
    expect(ann.page.locator("#own-note")).to_have_text(f"You had it! ${stake:,}.")
    stage.press("See who won")
    expect(stage.page.locator(".winner h2 bdi")).to_have_text("Ann")


def test_number_keys_tick_the_teams_on_paper(screen_of):
    room = Classroom(None, guests=(), pace="off")
    stake = room.play_a_puzzle()
    stage = screen_of(room, reduced_motion="reduce")
    wait_for_script(stage.page, "/ticks.")
    with stage.moving():
        stage.page.keyboard.press("2")
    assert room.totals == [0, stake, 0]
    assert not axe_violations(stage.page) + faults_on_screens(stage.page)


@pytest.mark.parametrize("name", [None, "Ann"])
@pytest.mark.parametrize("teams", [(), (NAMES[:5], NAMES[5:9], NAMES[9:])], ids=["alone", "teams"])
def test_each_scene_fits_and_can_be_read(screen_of, name, teams):
    room = Classroom(None, NAMES, teams, words=2, pace="off")
    room.play_a_puzzle(**dict.fromkeys(NAMES[2:8], "comet"))
    faults = []
    for action in ("next", "spin", "reveal", "next"):
        if action == "reveal":
            for guest in NAMES[:4]:
                room.lock_in(guest, "planet")
        page = screen_of(room.press(action), name, reduced_motion="reduce").page
        expect_version(page, room.game.version)
        found = axe_violations(page) + faults_on_screens(page, may_scroll=is_a_phone)
        faults += [f"{room.state['phase']}: {fault}" for fault in found]
        page.close()
    assert not faults, "\n".join(faults)


def test_it_runs_by_itself_to_a_winner_before_thirty_pupils(screen_of, monkeypatch):
    pupils = Pupils(seed=2)
    room = Classroom(Clock(monkeypatch), teams=pupils.teams, words=2, runs_itself="on")
    stage = screen_of(room, reduced_motion="reduce")
    names = [team[0] for team in pupils.teams[:2]]
    phones = {name: screen_of(room, name, reduced_motion="reduce") for name in names}
    with stage.moving():
        stage.page.keyboard.press("Space")
    for word in list(CLUES)[:2]:
        while room.state["phase"] != "everyone":
            room.wait_for_a_change()
        for phone in phones.values():
            expect_version(phone.page, room.game.version)
            type_answer(phone, word)
            expect(phone.page.locator("#own-note")).to_contain_text("Locked in")
        for name in list(pupils.ability)[-3:]:
            room.lock_in(name, "no idea")
        expect(stage.page.locator(".count")).to_have_text("5 of 30 locked in")
        while room.state["phase"] == "everyone":
            room.wait_for_a_change()
    while not room.state["over"]:
        room.wait_for_a_change()
    expect(stage.page.locator(".winner")).to_be_visible()
    scores = room.scores
    assert {name for name, score in scores.items() if score} == set(phones)
    for name, phone in phones.items():
        expect(phone.page.locator(".own-score")).to_have_text(f"${scores[name]:,}")

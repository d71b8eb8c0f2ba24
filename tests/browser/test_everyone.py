"""Everyone answers on a stage and on phones."""

import faulthandler
import sys
import time

import pytest
from playwright.sync_api import expect

from games.visitors import browsers
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage, expect_version
from tests.browser.screens import faults_on_screens, is_a_phone
from tests.games.everyone.classroom import CLUES, Classroom, Pupils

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
    stage.page.wait_for_timeout(500)  # for the keys’ script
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


@pytest.mark.long
def test_thirty_pupils_play_fifteen_words_at_the_usual_pace(screen_of):
    # It takes as long as the lesson does, which is more than any other test is allowed.
    faulthandler.dump_traceback_later(15 * 60, exit=True, file=sys.__stderr__)
    pupils = Pupils(seed=2)
    room = Classroom(None, teams=pupils.teams, words=15, runs_itself="on")
    stage = screen_of(room)
    phones = {team[0]: screen_of(room, team[0]) for team in pupils.teams[:3]}
    began = time.time()
    stage.page.keyboard.press("Space")
    for word in CLUES:
        while room.state["phase"] != "everyone":
            stage.page.wait_for_timeout(200)
        spun, waiting = time.time(), {name: pupils.plan(name, word) for name in pupils.ability}
        while (state := room.state)["phase"] == "everyone":
            for name, (seconds, tiles, typed) in list(waiting.items()):
                if time.time() - spun >= seconds and state["toss_up"]["turned"] >= tiles:
                    del waiting[name]
                    if name in phones:
                        type_answer(phones[name], typed)
                    else:
                        room.lock_in(name, typed)
            stage.page.wait_for_timeout(200)
    expect(stage.page.locator(".winner")).to_be_visible(timeout=60_000)
    minutes, scores = (time.time() - began) / 60, room.scores
    print(f"Correlation {pupils.rank_correlation(scores):.3f} in {minutes:.1f} minutes")
    assert minutes < 10
    assert pupils.rank_correlation(scores) >= 0.9
    for name, phone in phones.items():
        expect(phone.page.locator(".own-score")).to_have_text(f"${scores[name]:,}")

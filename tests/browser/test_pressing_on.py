"""A player who types or presses on through a change of screen makes no move they did not choose."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games import service
from games.rules import CLASSIC, SHOW, Action, Move, Phase
from games.rules.wedges import Kind
from games.visitors import browsers
from games.visitors.browsers import Visitor
from tests.browser.playing import TOKEN, Stage, expect_version, viewport
from tests.games.rooms.party import seat_guest
from tests.games.rules.table import BONUS_PHRASE, PHRASE, Table

THE_TABLE = Visitor(browsers.hashed(TOKEN))
# With more than one way on, Space and Enter must take none, however long after.
CHOICES = (Phase.CALL, Phase.MYSTERY, Phase.EXPRESS, Phase.RIDING, Phase.BONUS_PICK, Phase.WON)

# Each step is a move, the button that makes it, and what it needs from luck or from the player.
SHOW_GAME = [
    ("spin", "Spin", Kind.MYSTERY),
    ("call", "T", None),
    ("keep", "Keep the money", None),
    ("spin", "Spin", Kind.EXPRESS),
    ("call", "R", None),
    ("ride", "Ride the Express", None),
    ("call", "Z", None),
    ("pass", "Pass", None),
    ("solve", "Submit answer", "BETTER MATE THAN NEVER"),
    ("spin", "Spin", Kind.DOLLARS),
    ("call", "N", None),
    ("solve", "Submit answer", PHRASE),
    ("next", "Next round", None),
    ("spin", "Spin", None),
    ("pick", "Confirm letters", "CDMO"),
    ("next", "Ready", None),
    ("solve", "Submit answer", BONUS_PHRASE),
]
CLASSIC_GAME = [
    ("spin", "Spin", Kind.DOLLARS),
    ("call", "T", None),
    ("solve", "Submit answer", PHRASE),
    ("next", "Next round", None),
    ("pick", "Confirm letters", "JZGA"),
    ("solve", "Submit answer", BONUS_PHRASE),
    ("spin", "Spin", None),
]


class Presser:
    """A screen whose clock moves only when told to, so that the pace of the presses is exact."""

    def __init__(self, page, site, table, seated):
        page.clock.install()
        self.page, self.stage = page, Stage.open(page, site, table)
        if seated:
            seat_guest(self.stage.id, 0, browsers.hashed("a-phone"))
            page.context.add_cookies(
                [{"name": browsers.COOKIE, "value": "a-phone", "url": site.url}]
            )
            page.reload()
            expect(page.locator("#stage.scripted.controller")).to_be_attached()
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
        self.version, self.seated = 1, seated

    @property
    def is_on_turn(self):
        return self.page.locator("#hands:enabled").count()

    def press(self, keys, gap_ms, spot=None):
        for key in keys:
            self.page.clock.run_for(gap_ms)
            if key == "click":
                self.page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + 9)
            else:
                self.page.keyboard.press(key)

    def move_elsewhere(self, action, button="", detail=None):
        text = detail if isinstance(detail, str) else ""
        move = Move(Action(action), letter=button, letters=text, answer=text)
        service.play(self.stage.id, self.version, move, THE_TABLE)
        self.see_the_move()

    def move_here(self, action, button, detail):
        """Returns where the button was."""
        if action == "pick":
            self.page.keyboard.type(detail)
        elif action == "solve":
            if not self.page.get_by_label("Your answer").is_visible():
                self.page.keyboard.press("Enter")
            self.page.get_by_label("Your answer").fill(detail)
            button = "Solve" if self.seated else button
        spot = self.stage.button(button).bounding_box()
        self.stage.button(button).click()
        self.see_the_move()
        return spot

    def see_the_move(self):
        self.version += 1
        expect_version(self.page, self.version)

    def rest_and_check(self):
        self.page.clock.run_for(2500)
        self.stage.ready()
        assert self.stage.game.version == self.version, self.stage.state.phase
        assert self.stage.id in self.page.url
        self.page.keyboard.press("Escape")


@pytest.fixture(params=[False, True], ids=["the table", "a seated phone"])
def open_screen(request, new_page, site, browser_errors):
    browser_errors.expect("status of 422")  # an empty answer, which costs nothing
    size = viewport("phone" if request.param else "laptop")
    page = new_page(reduced_motion="reduce", viewport=size)
    return lambda table: Presser(page, site, table, seated=request.param)


def steps_of(game, screen, luck):
    for step in game:
        if isinstance(step[2], Kind):
            luck.land_on(screen.stage.state.round.wheel, step[2])
        yield step
    assert screen.stage.state.phase is Phase.WON


both_games = pytest.mark.parametrize(
    ("rules", "game"),
    [(replace(SHOW, wheels=(5,), bonus_seconds=600), SHOW_GAME), (CLASSIC, CLASSIC_GAME)],
    ids=["show", "classic"],
)


@both_games
def test_pressing_on_after_each_move_of_a_game_makes_no_other(open_screen, luck, rules, game):
    screen = open_screen(Table(rules=rules, rounds=1))
    for step in steps_of(game, screen, luck):
        if not screen.is_on_turn:
            screen.move_elsewhere(*step)
            screen.press(["Space", "Enter", "b", "e"], gap_ms=200)
        else:
            spot = screen.move_here(*step)
            screen.press(["click", "Enter", "Enter", "Space", "b", "e"], 200, spot)
        if screen.stage.state.phase in CHOICES:
            screen.page.clock.run_for(2500)
            screen.press(["Enter", "Space", "Enter"], gap_ms=600)
        screen.rest_and_check()


@both_games
def test_typing_slowly_through_each_move_of_another_screen_makes_none(
    open_screen, luck, rules, game
):
    screen = open_screen(Table(rules=rules, rounds=1))
    for step in steps_of(game, screen, luck):
        # Here a letter is a choice, so the typing starts as the screen changes.
        letters_act = screen.stage.state.phase in (Phase.CALL, Phase.BONUS_PICK)
        if not letters_act:
            screen.press("abc", gap_ms=600)
        screen.move_elsewhere(*step)
        screen.press("xyz" if letters_act else "", gap_ms=100)
        screen.press(["b", "Space", "a"], gap_ms=600)
        if not screen.page.get_by_label("Your answer").is_visible():
            screen.press(["Enter"], gap_ms=600)
        screen.rest_and_check()


@pytest.mark.parametrize("action", ["undo", "skip", "quit"])
def test_an_answer_cut_short_by_the_table_runs_on_into_nothing(open_screen, luck, action):
    screen = open_screen(Table().spin(600))
    screen.move_elsewhere("call", "T")
    screen.rest_and_check()
    screen.press(["Enter", "b"], gap_ms=600)
    screen.move_elsewhere(action)
    screen.press(["t", "Space", "l", "Enter"], gap_ms=600)
    screen.rest_and_check()


@pytest.mark.parametrize("opener", ["Menu", "Quit game", "Buy a vowel", "Solve"])
def test_a_double_click_leaves_open_what_its_first_half_opened(calm_page, site, opener):
    stage = Stage.open(calm_page, site, Table(scores=[500]))
    stage.button(opener).dblclick()
    opened = ":popover-open, [data-open=buy], #answer:focus"
    expect(calm_page.locator(opened)).to_have_count(1)
    assert stage.game.version == 1


def test_a_double_click_on_back_does_not_press_what_takes_its_place(calm_page, site):
    stage = Stage.open(calm_page, site, Table(scores=[500]))
    for opener in ("Solve", "Buy a vowel"):
        stage.button(opener).click()
        calm_page.get_by_role("link", name="Back").dblclick()
        expect(stage.button("Spin")).to_be_focused()
    assert stage.game.version == 1

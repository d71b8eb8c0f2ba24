import pytest
from playwright.sync_api import expect

from games.rules import SHOW
from games.rules.wedges import Kind
from tests.browser.playing import Stage, expect_pencilled, keydown
from tests.games.rules.table import BONUS_PHRASE, PHRASE, Table
from tests.games.saved_table import new_bank


@pytest.fixture
def page(calm_page):
    return calm_page


@pytest.mark.long
def test_a_whole_game_is_played_by_keyboard_alone(page, site, luck):
    stage = Stage.open(page, site, Table(rules=SHOW, rounds=2, wheels=(5,)))
    live_region = page.get_by_role("status")
    page.evaluate("window.liveRegion = document.querySelector('#status')")

    def press(key, says, then_focus, lands_on=None):
        if lands_on:
            luck.land_on(stage.state.round.wheel, lands_on)
        with stage.moving():
            page.keyboard.press(key)
        expect(live_region).to_contain_text(says)
        expect(then_focus).to_be_focused()

    def answer(text, says, then_focus):
        if not field.is_visible():
            page.keyboard.press("Enter")
        expect(field).to_be_focused()
        page.keyboard.type(text)
        press("Enter", says, then_focus)

    field, button = page.get_by_label("Your answer"), stage.button
    letters = page.get_by_role("group", name="Letters")
    expect(button("Spin")).to_be_focused()
    press("Space", "$600", letters, lands_on=600)
    expect(button("Spin")).to_be_disabled()
    press("t", "4 T’s, for $2,400! Player 1:", button("Spin"))
    page.keyboard.press("o")
    press("Enter", "Not a single O, Player 1. Over to Player 2:", button("Spin"))
    press(
        "Space",
        "Bankrupt for Player 2! Your turn",
        button("Spin"),
        lands_on=Kind.BANKRUPT,
    )
    press("Space", "Mystery! Player 3: call", letters, lands_on=Kind.MYSTERY)
    press("r", "keep $2,000, or flip", live_region)
    page.keyboard.press("Tab")
    expect(button("Keep the money")).to_be_focused()
    press("Enter", "Player 3 kept $2,000", button("Spin"))
    answer("better mate than never", "wrong. Your turn, Player 1:", button("Spin"))
    answer(PHRASE, "Player 1 banked", button("Next round"))
    press("Enter", "Round 2 of 2: Phrase. Player 2:", button("Spin"))
    answer(PHRASE, "Next is the bonus round", button("Next round"))
    press("Space", "Player 1: spin for your envelope", button("Spin"))
    press("Space", "Given: R S T L N E", letters)
    page.keyboard.type("cbfo")
    press("Enter", "picked B C F O", button("Ready"))
    press("Enter", "solve it!", field)
    answer("quick brown cow", "wrong", field)
    answer(BONUS_PHRASE, "The game goes to Player 1", live_region)
    for _ in page.locator(".winner :is(a, input:visible, button)").all():
        if not page.locator("#do-again:focus").count():
            page.keyboard.press("Tab")
    expect(button("Play again")).to_be_focused()
    assert page.evaluate("window.liveRegion.isConnected")


def test_a_game_starts_from_the_keyboard(page, site):
    new_bank(5)
    page.goto("/")
    page.get_by_label("Player 1").press_sequentially("Owls\n")
    expect(Stage(page).status).to_contain_text("Owls: spin or solve.")


def test_the_board_reads_as_words(page, site):
    Stage.open(page, site, Table().spin(600).call("T").buy("E"))
    spoken = page.get_by_role("region", name="Puzzle board").aria_snapshot()
    assert "Word 1, 6 letters: blank, E, T, T, E, blank" in spoken


def test_commands_and_other_keys_call_no_letter(page, site):
    stage = Stage.open(page, site, Table().spin(600))
    for key in ("Shift", "5", "Alt+t", "Meta+t", "Control+b", "Space", "Enter", "e"):
        page.keyboard.press(key)
    keydown(page, key="r", ctrlKey=True)
    with stage.moving():
        page.keyboard.press("Shift+N")
    assert stage.state.round.called == "N"


@pytest.mark.parametrize(
    ("event", "called"),
    [
        ({"key": "ł", "ctrlKey": True, "altKey": True, "modifierAltGraph": True}, "Ł"),
        ({"key": "ż", "altKey": True}, "Ż"),
        ({"key": "č"}, "C"),
    ],
    ids=["AltGr", "Option", "a dead key"],
)
def test_letters_typed_with_other_keys_are_called(page, site, event, called):
    stage = Stage.open(page, site, Table("ŻÓŁTA ŁÓDŹ", language="pl").spin(600))
    with stage.moving():
        keydown(page, **event)
    assert stage.state.round.called == called


def test_typing_an_answer_fills_the_tiles_and_makes_no_move(page, site):
    stage = Stage.open(page, site, Table().spin(600).call("T"))
    page.keyboard.press("Enter")
    page.keyboard.type("besser la")
    expect_pencilled(page, "BEERLA")
    expect(page.locator(".clash")).to_have_count(2)
    expect(page.locator("#typed")).to_have_text("8 of 19 letters")
    page.keyboard.press("Escape")
    expect(page.locator("[data-typed]")).to_have_count(0)
    expect(stage.button("Spin")).to_be_focused()
    assert stage.game.version == 1


def test_backing_out_of_a_vowel_is_free(page, site):
    stage = Stage.open(page, site, Table(scores=[500]))
    stage.button("Buy a vowel").click()
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(stage.button("Buy a vowel")).to_be_visible()
    assert stage.game.version == 1


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_vowel_reached_by_tab_is_bought_as_any_button_is_pressed(page, site, key):
    stage = Stage.open(page, site, Table(scores=[500]))
    stage.button("Buy a vowel").click()
    page.keyboard.press("Tab")
    with stage.moving():
        page.keyboard.press(key)
    assert stage.state.round.called == "A"


def test_an_answer_typed_after_a_click_on_the_board_makes_no_move(page, site):
    stage = Stage.open(page, site, Table(scores=[500]))
    stage.button("Solve").click()
    page.keyboard.type("BETT")
    page.locator("#board").click()
    page.keyboard.type("ER LATE")
    expect(page.get_by_label("Your answer")).to_have_value("BETTER LATE")
    assert stage.game.version == 1
    page.keyboard.type(" THAN NEVER")
    page.locator("#board").click()
    page.keyboard.press("Enter")
    expect(stage.status).to_contain_text("banked $500")


def test_a_control_reached_by_tab_answers_to_enter(page, site):
    stage = Stage.open(page, site, Table())
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    with stage.moving():
        page.keyboard.press("Enter")
    expect(stage.status).to_contain_text("Player 1 passed.")


def test_the_keys_are_listed_and_can_be_turned_off(page, site):
    stage = Stage.open(page, site, Table().spin(600))
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()
    page.keyboard.press("n")
    page.keyboard.press("Escape")
    stage.button("Menu").click()
    page.get_by_label("Single-key shortcuts").uncheck()
    page.reload()
    stage.ready()
    page.keyboard.press("t")
    page.keyboard.press("Tab")
    with stage.moving():
        page.keyboard.press("Enter")
    assert stage.state.round.called == "B"

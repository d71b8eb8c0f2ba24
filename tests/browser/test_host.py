"""A public stage, and the host's desk beside it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.rooms import codes
from games.rules import Phase, Puzzle
from games.rules.state import Mode
from puzzles.builtin import add_builtin_banks
from tests.browser.inspecting import axe_violations, layout_faults
from tests.browser.playing import SIZES, Stage, viewport
from tests.browser.scenes import SCENES, crowded
from tests.browser.screens import show_as
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable

OWN = "JUGGLING WALRUS"


@pytest.fixture
def page(calm_page):
    return calm_page


def hosted(*answers, **rules):
    return Table(*answers, mode=Mode.HOSTED, **rules)


def desk_of(stage, page, scripted=True):
    page.goto(f"/games/{stage.id}/desk/{stage.game.desk_key}/")
    return Stage(page, scripted)


def contestant(desk, name):
    return desk.page.locator("#contestants li", has_text=name)


def type_puzzle(desk, category, answer):
    desk.page.get_by_label("Category", exact=True).fill(category)
    desk.page.get_by_label("Answer", exact=True).fill(answer)


def open_dialog(desk, name):
    contestant(desk, name).get_by_role("button", name="Edit").click()
    return desk.page.get_by_role("dialog")


def edit(desk, name, field, value):
    open_dialog(desk, name).get_by_label(field).fill(value)
    desk.press("Save")


@pytest.mark.long
def test_a_host_runs_a_game_from_a_second_window(page, browser_errors):
    browser_errors.expect("status of 422")
    add_builtin_banks()
    page.goto("/")
    page.get_by_text("More options").click()
    page.get_by_label("With a host").check()
    page.locator("#rules-show").check()
    for field, value in {"players": "2", "rounds": "1"}.items():
        page.locator(f"#id_{field}").select_option(value)
    page.get_by_role("button", name="Start game").click()
    stage = Stage(page)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the desk").click()
    desk = Stage(opened.value)
    dealt = desk.page.locator(".dealt b")
    expect(dealt).to_be_hidden()
    desk.button("Uncover").click()
    expect(dealt).to_be_visible()

    type_puzzle(desk, "Act", "1984")
    desk.button("Put it on the board").click()
    expect(desk.page.locator(".refusal")).to_be_in_viewport()
    desk.ready()
    desk.page.get_by_label("Answer", exact=True).fill(OWN)
    desk.press("Put it on the board")
    expect(desk.page.locator("#secret")).to_contain_text(OWN)
    expect(page.locator("#clue")).to_have_text("Act")

    desk.spin(600).press("G").press("Wrong answer")
    expect(stage.status).to_contain_text("Player 1 gave a wrong answer")
    with desk.moving():
        contestant(desk, "Player 1").get_by_role("button", name="Give turn").click()
    edit(desk, "Player 1", "Round score", "9999")
    expect(page.locator(".score").first).to_have_text("$9,999")
    desk.button("Undo").click()
    desk.press("Yes, undo")
    expect(page.locator(".score").first).to_have_text("$1,800")
    edit(desk, "Player 1", "Name", "Owls")
    assert "WALRUS" not in page.content()
    desk.press("Right answer").press("Next round")

    expect(page.get_by_text("Over to the host")).to_be_visible()
    expect(desk.page.get_by_label("Answer", exact=True)).to_have_value("")
    chosen = desk.page.locator("#offers form b").first.inner_text()
    with desk.moving():
        desk.button("Play").first.click()
    assert stage.answer == chosen
    desk.spin().pick().press("Ready")
    expect(page.locator("#cue")).to_have_attribute("data-phase", "bonus_solve")
    expect(page.get_by_label("Your answer")).to_be_hidden()
    desk.press("Wrong answer").press("Right answer")
    for screen in (stage, desk):
        expect(screen.page.locator(".winner")).to_contain_text("Owls")

    stage.button("Play again").click()
    expect(desk.page.get_by_role("heading", name="Choose a puzzle")).to_be_visible()


def test_the_desk_follows_other_screens_and_keeps_what_the_host_is_typing(page, new_page, site):
    stage = Stage.open(page, site, hosted("BETTER LATE", "SECOND WIND"))
    desk = desk_of(stage, new_page(reduced_motion="reduce"))
    offers = desk.page.locator("#offers").inner_text()
    type_puzzle(desk, "Act", "JUGGL")
    table = SavedTable(stage.id).play("set_total", seat=1, amount=700)
    expect(contestant(desk, "Player 2")).to_contain_text("$700")
    expect(desk.page.get_by_label("Answer", exact=True)).to_be_focused()
    expect(desk.page.get_by_label("Answer", exact=True)).to_have_value("JUGGL")
    assert desk.page.locator("#offers").inner_text() == offers

    table.next().spin(600).call("T")
    expect(desk.page.locator("#secret b")).to_have_text(list("BEERLAE"))
    desk.button("Cover").click()
    desk.page.reload()
    expect(desk.page.get_by_text("The answer is covered")).to_be_visible()
    assert "LATE" not in desk.page.locator("body").aria_snapshot()


@pytest.mark.parametrize("scripted", [True, False], ids=["with script", "without"])
def test_the_cover_hides_all_that_was_typed_and_an_undo_gives_it_back(
    page, new_page, site, browser_errors, scripted
):
    browser_errors.expect("status of 422")
    stage = Stage.open(page, site, hosted())
    desk = desk_of(stage, new_page(reduced_motion="reduce", java_script_enabled=scripted), scripted)
    answer = desk.page.get_by_label("Answer", exact=True)
    desk.page.get_by_role("searchbox").fill("walrus")
    desk.button("Show others").click()
    expect(desk.page.get_by_text("No other puzzle holds “walrus”")).to_be_visible()
    type_puzzle(desk, "Act", "WALRUS 2_")
    answer.press("Enter")
    expect(desk.page.locator(".refusal")).to_be_visible()
    desk.ready()
    desk.button("Cover").click()
    expect(desk.button("Uncover")).to_be_visible()
    assert "WALRUS" not in desk.page.locator("body").aria_snapshot().upper()
    desk.button("Uncover").click()
    expect(answer).to_have_value("WALRUS 2_")

    answer.fill(OWN)
    desk.press("Put it on the board").button("Undo").click()
    desk.press("Yes, undo")
    expect(answer).to_have_value(OWN)
    expect(desk.page.get_by_label("Category", exact=True)).to_have_value("Act")


@pytest.mark.parametrize("scripted", [True, False], ids=["with script", "without"])
def test_the_dialog_notices_money_earned_while_it_was_open(
    page, new_page, site, browser_errors, scripted
):
    browser_errors.expect("status of 422")
    stage = Stage.open(page, site, hosted("BETTER LATE").next())
    desk = desk_of(stage, new_page(reduced_motion="reduce", java_script_enabled=scripted), scripted)
    dialog = open_dialog(desk, "Player 1")
    dialog.get_by_label("Round score").fill("100")
    dialog.get_by_label("Total").fill("50")
    SavedTable(stage.id).spin(600).call("B")
    dialog.get_by_label("Total").press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("changed meanwhile, to $600")
    expect(dialog.get_by_label("Round score")).to_have_value("100")
    assert not scripted or axe_violations(desk.page) == []
    desk.press("Save")
    expect(dialog).to_be_hidden()
    assert (stage.state.player.score, stage.state.player.total) == (100, 50)


def test_the_desk_the_stage_and_a_phone_follow_an_undo_after_the_end(page, new_page, site):
    stage = Stage.open(page, site, hosted(rounds=1).next().spin(600).call("T").play("right"))
    phone = new_page(reduced_motion="reduce")
    phone.goto(f"/join/?code={codes.room_with_code(stage.id).code}")
    phone.get_by_role("button", name="Take seat 1").click()
    desk = desk_of(stage, new_page(reduced_motion="reduce"))
    desk.press("Next round").press("Play this one").pick().press("Wrong answer")
    for screen in (page, phone):
        expect(screen.locator("#cue")).to_have_attribute("data-phase", "won")
    desk.button("Undo").click()
    desk.press("Yes, undo")
    for screen in (page, phone):
        expect(screen.locator("#cue")).to_have_attribute("data-phase", "bonus_solve")
    desk.press("Right answer")


def test_a_correction_that_changes_the_finalists_changes_the_puzzle_on_offer(page, site):
    table = hosted("BETTER LATE", "SECOND WIND", bonus="BONUS TRACK", rounds=1)
    table.next().spin(600).call("B").play("right").next()
    table.state = replace(table.state, deck=(Puzzle("Phrase", "SECOND WIND"),))
    desk = desk_of(Stage.open(page, site, table), page)
    expect(page.locator(".dealt b")).to_have_text("BONUS TRACK")
    edit(desk, "Player 2", "Total", "600")
    expect(page.locator(".dealt b")).to_have_text("SECOND WIND")
    expect(page.get_by_text("The tie-break is for: Player 1, Player 2.")).to_be_visible()


def test_keys_pressed_on_at_the_desk_make_no_move_and_uncover_nothing(page, site):
    desk = desk_of(Stage.open(page, site, hosted()), page)
    type_puzzle(desk, "Act", OWN)
    with desk.moving():
        page.keyboard.type("\nand so on\n", delay=40)
    dialog = open_dialog(desk, "Player 1")
    expect(dialog.get_by_label("Round score")).to_be_focused()
    with desk.moving():
        page.keyboard.type("700\n\n \n", delay=60)
    assert (desk.game.version, desk.state.player.score) == (3, 700)
    desk.button("Cover").click()
    with desk.moving():
        page.keyboard.press(" ")
    expect(page.get_by_text("The answer is covered")).to_be_visible()


def test_a_new_link_closes_the_open_desk(page, new_page, site, browser_errors):
    browser_errors.expect("status of 403")
    stage = Stage.open(page, site, hosted())
    assert stage.game.desk_key not in page.content()
    desk = desk_of(stage, new_page())
    page.get_by_role("link", name="Use another device").click()
    page.get_by_text("Show the link").click()
    assert axe_violations(page) == []
    stage.button("Make a new link").click()
    expect(desk.page.get_by_text("no longer")).to_be_visible()


def test_the_desk_works_without_javascript(page, new_page, site):
    stage = Stage.open(page, site, hosted())
    desk = desk_of(stage, new_page(java_script_enabled=False), scripted=False)
    type_puzzle(desk, "Act", OWN)
    desk.press("Put it on the board").button("Cover").click()
    desk.spin(600).press("G").buy("U")
    expect(desk.page.get_by_text("The answer is covered")).to_be_visible()
    edit(desk, "Player 2", "Total", "50")
    desk.press("Right answer")
    assert stage.state.phase is Phase.ROUND_OVER
    assert [player.total for player in stage.state.players] == [1700, 50, 0]


def test_the_stage_fits_while_the_host_chooses(page, site):
    Stage.open(page, site, hosted(players=6))
    faults = axe_violations(page)
    for size in SIZES:
        page.set_viewport_size(viewport(size))
        faults += [f"{size}: {fault}" for fault in layout_faults(page)]
    assert faults == []


@pytest.mark.parametrize("scene", ["choosing", "call", "round_over", "won"])
def test_a_crowded_desk_may_scroll_down_but_overlaps_nothing_and_passes_axe(page, site, scene):
    show_as("desk", page, site, SCENES[scene](crowded))
    faults = axe_violations(page)
    for size in reversed(SIZES):
        page.set_viewport_size(viewport(size))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), size
        found = layout_faults(page, "#secret, .offered, #contestants li")
        faults += [f"{size}: {f}" for f in found if "scrolls" not in f and "the screen" not in f]
    assert faults + axe_violations(page) == []

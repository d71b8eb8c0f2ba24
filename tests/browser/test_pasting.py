import pytest
from playwright.sync_api import expect

from games.rules import Phase
from games.rules.wedges import Kind
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage, viewport

WORDS = "1. rain forest\n2. solar system\n3. polar bear"
BOX = "Paste your words"
BREAK = "Five minutes of extra break"


@pytest.fixture
def page(calm_page):
    return calm_page


def paste(page, text):
    page.goto("/")
    page.get_by_label("New words").check()
    page.get_by_label(BOX).fill(text)
    page.get_by_role("button", name="Check my list").click()


def play(page, scripted=True):
    page.get_by_role("button", name="Play this list").click()
    page.get_by_role("button", name="Start game").click()
    return Stage(page, scripted)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, label):
    return page.get_by_label(label, exact=True)


def expect_answers(page, *answers):
    expect(page.locator(".small-board")).to_have_text([each.replace(" ", "") for each in answers])


@pytest.mark.parametrize("scripted", [True, False], ids=["with JavaScript", "without"])
def test_a_pasted_list_is_on_the_stage_in_three_presses_and_back_keeps_it(new_page, scripted):
    page = new_page(java_script_enabled=scripted, reduced_motion="reduce")
    paste(page, WORDS)
    expect(page.get_by_role("heading", name="3 puzzles found")).to_be_visible()
    cell(page, "Answer 1").fill("rain cloud")
    stage = play(page, scripted)
    assert (stage.state.rules.rounds, stage.answer) == (2, "RAIN CLOUD")

    page.go_back()
    page.go_back()
    expect_answers(page, "RAIN CLOUD", "SOLAR SYSTEM", "POLAR BEAR")


@pytest.mark.long
def test_a_list_is_made_a_game_played_by_its_play_link_and_found_after_a_restart(
    page, new_page, site
):
    paste(page, WORDS)
    page.get_by_label("Name of the list").fill("Nature night")
    cell(page, "Answer 3").press("Enter")
    page.keyboard.type("coral reef")
    expect_answers(page, "RAIN FOREST", "SOLAR SYSTEM", "POLAR BEAR", "CORAL REEF")
    for _ in range(3):
        page.keyboard.press("Alt+ArrowUp")
    expect_answers(page, "CORAL REEF", "RAIN FOREST", "SOLAR SYSTEM", "POLAR BEAR")
    expect(cell(page, "Answer 1")).to_be_focused()
    press(page, "Remove row 4")
    expect_answers(page, "CORAL REEF", "RAIN FOREST", "SOLAR SYSTEM")

    press(page, "Wheel")
    cell(page, "Wedge 2").select_option("Prize")
    cell(page, "Prize of wedge 2").fill(BREAK)
    expect(page.locator("#wedges")).to_contain_text(BREAK)
    press(page, "Game")
    page.get_by_label("Player 1").fill("Owls")
    page.get_by_text("More options").click()
    page.get_by_label("Bonus round").select_option("Row 2 (10 letters)")
    press(page, "Share")

    pupil = new_page(reduced_motion="reduce")
    pupil.goto(page.get_by_label("Its play link").input_value())
    press(pupil, "Start game")
    stage = Stage(pupil)
    expect(pupil.get_by_text("Nature night").first).to_be_visible()
    stage.spin(Kind.NAMED_PRIZE).press("C").solve("coral reef")
    expect(pupil.locator("#stage")).to_contain_text(BREAK)
    stage.press("Next round").spin(500).press("S").solve("solar system").play_to_the_end()
    assert (stage.state.phase, stage.answer) == (Phase.WON, "RAIN FOREST")
    pupil.close()

    site.stop()
    site.start()
    page.goto("/lists/")
    press(page, "Play Nature night")
    assert (Stage(page).answer, Stage(page).state.player.name) == ("CORAL REEF", "Owls")


def test_typing_survives_a_lost_connection_a_reload_and_a_second_tab(page, browser_errors):
    browser_errors.expect("ERR_INTERNET_DISCONNECTED")
    paste(page, WORDS)
    other = page.context.new_page()
    other.goto(page.url)
    page.context.set_offline(True)
    cell(page, "Answer 1").fill("rain cloud")
    expect(page.locator("#saving")).to_contain_text("Not saved yet")
    page.context.set_offline(False)
    expect(page.locator("#saving")).to_have_text("Saved")

    cell(other, "Answer 2").fill("solar wind")
    expect_answers(other, "RAIN CLOUD", "SOLAR WIND", "POLAR BEAR")
    cell(page, "Answer 3").fill("polar night")
    page.reload()
    expect_answers(page, "RAIN CLOUD", "SOLAR WIND", "POLAR NIGHT")
    expect(cell(page, "Answer 3")).to_have_value("polar night")


def test_rows_moved_and_removed_with_no_connection_are_saved_once_it_is_back(page, browser_errors):
    browser_errors.expect("ERR_INTERNET_DISCONNECTED")
    paste(page, WORDS)
    page.wait_for_load_state()
    page.context.set_offline(True)
    press(page, "Move row 3 up")
    press(page, "Remove row 1")
    expect(page.locator("#saving")).to_contain_text("Not saved yet")
    page.context.set_offline(False)
    expect(page.locator("#saving")).to_have_text("Saved")
    page.reload()
    expect_answers(page, "POLAR BEAR", "SOLAR SYSTEM")


def test_a_save_keeps_the_caret_and_the_spaces_of_the_cell_being_typed_in(page):
    paste(page, WORDS)
    cell(page, "Answer 1").fill("rain ")
    page.keyboard.press("Home")
    expect_answers(page, "RAIN", "SOLAR SYSTEM", "POLAR BEAR")
    page.keyboard.type("acid ")
    expect_answers(page, "ACID RAIN", "SOLAR SYSTEM", "POLAR BEAR")
    expect(cell(page, "Answer 1")).to_have_value("acid rain ")


def test_answers_are_in_plain_sight_until_they_are_covered(page):
    page.goto("/")
    page.get_by_label("New words").check()
    page.get_by_label(BOX).fill(WORDS)
    expect(page.get_by_label(BOX)).to_have_css("-webkit-text-security", "none")
    page.get_by_label("Cover the answers").check()
    expect(page.get_by_label(BOX)).to_have_css("-webkit-text-security", "disc")
    press(page, "Check my list")
    expect(cell(page, "Answer 1")).to_have_css("-webkit-text-security", "disc")
    expect(page.locator(".small-board i").first).to_have_css("color", "rgba(0, 0, 0, 0)")


def test_lines_pasted_into_an_empty_grid_become_rows_that_can_be_dragged(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/")
    page.get_by_label("New words").check()
    press(page, "Start from an empty grid")
    page.wait_for_url("**/lists/edit/**")
    page.evaluate("text => navigator.clipboard.writeText(text)", WORDS)
    cell(page, "Answer 1").press("ControlOrMeta+v")
    expect_answers(page, "RAIN FOREST", "SOLAR SYSTEM", "POLAR BEAR")
    page.wait_for_load_state()
    page.locator(".number").nth(2).drag_to(page.locator(".number").first)
    expect_answers(page, "POLAR BEAR", "RAIN FOREST", "SOLAR SYSTEM")


def test_a_column_pasted_into_a_cell_fills_that_column(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    paste(page, WORDS)
    page.wait_for_url("**/lists/edit/**")
    page.evaluate("text => navigator.clipboard.writeText(text)", "We live in it\nIt is white\n")
    cell(page, "Hint 2").press("ControlOrMeta+v")
    for number, hint in enumerate(["", "We live in it", "It is white"], 1):
        expect(cell(page, f"Hint {number}")).to_have_value(hint)


def test_the_reading_options_do_not_overlap(new_page):
    page = new_page(viewport={"width": 1366, "height": 768})
    paste(page, "fig, pear\nplum, lime\nkiwi, date")
    layout, separator = (cell(page, label).bounding_box() for label in ("Layout", "Separator"))
    assert layout["x"] + layout["width"] < separator["x"]


def test_a_dropped_file_gets_its_columns_named(page):
    page.goto("/lists/")
    files = page.evaluate_handle("""() => {
        const files = new DataTransfer();
        files.items.add(new File(["perro\\tdog\\ngato\\tcat\\ncaballo\\thorse"], "pets.txt"));
        return files;
    }""")
    page.get_by_label(BOX).dispatch_event("drop", {"dataTransfer": files})
    page.wait_for_url("**/lists/edit/**")
    page.goto(page.url.removesuffix("reading/") + "reading/")
    page.get_by_label("Column 2").focus()
    page.get_by_label("Column 2").select_option("Answer")
    chosen = page.locator(".readings > li", has_text="As it is set below")
    expect(chosen.locator("b").first).to_have_text("DOG")
    expect(page.get_by_label("Column 2")).to_be_focused()
    chosen.get_by_role("button").click()
    expect_answers(page, "DOG", "CAT", "HORSE")


@pytest.mark.parametrize(
    ("code", "text", "own_letter", "vowel"),
    [
        ("es", "piña y limón\nel niño de león\nuna señal de camión", "Ñ", "O"),
        ("ru", "жёлтый жук\nжёлтая роза\nёжик в лесу", "Ж", "Е"),
    ],
    ids=["Spanish", "Russian"],
)
def test_a_round_is_played_with_the_lists_own_keys(page, code, text, own_letter, vowel):
    paste(page, text)
    stage = play(page)
    answer, board = stage.answer, page.locator("#board")
    expect(page.locator(f"#board[lang={code}], #board [lang={code}]").first).to_be_attached()

    stage.spin(2500).press(own_letter)
    expect(board).to_contain_text(own_letter)
    stage.buy(vowel)
    expect(board).to_contain_text({"es": "Ó", "ru": "Ё"}[code])
    stage.solve(answer.lower().replace("ó", "o").replace("ё", "е"))
    assert stage.state.phase is Phase.ROUND_OVER
    assert stage.state.players[0].total == 2500 * answer.count(own_letter) - 100


def test_the_pages_break_no_accessibility_rule_and_fit_a_phone(new_page, some):
    page = new_page(viewport=viewport("phone"))

    def check():
        page.wait_for_load_state()
        assert axe_violations(page) == []
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")

    paste(page, "word,hint,level\nuncharacteristically,oddly,1\nkite,flies,2\n1984,a year,3")
    expect(page.get_by_role("heading", name="2 puzzles found")).to_be_visible()
    editor = page.url
    tabs = [editor + tab for tab in ("", "reading/", "game/", "wheel/", "results/", "share/")]
    page.goto(editor + "share/")
    links = [page.get_by_label(f"Its {x}").input_value() for x in ("play link", "link for a")]
    for path in some([*tabs, *links, "/lists/"], 3):
        page.goto(path)
        check()


def test_the_teams_and_rules_on_the_start_page_go_with_a_pasted_list(page):
    page.goto("/")
    page.get_by_label("Player 2").fill("Herons")
    page.locator("#rules-show").check()
    page.get_by_label("New words").check()
    page.locator("#list-text").fill("comet\norbit\nplanet")
    for name in ("Check my list", "Play this list", "Start game"):
        page.get_by_role("button", name=name).click()
    state = Stage(page).state
    assert (state.players[1].name, state.rules.name, state.rules.minimum) == (
        "Herons",
        "show",
        1000,
    )

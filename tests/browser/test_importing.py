import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from puzzles.models import Bank, Puzzle
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage
from tests.puzzles.banks import answers_in, bank_of

SAMPLES = Path(__file__).parent.parent / "puzzles" / "importing" / "samples"


@pytest.fixture
def backstage(new_page, site, admin_client):
    page = new_page(reduced_motion="reduce")
    session = admin_client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    page.goto("/admin/puzzles/bank/")
    return page


@pytest.mark.long
def test_an_uploaded_list_is_previewed_confirmed_and_played_to_the_end(backstage):
    page = backstage
    page.get_by_role("link", name="Import puzzles").click()
    page.get_by_label("File").set_input_files(SAMPLES / "bad-rows.csv")
    page.get_by_label("New bank's name").fill("Game night")
    page.get_by_role("button", name="Preview").click()
    for part in ("#source", "#rows"):
        why = page.locator(part).get_by_text("which is not in the English alphabet")
        expect(why).to_be_visible()
    page.get_by_role("button", name="Add 6 puzzles").click()
    expect(page.get_by_text('Added 6 puzzles to "Game night".')).to_be_visible()

    stage = Stage.start(page, bank=str(Bank.objects.get().pk), rounds="1")
    assert stage.answer in answers_in("Game night")
    assert stage.play_to_the_end().game.bank_name == "Game night"


def test_giving_a_column_anothers_meaning_swaps_them_and_needs_a_new_preview(backstage):
    page = backstage
    page.get_by_role("link", name="Import puzzles").click()
    page.get_by_label("Or paste").fill("word,hint\nperro,dog\ngato,cat")
    page.get_by_label("New bank's name").fill("Pets")
    page.get_by_role("button", name="Preview").click()

    page.get_by_label("Column 2").select_option("Answer")
    expect(page.get_by_label("Column 1")).to_have_value("hint")
    expect(page.get_by_role("button", name="Add 2 puzzles")).to_have_count(0)
    page.get_by_role("button", name="Preview again").click()
    page.get_by_role("button", name="Add 2 puzzles").click()
    expect(page.get_by_text('Added 2 puzzles to "Pets".')).to_be_visible()
    assert answers_in("Pets") == ["DOG", "CAT"]


def test_a_mended_cell_outlasts_a_reload_and_back_and_a_double_click_adds_it_once(backstage):
    page = backstage
    page.get_by_role("link", name="Import puzzles").click()
    page.get_by_label("Or paste").fill("word,hint\nkite,It flies\n1984,A book\ndrum,Loud")
    page.get_by_label("New bank's name").fill("Toys")
    page.get_by_role("button", name="Preview").click()

    # Rows are numbered as in the list, whose header is its first.
    page.get_by_label("Answer 3").fill("animal farm")
    page.get_by_label("Answer 3").press("Enter")
    page.get_by_role("button", name="Remove row 4").click()
    expect(page.get_by_role("button", name="Put back 1 removed row")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Choose another list").click()
    page.go_back()
    expect(page.get_by_label("Answer 3")).to_have_value("animal farm")
    assert not Bank.objects.exists()

    page.get_by_role("button", name="Add 2 puzzles").dblclick()
    expect(page.locator(".messagelist li")).to_have_class(["success"])
    assert answers_in("Toys") == ["KITE", "ANIMAL FARM"]


def test_a_puzzles_board_follows_its_answer_as_it_is_typed(backstage):
    page = backstage
    page.goto(f"/admin/puzzles/puzzle/?bank={bank_of('KITE').pk}")
    page.get_by_role("link", name="Add puzzle").click()
    page.get_by_label("Category").fill("Phrase")
    page.get_by_label("Answer").fill("1984")
    expect(page.locator("#board-preview")).to_contain_text("no letter to call")
    page.get_by_label("Answer").fill("easy does it")
    expect(page.get_by_role("img", name="EASY DOES IT")).to_have_text("EASYDOESIT")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("was added successfully")).to_be_visible()
    assert Puzzle.objects.get(answer="EASY DOES IT").bank.name == "Ours"


def test_the_admin_passes_axe_but_for_djangos_own_search_box(backstage, some):
    page, found = backstage, []
    bank = bank_of("KITE")

    def check():
        # To preload a sheet's imports, axe would add an inline style, which the policy refuses.
        found.extend(axe_violations(page, preload=False))

    paths = [
        "",
        "games/leaderboardentry/",
        "games/blockedword/",
        "puzzles/bank/",
        f"puzzles/bank/{bank.pk}/change/",
        "puzzles/puzzle/",
        "puzzles/puzzle/add/",
    ]
    for path in [*some(paths, 2), "puzzles/bank/import/"]:
        assert page.goto(f"/admin/{path}").ok
        check()
    page.get_by_label("Or paste").fill("word,hint\nperro,dog\n1984,a year")
    page.get_by_label("New bank's name").fill("Pets")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("button", name="Add 1 puzzle")).to_be_visible()
    check()
    page.goto("/admin/puzzles/bank/import/")
    page.get_by_label("Or paste").fill("perro, dog\ngato, cat\ncaballo, horse")
    page.get_by_label("New bank's name").fill("Pets")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#question")).to_be_visible()
    check()
    # Its label is a picture with a name, which a screen reader reads and this rule ignores.
    search_box = re.compile('label-title-only: <input [^>]*id="searchbar"')
    assert [violation for violation in found if not search_box.match(violation)] == []

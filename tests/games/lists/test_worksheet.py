import pytest

from puzzles.pictures.addresses import Shown
from tests.games.lists.teacher import Teacher
from tests.games.saved_table import new_list
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def sheet(client):
    saved = new_list(["polar bear", "cat", "it's hot", "1234"], title="Week <b>one</b>")
    saved.rows[0] |= {"hint": "<i>White</i> and furry", "category": "Animal"}
    saved.rows[1] |= {"picture": "pic-1", "covered": "on"}
    saved.save()
    return lambda query="": soup(client.get(f"/lists/edit/{saved.edit_key}/print/{query}"))


def tiles(page):
    return [
        " ".join("".join(tile.text or "_" for tile in word) for word in blanks)
        for blanks in page.select("#worksheet .blanks")
    ]


def test_a_worksheet_has_clues_pictures_and_blank_tiles_and_only_its_key_has_answers(sheet):
    page = sheet()
    assert tiles(page) == ["_____ ____", "___", "__'_ ___"]
    assert "Animal <i>White</i> and furry" in page.select_one("#worksheet li").text
    assert [image["src"] for image in page.select("#worksheet img")] == [Shown("pic-1").small]
    assert [row.text for row in page.select("#key li")] == ["POLAR BEAR", "CAT", "IT'S HOT"]
    assert "CAT" not in str(page.select_one("#worksheet"))


def test_first_letters_are_those_of_each_word(sheet):
    assert tiles(sheet("?first_letters=on")) == ["P____ B___", "C__", "I_'_ H__"]


def test_a_word_bank_is_sorted_so_that_its_order_gives_nothing_away(sheet):
    words = sheet("?word_bank=on").select(".word-bank li")
    assert [word.text for word in words] == ["CAT", "IT'S HOT", "POLAR BEAR"]


def test_a_word_bank_is_advised_for_puzzles_with_no_clue(sheet):
    assert "1 puzzle has no hint or picture" in sheet().select_one(".problem").text
    assert not sheet("?word_bank=on").select(".problem")


def test_only_the_private_link_prints(client):
    saved = new_list(3)
    for key in (saved.play_key, saved.copy_key):
        assert client.get(f"/lists/edit/{key}/print/").status_code == 404


def test_the_editor_leads_to_the_worksheet():
    assert soup(Teacher().press("Print").page).select("#worksheet")

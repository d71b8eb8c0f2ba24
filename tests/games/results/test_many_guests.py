"""A full room's results come a page at a time, and the table finds a guest by name."""

import pytest

from games.results import guest_results
from tests.games.lock_ins.hall import Hall
from tests.games.rules.table import PHRASE

pytestmark = pytest.mark.django_db

TYPED = {"Ann": PHRASE, "Bob": "x" * 60, "Cy": PHRASE, "Zoë": PHRASE, "Joanna": "no idea"}


@pytest.fixture
def hall(monkeypatch):
    monkeypatch.setattr(guest_results, "GUESTS_ON_A_PAGE", 2)
    monkeypatch.setattr(guest_results, "MOST_WITHOUT_A_SEARCH", 2)
    hall = Hall(audience=TYPED)
    for name, text in TYPED.items():
        hall.lock_in(name, text)
    hall.play().solve().play("quit")
    return hall


def names(hall, query):
    return hall.lists(".guest-results tbody th", path=f"record/{query}")


def test_the_pages_hold_every_guest_once_and_each_counts_the_whole_room(hall):
    pages, link = [], {"href": ""}
    while link:
        path = f"record/{link['href']}"
        pages.append(names(hall, link["href"]))
        assert hall.lists(".guest-results tfoot tr", path=path) == ["Had it 3 of 5"]
        link = hall.page(path=path).select_one(".guest-results [rel=next]")
    assert pages == [["1 Ann", "1 Cy"], ["1 Zoë", "Bob"], ["Joanna"]]
    assert hall.lists(".guest-results [aria-current]", path="record/?page=2") == ["Rows 3 to 4"]


def test_the_table_finds_guests_of_any_page_by_a_part_of_the_name(hall):
    assert hall.page(path="record/").select(".guest-results form [name=find]")
    assert names(hall, "?find=ANN") == ["1 Ann", "Joanna"]
    assert names(hall, "?find=zoe") == ["1 Zoë"]
    assert hall.lists(".guest-results tbody tr", path="record/?find=bob") == [
        f"Bob 0 0 of 1 {'x' * 39}… Wrong"
    ]
    assert hall.lists(".nobody", path="record/?find=<b>%00") == ["Nobody here is called “<b>”."]


def test_a_page_that_does_not_exist_gives_one_that_does(hall):
    assert names(hall, "?page=soon") == ["1 Ann", "1 Cy"]
    assert names(hall, "?page=99") == ["Joanna"]


def test_a_guest_cannot_search_the_results(hall):
    assert "no idea" not in hall.phones["Ann"].get(f"{hall.url}record/?find=Joanna").text


def test_the_downloads_hold_the_whole_room(hall):
    assert len(hall.table.get(f"{hall.url}results.csv").text.splitlines()) == 6
    assert [len(list(sheet.values)) for sheet in hall.workbook()] == [6, 6, 6]


def test_an_answer_that_looks_like_a_spreadsheets_error_stays_text():
    hall = Hall()
    hall.lock_in("Ann", "#N/A")
    hall.play().solve().play("quit")
    cell = hall.workbook()["Answers"]["G2"]
    assert (cell.value, cell.data_type) == ("#N/A", "s")

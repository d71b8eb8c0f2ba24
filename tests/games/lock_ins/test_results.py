"""The record names the best solvers. The table alone sees who had each puzzle."""

import csv

import pytest

from games.models import BlockedWord, Game, Guest
from games.rooms.guests import claim_number
from games.visitors.browsers import hashed
from tests.games.lock_ins.hall import Hall
from tests.games.rooms.party import browser
from tests.games.rules.table import PHRASE, Table
from tests.games.saved_table import new_bank

pytestmark = pytest.mark.django_db

SECOND = "PIECE OF CAKE"


@pytest.fixture
def hall():
    """Two puzzles were played, one was skipped, and the game was quit during a fourth."""
    table = Table(PHRASE, "A SKIPPED ONE", SECOND, "STILL A SECRET", "ONE TO SPARE")
    hall = Hall(table, audience=["Zoë", "Quiet"], teams=[[], [], ["Bob"]])
    hall.lock_in("Zoë", PHRASE)
    hall.lock_in("Bob", "<b>butter</b> late")
    table = hall.play().solve().next()
    hall.lock_in("Bob", "a skipped one")
    table.play("skip").spin(600).call("C")
    hall.lock_in("Bob", SECOND)
    table.solve().next()
    hall.lock_in("Bob", "still a secret")
    table.play("quit")
    return hall


def spreadsheet(hall, **dialect):
    text = hall.table.get(f"{hall.url}results.csv").content.decode("utf-8-sig")
    return list(csv.reader(text.splitlines(), **dialect))


def test_the_table_sees_who_had_each_puzzle_and_how_early(hall):
    assert hall.lists(".guest-results tr", path="record/") == [
        f"Name Stars Puzzles right {PHRASE} {SECOND}",
        "1 Zoë 100 1 of 2 100 Knew it No answer",
        "2 Bob Team 3 82 1 of 2 <b>butter</b> late Wrong 82 at 2 of 11 tiles",
        "Quiet 0 0 of 2 No answer No answer",
        "Had it 1 of 3 1 of 3",
    ]


def test_the_csv_has_a_row_for_each_guest(hall):
    header, *rows = spreadsheet(hall)
    assert header[4:7] == ["Puzzles right", f"1. {PHRASE}: stars", f"1. {PHRASE}: locked in"]
    assert rows == [
        ["1", "Zoë", "Audience", "100", "1", "100", PHRASE, "", ""],
        ["2", "Bob", "Team 3", "82", "1", "0", "<b>butter</b> late", "82", SECOND],
        ["", "Quiet", "Audience", "0", "0", "", "", "", ""],
    ]


def test_everyone_else_sees_only_the_best_solvers(hall):
    hall.phones["a watcher"] = browser("a watcher")
    for name, phone in hall.phones.items():
        assert hall.lists(".best-solvers li", name, "record/") == ["1 Zoë 100", "2 Bob 82"]
        page = phone.get(f"{hall.url}record/").text
        assert not any(private in page for private in ("butter", "Quiet", "results.xlsx"))
        assert phone.get(f"{hall.url}results.csv").status_code == 403
        assert phone.get(f"{hall.url}results.xlsx").status_code == 403


def test_the_games_end_leads_to_the_results_and_they_to_the_workbook(hall):
    link = hall.page().select_one("#along a.for-table")["href"]
    assert link == f"{hall.url}record/#guest-results"
    Game.objects.update(title="Año 5: fruit/veg", moved_at="2026-03-04T12:00Z")
    reply = hall.table.get(hall.page(path="record/").select_one(".guest-results a")["href"])
    assert reply["Content-Disposition"].endswith("a%C3%B1o-5-fruitveg-2026-03-04.xlsx")
    stars, grades, answers = (list(sheet.values) for sheet in hall.workbook())
    assert stars == [
        ("Place", "Name", "Team", "Stars", "Puzzles right", "Puzzles played", PHRASE, SECOND),
        (1, "Zoë", "Audience", 100, 1, 2, 100, 0),
        (2, "Bob", "Team 3", 82, 1, 2, 0, 82),
        (None, "Quiet", "Audience", 0, 0, 2, 0, 0),
    ]
    assert [row[6:] for row in grades[1:3]] == [
        ("Knew it", "No answer"),
        ("Wrong", "Right, with help"),
    ]
    assert answers[2][6:] == ("<b>butter</b> late", SECOND)


@pytest.mark.parametrize("plays_again", [False, True])
def test_a_finished_games_results_never_change(hall, plays_again):
    def results():
        return spreadsheet(hall), hall.lists(".best-solvers, .guest-results", path="record/")

    before, first = results(), hall.url
    if plays_again:
        Game.objects.update(setup={"bank": str(new_bank(10).pk), "teams": "on"})
        hall.go_to(hall.table.post(f"{first}again/").url)
    hall.arrange("rename-guest", "Bob", name="Robert")
    hall.arrange("rename-seat", seat=2, name="Owls")
    hall.arrange("move-guest", "Zoë", to=0)
    assert hall.guests == {"Robert": 2, "Zoë": 0, "Quiet": None}
    hall.arrange("remove-everyone")
    hall.join("Zoë", called="Next class")
    hall.go_to(first)
    assert results() == before


def test_a_guest_who_left_is_in_the_tables_results_alone_under_their_last_name():
    hall = Hall(audience=["Ann", "Bob"])
    for name in hall.phones:
        hall.lock_in(name, PHRASE)
    hall.play().solve()
    hall.arrange("rename-guest", "Ann", name="Anna")
    hall.leave("Ann")
    assert list(hall.results()) == ["Anna", "Bob"]
    assert hall.lists(".best-solvers li", path="record/") == ["1 Bob 100"]


@pytest.mark.parametrize("removed", [False, True])
def test_a_guest_who_comes_back_has_one_row_with_all_their_stars(removed):
    hall = Hall(Table(PHRASE, SECOND))
    hall.lock_in("Ann", PHRASE)
    table = hall.play().solve().next()
    hall.arrange("remove-guest", "Ann") if removed else hall.leave("Ann")
    assert hall.lock_in("Ann", SECOND).status_code == 403
    hall.join("Ann", called="Annie")
    hall.lock_in("Ann", SECOND)
    table.solve()
    assert (hall.stars, hall.results()) == ({"Annie": 200}, {"Annie": ["100 Knew it"] * 2})


def test_a_guest_keeps_their_answers_on_a_new_phone():
    hall = Hall()
    hall.lock_in("Ann", PHRASE)
    phone = hall.phones["Ann"] = browser("a new phone")
    Guest.objects.update(claimed_by=hashed("a new phone"))
    hall.arrange("answer-claim", "Ann", number=claim_number(hashed("a new phone")), let_in="1")
    assert hall.role_of(phone) == ("audience", None)
    hall.play().solve()
    assert hall.says("#own-note", "Ann") == "You had it! 100 stars."
    assert hall.results() == {"Ann": ["100 Knew it"]}


def test_a_puzzle_does_not_count_against_one_who_came_after_it():
    hall = Hall(Table(PHRASE, SECOND))
    hall.lock_in("Ann", PHRASE)
    table = hall.play().solve()
    hall.join("Late")
    assert hall.says("#own-note", "Late").startswith("You came after this puzzle")
    assert hall.says("#own-stars", "Late") == "Late 0"
    table.undo().solve().next().solve().play("quit")
    assert hall.lists(".guest-results tr", path="record/")[2:] == [
        "Late 0 0 of 1 Not there No answer",
        "Had it 1 of 1 0 of 2",
    ]


def test_leaving_during_a_puzzle_is_no_way_round_it():
    hall = Hall(Table(PHRASE, SECOND))
    table = hall.play().solve().next()
    hall.leave("Ann")
    table.solve()
    hall.join("Ann")
    assert hall.results() == {"Ann": ["No answer", "No answer"]}


def test_a_name_that_is_blocked_afterwards_leaves_the_best_solvers(hall):
    BlockedWord.objects.create(word="zoe")
    assert hall.lists(".best-solvers li", path="record/") == ["2 Bob 82"]


def test_with_no_stars_nobody_has_a_place():
    hall = Hall(audience=["Ann", "Bob"])
    hall.lock_in("Ann", "no idea")
    hall.play().solve().play("quit")
    assert [row[0] for row in spreadsheet(hall)[1:]] == ["", ""]
    assert (hall.says("#own-stars", "Ann"), hall.lists(".placed")) == ("Ann 0", [])


def test_no_cell_is_a_formula_whether_a_spreadsheet_splits_at_commas_or_semicolons():
    typed = {"=1+1": "@SUM(A1)", "+Ann": "-two", "Bob;=A1": 'x; "=A1', "＝Cy": "\t=A1"}
    hall = Hall(audience=typed)
    for name, answer in typed.items():
        assert hall.lock_in(name, answer).status_code == 200
    hall.play().solve().play("quit")
    assert [row[1] for row in spreadsheet(hall)[1:]] == ["'=1+1", "'+Ann", "Bob;'=A1", "'＝Cy"]
    book = hall.workbook()
    assert {row[1]: row[6] for row in list(book["Answers"].values)[1:]} == typed | {"＝Cy": "=A1"}
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    for delimiter in ",;":
        cells = [cell.strip(' "') for row in spreadsheet(hall, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]


def test_a_game_with_no_guests_has_no_results():
    hall = Hall(audience=[])
    hall.play().solve().play("quit")
    assert hall.lists(".best-solvers, .guest-results", path="record/") == []

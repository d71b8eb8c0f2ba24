"""The record names the best solvers. The table alone sees who had each puzzle."""

import csv

import pytest

from games.models import Guest
from tests.games.lock_ins.hall import Hall
from tests.games.rooms.party import browser
from tests.games.rules.table import PHRASE, Table

pytestmark = pytest.mark.django_db

SECOND = "PIECE OF CAKE"


@pytest.fixture
def hall():
    """Two puzzles were played, one was skipped, and the game was quit during a fourth."""
    table = Table(PHRASE, "A SKIPPED ONE", SECOND, "STILL A SECRET", "ONE TO SPARE")
    hall = Hall(table, audience=["Zoë", "Quiet"], teams=[["Bob"]])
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
        f"Name Stars {PHRASE} {SECOND}",
        "1 Zoë 100 100 at 0 of 19 tiles –",
        "2 Bob 82 Wrong: <b>butter</b> late 82 at 2 of 11 tiles",
        "3 Quiet 0 – –",
        "Had it 1 of 3 1 of 3",
    ]


def test_the_csv_has_a_row_for_each_guest(hall):
    header, *rows = spreadsheet(hall)
    assert header[4:7] == ["Puzzles right", f"1. {PHRASE}: stars", f"1. {PHRASE}: locked in"]
    assert rows == [
        ["1", "Zoë", "Audience", "100", "1", "100", PHRASE, "", ""],
        ["2", "Bob", "Team 1", "82", "1", "0", "<b>butter</b> late", "82", SECOND],
        ["3", "Quiet", "Audience", "0", "0", "", "", "", ""],
    ]


def test_everyone_else_sees_only_the_best_solvers(hall):
    hall.phones["a watcher"] = browser("a watcher")
    for name, phone in hall.phones.items():
        assert hall.lists(".best-solvers li", name, "record/") == ["1 Zoë 100", "2 Bob 82"]
        page = phone.get(f"{hall.url}record/").text
        assert not any(private in page for private in ("butter", "Quiet", "results.csv"))
        assert phone.get(f"{hall.url}results.csv").status_code == 403


def test_a_guest_who_leaves_stays_in_the_tables_results_alone_and_a_new_name_shows(hall):
    hall.leave("Zoë")
    Guest.objects.filter(name="Bob").update(name="Robert")
    assert hall.lists(".best-solvers li", path="record/") == ["1 Robert 82"]
    assert [row[1] for row in spreadsheet(hall)[1:]] == ["Zoë", "Robert", "Quiet"]


def test_no_cell_is_a_formula_whether_a_spreadsheet_splits_at_commas_or_semicolons():
    typed = {"=1+1": "@SUM(A1)", "+Ann": "-two", "Bob;=A1": 'x; "=A1', "＝Cy": "\t=A1"}
    hall = Hall(audience=typed)
    for name, answer in typed.items():
        assert hall.lock_in(name, answer).status_code == 200
    hall.play().solve().play("quit")
    assert [row[1] for row in spreadsheet(hall)[1:]] == ["'=1+1", "'+Ann", "Bob;'=A1", "'＝Cy"]
    for delimiter in ",;":
        cells = [cell.strip(' "') for row in spreadsheet(hall, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]


def test_a_game_with_no_guests_has_no_results():
    hall = Hall(audience=[])
    hall.play().solve().play("quit")
    assert hall.lists(".best-solvers, .guest-results", path="record/") == []

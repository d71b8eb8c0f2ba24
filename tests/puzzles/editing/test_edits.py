import pytest

from puzzles.editing.edits import COLUMNS, apply_button, apply_cells, was_value
from puzzles.editing.grid import Grid, check_rows, rows_from
from puzzles.importing import Entry
from puzzles.languages import LANGUAGES

ENGLISH = LANGUAGES["en"]
FIRST_TAB, SECOND_TAB = "a" * 10, "b" * 10


def rows_of(*answers):
    return [{"id": a, "answer": a, "category": "", "hint": f"about {a}"} for a in answers]


def posted(row, tab=FIRST_TAB, **changes):
    """What a page that shows `row` sends once these cells are changed."""
    cells = {name: row.get(name, "") for name in COLUMNS} | changes
    fields = cells | {"was": was_value(row, COLUMNS)}
    return {f"row-{row['id']}-{name}": text for name, text in fields.items()} | {"tab": tab}


def cells(rows, column="answer"):
    return [row[column] for row in rows]


def test_two_tabs_that_change_different_cells_keep_both_changes():
    shown = rows_of("kite", "drum")
    rows = apply_cells(shown, posted(shown[0], answer="kites"), COLUMNS)
    rows = apply_cells(rows, posted(shown[0], SECOND_TAB, hint="they fly"), COLUMNS)
    assert (cells(rows), cells(rows, "hint")) == (["kites", "drum"], ["they fly", "about drum"])


def test_two_tabs_that_change_one_cell_keep_both_versions_and_play_the_later():
    shown = rows_of("kite", "drum")
    rows = apply_cells(shown, posted(shown[0], answer="kites"), COLUMNS)
    rows = apply_cells(rows, posted(shown[0], SECOND_TAB, answer="red kite"), COLUMNS)
    assert cells(rows) == ["red kite", "kites", "drum"]
    assert ["another tab" in row.fault for row in check_rows(rows, ENGLISH)] == [False, True, False]
    accepted = apply_button(rows, f"accept:{rows[1]['id']}")
    assert not any(row.fault for row in check_rows(accepted, ENGLISH))


def test_a_tab_that_missed_a_reply_does_not_conflict_with_itself():
    shown = rows_of("kite")
    rows = apply_cells(shown, posted(shown[0], answer="kites"), COLUMNS)
    assert cells(apply_cells(rows, posted(shown[0], answer="kites fly"), COLUMNS)) == ["kites fly"]


def test_a_row_that_another_tab_removed_comes_back_only_if_it_was_changed():
    kite, drum = rows_of("kite", "drum")
    rows = apply_cells([], posted(kite) | posted(drum, category="Toy"), COLUMNS)
    assert [(row["answer"], row["category"]) for row in rows] == [("drum", "Toy")]


def test_a_cell_is_kept_on_one_line_without_hidden_characters():
    [row] = apply_cells([], posted({"id": "1"}, answer=" red\n\u202ekite\0"), COLUMNS)
    assert row["answer"] == "red kite"


@pytest.mark.parametrize(
    ("button", "order"),
    [
        ("up:b", "bac"),
        ("up:a", "abc"),
        ("down:b", "acb"),
        ("down:c", "abc"),
        ("move:a:c", "bca"),
        ("move:c:a", "cab"),
        ("remove:b", "ac"),
        ("remove:z", "abc"),
        ("", "abc"),
    ],
)
def test_a_button_moves_or_removes_its_row(button, order):
    assert cells(apply_button(rows_of(*"abc"), button)) == list(order)


def test_answers_are_swapped_with_hints():
    [row] = apply_button(rows_of("kite"), "swap")
    assert (row["answer"], row["hint"]) == ("about kite", "kite")


def test_each_row_that_cannot_be_played_says_why():
    entries = [Entry("kite"), Entry("1984"), Entry("KITE"), Entry("yo", is_active=False)]
    rows = rows_from([*entries, Entry("drum"), Entry("sled")], ENGLISH)
    assert [row.fault for row in check_rows(rows, ENGLISH, most=2)] == [
        "",
        "It has no letter to call.",
        "Row 1 has the same answer.",
        "It is switched off.",
        "",
        "A list may have at most 2 puzzles.",
    ]


def test_a_long_list_is_shown_in_pages_and_only_the_last_has_empty_rows():
    rows = check_rows(rows_of(*map(str, range(230))), ENGLISH)
    first, last = Grid(rows, ENGLISH, {}), Grid(rows, ENGLISH, {"first": "201"})
    assert [line.number for line in first.lines()] == list(range(1, 101))
    assert [line.number for line in last.lines()] == list(range(201, 234))
    assert last.pages == [(1, 100), (101, 200), (201, 230)]

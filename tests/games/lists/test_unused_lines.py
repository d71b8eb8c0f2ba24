"""What the reader did not use is shown, and what is copied from a spreadsheet fills a column."""

import pytest

from tests.games.lists.teacher import Teacher
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db
TEXT = "Space words\ncomet - it has a tail\norbit - a way round\n// star - a far-off sun"


def cells(teacher):
    return [(row["answer"], row["hint"]) for row in teacher.saved.rows]


def test_unused_lines_are_shown_unasked_and_one_press_takes_a_title_back():
    teacher = Teacher(TEXT)
    assert teacher.saved.title == "Space words"
    shown = soup(teacher.page).select_one("#unused").text
    assert all(part in shown for part in ("2 lines", "Space words", "like a title", "// star"))
    teacher.press("Play it too")
    assert teacher.answers == ["COMET", "ORBIT", "SPACE WORDS"]
    assert teacher.saved.title == ""
    assert not soup(teacher.press("That is right").page).select("#unused")


def test_the_preview_has_each_line_beside_what_became_of_it():
    rows = soup(Teacher(TEXT).press("Not quite right?").page).select("#source tbody tr")
    assert [" ".join(row.text.split()) for row in rows[:2]] == [
        "1 Space words It looks like a title.",
        "2 comet - it has a tail comet it has a tail",
    ]


def test_a_copied_column_fills_from_its_cell_down_and_can_be_undone():
    teacher = Teacher(TEXT)
    before, second = cells(teacher), teacher.saved.rows[1]["id"]
    copied = 'at 12:00\r\n\r\n"two\nlines"\r\n'
    teacher.client.post(f"/lists/edit/{teacher.edit_key}/", {"do": f"fill:{second}:hint:{copied}"})
    assert cells(teacher) == [before[0], ("orbit", "at 12:00"), ("", ""), ("", "two lines")]
    assert cells(teacher.open().press("Undo")) == before

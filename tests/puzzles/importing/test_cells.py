"""What becomes of one cell, or of one row."""

from datetime import datetime, time

import pytest

from puzzles.importing import Entry, check_entry, read_list
from puzzles.importing.cell_formats import shown
from puzzles.languages import LANGUAGES
from tests.puzzles.importing.test_saving_styles import workbook
from tests.puzzles.importing.test_typed_lists import offered, read

LANDING = datetime(1969, 7, 20, 20, 7)


@pytest.mark.parametrize(
    "cell",
    [
        "<b>copper kettle</b>",
        "**copper kettle**",
        "_copper kettle_",
        "<SPAN class=x>copper</SPAN>&nbsp;kettle",
    ],
)
def test_markup_is_no_part_of_an_answer(cell):
    for source in (
        f"category,answer\nThing,{cell}",
        f'[{{"category": "Thing", "answer": "{cell}"}}]',
        workbook(Ours=[["category", "answer"], ["Thing", cell]]),
    ):
        assert read(source) == ["Thing / COPPER KETTLE"]


def test_a_typed_cell_keeps_what_a_pasted_one_loses_as_markup():
    typed = Entry("BREAK", "**HTML**", "<br> starts a new line, &amp; `x` is code")
    assert check_entry(typed, LANGUAGES["en"]) == typed


def test_signs_that_only_look_like_markup_stay():
    text = "answer,hint\nM*A*S*H,2 < 3 and 5 > 4\nBOLD,the <b> tag\nR&D,2 * 3 * 4"
    assert read(text) == ["M*A*S*H / 2 < 3 and 5 > 4", "BOLD / the <b> tag", "R&D / 2 * 3 * 4"]


def test_what_cannot_be_seen_is_no_part_of_a_category_or_hint():
    assert read("category,answer,hint\nTo\u202eys,KITE,\u3164") == ["Toys / KITE"]


def test_a_duplicate_with_another_hint_is_named_and_every_row_is_kept_in_order():
    reading = read_list("word,clue\nbat,it flies\n1984,a year\nBat,it flies\nbat,a stick\nowl,")
    assert [(row.where, row.text) for row in reading.left_out] == [
        ("Line 3", "1984"),
        ("Line 5", "BAT"),
    ]
    assert "another hint" in reading.left_out[1].reason
    assert reading.duplicates == 1
    rows = [(row.answer, row.hint, bool(row.fault)) for row in reading.rows]
    assert rows == [
        ("bat", "it flies", False),
        ("1984", "a year", True),
        ("bat", "a stick", True),
        ("owl", "", False),
    ]


def test_a_category_may_start_with_a_hash_and_a_comment_is_still_skipped():
    text = "category,answer\n#trending,EASY DOES IT\n# ours, not theirs\n# of legs,EIGHT\nToy,KITE"
    assert read(text) == ["#trending / EASY DOES IT", "# of legs / EIGHT", "Toy / KITE"]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (LANDING, "d mmmm yyyy", "20 July 1969"),
        (LANDING, "[$-409]ddd\\, mm/dd/yy;@", "Sun, 07/20/69"),
        (LANDING, "h:mm AM/PM", "8:07 PM"),
        (time(9, 5, 30), "hh:mm:ss", "09:05:30"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (-3, "#,##0 [$€-407];[Red](#,##0)", "(3)"),
        (7, "000", "007"),
        (1.5, "# ?/?", "1 1/2"),
        (0.1 + 0.2, "General", "0.3"),
        (1984.0, "General", "1984"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, code, text):
    assert shown(value, code) == text


@pytest.mark.parametrize("words", ["BMW\nAUDI", "OTTO\nANNA", "NIÑO\nAÑO", "CAFFÈ\nPAPÀ"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_short_lists_that_fool_a_detector_keep_their_letters_or_offer_them(words, case):
    assert words.split() in offered(case(words).encode("cp1252"))

from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles import limits
from puzzles.answers import check_answer
from puzzles.importing import Layout, Meaning, Options, Unreadable, read_list, read_pasted_list
from tests.puzzles.banks import answers
from tests.puzzles.importing.test_saving_styles import SAMPLES

SAMPLE_BYTES = [path.read_bytes() for path in sorted(SAMPLES.glob("[a-z]*"))]
SCRAPS = [
    *"\n\n\n\t,;|:\"'[]{}()#-*= \0",
    *("1. ", "2. ", "**", "```\n", " - ", "Q: ", "A: ", "sep=;\n", "é", "Ж", "\ud800"),
    *("category", "answer", "hint", "Phrase", "Food", "Row 1", "Row 2", "easy does it", "OWL"),
]
options = st.builds(
    Options,
    language=st.sampled_from([None, "en", "ru"]),
    layout=st.none() | st.sampled_from(Layout),
    columns=st.just(()) | st.lists(st.sampled_from(Meaning), max_size=4).map(tuple),
    has_header=st.none() | st.booleans(),
)


@st.composite
def damaged_samples(draw):
    data = draw(st.sampled_from(SAMPLE_BYTES))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 40)) :]


scrawls = st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join)


@settings(max_examples=400)
@given(st.binary() | damaged_samples() | scrawls, st.just(Options()) | options)
def test_anything_at_all_gives_playable_puzzles_or_a_clear_error(source, options):
    with suppress(Unreadable):
        reading = read_list(source, options)
        for puzzle in reading.puzzles:
            check_answer(puzzle.answer, reading.language)
            assert "\0" not in "".join(puzzle[:3]).encode().decode()


def inflated_workbook():
    data = BytesIO()
    with ZipFile(SAMPLES / "vocabulary.xlsx") as real, ZipFile(data, "w", ZIP_DEFLATED) as copy:
        for name in real.namelist():
            padding = b" " * (6 * limits.PASTE.size) if "worksheets/" in name else b""
            copy.writestr(name, real.read(name) + padding)
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"category,answer\n", "empty"),
        (lambda: b"%PDF-1.7", "PDF document"),
        (lambda: b"<!DOCTYPE html><p>", "web page"),
        (lambda: b"PK\x03\x04 and no more", "damaged"),
        (lambda: b'["one" "two"]', "not valid at line 1"),
        (lambda: b"A" * (limits.FILE.size + 1), "larger than 20 MB"),
        (lambda: b"A\n" * 201_000, "more than 200,000 rows"),
        (lambda: b"A" * 60_000, "Line 1 is more than"),
        (lambda: b"[" * 100_000, "nested more than"),
        (lambda: b'{"a":' * 1_000_000, "nested more than"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, cause):
    with pytest.raises(Unreadable, match=cause):
        read_list(make())


def test_a_workbook_that_unpacks_huge_is_refused():
    with pytest.raises(Unreadable, match="unpacks to far more"):
        read_pasted_list(inflated_workbook())


def far_cells(sheets):
    book = openpyxl.Workbook()
    for _ in range(sheets):
        book.create_sheet().cell(1_048_576, 1, "OWL")
    book.save(data := BytesIO())
    return data.getvalue()


def test_a_workbook_with_a_far_cell_on_each_sheet_is_refused_before_its_rows_are_walked():
    with pytest.raises(Unreadable, match="far below"):
        read_pasted_list(far_cells(100))


def test_a_worksheets_blanks_to_fill_in_are_passed_over():
    labels = ("Name", "Class", "Date", "Period", "Teacher", "Room", "Group")
    blanks = " ".join(f"{label}: {'_' * 20}" for label in labels)
    reading = read_pasted_list(f"{blanks} (20 points)\nkite\ndrum\nsled\ndoll\nball")
    assert [puzzle.answer for puzzle in reading.puzzles] == ["KITE", "DRUM", "SLED", "DOLL", "BALL"]


def test_a_script_of_quotes_that_never_close_is_refused():
    with pytest.raises(Unreadable, match="not valid"):
        read_pasted_list('["a",' + "'\\" * 400_000)


def test_a_pasted_list_may_have_500_puzzles_and_no_more():
    assert len(read_pasted_list("\n".join(answers(500))).puzzles) == 500
    with pytest.raises(Unreadable, match="may have 500 puzzles, and this one has 501"):
        read_pasted_list("\n".join(answers(501)))


def test_the_limit_on_rows_counts_puzzles_and_not_the_header():
    limit = limits.ListLimit(megabytes=1, rows=3)
    assert len(read_list("answer\nkite\ndrum\nsled", limit=limit).puzzles) == 3
    with pytest.raises(Unreadable, match="more than 3 rows"):
        read_list("kite\ndrum\nsled\ndoll", limit=limit)

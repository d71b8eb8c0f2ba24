"""Word documents and OpenDocument spreadsheets."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import odfdo
import pytest

from puzzles.importing import Unreadable, read_list, read_pasted_list
from tests.puzzles.importing.test_typed_lists import HINTED, read

ROWS = [["Word", "Definition"], ["comet", "it has a long tail"], ["orbit", "the way round a star"]]


def saved(document):
    document.save(data := BytesIO())
    return data.getvalue()


def word_document(*paragraphs, rows=()):
    document = docx.Document()
    for text, style in paragraphs:
        document.add_paragraph(text, style)
    table = document.add_table(0, 2)
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return saved(document)


def spreadsheet(rows, repeated=None):
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Sheet1")
    table.set_values(rows)
    if repeated:
        table.append(odfdo.Element.from_tag(repeated))
    document.body.clear()
    document.body.append(table)
    return saved(document)


def test_a_word_table_is_read_below_its_title_and_instructions():
    top = [("Space", "Title"), ("Learn these by Friday, please.", None)]
    data = word_document(*top, rows=[*ROWS[:2], ["orbit", "the way\nround a star"]])
    assert read(data) == HINTED
    assert [entry.line for entry in read_list(data).unused] == [1, 2, 3]


def test_word_headings_are_categories_and_a_second_level_of_bullets_is_the_clue():
    paragraphs = [("Sky", "Heading 1")]
    for word, clue in ROWS[1:]:
        paragraphs += [(word, "List Bullet"), (clue, "List Bullet 2")]
    paragraphs += [("Sea", "Heading 1"), ("reef", "List Bullet"), ("a coral bank", "List Bullet 2")]
    wanted = [*(f"Sky / {each}" for each in HINTED), "Sea / REEF / a coral bank"]
    assert read(word_document(*paragraphs)) == wanted


def million_rows_of(text):
    return (
        '<table:table-row table:number-rows-repeated="1048000">'
        f'<table:table-cell table:number-columns-repeated="16384"><text:p>{text}</text:p>'
        "</table:table-cell></table:table-row>"
    )


def test_a_spreadsheet_is_read_without_its_million_empty_rows():
    assert read(spreadsheet(ROWS, million_rows_of(""))) == HINTED


def test_a_spreadsheet_that_repeats_a_word_without_end_is_refused():
    with pytest.raises(Unreadable, match="more than 100 columns"):
        read_pasted_list(spreadsheet(ROWS, million_rows_of("owl")))


@pytest.mark.parametrize("part", ["word/document.xml", "content.xml"])
def test_a_document_that_unpacks_huge_is_refused(part):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as package:
        package.writestr(part, b" " * 4_000_000)
    with pytest.raises(Unreadable, match="unpacks to far more"):
        read_pasted_list(data.getvalue())

import csv
import json
from io import BytesIO, StringIO

import openpyxl
import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles import limits
from puzzles.answers import tidy
from puzzles.export import FORMATS
from puzzles.importing import Entry, Options, read_list
from puzzles.importing.validation import validate
from puzzles.languages import LANGUAGES
from puzzles.pictures.archive import unpack
from puzzles.services import store
from puzzles.text import visible_line

pytestmark = pytest.mark.django_db
AWKWARD = [
    *"=+-@'\"#,;|:\\/*`[]{}()<>&. ",
    *("1.", "- ", "**", "//", "&amp;", "&#39;", "_x000D_", "Answer", "Category", "no", "é", "Ã©"),
]
pieces = st.lists(st.sampled_from([*AWKWARD, "soup", "Owl", " "]), max_size=6).map("".join)
labels = pieces.map(visible_line)
answers = st.tuples(pieces, pieces).map(lambda ends: tidy("a".join(ends)))
entries = st.builds(Entry, answers, labels.filter(bool), labels, st.booleans())


@pytest.mark.parametrize("kind", FORMATS)
@settings(max_examples=60)
@given(st.lists(entries, min_size=1, max_size=5))
def test_export_then_import_is_the_identity(kind, some):
    puzzles = validate([*some, Entry("OWL", "Bird")], LANGUAGES["en"]).puzzles
    with transaction.atomic():
        data = FORMATS[kind](store("Ours", "en", puzzles).bank)
        transaction.set_rollback(True)
    source, _pictures = unpack(BytesIO(data), limits.FILE)
    reading = read_list(source, Options(language="en"))
    assert [puzzle[:4] for puzzle in reading.puzzles] == [puzzle[:4] for puzzle in puzzles]


@pytest.fixture
def formulas():
    return store("Ours", "en", [Entry("=SUM(A)", "+cat", "@hint"), Entry("-DASH", "Thing")]).bank


def test_a_cell_that_looks_like_a_formula_stays_text_in_csv(formulas):
    rows = list(csv.reader(StringIO(FORMATS["csv"](formulas).decode())))
    assert rows[1:] == [["'+cat", "'=SUM(A)", "'@hint"], ["Thing", "'-DASH", ""]]


def test_a_cell_that_looks_like_a_formula_stays_text_in_a_workbook(formulas):
    cell = openpyxl.load_workbook(BytesIO(FORMATS["xlsx"](formulas))).active["B2"]
    assert (cell.value, cell.data_type) == ("=SUM(A)", "s")


def test_json_has_the_published_shape_and_carries_the_language():
    bank = store("Fiesta", "es", [Entry("TACO", "Comida")]).bank
    bank.open_to_hosts = True
    data = FORMATS["json"](bank)
    puzzles = [{"category": "Comida", "answer": "TACO", "hint": ""}]
    assert json.loads(data) == {"format": 1, "name": "Fiesta", "language": "es", "puzzles": puzzles}
    assert read_list(data).language.code == "es"


def test_json_and_a_workbook_say_what_is_switched_off_and_keep_their_old_shape():
    bank = store("=Fiesta", "es", [Entry("TACO")], is_active=False).bank
    data = json.loads(FORMATS["json"](bank))
    assert (data["format"], data["switched_on"], data["open_to_hosts"]) == (1, False, False)
    book = openpyxl.load_workbook(BytesIO(FORMATS["xlsx"](bank)), data_only=True)
    assert book.active.title == "Puzzles"
    assert dict(book["About"].values) == {
        "format": "1",
        "name": "=Fiesta",
        "language": "es",
        "switched on": "no",
        "open to hosts": "no",
    }

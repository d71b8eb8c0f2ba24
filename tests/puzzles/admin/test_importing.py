import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles import limits
from puzzles.batches import BATCH
from puzzles.importing import Entry
from puzzles.models import Bank, Puzzle, Upload
from puzzles.services import store
from tests.puzzles.banks import answers, answers_in, bank_of
from tests.puzzles.pages import resend, soup, words

IMPORT = "/admin/puzzles/bank/import/"
PAIRS = "perro\tdog\ngato\tcat\ncaballo\thorse"


def send(client, data=None, **fields):
    if data is not None:
        fields["file"] = SimpleUploadedFile("Week 3.csv", data)
    return client.post(IMPORT, fields, follow=True)


def again(client, page, **changes):
    return resend(client, page, "#preview", **changes)


def test_an_upload_is_previewed_with_its_rejected_rows_and_stored_only_when_confirmed(editor):
    page = send(editor, b"category,answer\nThing,kite\nYear,1984\nThing,KITE")
    assert "1 puzzle for the new bank “Week 3”. Skipped 1 duplicate." in words(page)
    assert all(part in words(page) for part in ("Line 3", "1984", "It has no letter to call."))
    assert not Bank.objects.exists()

    done = again(editor, page, confirm="1")
    assert 'Added 1 puzzle to "Week 3".' in words(done, ".messagelist")
    assert answers_in("Week 3") == ["KITE"]
    assert not Upload.objects.exists()


def test_more_text_than_a_form_takes_is_refused_with_advice_to_upload_it(editor):
    page = send(editor, text="kite\n" * 600_000, name="Toys")
    assert page.status_code == 413
    assert "at most 2.5 MB. Save the list as a file" in page.text


def test_confirming_twice_adds_once_and_says_so(editor):
    page = send(editor, text="kite\ndrum", name="Toys")
    again(editor, page, confirm="1")
    assert "imported already" in words(again(editor, page, confirm="1"))
    assert answers_in("Toys") == ["KITE", "DRUM"]


def test_columns_that_are_unclear_can_be_named_and_named_again(editor):
    page = send(editor, text=PAIRS, name="Pets")
    assert "not clear which column" in words(page)
    page = again(editor, page, column_0="answer", column_1="answer")
    assert "no two may have the same meaning" in words(page)
    page = again(editor, page, column_1="hint")
    again(editor, page, confirm="1")
    assert Puzzle.objects.values_list("answer", "hint").earliest("pk") == ("PERRO", "dog")


def test_a_choice_of_columns_is_dropped_with_the_layout_that_it_was_made_for(editor):
    page = again(editor, send(editor, text=PAIRS, name="Pets"), column_0="answer")
    assert "6 puzzles for" in words(again(editor, page, take_layout="cells"))


def test_an_existing_bank_gives_its_language_and_so_the_code_page(editor):
    bank = bank_of("KOT", language="pl")
    page = send(editor, "kot\nłoś".encode("cp1250"), bank=bank.pk)
    assert "Skipped 1 puzzle already in the bank." in words(page)
    again(editor, page, confirm="1")
    assert answers_in("Ours") == ["KOT", "ŁOŚ"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "Toys"}, "Choose a file, or paste"),
        ({"text": "kite"}, "Name the new bank"),
        ({"text": "kite", "data": b"drum"}, "not both"),
        ({"data": b""}, "file is empty"),
        ({"data": b"%PDF-1.7"}, "This is a PDF document"),
    ],
)
def test_what_is_wrong_is_said(editor, fields, cause):
    page = send(editor, **fields)
    assert cause in words(page)
    assert fields.get("text", "") in words(page, "textarea")
    assert not soup(page).select("[name=confirm]")


def test_a_file_past_the_limit_is_refused_before_it_is_kept(editor):
    assert "larger than 20 MB" in words(send(editor, b"A" * (limits.FILE.size + 1)))
    assert not Upload.objects.exists()


def test_a_lists_text_stays_text_in_the_preview(editor):
    page = send(editor, text="<q>category</q>,answer\n<q>x</q>,<q>kite</q>", name="<q>Toys</q>")
    assert "<Q>KITE</Q>" in words(page)
    assert not soup(page).select("#content q")


def test_progress_counts_what_a_running_import_has_written(editor):
    seen = []

    def look(done, total):
        seen.append(editor.get(f"{IMPORT}progress/", {"name": "Big"}).json()["written"])

    store("Big", "en", [Entry(answer) for answer in answers(BATCH + 1)], look)
    assert seen == [BATCH, BATCH + 1]

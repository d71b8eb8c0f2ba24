from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from puzzles import limits, workers
from puzzles.batches import BATCH
from puzzles.export import FORMATS
from puzzles.importing import Entry
from puzzles.models import Bank, Puzzle, Upload
from puzzles.services import store
from tests.puzzles.banks import answers, answers_in, bank_of
from tests.puzzles.pages import parsed, resend, soup, words

IMPORT = "/admin/puzzles/bank/import/"
PAIRS = "perro, dog\ngato, cat\ncaballo, horse"


def send(client, data=None, **fields):
    if data is not None:
        fields["file"] = SimpleUploadedFile("Week 3.csv", data)
    return client.post(IMPORT, fields, follow=True)


def again(client, page, /, **changes):
    return resend(client, page, "#preview", **changes)


def test_an_upload_is_previewed_with_its_rejected_rows_and_stored_only_when_confirmed(editor):
    page = send(editor, b"category,answer\nThing,kite\nYear,1984\nThing,KITE")
    assert "1 puzzle for the new bank “Week 3”. Skipped 1 duplicate." in words(page)
    assert "3 It has no letter to call." in words(page, "#rows .faulty")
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
    assert "more than one way" in words(page)
    page = again(editor, page, column_0="skip", column_1="hint")
    assert "One column must hold the answers" in words(page)
    page = again(editor, page, column_0="answer", column_1="hint")
    again(editor, page, confirm="1")
    assert Puzzle.objects.values_list("answer", "hint").earliest("pk") == ("PERRO", "dog")


def test_a_choice_of_columns_is_dropped_with_the_layout_that_it_was_made_for(editor):
    page = again(editor, send(editor, text=PAIRS, name="Pets"), column_0="answer")
    assert "6 puzzles for" in words(again(editor, page, layout="cells"))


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


def reload(client, page):
    return client.get(page.wsgi_request.get_full_path())


def cells(page, column="answer"):
    return [cell["value"] for cell in parsed(page.content).select(f"#rows input.{column}")]


def row_id(page, answer):
    cell = parsed(page.content).select_one(f'#rows input.answer[value="{answer}"]')
    return cell.parent["data-row"]


def typed(page, row, **columns):
    return {f"row-{row_id(page, row)}-{name}": text for name, text in columns.items()}


def test_cells_are_mended_and_rows_removed_and_a_reload_loses_none_of_it(editor):
    page = send(editor, text="answer,hint\nkite,It flys\ndrum,Loud\n1984,A book", name="Toys")
    assert cells(page) == ["1984", "kite", "drum"]
    changes = typed(page, "kite", hint="It flies") | typed(page, "1984", answer="animal farm")
    again(editor, page, do=f"remove:{row_id(page, 'drum')}", **changes)
    page = reload(editor, page)
    assert cells(page) == ["animal farm", "kite"]
    assert "You removed 1 row." in words(again(editor, page, confirm="1"), ".messagelist")
    stored = Puzzle.objects.order_by("pk").values_list("answer", "hint")
    assert list(stored) == [("KITE", "It flies"), ("ANIMAL FARM", "A book")]


def test_removed_rows_can_be_put_back(editor):
    page = send(editor, text="kite\ndrum", name="Toys")
    page = again(editor, page, do=f"remove:{row_id(page, 'kite')}")
    assert cells(again(editor, page, do="restore")) == ["kite", "drum"]


def test_a_choice_of_reading_outlasts_a_reload_and_edits_outlast_another_reading(editor):
    page = send(editor, text="answer,hint\nkite,toy\ndrum,loud", name="Toys")
    page = again(editor, page, **typed(page, "kite", answer="box kite"))
    swapped = again(editor, page, column_0="hint", column_1="answer")
    assert cells(reload(editor, page)) == ["toy", "loud"]
    assert cells(again(editor, swapped, column_0="answer", column_1="hint")) == ["box kite", "drum"]


def test_the_import_page_leads_back_to_the_list_being_checked(editor):
    send(editor, text="kite\ndrum", name="Toys")
    link = soup(editor.get(IMPORT)).select_one("#unfinished a")
    assert cells(editor.get(link["href"])) == ["kite", "drum"]


@pytest.mark.parametrize(("answer", "cause"), [("1984", "no letter"), ("DRUM", "same answer")])
def test_a_cell_spoiled_just_before_adding_stops_the_import(editor, answer, cause):
    page = send(editor, text="drum\nkite", name="Toys")
    page = again(editor, page, confirm="1", **typed(page, "kite", answer=answer))
    assert cause in words(page, "#rows")
    assert "Nothing was added" in words(page, ".messagelist")
    assert not Bank.objects.exists()


def test_a_reading_that_the_page_has_not_shown_is_not_added(editor):
    page = send(editor, text="answer,hint\nkite,toy", name="Toys")
    page = again(editor, page, column_0="hint", column_1="answer", confirm="1")
    assert (cells(page), Bank.objects.count()) == (["toy"], 0)


def test_a_script_previews_and_confirms_with_the_fields_of_the_first_release(editor):
    url = editor.post(IMPORT, {"text": PAIRS, "name": "Pets"}).url
    fields = {"basis": "guessed", "column-0": "hint", "column-1": "answer"}
    assert "3 puzzles for" in words(editor.post(url, fields))
    editor.post(url, fields | {"confirm": "1"})
    assert answers_in("Pets") == ["DOG", "CAT", "HORSE"]


def test_a_question_is_no_error_and_one_press_answers_it(editor):
    page = send(editor, text=PAIRS, name="Pets")
    assert not soup(page).select(".errornote, .errorlist, [name=confirm]")
    page = again(editor, page, reading=soup(page).select_one("[name=reading]")["value"])
    assert "3 puzzles for" in words(page)


def test_a_long_list_is_paged_with_the_rows_in_doubt_first(editor):
    page = send(editor, text="\n".join(["answer", *answers(250), "1984"]), name="Big")
    assert cells(page) == ["1984", *answers(99)]
    assert "100 rows at a time" in words(page)
    page = again(editor, page, page="201", **typed(page, "1984", answer="mended"))
    assert cells(page) == answers(250)[199:]
    again(editor, page, confirm="1")
    assert answers_in("Big") == [*answers(250), "MENDED"]


def test_a_repeated_answer_takes_the_place_of_the_first_once_that_is_removed(editor):
    page = send(editor, text="answer,hint\nkite,A bird\nKite,A toy", name="Toys")
    assert "3 Row 2 has the same answer." in words(page, "#rows")
    again(editor, again(editor, page, do=f"remove:{row_id(page, 'kite')}"), confirm="1")
    assert Puzzle.objects.get().hint == "A toy"


@pytest.mark.parametrize(
    ("button", "hint", "said"),
    [("update", "It flies", "Updated 1 puzzle."), ("confirm", "It flys", "was left unchanged")],
)
def test_importing_again_shows_what_differs_and_offers_to_update_it(editor, button, hint, said):
    store("Toys", "en", [Entry("KITE", "Toy", "It flys")])
    page = send(editor, text="answer,hint\nkite,It flies\ndrum,Loud", name="Toys")
    assert words(page, "#differing tbody :is(th, del, ins)") == "KITE It flys It flies"
    assert soup(page).select(f"[name={button}]")
    assert said in words(again(editor, page, **{button: "1"}), ".messagelist")
    assert Puzzle.objects.values_list("category", "hint").get(answer="KITE") == ("Toy", hint)


@pytest.mark.parametrize("kind", ["json", "xlsx"])
def test_an_export_brings_its_banks_name_language_and_switches(editor, kind):
    bank = bank_of("TACO", name="Fiesta", language="es", is_active=False, open_to_hosts=False)
    bank.puzzles.update(is_active=False)
    file = SimpleUploadedFile(f"download (1).{kind}", FORMATS[kind](bank))
    bank.delete()
    page = send(editor, file=file)
    assert "will be switched off" in words(page)
    again(editor, page, confirm="1")
    fields = ("name", "language", "is_active", "open_to_hosts", "puzzles__is_active")
    assert Bank.objects.values_list(*fields).get() == ("Fiesta", "es", False, False, False)


def test_a_typed_name_wins_over_an_exports(editor):
    file = SimpleUploadedFile("ours.json", FORMATS["json"](bank_of("KITE")))
    again(editor, send(editor, file=file, name="Copy"), confirm="1")
    assert answers_in("Copy") == ["KITE"]


def test_a_double_click_on_add_gives_one_success(editor):
    url = editor.post(IMPORT, {"text": "kite\ndrum", "name": "Toys"}).url
    editor.post(url, {"confirm": "1"})
    assert editor.post(url, headers={"HX-Request": "true"}).status_code == 410
    page = editor.post(url, {"confirm": "1"}, follow=True)
    assert [item["class"] for item in soup(page).select(".messagelist li")] == [["success"]]
    assert words(page, ".messagelist") == 'Added 2 puzzles to "Toys".'


def test_a_workbooks_sheets_are_ticked_and_a_separator_is_set(editor):
    book, data = Workbook(), BytesIO()
    for title, answer in (("Toys", "kite"), ("Pets", "hamster")):
        sheet = book.create_sheet(title)
        for row in (["answer", "hint"], [answer, "A clue"]):
            sheet.append(row)
    book.save(data)
    page = again(editor, send(editor, data.getvalue()), sheets="Pets")
    assert [box["value"] for box in soup(page).select("[name=sheets][checked]")] == ["Pets"]
    assert cells(reload(editor, page)) == ["hamster"]

    page = send(editor, text="kite ^ it flies high\ndrum ^ you beat it", name="Toys")
    assert cells(again(editor, page, separator="^")) == ["kite", "drum"]


def test_a_row_that_the_reader_doubts_is_added_only_once_accepted(editor):
    page = send(editor, text='answer,hint\nkite,Flies\nsled,Slides\ndrum,"Loud', name="Toys")
    assert "2 puzzles for" in words(page)
    page = again(editor, page, do=soup(page).select_one(".fault button")["value"])
    assert "3 puzzles for" in words(page)


def test_an_unused_line_is_taken_back_and_a_copied_column_fills_the_rows(editor):
    page = send(editor, text="Toy words\nkite\ndrum", name="Toys")
    page = again(editor, page, do=soup(page).select_one("#unused button")["value"])
    page = again(editor, page, do=f"fill:{row_id(page, 'kite')}:hint:It flies\nIt booms")
    again(editor, page, confirm="1")
    stored = set(Puzzle.objects.values_list("answer", "hint"))
    assert stored == {("KITE", "It flies"), ("DRUM", "It booms"), ("TOY WORDS", "")}


def test_a_copied_column_keeps_what_another_tab_changed_while_the_list_was_read(
    editor, monkeypatch
):
    page, run = send(editor, text="kite\ndrum", name="Toys"), workers.run

    def run_after_another_tab(*args, **kwargs):
        monkeypatch.setattr(workers, "run", run)
        again(editor, page, **typed(page, "drum", answer="bass drum"))
        return run(*args, **kwargs)

    monkeypatch.setattr(workers, "run", run_after_another_tab)
    filled = again(editor, page, do=f"fill:{row_id(page, 'kite')}:hint:It flies")
    assert (cells(filled), cells(filled, "hint")) == (["kite", "bass drum"], ["It flies", ""])

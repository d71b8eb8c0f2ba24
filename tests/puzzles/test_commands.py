import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from puzzles.importing import read_list
from puzzles.models import Bank, Puzzle
from tests.puzzles.banks import answers_in, bank_of

pytestmark = pytest.mark.django_db
SAMPLES = Path(__file__).parent / "importing" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
REFUSED = [name for name, expected in EXPECTED.items() if expected.get("refused")]


def wof(*words):
    output = StringIO()
    call_command(*map(str, words), stdout=output)
    return output.getvalue()


@pytest.mark.parametrize("says_language", [True, False])
@pytest.mark.parametrize("name", [name for name in EXPECTED if name not in REFUSED])
def test_each_sample_gives_its_expected_puzzles(name, says_language):
    expected = EXPECTED[name]
    language = ["--language", expected["language"]] if says_language else []
    layout = ["--layout", "columns"] if name == "column-per-category.csv" else []
    said = wof("import_puzzles", SAMPLES / name, "--bank", "Ours", *language, *layout)

    wanted = [(row[0] or "Ours", row[1], "".join(row[2:])) for row in expected["puzzles"]]
    assert sorted(Puzzle.objects.values_list("category", "answer", "hint")) == sorted(wanted)
    assert Bank.objects.get().language == expected["language"]
    assert ("judging by the letters" in said) is not says_language
    assert f"Added {len(wanted)} puzzles" in said
    assert all(report in said.partition("Left out")[2] for report in expected.get("reports", []))


@pytest.mark.parametrize("name", REFUSED)
def test_a_sample_that_is_no_list_is_refused_and_nothing_is_stored(name):
    with pytest.raises(CommandError, match=r"PNG picture|cut short"):
        wof("import_puzzles", SAMPLES / name, "--bank", "Ours")
    assert not Bank.objects.exists()


def test_duplicates_empty_rows_and_known_puzzles_are_counted(tmp_path):
    bank_of("OLD")
    (tmp_path / "list").write_text("category,answer\nThing,old\n,\nThing,new\nThing,NEW\n")
    said = wof("import_puzzles", tmp_path / "list", "--bank", "Ours")
    assert "Skipped 1 puzzle already in the bank, 1 duplicate." in said


def test_a_dry_run_adds_nothing():
    said = wof("import_puzzles", SAMPLES / "clean.csv", "--bank", "Ours", "--dry-run")
    assert 'Would add 6 puzzles to the new bank "Ours".' in said
    assert not Bank.objects.exists()


def test_an_ambiguous_list_names_the_option_that_then_settles_it(tmp_path):
    (tmp_path / "list").write_text("perro, dog\ngato, cat\ncaballo, horse\n")
    with pytest.raises(CommandError, match=r"--layout=clues --separator=, --columns=answer,hint"):
        wof("import_puzzles", tmp_path / "list", "--bank", "Ours")
    wof("import_puzzles", tmp_path / "list", "--bank", "Ours", "--columns", "answer,hint")
    assert answers_in("Ours") == ["PERRO", "GATO", "CABALLO"]


def test_a_missing_file_or_bank_is_named(tmp_path):
    bank_of("OLD")
    with pytest.raises(CommandError, match=r"Cannot read .*nowhere\.csv"):
        wof("import_puzzles", tmp_path / "nowhere.csv", "--bank", "Ours")
    with pytest.raises(CommandError, match=r'no bank "Theirs"\. The banks are: "Ours"'):
        wof("export_puzzles", "Theirs")


def test_export_writes_csv_to_standard_output_or_a_file_by_its_ending(tmp_path):
    bank_of("KITE")
    assert wof("export_puzzles", "ours").splitlines()[1] == '"Thing","KITE",""'
    wof("export_puzzles", "Ours", "--output", tmp_path / "ours.xlsx")
    wof("import_puzzles", tmp_path / "ours.xlsx", "--bank", "Copy")
    assert answers_in("Copy") == ["KITE"]


def test_a_list_that_differs_from_its_bank_says_how_and_updates_it_on_request(tmp_path):
    (path := tmp_path / "list").write_text("comet - it has a tial\norbit - the way round a star")
    wof("import_puzzles", path, "--bank", "Ours")
    path.write_text("comet - it has a tail\norbit - the way round a star")
    said = wof("import_puzzles", path, "--bank", "Ours")
    assert 'add --update:\n  COMET: hint "it has a tial" -> "it has a tail"' in said
    assert "Would update 1" in wof("import_puzzles", path, "--bank=Ours", "--update", "--dry-run")
    assert Puzzle.objects.get(answer="COMET").hint == "it has a tial"
    assert "Updated 1 puzzle" in wof("import_puzzles", path, "--bank", "Ours", "--update")
    assert Puzzle.objects.get(answer="COMET").hint == "it has a tail"


def test_any_text_can_be_the_separator(tmp_path):
    (tmp_path / "list").write_text("comet IS a ball of ice\norbit IS the way round a star")
    wof("import_puzzles", tmp_path / "list", "--bank", "Ours", "--separator", " IS ")
    assert Puzzle.objects.get(answer="COMET").hint == "a ball of ice"


def test_one_sheet_can_be_named_and_a_wrong_name_lists_them():
    book = SAMPLES.with_name("vocabulary") / "one-column-sheet.xlsx"
    with pytest.raises(CommandError, match=r'no sheet "Toys"\. Its sheets are: Animals, Fruit'):
        wof("import_puzzles", book, "--bank", "Ours", "--sheet", "Toys")
    wof("import_puzzles", book, "--bank", "Ours", "--sheet", "fruit")
    assert answers_in("Ours") == ["APPLE", "BANANA", "CHERRY"]


@pytest.mark.parametrize("ending", ["json", "xlsx"])
def test_an_exported_bank_arrives_with_its_language_and_switches(tmp_path, ending):
    bank_of("TACO")
    Bank.objects.update(language="es", is_active=False, open_to_hosts=False)
    wof("export_puzzles", "Ours", "--output", path := tmp_path / f"any.{ending}")
    wof("import_puzzles", path, "--bank", "Copy")
    copy = Bank.objects.get(name="Copy")
    assert (copy.language, copy.is_active, copy.open_to_hosts) == ("es", False, False)
    assert read_list(path.read_bytes()).name == "Ours"

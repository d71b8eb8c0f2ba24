"""The steps of 1.0.0's reader still work together, under their old names."""

from puzzles.importing.decoding import decode
from puzzles.importing.json_lists import read_json
from puzzles.importing.json_text import parse_json
from puzzles.importing.reading import Account
from puzzles.importing.sifting import sift, tidy_entry
from puzzles.importing.text_lists import read_text, split_lines
from puzzles.importing.workbooks import read_workbook

from puzzles.importing import Options
from puzzles.languages import LANGUAGES
from puzzles.limits import FILE
from tests.puzzles.importing.test_saving_styles import workbook


def test_the_old_steps_read_text_json_and_a_workbook():
    account = Account()
    text = decode("category;answer\nFood;café".encode("cp1252"), None, None, account)
    for entries in (
        read_text(split_lines(text, FILE), "line", Options(), account),
        read_json(parse_json('{"Food": ["café"]}', FILE), Options(), FILE, account),
        read_workbook(
            workbook(A=[["category", "answer"], ["Food", "café"]]), Options(), FILE, account
        ),
    ):
        sifted = sift([tidy_entry(entry, False) for entry in entries], LANGUAGES["en"])
        assert [puzzle[:2] for puzzle in sifted.puzzles] == [("CAFÉ", "Food")]
    assert "Encoding: cp1252." in account.notes

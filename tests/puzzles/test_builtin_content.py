"""The puzzles that ship with the game, read straight from their files."""

import json
import re
import unicodedata
from collections import Counter
from importlib.resources import files

import pytest

from puzzles.answers import check_answer, tidy
from puzzles.board import lay_out
from puzzles.languages import LANGUAGES

BANKS = {
    file.name.removesuffix(".json"): json.loads(file.read_text(encoding="utf-8"))
    for file in files("puzzles.builtin").iterdir()
    if file.name.endswith(".json")
}

# Each bank's language, and the fewest puzzles and categories that it may have.
EXPECTED = {
    "general": ("en", 1000, 18),
    "holidays": ("en", 200, 8),
    "kids": ("en", 220, 8),
    "food": ("en", 220, 8),
    "travel": ("en", 220, 8),
    "science": ("en", 220, 8),
    "wordplay": ("en", 220, 8),
    "spanish": ("es", 300, 6),
    "french": ("fr", 300, 6),
    "german": ("de", 300, 6),
}

every_bank = pytest.mark.parametrize("slug", sorted(BANKS))


def answers(slug, category=None):
    puzzles = BANKS[slug]["puzzles"]
    return [puzzle["answer"] for puzzle in puzzles if category in (None, puzzle["category"])]


def letters(text):
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text)))


def test_the_expected_banks_ship_each_under_its_own_name():
    assert BANKS.keys() == EXPECTED.keys()
    assert len({bank["name"] for bank in BANKS.values()}) == len(BANKS)


@every_bank
def test_a_bank_is_in_the_export_format(slug):
    bank = BANKS[slug]
    assert bank.keys() == {"format", "name", "language", "puzzles"}
    assert bank["format"] == 1
    for puzzle in bank["puzzles"]:
        assert puzzle.keys() == {"category", "answer", "hint"}
        assert puzzle["category"].strip()


@every_bank
def test_a_bank_has_enough_puzzles_and_categories_in_its_language(slug):
    language, fewest_puzzles, fewest_categories = EXPECTED[slug]
    bank = BANKS[slug]
    assert bank["language"] == language
    assert len(bank["puzzles"]) >= fewest_puzzles
    assert len({puzzle["category"] for puzzle in bank["puzzles"]}) >= fewest_categories


def test_the_english_banks_hold_at_least_1560_puzzles():
    english = [bank for bank in BANKS.values() if bank["language"] == "en"]
    assert sum(len(bank["puzzles"]) for bank in english) >= 1560


@every_bank
def test_every_answer_is_already_tidy(slug):
    assert [answer for answer in answers(slug) if tidy(answer) != answer] == []


@every_bank
def test_every_answer_is_playable_in_its_language(slug):
    language = LANGUAGES[BANKS[slug]["language"]]
    for answer in answers(slug):
        check_answer(answer, language)  # raises Unplayable, with the reason


@every_bank
def test_every_answer_fits_the_standard_board(slug):
    assert [answer for answer in answers(slug) if not lay_out(answer).is_standard] == []


def test_no_answer_repeats_in_any_bank():
    counts = Counter(letters(answer) for slug in BANKS for answer in answers(slug))
    assert [answer for answer, count in counts.items() if count > 1] == []


@every_bank
def test_no_category_or_hint_spells_out_its_answer(slug):
    for puzzle in BANKS[slug]["puzzles"]:
        assert letters(puzzle["answer"]) not in letters(tidy(puzzle["category"] + puzzle["hint"]))


def test_a_palindrome_reads_the_same_backwards():
    palindromes = [letters(answer) for answer in answers("wordplay", "Palindrome")]
    assert palindromes
    assert [palindrome[::-1] for palindrome in palindromes] == palindromes


def test_the_words_of_a_same_letter_puzzle_start_alike():
    puzzles = answers("wordplay", "Same Letter")
    assert puzzles
    assert [answer for answer in puzzles if len({word[0] for word in answer.split()}) > 1] == []


def test_every_kids_puzzle_has_a_hint_that_uses_none_of_its_longer_words():
    for puzzle in BANKS["kids"]["puzzles"]:
        longer = set(re.findall("[A-Z]{4,}", puzzle["answer"]))
        assert puzzle["hint"]
        assert longer.isdisjoint(re.findall("[A-Z]+", puzzle["hint"].upper())), puzzle

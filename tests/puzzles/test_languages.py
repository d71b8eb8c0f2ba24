import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from puzzles.answers import tidy
from puzzles.languages import A_TO_Z, LANGUAGES
from puzzles.marking import matches
from tests.puzzles.importing.word_lists import lower

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


@each_language
def test_every_letter_is_a_vowel_or_a_consonant_and_shows_itself(language):
    assert sorted(language.vowels + language.consonants) == sorted(set(language.alphabet))
    assert all(language.key_for(lower(letter, language)) == letter for letter in language.alphabet)


@each_language
def test_the_bonus_letters_are_five_consonants_and_a_vowel(language):
    assert len(set(language.bonus_letters) & set(language.consonants)) == 5
    assert len(set(language.bonus_letters) & set(language.vowels)) == 1


@each_language
def test_the_code_page_can_spell_the_language(language):
    letters = language.alphabet + language.marked_letters + language.word_for_and
    letters = letters.translate(str.maketrans("ȘȚ", "ŞŢ"))
    assert letters.encode(language.code_page).decode(language.code_page) == letters


def test_every_latin_alphabet_includes_a_to_z():
    lacking = [code for code, each in LANGUAGES.items() if not set(A_TO_Z) <= set(each.alphabet)]
    assert lacking == ["ru", "el", "uk"]


@pytest.mark.parametrize(
    ("code", "char", "key"),
    [
        ("es", "Ñ", "Ñ"), ("de", "Ü", "Ü"), ("pl", "Ł", "Ł"), ("ru", "Й", "Й"),
        ("en", "É", "E"), ("en", "Ñ", "N"), ("es", "Ü", "U"), ("fr", "Ç", "C"),
        ("en", "Ł", "L"), ("ru", "Ё", "Е"),
        ("en", "Ж", None), ("ru", "A", None), ("en", "7", None),
    ],
)  # fmt: skip
def test_a_marked_letter_is_its_own_only_where_the_alphabet_lists_it(code, char, key):
    assert LANGUAGES[code].key_for(char) == key


def test_the_russian_signs_are_called_as_consonants():
    assert {"Ъ", "Ь"} <= set(LANGUAGES["ru"].consonants)


@pytest.mark.parametrize(
    ("code", "typed", "stored"),
    [
        ("tr", "ılık içecek", "ILIK İÇECEK"), ("tr", "millî", "MİLLİ"), ("en", "ılık", "ILIK"),
        ("tr", "i\u0307stanbul", "İSTANBUL"), ("tr", "ｉｋｉ", "İKİ"),
        ("el", "ο ήλιος", "Ο ΗΛΙΟΣ"), ("el", "Άνοιξη", "ΑΝΟΙΞΗ"), ("el", "ταΐζω", "ΤΑΪΖΩ"),
        ("el", "νερο\u0301", "ΝΕΡΟ"), ("da", "blåbær", "BLÅBÆR"), ("en", "cæsar", "CAESAR"),
        ("ro", "ţară şi oraș", "ȚARĂ ȘI ORAȘ"), ("uk", "сімʼя", "СІМ'Я"),
    ],
)  # fmt: skip
def test_capitals_follow_the_language(code, typed, stored):
    assert tidy(typed, LANGUAGES[code]) == tidy(stored, LANGUAGES[code]) == stored


@pytest.mark.parametrize(
    ("code", "typed", "answer"),
    [
        ("tr", "kir", "KIR"), ("tr", "kır", "KİR"), ("sv", "har", "HÅR"), ("da", "bar", "BÆR"),
        ("da", "ol", "ØL"), ("cs", "byt", "BÝT"), ("hu", "tör", "TŐR"), ("ro", "fata", "FAȚA"),
        ("uk", "грати", "ҐРАТИ"),
    ],
)  # fmt: skip
def test_a_languages_own_letter_is_not_its_plain_one(code, typed, answer):
    assert not matches(typed, answer, LANGUAGES[code])


@each_language
def test_the_typeface_has_every_letter_in_the_file_that_is_fetched_for_it(language):
    static = Path(__file__).parents[2] / "static"
    faces = re.findall(
        r"(fonts/[\w-]+\.woff2)[^}]*?unicode-range: ([^;]+);", (static / "css/site.css").read_text()
    )
    drawn = set()
    for name, ranges in faces:
        ends = [part.split("-") for part in ranges.replace("U+", "").split(",")]
        named = {code for end in ends for code in range(int(end[0], 16), int(end[-1], 16) + 1)}
        drawn |= set(map(chr, named & TTFont(static / name).getBestCmap().keys()))
    letters = language.alphabet + language.marked_letters
    assert set(letters + lower(letters, language)) <= drawn

"""Lists in each language: which it is, and which code page it was saved in."""

from functools import partial
from itertools import combinations

import pytest

from puzzles.answers import tidy
from puzzles.importing import Ambiguous, Options, read_list
from puzzles.languages import LANGUAGES
from puzzles.previewing import preview
from tests.puzzles.importing.word_lists import WORDS

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
CEDILLAS = str.maketrans("șț", "şţ")
HEADERS = {
    "tr": "İpucu;Cevap",
    "el": "Ορισμός;Λέξη",
    "uk": "Підказка;Відповідь",
    "sv": "Ledtråd;Svar",
    "da": "Ledetråd;Ord",
    "cs": "Nápověda;Odpověď",
    "hu": "Kérdés;Válasz",
    "ro": "Indiciu;Răspuns",
}


def lines(words):
    return words.replace(", ", "\r\n")


@each_language
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "its code page"])
def test_a_list_is_known_by_its_words_however_windows_saves_it(language, encoding):
    text = lines(WORDS[language.code])
    if encoding == "its code page":
        text, encoding = text.translate(CEDILLAS), language.code_page
    reading = read_list(text.encode(encoding))
    assert (reading.language, reading.likely_languages) == (language, ())
    wanted = [tidy(word, language) for word in WORDS[language.code].split(", ")]
    assert [puzzle.answer for puzzle in reading.puzzles] == wanted


@each_language
def test_two_words_in_a_code_page_are_read_right_or_offered_right(language, some):
    pairs = combinations(WORDS[language.code].translate(CEDILLAS).split(", "), 2)
    for pair in some(pairs, 8):
        try:
            data = "\r\n".join(pair).encode(language.code_page)
            readings = [read_list(data, Options(has_header=False)).rows]
        except Ambiguous as doubt:
            readings = [each.puzzles for each in doubt.alternatives]
            pair = tuple(word for word in pair if not word.isascii())
        assert pair in [tuple(row.answer for row in rows) for rows in readings]


@pytest.mark.parametrize("code", HEADERS)
def test_excels_table_is_read_by_its_headers_and_judged_by_its_answers(code):
    words = WORDS[code].translate(CEDILLAS).split(", ")
    rows = map(";".join, zip(WORDS["en"].split(", "), words, strict=True))
    reading = read_list("\r\n".join([HEADERS[code], *rows]).encode(LANGUAGES[code].code_page))
    assert reading.language.code == code
    assert [puzzle.hint for puzzle in reading.puzzles] == WORDS["en"].split(", ")


def test_the_romanian_letters_that_windows_saves_as_question_marks_are_reported():
    reading = read_list(lines(WORDS["ro"] + ", oraș").encode("cp1250", "replace"))
    assert [row.text for row in reading.left_out] == ["?COALĂ", "?ARĂ", "MA?INĂ", "ORA?"]
    assert "a letter was lost" in reading.left_out[0].reason


def test_a_romanian_question_keeps_its_mark():
    assert len(read_list(lines(WORDS["ro"] + ", ce mai faci?")).puzzles) == 11


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("uno, dos, tres, cuatro, cinco", "es"),
        ("rouge, bleu, vert, jaune, noir, blanc", "fr"),
        ("eins, zwei, drei", "de"),
        ("taco, burrito, quesadilla, enchilada, salsa, guacamole, tortilla", "en"),
        ("allegro, forte, piano, crescendo, adagio, staccato", "en"),
        ("spaghetti, lasagna, tiramisu, gelato, pizza, risotto, ravioli, gnocchi", "en"),
        ("croissant, baguette, déjà vu, bon appétit, rendezvous, ballet", "en"),
        ("Paris, Madrid, Buenos Aires, São Paulo, Zürich, Bogotá, London, Rome", "en"),
        ("monsoon, El Niño, La Niña, tornado, drought", "en"),
        ("smörgåsbord, fjord, sauna, ombudsman, ski", "en"),
    ],
)
def test_words_decide_where_letters_cannot_and_loanwords_leave_a_list_english(words, code):
    reading = read_list(lines(words))
    assert (reading.language.code, reading.likely_languages) == (code, ())


def test_in_doubt_the_preview_asks_and_a_script_is_told_the_other_language():
    read = partial(read_list, lines("книга, школа, вода"))
    asked = preview(read, {})
    assert asked.problem.subject == "language"
    choices = {choice.label: choice.value for choice in asked.choices}
    assert choices.keys() == {"Russian", "Ukrainian"}
    assert preview(read, {"reading": choices["Ukrainian"]}).reading.language.code == "uk"
    assert "It could also be" in read().notes[-1]

import pytest

from games.opponents.board_analysis import analyse
from games.opponents.levels import SKILLS
from games.opponents.vocabulary import vocabulary_of
from games.rules.state import Level
from puzzles.languages import LANGUAGES
from tests.games.opponents.seats import computer_at


def guess(answer, hidden, level=Level.HARD, language="en"):
    """Its best answer, with every letter called but these."""
    called = "".join(letter for letter in LANGUAGES[language].alphabet if letter not in hidden)
    table = computer_at(answer, called=called, language=language)
    best = analyse(table.view, SKILLS[level].vocabulary).guess
    return best and best.answer


@pytest.mark.parametrize(
    ("language", "answer", "hidden"),
    [
        ("en", "SALT & PEPPER", "PL"),
        ("en", "ROUTE 66 ROAD-TRIP", "TD"),
        ("en", "THE PENGUIN'S DINNER", "PG"),
        ("en", "DON'T LOOK DOWN", "TK"),
        ("es", "MAÑANA POR LA NOCHE", "ÑC"),
        ("fr", "L'EAU DU JARDIN", "LJ"),
        ("de", "ÜBUNG MACHT DEN MEISTER", "ÜT"),
        ("it", "UN BICCHIERE D'ACQUA", "QB"),
        ("pt", "ANTES TARDE DO QUE NUNCA", "QC"),
        ("ru", "ДОБРОЕ УТРО", "БТ"),
    ],
)
@pytest.mark.matrix(sample=2)
def test_it_reads_a_board(language, answer, hidden):
    assert guess(answer, hidden, language=language) == answer


def test_a_word_is_read_by_the_company_it_keeps():
    assert guess("ICE CREAM", "CDBF") == "ICE CREAM"
    assert guess("AMERICAN DREAM", "CDBF") == "AMERICAN DREAM"


def test_easy_knows_fewer_words_but_sees_one_that_is_nearly_spelled():
    assert guess("PORCUPINE", "PCN") == "PORCUPINE"
    assert guess("PORCUPINE", "PCN", Level.EASY) is None
    assert guess("PORCUPINE", "C", Level.EASY) == "PORCUPINE"


def test_it_never_makes_up_a_word():
    assert guess("ZORBLAXIAN", "Z") is None


@pytest.mark.parametrize(
    ("language", "answer", "hidden"),
    [
        ("en", "BULLSHIT", "B"),
        ("en", "YOU IDIOTS", "D"),
        ("en", "MURDERING", "M"),
        ("es", "ESTÚPIDO", "P"),
        ("fr", "IMBÉCILE", "B"),
        ("de", "ARSCHLOCH", "R"),
        ("it", "STUPIDO", "P"),
        ("pt", "IMBECIL", "B"),
        ("ru", "ИДИОТ", "Д"),
    ],
)
def test_it_keeps_a_rude_or_unkind_guess_to_itself(language, answer, hidden):
    assert guess(answer, hidden, language=language) is None


def test_it_may_say_what_the_board_already_spells():
    assert guess("THE DEAD SEA SCROLLS", "CR") == "THE DEAD SEA SCROLLS"


@pytest.mark.parametrize("word", ["CLASSIC", "BUTTER", "HELLO", "SCUNTHORPE", "SKILLS", "DIET"])
def test_an_innocent_word_is_not_taken_for_a_rude_one(word):
    assert vocabulary_of(LANGUAGES["en"]).word_filter.allow(word, "_" * len(word))

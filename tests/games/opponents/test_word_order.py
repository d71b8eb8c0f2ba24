import pytest

from games.opponents.phrase_model import PhraseModel, WordOrder
from games.opponents.vocabulary import vocabulary_of
from puzzles.languages import LANGUAGES


@pytest.mark.parametrize(
    ("code", "first", "likely", "unlikely"),
    [
        ("es", "LOS", "GATOS", "GATOR"),
        ("es", "UNA", "NIÑA", "NIÑO"),
        ("fr", "L'", "ILE", "CLE"),
        ("de", "DAS", "TOR", "VOR"),
    ],
)
def test_grammar_outweighs_a_word_that_is_three_times_as_common(code, first, likely, unlikely):
    model = PhraseModel([{first: 1.0}, {likely: 1.0, unlikely: 3.0}], WordOrder(LANGUAGES[code]))
    assert model.likeliest()[0].words == (first, likely)


def test_a_phrase_seldom_ends_in_an_article():
    model = PhraseModel([{"MAR": 1.0, "LAS": 3.0}], WordOrder(LANGUAGES["es"]))
    assert model.likeliest()[0].words == ("MAR",)


def test_computers_know_inflected_forms():
    words = vocabulary_of(LANGUAGES["es"]).options("ESCRI_IENDO", "BCV", None).words
    assert max(words, key=words.get) == "ESCRIBIENDO"

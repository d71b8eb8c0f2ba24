"""In each language, from a typed list to the end of a round."""

import pytest

from puzzles.importing import Options, read_list
from puzzles.languages import LANGUAGES
from puzzles.models import Puzzle
from puzzles.services import store
from tests.games.rules.table import Table
from tests.puzzles.importing.word_lists import lower

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES),
]


def every_letter(language):
    return " ".join(language.alphabet[at : at + 11] for at in range(0, len(language.alphabet), 11))


def table_for(language):
    reading = read_list(lower(every_letter(language), language), Options(language.code))
    store("Letters", language.code, reading.puzzles)
    Puzzle.objects.get().save()
    return Table(Puzzle.objects.get().answer, language=language.code, vowel_price=0)


def test_each_letter_turns_its_own_tile_and_no_other(language):
    table = table_for(language)
    for turned, letter in enumerate(language.consonants + language.vowels):
        assert table.board.count("_") == len(language.alphabet) - turned
        typed = lower(letter, language)
        table.buy(typed) if letter in language.vowels else table.spin(600).call(typed)
    assert (table.board, table.state.round.solver) == (every_letter(language), 0)


def test_the_answer_in_lower_case_is_right(language):
    table = table_for(language).solve(lower(every_letter(language), language))
    assert table.state.round.solver == 0

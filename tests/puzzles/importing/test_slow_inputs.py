"""Lines on which a careless regular expression takes quadratic or exponential time."""

import pytest

from puzzles.importing import read_pasted_list

WORDS = ["KITE", "DRUM", "SLED", "DOLL", "BALL", "YACHT", "ROBOT", "PUPPET"]
TIMES = 4000


@pytest.mark.parametrize(
    ("start", "repeated", "end"),
    [
        ("", "Name: ____ ", "!"),
        ("Name", "_", "!"),
        ("a", " ", "1"),
        ("", "(", ""),
        ("", "a (", ""),
        ("[", "a] ", "["),
        ("a (noun)", " -", "("),
        ("# a", " #", "1"),
        ("== a", " =", "1"),
        ("**", "a:", "*"),
        ("", "a_", "!"),
        ("a", ' "', ""),
        ("a", " “", ""),
        ("a", "'\\", ""),
    ],
)
def test_a_line_that_repeats_itself_costs_a_list_none_of_its_words(start, repeated, end):
    reading = read_pasted_list("\n".join([*WORDS, start + repeated * TIMES + end]))
    assert [puzzle.answer for puzzle in reading.puzzles][: len(WORDS)] == WORDS

"""Thousands of seeded lists, as teachers type them."""

from collections import Counter

from puzzles.importing import Ambiguous, read_list
from tests.puzzles.importing.teachers import teachers_list


def outcome(seed):
    text, meant = teachers_list(seed)
    try:
        puzzles = read_list(text).puzzles
    except Ambiguous:
        return "asked"
    is_right = [puzzle[:3] for puzzle in puzzles] == [(answer, "", hint) for answer, hint in meant]
    return "right" if is_right else f"misread {seed}"


def test_no_list_is_misread_and_at_most_one_in_twenty_asks():
    outcomes = Counter(map(outcome, range(2000)))
    assert set(outcomes) == {"right", "asked"}
    assert outcomes["asked"] <= 2000 / 20

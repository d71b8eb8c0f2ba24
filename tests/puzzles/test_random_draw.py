import random
from collections import Counter

import pytest

from puzzles import random_draw
from puzzles.models import Puzzle
from tests.puzzles.banks import answers, bank_of

pytestmark = pytest.mark.django_db


def draw(bank, count, **avoided):
    return [puzzle.answer for puzzle in random_draw.draw(bank.pk, count, **avoided)]


def test_a_draw_gives_different_puzzles_and_no_more_than_the_bank_has():
    bank_of("ELSEWHERE", name="Other")
    assert sorted(draw(bank_of("ONE", "TWO", "SIX"), 5)) == ["ONE", "SIX", "TWO"]


def test_puzzles_that_are_switched_off_unpublished_or_had_are_never_drawn():
    bank = bank_of("OFF", "UNPUBLISHED", "HAD", "FRESH")
    Puzzle.objects.filter(answer="OFF").update(is_active=False)
    Puzzle.objects.filter(answer="UNPUBLISHED").update(edition=1)
    assert draw(bank, 4, never=["HAD"], lately=["HAD"]) == ["FRESH"]


def test_puzzles_played_lately_come_last_the_oldest_first():
    bank = bank_of("TODAY", "YESTERDAY", "FRESH")
    assert draw(bank, 3, lately=["TODAY", "YESTERDAY"]) == ["FRESH", "YESTERDAY", "TODAY"]


def test_the_last_fresh_puzzle_of_a_large_bank_is_found():
    fresh, *played = answers(2 * random_draw.WINDOW)
    assert draw(bank_of(fresh, *played), 1, lately=played) == [fresh]


def test_every_puzzle_of_a_bank_larger_than_the_window_comes_about_as_often(monkeypatch):
    monkeypatch.setattr("puzzles.chance.rng", random.Random(1))
    bank = bank_of(*answers(500))
    counts = Counter(answer for _ in range(100) for answer in draw(bank, 100))
    assert len(counts) == 500
    assert max(counts.values()) < 45  # 20 on average

"""Any puzzle of a list can be made a toss-up."""

import pytest

from tests.games.lists.teacher import ANSWERS, Teacher
from tests.games.rules.test_rule_sets import running_order
from tests.games.saved_table import SavedTable
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def mark(teacher, row):
    return teacher.open().press(f"Play row {row} as a toss-up")


def pressed(teacher):
    buttons = soup(teacher.get()).select("button.toss-up")
    return [row for row, button in enumerate(buttons, 1) if button["aria-pressed"] == "true"]


def plan(teacher):
    return soup(teacher.get("game/")).select_one("#plan").text


def test_a_mark_stays_through_edits_and_moves_until_it_is_pressed_again():
    teacher = mark(Teacher(), 2).press(typed={"Answer 2": "milky way"}).press("Move row 2 up")
    assert (pressed(teacher), teacher.answers[0]) == ([1], "MILKY WAY")
    assert pressed(mark(teacher, 1)) == []


def test_the_marked_puzzles_are_played_as_toss_ups_at_the_lists_pace():
    teacher = mark(mark(Teacher(), 1), 3)
    assert "2 puzzles are toss-ups." in plan(teacher)
    game = teacher.start(pace="slow")
    assert (game.state.rules.pace, game.state.round.kind) == ("slow", "toss_up")
    table = SavedTable(game.id).next().buzz(0).solve().next().solve().next()
    assert (table.answer, table.view.round_kind) == (ANSWERS[2], "toss_up")


def test_the_game_tab_says_when_a_marked_puzzle_is_the_bonus():
    assert "Row 5 is the bonus puzzle, so it is no toss-up." in plan(mark(Teacher(), 5))


def test_a_shuffled_game_takes_an_unmarked_puzzle_for_its_bonus():
    teacher = Teacher()
    for row in (1, 2, 4, 5):
        mark(teacher, row)
    assert teacher.start(order="").state.bonus_puzzle.answer == ANSWERS[2]


def test_the_marks_travel_in_the_download():
    file = mark(mark(Teacher(), 2), 4).get("download/").content
    assert pressed(Teacher(file)) == [2, 4]


def test_quickfire_plays_every_puzzle_and_prime_time_says_how_many_it_needs():
    teacher = Teacher()
    assert running_order(SavedTable(teacher.start(rules="quickfire").id)) == [1000] * 5
    page = teacher.open("game/").press("Start game", rules="prime_time").page
    assert "These rules need at least 8 puzzles." in page.text

from dataclasses import replace
from random import Random

import pytest

from games import opponents
from games.rules import Action, Move, Phase, events
from games.rules.rulebook import LITTLE_ONES
from games.rules.state import Level
from games.rules.wedges import Kind
from tests.games.rules.table import Table


def children(*answers, **more):
    return Table(*answers or ["BABY RABBIT"], rules=LITTLE_ONES, **more)


def after_a_lap(**more):
    """The scores are 8, 4 and 1, and the board shows BAB_ _ABB_T."""
    return children(**more).spin(2).call("B").spin(2).call("A").spin(1).call("T")


def points_kept(event, before, after):
    """What this event adds to each total, for the tests that keep their own books."""
    if isinstance(event, events.Solved | events.WordFinished):
        return [player.score for player in after.players]
    is_left = isinstance(event, events.Skipped | events.GameQuit) and before.round.solver is None
    return [player.score * is_left for player in before.players]


def test_the_wheel_holds_one_to_five_points_and_nothing_else():
    view = children().view
    assert {(wedge.kind, wedge.dollars) for wedge in view.wheel} == {
        (Kind.DOLLARS, points) for points in range(1, 6)
    }
    assert view.rules.currency == "points"


def test_a_turn_is_one_spin_and_one_letter_which_scores_for_each_tile():
    table = children()
    assert table.refusal("call", letter="B") == "Spin the wheel first."
    assert table.spin(3).refusal("spin") == "Pick a letter first."
    assert (table.call("B").scores, table.turn, table.phase) == ([12, 0, 0], 1, Phase.TURN)


def test_a_vowel_is_called_like_any_letter():
    table = children().spin(4)
    assert (len(table.view.letters), Action.BUY in table.view.actions) == (26, False)
    assert (table.call("A").scores, table.board) == ([8, 0, 0], "_A__ _A____")


def test_after_a_miss_one_tile_turns_anyway_for_one_point():
    table = children().spin(5).call("Z")
    assert (table.scores, table.board, table.turn) == ([1, 0, 0], "B___ ______", 1)
    assert table.spin(2).call("B").scores == [1, 6, 0]  # for the three that were hidden


def test_help_turns_a_tile_and_leaves_the_turn_and_the_last_tile():
    table = children("CAT").play("help").spin(2).play("help")
    assert (table.board, table.turn, table.phase, table.scores) == ("CA_", 0, Phase.CALL, [0, 0, 0])
    assert "C" not in table.view.letters
    assert table.refusal("help") == "The last tile is yours to find."


def test_no_other_game_has_help():
    assert Action.HELP not in Table().view.actions


def test_solving_opens_once_each_child_has_had_a_turn_at_this_puzzle():
    table = children().spin(2).call("B").spin(2).call("A")
    for action in ("solve", "right", "wrong"):
        assert table.refusal(action, answer="BABY RABBIT") == "First, everyone has a turn."
    assert Action.SOLVE in table.spin(1).call("T").view.actions
    assert Action.SOLVE not in table.solve().next().view.actions


@pytest.mark.parametrize("move", [Move(Action.SOLVE, answer="baby rabbit"), Move(Action.RIGHT)])
def test_solving_gives_five_more_and_everyone_keeps_their_points(move):
    table = after_a_lap().make(move)
    assert (table.totals, table.phase) == ([13, 4, 1], Phase.ROUND_OVER)
    assert (table.next().totals, table.turn) == ([13, 4, 1], 1)


@pytest.mark.parametrize("move", [Move(Action.SOLVE, answer="baby parrot"), Move(Action.WRONG)])
def test_a_wrong_answer_only_moves_the_turn_on_and_is_kept_nowhere(move):
    table = after_a_lap().make(move)
    assert (table.scores, table.turn, table.events) == ([8, 4, 1], 1, [events.NotYet(0)])
    assert table.view.wrong_answers == ()


def test_the_last_letter_solves_it_only_once_solving_is_open():
    assert children("OX", players=2).spin(1).call("O").spin(1).call("X").totals == [1, 1]
    table = children("CAT", players=2).spin(1).call("C").spin(1).call("A")
    assert table.spin(1).call("T").totals == [7, 1]


def test_after_a_short_word_the_next_begins_with_a_child_who_had_no_turn():
    table = children("OX", players=5).spin(1).call("O").spin(1).call("Z")
    assert (table.phase, table.next().turn) == (Phase.ROUND_OVER, 2)


@pytest.mark.parametrize("action", ["skip", "quit"])
def test_points_outlast_a_puzzle_that_is_left(action):
    assert after_a_lap().play(action).totals == [8, 4, 1]


def test_a_tie_is_shared_with_no_tie_break_and_no_bonus_round():
    table = children("OX", players=2, rounds=1).spin(1).call("O").spin(1).call("X").next()
    assert (table.phase, table.view.winners) == (Phase.WON, (0, 1))


@pytest.mark.parametrize("seed", range(20))
def test_in_any_game_each_letter_scores_and_nobody_loses_a_point(seed):
    luck = Random(seed)
    table = children("IT'S A BEE", "OX", "AÑO ÚNICO", players=2 + seed % 5, seed=seed)
    table.state = table.state.with_player(replace(table.state.player, computer=Level.HARD), 1)

    def points():
        banked = table.state.round.solver is not None
        return [each.total + each.score * (not banked) for each in table.state.players]

    while not table.state.over:
        view, before = table.view, points()
        wanted = {"spin", "call", "help", "wrong", "next"}
        wanted |= {"right", "skip"} if luck.random() < 0.1 else set()
        action = luck.choice([each for each in view.actions if each in wanted])
        move = Move(action, letter=luck.choice(view.letters or "A"))
        table.make(move := opponents.decide(view, luck) if view.computer_to_move else move)
        assert all(now >= was for now, was in zip(points(), before, strict=True))
        if move.action is Action.CALL:
            assert points()[view.turn] > before[view.turn]
            assert table.view.hidden_tiles < view.hidden_tiles

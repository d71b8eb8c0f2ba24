"""Computers under a list's own settings: a wheel of any size of amount, a minimum, no bonus."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.computer_costs import PHRASES
from benchmarks.computer_games import moves
from games.rules import CLASSIC, Action, Phase
from games.rules.state import Level
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, dollars, named_prize
from tests.games.opponents.seats import computer_at, move_at
from tests.games.opponents.test_turns import ALL_BUT_T, SOLVE
from tests.games.opponents.test_whole_games import start

# Powers of two, so that rounding is the same at each.
TINY, USUAL, HUGE = 1, 128, 8192


def own_rules(unit, **more):
    amounts = [dollars(unit * amount) for amount in (2, 4, 5, 6, 8, 10)]
    wheel = (*amounts, named_prize("Sticker", unit * 2), BANKRUPT, LOSE_A_TURN)
    return replace(CLASSIC, own_wheel=wheel, vowel_price=unit, bonus=False, **more)


@pytest.mark.parametrize("minimum", [0, 1])
@pytest.mark.parametrize("seed", range(3))
def test_it_plays_the_same_whole_game_whatever_the_size_of_the_amounts(seed, minimum):
    def game(unit):
        rng, rules = Random(seed), own_rules(unit, minimum=minimum * unit, rounds=2)
        played = list(moves(start(rules, list(Level), PHRASES["en"], "en", rng), rng))
        assert played[-1][2].phase is Phase.WON
        return [move for _, move, _ in played]

    assert game(TINY) == game(USUAL) == game(HUGE)


@pytest.mark.parametrize("unit", [TINY, HUGE])
def test_in_the_last_round_it_takes_the_win_and_plays_on_when_behind(unit):
    def move(rival_total):
        table = {"rules": own_rules(unit, rounds=1), "scores": [4 * unit]}
        level = Level.NORMAL if unit == TINY else Level.HARD
        return move_at(computer_at(called=ALL_BUT_T, level=level, totals=[0, rival_total], **table))

    assert move(rival_total=3 * unit) == SOLVE
    assert move(rival_total=9 * unit).action is Action.SPIN


def test_it_does_not_spin_for_money_that_the_minimum_gives_anyway():
    assert move_at(computer_at(called=ALL_BUT_T)).action is Action.SPIN
    assert move_at(computer_at(called=ALL_BUT_T, minimum=4000)) == SOLVE


def test_it_sees_that_the_minimum_wins_the_last_round():
    table = computer_at(called=ALL_BUT_T, rounds=1, minimum=1000, totals=[0, 900])
    assert move_at(table) == SOLVE


def test_it_finishes_a_game_on_a_wheel_that_pays_nothing():
    rng, rules = Random(0), own_rules(0, minimum=1, rounds=1)
    *_, (_, _, end) = moves(start(rules, list(Level), PHRASES["en"], "en", rng), rng)
    assert sorted(player.total for player in end.players) == [0, 0, 1]

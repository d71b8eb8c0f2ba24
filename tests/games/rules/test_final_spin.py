"""The final spin, line by line of docs/rules.md."""

from dataclasses import replace

import pytest

from games.rules import PRIME_TIME, Phase
from games.rules.state import Mode
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, dollars, named_prize
from games.rules.wheels import designed_wheel
from tests.games.rules.table import PHRASE, Table

ALONE = replace(PRIME_TIME, opening_toss_ups=(), rounds=0, closing_toss_ups=())
PRIZE = named_prize("Extra break", 5)


def final_spin(answer=PHRASE, **house_rules):
    return Table(answer, rules=ALONE, **house_rules)


def test_it_is_spun_once_on_wheel_4():
    table = final_spin()
    assert table.state.round.wheel == designed_wheel(4, table.rng)
    assert table.refusal("call", letter="T") == "Make the final spin first."
    assert table.spin(600).refusal("spin") == "Call a letter. After a hit you may solve."


@pytest.mark.parametrize("wedge", [BANKRUPT, LOSE_A_TURN, PRIZE])
def test_anything_but_a_plain_amount_is_spun_again_at_no_cost(wedge):
    table = final_spin(own_wheel=(dollars(1), BANKRUPT, LOSE_A_TURN, PRIZE), scores=[300])
    table.spin(wedge)
    assert (table.phase, table.turn, table.scores) == (Phase.FINAL_SPIN, 0, [300, 0, 0])
    assert table.spin(1).view.stake.wedge.dollars == 1001


def test_every_consonant_is_worth_the_wedge_and_1000_for_each_tile_to_every_player():
    table = final_spin().spin(600).call("T").pass_turn().call("R")
    assert table.scores == [4 * 1600, 2 * 1600, 0]


@pytest.mark.parametrize("action", ["call", "buy"])
def test_vowels_are_free_and_earn_nothing(action):
    table = final_spin().spin(600)
    assert table.view.vowel_price == 0
    table.play(action, letter="e")
    assert (table.board, table.scores) == ("_E__E_ ___E ____ _E_E_", [0, 0, 0])
    assert table.phase is Phase.FINAL_SOLVE


def test_players_call_one_letter_each_and_the_turn_moves_on_either_way():
    table = final_spin().spin(600)
    assert (table.call("Z").turn, table.phase) == (1, Phase.FINAL_CALL)
    assert table.call("T").refusal("call", letter="R") == "It is one letter a turn: solve or pass."
    assert (table.solve("no idea").turn, table.phase) == (2, Phase.FINAL_CALL)
    assert (table.call("R").pass_turn().turn, table.scores) == (0, [0, 6400, 3200])


def test_only_a_hit_lets_a_player_solve():
    table = final_spin().spin(600)
    assert table.refusal("solve", answer=PHRASE) == "Call a letter. After a hit you may solve."
    assert table.call("B").pass_turn().call("T").solve().totals == [0, 6400, 0]


def test_the_minimum_counts_and_the_last_letter_solves():
    assert final_spin("EYE").spin(600).call("Y").pass_turn().call("E").totals == [0, 1000, 0]


def test_a_host_may_give_the_turn_and_the_spin_still_holds():
    table = final_spin(mode=Mode.HOSTED).next().spin(600).play("give_turn", seat=2)
    assert table.call("B").scores == [0, 0, 1600]

from dataclasses import replace

import pytest

from games.rules import CLASSIC, Phase, Refused, events
from games.rules.rulebook import RoundKind
from games.rules.state import Mode
from games.rules.wedges import BANKRUPT, Kind, dollars, named_prize
from games.rules.wheels import check_own_wheel
from tests.games.rules.table import BONUS_PHRASE, Table

BREAK, HAT = named_prize("Five minutes of extra break", 10), named_prize("Wear the hat", 20)
WHEEL = (dollars(1), BREAK, dollars(2), BANKRUPT, HAT, dollars(3))


def test_classic_is_four_wheel_rounds_and_the_bonus():
    assert CLASSIC.running_order == (*[RoundKind.REGULAR] * 4, RoundKind.BONUS)


@pytest.mark.parametrize(("bonus", "rounds"), [(True, 14), (False, 15)])
def test_every_puzzle_counts_the_bonus_among_them(bonus, rounds):
    rules = replace(CLASSIC, bonus=bonus).for_puzzles(15)
    assert (rules.rounds, rules.puzzles_needed) == (rounds, 15)


def no_bonus(*answers, **options):
    return Table(*answers, rules=replace(CLASSIC, bonus=False), **options)


def test_with_the_bonus_off_the_best_total_wins():
    table = no_bonus(rounds=1, totals=[0, 500], scores=[400]).solve()
    assert table.view.coming is None
    assert (table.next().phase, table.view.winners, table.totals) == (
        Phase.WON,
        (1,),
        [400, 500, 0],
    )


def test_with_the_bonus_off_level_leaders_still_play_a_tie_break():
    table = no_bonus(rounds=1, totals=[500, 500]).solve().next()
    assert table.view.round_kind is RoundKind.TIE_BREAK
    assert table.pass_turn().solve().next().view.winners == (1,)


@pytest.mark.parametrize("setting", ["listed", "every_puzzle"])
def test_level_leaders_share_the_win_only_when_no_puzzle_is_left(setting):
    options = {"rounds": 1, "totals": [500, 500], setting: True}
    assert Table("ONE", "TWO", **options).solve().next().view.round_kind is RoundKind.TIE_BREAK
    table = Table("ONE", bonus="LAST", **options).solve().next()
    assert (table.view.round_kind, table.board) == (RoundKind.TIE_BREAK, "____")
    assert table.play("skip").view.winners == (0, 1)
    table = Table("ONE", rules=replace(CLASSIC, bonus=False), **options).solve().next()
    assert (table.view.winners, table.view.in_bonus, table.board) == ((0, 1), False, "ONE")


def test_in_listed_order_a_skip_takes_the_next_puzzle_and_then_costs_a_round():
    table = Table("ONE", "TWO", "THREE", listed=True, rounds=2, totals=[500]).play("skip")
    assert (table.state.round.puzzle.answer, table.view.rules.rounds) == ("TWO", 2)
    assert events.Skipped(0, "TWO", shortened=True) in table.play("skip").events
    assert (table.state.round.puzzle.answer, table.view.rules.rounds) == ("THREE", 1)
    assert table.play("skip").view.in_bonus
    assert table.state.round.puzzle.answer == BONUS_PHRASE


def test_skipping_the_only_puzzle_of_a_list_ends_the_game_level():
    assert no_bonus("ONE", listed=True, rounds=1).play("skip").view.winners == (0, 1, 2)


@pytest.mark.parametrize(("score", "banked"), [(0, 1000), (999, 1000), (1001, 1001)])
def test_a_solver_banks_at_least_the_minimum(score, banked):
    assert Table(minimum=1000, scores=[score, 50]).solve().totals == [banked, 0, 0]


def test_a_corrected_score_moves_the_total_by_the_difference_in_what_is_banked():
    table = Table(minimum=1000, mode=Mode.HOSTED, scores=[700]).next().solve()
    assert table.play("set_score", seat=0, amount=900).totals[0] == 1000
    assert table.play("set_score", seat=0, amount=1700).totals[0] == 1700


def test_a_named_prize_pays_by_the_letter_and_is_won_by_solving():
    table = Table(own_wheel=WHEEL).spin(BREAK).call("T")
    assert (table.view.wheel[1], table.view.wheel[4]) == (dollars(10), HAT)
    assert [prize.prize for prize in table.solve().view.prizes] == [BREAK.prize]
    assert (table.totals[0], table.tokens[0], table.next().view.wheel) == (40, [], WHEEL)


def test_a_named_prize_is_lost_if_another_player_solves():
    table = Table(own_wheel=WHEEL).spin(Kind.NAMED_PRIZE).call("T").pass_turn().solve()
    assert (table.view.prizes, table.tokens[0]) == ((), [])


@pytest.mark.parametrize(
    ("wheel", "reason"),
    [
        (WHEEL[:5], "6 to 24 wedges, and this one has 5"),
        (WHEEL * 5, "this one has 30"),
        ((BREAK, BANKRUPT) * 3, "at least one wedge with a plain amount"),
        ((*WHEEL, dollars(-1)), "Wedge 7 needs an amount"),
        ((*WHEEL, named_prize("x" * 41, 1)), "wedge 7 needs a name of 1 to 40"),
    ],
)
def test_a_wheel_that_cannot_be_played_is_refused_with_the_reason(wheel, reason):
    check_own_wheel(WHEEL)
    with pytest.raises(Refused, match=reason):
        check_own_wheel(wheel)


@pytest.mark.parametrize("setting", [{"own_wheel": WHEEL}, {"currency": "points"}])
def test_a_classs_bonus_wheel_promises_no_holiday(setting):
    table = Table(totals=[500], **setting).to_bonus()
    assert {wedge.kind for wedge in table.view.wheel} == {Kind.DOLLARS}

"""The turn clock, the time limit and the break."""

from dataclasses import replace

import pytest

from games.rules import CLASSIC, PRIME_TIME, QUICKFIRE, SHOW, Phase, events
from games.rules.clock import next_change
from games.rules.state import Level, Mode
from games.rules.wedges import Kind
from tests.games.rules.table import Table


def with_computers(table, *seats):
    for seat in seats:
        computer = replace(table.state.players[seat], computer=Level.EASY)
        table.state = table.state.with_player(computer, seat)
    return table


def test_a_turn_has_no_clock_unless_one_is_chosen():
    table = Table().wait(3600).look()
    assert (table.turn, table.view.deadline, next_change(table.state)) == (0, None, None)


def test_a_turn_with_no_move_in_its_time_passes_on():
    table = Table(turn_seconds=15)
    assert (table.wait(15).look().turn, table.view.deadline) == (0, 15)
    assert (table.wait(1).look().turn, table.view.deadline) == (1, 30)
    assert table.events == [events.TurnTimedOut(0)]


def test_each_move_of_the_player_starts_the_clock_again_but_a_correction_does_not():
    table = Table(turn_seconds=30, mode=Mode.HOSTED).next().wait(20).spin(600)
    assert table.view.deadline == 50
    assert table.wait(20).play("set_total", seat=1, amount=5).view.deadline == 50
    assert table.play("give_turn", seat=2).view.deadline == 70


def test_a_spin_with_no_letter_in_time_is_lost_and_the_round_score_stays():
    table = Table(turn_seconds=15).spin(600).call("T").spin(900).wait(16).look()
    assert (table.turn, table.phase, table.state.stake) == (1, Phase.TURN, None)
    assert table.scores == [2400, 0, 0]


def test_the_mysterys_money_is_kept_when_time_runs_out():
    table = Table(rules=SHOW, wheels=(5,), turn_seconds=15).spin(Kind.MYSTERY).call("B")
    worth = table.state.stake.worth
    assert (table.wait(16).look().turn, table.scores) == (1, [worth, 0, 0])


def test_time_running_out_on_the_express_is_bankrupt_as_a_pass_is():
    table = Table(rules=SHOW, wheels=(5,), turn_seconds=15).spin(Kind.EXPRESS).call("B")
    assert (table.play("ride").wait(16).look().turn, table.scores) == (1, [0, 0, 0])


def test_the_final_spin_keeps_its_price_when_a_turn_runs_out():
    rules = replace(PRIME_TIME, opening_toss_ups=(), rounds=0, closing_toss_ups=())
    table = Table(rules=rules, turn_seconds=15).spin(600).wait(16).look()
    assert (table.turn, table.phase, table.state.stake.wedge.dollars) == (1, Phase.FINAL_CALL, 1600)


def test_the_turn_clock_does_not_run_between_rounds_in_the_bonus_or_for_a_computer():
    assert Table(turn_seconds=15).solve().view.deadline is None
    assert Table(turn_seconds=15, rounds=1, totals=[9]).to_bonus().view.deadline is None
    assert with_computers(Table(turn_seconds=15), 1).pass_turn().view.deadline is None


def test_a_whole_lap_with_no_move_takes_a_break_however_long_nobody_looked():
    table = Table(turn_seconds=15).wait(3600).look()
    assert (table.view.paused, table.turn, table.state.paused_at) == (True, 0, 45)
    assert table.play("resume").view.deadline == 3615
    assert not table.wait(31).look().view.paused


def test_a_persons_move_begins_the_lap_again():
    table = Table(turn_seconds=15).wait(31).look().pass_turn().wait(31).look()
    assert (table.view.paused, table.turn) == (False, 2)


def test_computers_do_not_play_on_for_a_person_who_has_left():
    table = with_computers(Table(turn_seconds=15), 1, 2).wait(16).look()
    assert not table.view.paused
    assert table.pass_turn().pass_turn().wait(16).look().view.paused


def test_the_round_in_play_when_the_minutes_are_up_is_the_last_before_the_bonus():
    table = Table(minutes=10).spin(600).call("T").solve().next()
    assert table.wait(600).look().state.rules.last_round == 4
    assert table.wait(1).look().events == [events.FinishCalled(1)]
    assert (table.state.rules.last_round, next_change(table.state)) == (2, None)
    assert table.solve().next().state.in_bonus


def test_minutes_that_are_up_between_rounds_bring_no_further_round():
    table = Table(rules=QUICKFIRE, minutes=10).next().buzz(1).solve().wait(601).look()
    assert table.next().view.winners == (1,)


def test_a_break_stops_the_turn_clock_and_the_time_limit():
    table = Table(turn_seconds=30, minutes=10).wait(10).play("pause").wait(5000).look()
    assert (table.turn, table.view.deadline, next_change(table.state)) == (0, None, None)
    assert (table.play("resume").view.deadline, table.state.ends_at) == (5030, 5600)


def test_a_break_stops_the_tiles_of_a_toss_up_and_makes_the_game_casual():
    table = Table(rules=QUICKFIRE).next().wait(3.5).play("pause").wait(500).look()
    assert (table.view.toss_up.turned, table.view.casual) == (3, True)
    assert table.play("resume").wait(0.4).look().view.toss_up.turned == 3
    assert table.wait(0.2).look().view.toss_up.turned == 4


def test_a_break_stops_the_bonus_clock_and_makes_the_game_casual():
    table = Table(rules=SHOW, totals=[9]).to_bonus().spin().pick("BCDA").next()
    assert not table.view.casual
    table.wait(20).play("pause").wait(100).look().play("resume")
    assert (table.phase, table.view.deadline, table.view.casual) == (Phase.BONUS_SOLVE, 130, True)


@pytest.mark.parametrize("rules", [CLASSIC, QUICKFIRE])
def test_a_break_with_no_clock_running_changes_nothing(rules):
    table = Table(rules=rules)
    before = table.state
    assert table.play("pause").wait(60).play("resume").state == before


@pytest.mark.parametrize("action", ["spin", "solve", "pass", "skip", "next", "pause"])
def test_no_play_is_taken_in_a_break(action):
    assert Table().play("pause").refusal(action, answer="A") == "The game is on a break."


def test_a_game_can_be_quit_in_a_break_and_resumed_only_in_one():
    assert Table().refusal("resume") == "The game is not on a break."
    assert not Table().play("pause").play("quit").view.paused

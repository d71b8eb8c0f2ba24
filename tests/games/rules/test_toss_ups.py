"""A toss-up, line by line of docs/rules.md."""

import pytest

from games.rules import QUICKFIRE, Phase, events
from games.rules.clock import next_change
from games.rules.rulebook import Pace
from games.rules.state import Mode
from tests.games.rules.table import PHRASE, Table

CAKE = "PIECE OF CAKE"


def toss_up(answer=PHRASE, **house_rules):
    return Table(answer, rules=QUICKFIRE, **house_rules)


def showing(table):
    return sum(char.isalpha() for char in table.board)


def test_it_waits_for_a_press_to_begin():
    table = toss_up().wait(3600).look()
    assert (table.phase, showing(table), next_change(table.state)) == (Phase.TOSS_UP_READY, 0, None)
    assert table.refusal("buzz", seat=0) == "The toss-up has not begun yet."
    assert (table.next().phase, showing(table)) == (Phase.TOSS_UP, 0)


@pytest.mark.parametrize(
    ("answer", "pace", "tile_times", "shown_at"),
    [
        (PHRASE, Pace.USUAL, list(range(1, 19)), 21),
        ("LEMON", Pace.USUAL, [3, 6, 9, 12], 15),
        ("LEMON", Pace.SLOW, [6, 12, 18, 24], 30),
        ("R2-D2", Pace.USUAL, [12], 15),
        ("A", Pace.USUAL, [], 3),
    ],
)
def test_tiles_turn_one_at_a_time_but_never_the_last(answer, pace, tile_times, shown_at):
    table = toss_up(answer, pace=pace).next()
    for count, time in enumerate(tile_times, 1):
        assert next_change(table.state) == time
        table.now = time - 0.01
        assert showing(table.look()) == count - 1
        assert showing(table.wait(0.01).look()) == count
    assert next_change(table.state) == table.view.deadline == shown_at
    table.now = shown_at - 0.01
    assert (table.look().phase, table.view.hidden_tiles) == (Phase.TOSS_UP, 1)
    table.wait(0.02).look()
    assert (table.phase, table.board, table.totals) == (Phase.ROUND_OVER, answer, [0, 0, 0])


def test_the_order_is_random_and_goes_by_tile_not_by_letter():
    boards = {toss_up("EEE EEE", seed=seed).next().next().board for seed in range(60)}
    assert boards == {"E__ ___", "_E_ ___", "__E ___", "___ E__", "___ _E_", "___ __E"}


def test_a_buzz_stops_the_tiles():
    table = toss_up().next().wait(4.5)
    assert table.view.active_seats == (0, 1, 2)
    table.buzz(2).wait(19).look()
    assert (showing(table), table.turn, table.view.active_seats) == (4, 2, (2,))
    assert table.refusal("next") == "The player who buzzed answers first."


def test_nobody_answers_without_a_buzz_and_a_buzz_needs_a_seat():
    table = toss_up().next()
    assert table.refusal("solve", answer=PHRASE) == "Buzz first, and then answer."
    assert table.refusal("buzz") == table.refusal("buzz", seat=3) == "Choose one of the players."


def test_a_right_answer_goes_straight_to_the_total_with_no_minimum():
    table = toss_up(minimum=5000).next().buzz(1).solve()
    assert (table.scores, table.totals, table.board) == ([0, 0, 0], [0, 1000, 0], PHRASE)


@pytest.mark.parametrize(
    "fail",
    [
        pytest.param(lambda table: table.wait(20).solve("no idea"), id="wrong"),
        pytest.param(lambda table: table.wait(20).pass_turn(), id="passed"),
        pytest.param(lambda table: table.wait(20.001).solve(), id="late"),
    ],
)
def test_a_wrong_or_late_answer_locks_out_and_the_tiles_go_on(fail):
    table = fail(toss_up(totals=[0, 500]).next().wait(2.9).buzz(1))
    assert (table.phase, table.view.active_seats) == (Phase.TOSS_UP, (0, 2))
    assert (showing(table), table.totals) == (2, [0, 500, 0])
    assert table.refusal("buzz", seat=1) == "Player 2 is locked out of this toss-up."
    assert showing(table.wait(1.01).look()) == 3
    assert table.buzz(0).solve().next().next().view.active_seats == (0, 1, 2)


def test_with_everyone_locked_out_the_answer_is_shown():
    table = toss_up().next()
    for seat in range(3):
        table.buzz(seat).solve("no idea")
    assert (table.phase, table.board, table.view.solver) == (Phase.ROUND_OVER, PHRASE, None)
    assert table.events[-1] == events.AnswerShown(2)


def test_a_host_allows_as_long_as_they_like_and_rules_on_the_answer():
    table = toss_up(mode=Mode.HOSTED).next().next().buzz(0).wait(3600).look()
    assert (table.phase, table.view.deadline) == (Phase.TOSS_UP_ANSWER, None)
    assert table.play("wrong").buzz(1).play("right").totals == [0, 1000, 0]


def test_a_host_corrects_totals_as_round_scores_do_not_count():
    table = toss_up(mode=Mode.HOSTED)
    assert "Correct the total" in table.refusal("set_score", seat=0, amount=5)
    table.next()
    assert "Correct the total" in table.refusal("set_score", seat=0, amount=5)
    assert table.play("set_total", seat=0, amount=5).totals == [5, 0, 0]


def test_next_turns_a_tile_and_the_one_after_gets_its_full_time():
    table = toss_up().next().wait(1.9).next()
    assert (showing(table), next_change(table.state)) == (2, pytest.approx(2.9))


def test_next_with_one_tile_left_shows_the_answer():
    table = toss_up("CAT").next().next().next()
    assert (table.phase, table.view.hidden_tiles) == (Phase.TOSS_UP, 1)
    assert (table.next().phase, table.board) == (Phase.ROUND_OVER, "CAT")


def test_no_clock_removes_every_timer():
    table = toss_up("CAT", pace=Pace.OFF)
    for move in (table.next, table.next, table.next, lambda: table.buzz(0), table.pass_turn):
        before = move().state
        assert next_change(before) is None
        assert table.wait(3600).look().state == before


def test_time_passes_while_nobody_looks():
    table = toss_up().next().wait(2).buzz(0).wait(20 + 5.5).look()
    assert (showing(table), table.view.active_seats) == (7, (1, 2))
    assert toss_up().next().buzz(0).wait(3600).look().phase is Phase.ROUND_OVER


def test_a_toss_up_that_is_quit_keeps_its_answer():
    assert toss_up().next().wait(3).play("quit").wait(3600).look().view.hidden_tiles == 16


def test_the_worked_toss_up():
    table = toss_up(CAKE, pace=Pace.OFF)
    assert table.refusal("buzz", seat=0) == "The toss-up has not begun yet."
    table.next().next().next().next()
    assert (showing(table), table.view.hidden_tiles) == (3, 8)
    table.buzz(1).solve("piece of pie")
    assert "locked out" in table.refusal("buzz", seat=1)
    assert table.next().buzz(2).solve("piece of cake").totals == [0, 0, 1000]

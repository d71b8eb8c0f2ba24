"""The running orders of Prime Time and Quickfire, and a list's own toss-ups."""

from dataclasses import replace

import pytest

from games.rules import PRIME_TIME, QUICKFIRE, SHOW, Phase, events
from games.rules.state import Mode
from games.rules.wheels import designed_wheel
from tests.games.rules.table import Table

ANSWERS = [f"QUICK FOX {number}" for number in range(12)]


def win(table, seat=0):
    """Ends the round that is up: a toss-up goes to `seat`, or with None to nobody."""
    if table.view.toss_up:
        table.next()
        return table.wait(99).look() if seat is None else table.buzz(seat).solve()
    if table.phase is Phase.FINAL_SPIN:
        table.spin(500).call("B")
    return table.solve()


def play(table, *seats):
    for seat in seats:
        win(table, seat).next()
    return table


def running_order(table):
    seen = []
    while not (table.state.over or table.state.in_bonus):
        seen.append(table.view.toss_up.value if table.view.toss_up else table.view.round_kind)
        win(table).next()
    return seen


def test_prime_time_runs_in_its_order_with_a_minimum_and_shows_bonus():
    table = Table(rules=PRIME_TIME)
    assert running_order(table) == [1000, 2000, *["regular"] * 3, 2000, 2000, 2000, "final_spin"]
    assert table.totals == [3000 + 1000 + 10_000 + 1500, 1000, 1000]
    assert (table.phase, table.state.rules.bonus_seconds) == (Phase.BONUS_SPIN, 30)


def test_prime_times_wheel_rounds_are_shows_first_three():
    table = play(Table(rules=PRIME_TIME), 0, 0)
    for design in (1, 2, 3):
        amounts = [wedge.dollars for wedge in designed_wheel(design, table.rng)]
        assert [wedge.dollars for wedge in table.view.wheel] == amounts
        play(table, 0)


def test_in_prime_time_rounds_counts_the_wheel_rounds():
    order = running_order(Table(rules=PRIME_TIME, rounds=1))
    assert order == [1000, 2000, "regular", 2000, 2000, 2000, "final_spin"]
    assert PRIME_TIME.for_puzzles(12).rounds == 5


def test_quickfire_is_ten_toss_ups_and_no_bonus():
    table = Table(rules=QUICKFIRE)
    assert running_order(table) == [1000] * 10
    assert (table.phase, table.totals, table.view.casual) == (Phase.WON, [10_000, 0, 0], False)


@pytest.mark.parametrize(
    ("winners", "won"),
    [
        ((1, 1, 1), [0, 10_000, 0]),
        ((1, 1, 2), [0, 4000, 2000]),
        ((2, 1, 1), [0, 4000, 2000]),
        ((1, None, 1), [0, 4000, 0]),
        ((None, 1, 1), [0, 4000, 0]),
    ],
)
def test_only_all_three_closing_toss_ups_are_a_sweep(winners, won):
    table = play(Table(rules=PRIME_TIME), 1, 1, 0, 0, 0).deal("total", [0, 0, 0])
    win(play(table, *winners[:2]), winners[2])
    assert table.totals == won
    assert (events.Swept(1, 10_000) in table.events) == (10_000 in won)


@pytest.mark.parametrize(
    ("opening", "closing", "starters"),
    [
        ((0, 2), (0, 0, 1), [2, 0, 1, 1]),
        ((1, None), (0, 2, None), [1, 2, 0, 2]),
        ((1, 1), (None, None, None), [1, 2, 0, 1]),
        ((None, None), (None, None, None), [0, 1, 2, 0]),
    ],
)
def test_the_latest_winner_of_a_toss_up_starts_the_next_wheel_round(opening, closing, starters):
    table, seen = play(Table(rules=PRIME_TIME), *opening), []
    for _ in range(3):
        seen.append(table.turn)
        play(table.pass_turn(), 0)
    assert [*seen, play(table, *closing).turn] == starters


def test_quickfires_tie_break_is_a_toss_up_for_the_leaders_until_one_wins_it():
    table = play(Table(rules=QUICKFIRE, rounds=2), 0, 2)
    assert (table.view.round_kind, table.next().view.active_seats) == ("tie_break", (0, 2))
    assert table.refusal("buzz", seat=1) == "Player 2 is not in this round."
    table.wait(99).look().next()
    assert (table.view.round_kind, table.phase) == ("tie_break", Phase.TOSS_UP_READY)
    assert play(table, 2).view.winners == (2,)


def test_with_no_puzzle_left_for_a_tie_break_quickfires_win_is_shared():
    table = Table(*ANSWERS[:2], rules=QUICKFIRE, rounds=2, listed=True)
    assert play(table, 0, 2).view.winners == (0, 2)


@pytest.mark.parametrize("number", range(1, 9))
def test_finishing_early_goes_to_the_bonus_from_any_round(number):
    table = play(Table(rules=PRIME_TIME, totals=[9000]), *[0] * (number - 1)).play("finish")
    assert len(running_order(table)) == 1
    assert (table.state.in_bonus, table.view.round) == (True, number + 1)


def test_a_skipped_toss_up_is_played_afresh_and_a_list_that_runs_out_loses_its_last_round():
    table = Table(*ANSWERS[:9], rules=PRIME_TIME, listed=True).next().buzz(0).pass_turn()
    table.play("skip")
    assert (table.phase, table.view.toss_up.locked_out) == (Phase.TOSS_UP_READY, ())
    assert running_order(table) == [1000, 2000, *["regular"] * 3, 2000, 2000, 2000]


def marked(*toss_ups, **options):
    table = Table(*ANSWERS, rules=SHOW, **options)
    table.state = replace(table.state, toss_up_answers=frozenset(ANSWERS[n] for n in toss_ups))
    return table


def test_a_puzzle_that_its_list_marks_is_a_toss_up_wherever_it_comes():
    assert running_order(marked(1, 3)) == ["regular", 1000, "regular", 1000]
    assert play(marked(1), 0, 2).turn == 2


def test_after_a_skip_the_next_puzzle_goes_by_its_own_mark():
    table = marked(1)
    assert [table.play("skip").view.round_kind for _ in range(2)] == ["toss_up", "regular"]


def test_a_marked_puzzle_that_a_host_chooses_is_a_toss_up():
    table = marked(5, mode=Mode.HOSTED).play("choose", answer=ANSWERS[5], category="Phrase")
    assert table.phase is Phase.TOSS_UP_READY

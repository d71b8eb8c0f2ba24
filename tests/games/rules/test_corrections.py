from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from games.rules import SHOW, Action, Correction, Phase, Refused, events
from games.rules.rulebook import RoundKind
from games.rules.state import Mode
from games.rules.wedges import Kind
from tests.games.rules.chance import eventful_move, legal_move, seeds, tables
from tests.games.rules.table import BONUS_PHRASE, Table
from tests.games.rules.test_little_ones import points_kept


def hosted(*answers, **options):
    return Table(*answers, mode=Mode.HOSTED, **options).next()


def correction(seat, **changes):
    return {"corrections": (Correction(seat, **changes),)}


def test_the_solvers_corrected_score_moves_the_total_by_the_difference():
    table = hosted(scores=[700], totals=[100]).solve().play("set_score", seat=0, amount=1700)
    assert table.totals[0] == 1800
    assert table.play("set_score", seat=0, amount=0).next().totals[0] == 100


def test_a_banked_prize_stays_when_the_score_is_corrected():
    table = hosted(rules=SHOW).spin(Kind.GIFT).call("B").solve()
    assert table.play("set_score", seat=0, amount=700).totals[0] == 1700


@pytest.mark.parametrize(
    ("story", "seat"),
    [
        pytest.param(lambda table: table.solve(), 1, id="another player solved"),
        pytest.param(lambda table: table.deal("total", [5]).to_bonus(), 0, id="bonus round"),
        pytest.param(lambda table: table.deal("total", [5, 5]).solve().next(), 2, id="tie-break"),
        pytest.param(
            lambda table: table.deal("score", [700]).solve().play("set_total", seat=0, amount=5),
            0,
            id="the total would be negative",
        ),
    ],
)
def test_a_round_score_that_could_not_count_is_refused_and_points_to_the_total(story, seat):
    table = story(hosted(rounds=1))
    assert "Correct the total instead" in table.refusal("set_score", seat=seat, amount=100)
    assert "Correct the total instead" in table.refusal("correct", **correction(seat, score=100))


def test_score_total_and_name_are_corrected_together():
    table = hosted(scores=[700]).solve()
    table.play("correct", **correction(0, name="Ann", score=900, total=5000))
    assert (table.view.players[0].name, table.scores[0], table.totals[0]) == ("Ann", 900, 5000)
    assert table.events == [events.Renamed(0), events.MoneyCorrected(0)]


def test_a_total_that_was_left_as_shown_follows_the_solvers_score():
    shown = {"was_score": 700, "was_total": 700}
    table = hosted(scores=[700]).solve()
    assert table.play("correct", **correction(0, score=900, total=700, **shown)).totals[0] == 900


def test_money_earned_while_the_form_was_open_is_kept_or_noticed():
    table = hosted().spin(600).call("B")
    stale = correction(0, score=50, was_score=0)
    assert "has changed meanwhile, to $600" in table.refusal("correct", **stale)
    table.play("correct", **correction(0, score=0, was_score=0, total=50, was_total=0))
    assert (table.scores[0], table.totals[0]) == (600, 50)


def test_a_correction_of_nothing_is_not_called_one():
    unchanged = correction(0, name="Player 1", score=0, total=0)
    assert hosted().refusal("correct", **unchanged) == "Nothing was changed."


def test_two_players_can_swap_their_names():
    swap = (Correction(0, name="Player 2"), Correction(1, name="Player 1"))
    players = hosted().play("correct", corrections=swap).view.players
    assert [player.name for player in players] == ["Player 2", "Player 1", "Player 3"]


@pytest.mark.parametrize(
    ("field", "value"), [("name", "Player 1"), ("name", "\u3164"), ("score", -1), ("total", 10**9)]
)
def test_a_refused_correction_names_its_seat_and_field(field, value):
    with pytest.raises(Refused) as refused:
        hosted().play("correct", **correction(1, **{field: value}))
    assert refused.value.reason.values.items() >= {"seat": 1, "field": field}.items()


def waiting_for_the_end(totals, **options):
    return hosted("ONE", "TWO", rounds=1, totals=totals, **options).solve().next()


def test_a_total_corrected_before_the_bonus_round_chooses_the_finalist_anew():
    table = waiting_for_the_end([3700]).play("set_total", seat=1, amount=20_000)
    assert (table.view.round_kind, table.view.contenders, table.turn) == (RoundKind.BONUS, (1,), 1)
    assert table.next().pass_turn().view.winners == (1,)


def test_a_correction_can_call_for_a_tie_break_and_call_it_off_again():
    table = waiting_for_the_end([500])
    before = table.state
    table.play("set_total", seat=2, amount=500)
    assert (table.view.round_kind, table.view.contenders) == (RoundKind.TIE_BREAK, (0, 2))
    assert table.state.round.puzzle.answer == "TWO"
    table.play("set_total", seat=2, amount=0)
    assert table.state == replace(before, round=replace(before.round, wheel=table.view.wheel))
    assert table.next().pass_turn().board == BONUS_PHRASE


def test_with_no_bonus_round_a_correction_that_breaks_the_tie_ends_the_game_and_shows_no_puzzle():
    table = waiting_for_the_end([500, 500], rules=replace(SHOW, bonus=False))
    table.play("set_total", seat=1, amount=600)
    assert (table.phase, table.view.winners, table.board) == (Phase.WON, (1,), "")


@pytest.mark.parametrize(
    ("totals", "winners"),
    [([900, 0], (1,)), ([500, 0], (0,)), ([500, 500], (0,)), ([900, 900], (1, 2))],
)
def test_once_the_bonus_round_has_begun_the_best_final_total_wins(totals, winners):
    table = waiting_for_the_end([500]).next()
    for seat, total in enumerate(totals, 1):
        table.play("set_total", seat=seat, amount=total)
    assert table.view.contenders == (0,)
    assert (table.pass_turn().view.winners, table.turn) == (winners, winners[0])


def test_the_winner_of_a_tie_break_plays_the_bonus_whatever_is_corrected():
    table = waiting_for_the_end([500, 500]).next().solve().next()
    assert table.play("set_total", seat=2, amount=900).view.contenders == (0,)
    assert table.next().pass_turn().view.winners == (2,)


def to_the_end(table, rng):
    """Random moves, then legal ones that lead to a winner. Gives each state with its move."""
    for count in range(2000):
        before = table.state
        if before.over:
            return
        if count < 80:
            move = eventful_move(table, rng)
        else:
            move = legal_move(table.view, before.round.puzzle.answer, rng)
            if before.mode is Mode.SPINNER and Action.FINISH in table.view.actions:
                move = replace(move, action=Action.FINISH)
        if move.action is not Action.QUIT:
            with suppress(Refused):
                table.make(move)
                yield before, move


def banked(state, score):
    return max(state.rules.minimum, score + sum(prize.worth for prize in state.round.prizes))


@settings(max_examples=120)
@given(tables(), seeds)
def test_every_accepted_correction_counts_and_the_winner_has_the_best_total(table, seed):
    """The test keeps its own books: the totals from the events, and the scores that may count."""
    totals = table.totals
    for before, move in to_the_end(table, Random(seed)):
        asked = {Action.SET_SCORE: "score", Action.SET_TOTAL: "total"}.get(move.action)
        corrections = [Correction(move.seat, **{asked: move.amount})] if asked else []
        for each in move.corrections if move.action is Action.CORRECT else corrections:
            old = before.players[each.seat]
            if each.score not in (None, old.score):
                assert not before.in_bonus
                assert each.seat in before.round.contenders
                if before.phase is Phase.ROUND_OVER:
                    assert each.seat == before.round.solver or before.rules.for_children
                    totals[each.seat] += banked(before, each.score) - banked(before, old.score)
                elif table.state.round.contenders == before.round.contenders:
                    assert table.scores[each.seat] == each.score
            if each.total is not None and (asked or each.total != old.total):
                totals[each.seat] = each.total
        for event in table.events:
            if before.rules.for_children:
                kept = points_kept(event, before, table.state)
                totals = [sum(pair) for pair in zip(totals, kept, strict=True)]
            elif isinstance(event, events.Solved) and before.round.toss_up:
                totals[event.seat] += table.view.toss_up.value
            elif isinstance(event, events.Solved):
                totals[event.seat] += banked(table.state, table.scores[event.seat])
            elif isinstance(event, events.AwardShown) and event.won:
                totals[event.seat] += event.dollars
            elif isinstance(event, events.Ticked):
                taken_back = before.players[event.seat].score
                totals[event.seat] = max(totals[event.seat] + event.earned - taken_back, 0)
    assert (table.phase, table.totals) == (Phase.WON, totals)
    if table.state.rules.everyone_answers and not any(totals):
        assert table.view.winners == ()
        return
    assert {totals[seat] for seat in table.view.winners} == {max(totals)}
    assert table.turn in table.view.winners

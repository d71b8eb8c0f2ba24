from dataclasses import replace

import pytest

from games.rules import CLASSIC, SHOW, Action, Phase, Puzzle, events
from games.rules.rulebook import Pay, RoundKind
from games.rules.wedges import Kind
from tests.games.rules.table import BONUS_PHRASE, Table


def test_four_rounds_start_round_the_table_each_with_its_own_puzzle():
    table, played = Table("ONE", "TWO", "THREE", "FOUR", totals=[0, 0, 500]), []
    while not table.view.in_bonus:
        played.append((table.view.round, table.turn, table.solve().board))
        table.next()
    assert played == [(1, 0, "ONE"), (2, 1, "TWO"), (3, 2, "THREE"), (4, 0, "FOUR")]
    assert (table.turn, table.state.round.puzzle.answer) == (2, BONUS_PHRASE)


def test_a_new_round_clears_the_scores_the_letters_and_the_wheel():
    table = Table(scores=[0, 300]).spin(600).call("T").solve("no").solve().next()
    seen = table.view
    assert (table.scores, table.totals) == ([0, 0, 0], [0, 300, 0])
    assert (seen.called, seen.wrong_answers, seen.pointer, seen.stake) == ("", (), None, None)


def test_the_category_and_hint_are_always_shown():
    table = Table()
    table.draw = lambda: Puzzle("Animal", "OTTER", "It swims")
    seen = table.solve().next().view
    assert (seen.category, seen.hint, seen.board) == ("Animal", "It swims", "_____")


def test_a_round_that_is_over_waits_for_next():
    table = Table().solve()
    assert table.view.coming is RoundKind.REGULAR
    assert {table.refusal(action) for action in ("spin", "solve", "skip")} == {
        "This round is over."
    }


def test_those_tied_for_the_lead_play_one_more_round_among_themselves():
    table = Table(rounds=1, totals=[100, 900, 900]).solve()
    assert table.view.coming is RoundKind.TIE_BREAK
    assert (table.next().view.contenders, table.turn) == ((1, 2), 1)
    assert [table.pass_turn().turn for _ in range(3)] == [2, 1, 2]
    table.spin(600).call("T").solve().next()
    assert (table.view.in_bonus, table.turn, table.totals) == (True, 2, [100, 900, 3300])


def test_a_tie_at_nothing_is_a_tie_and_its_solver_goes_on_even_with_nothing():
    table = Table(rounds=1).solve().next()
    assert (table.view.round_kind, table.view.contenders) == (RoundKind.TIE_BREAK, (0, 1, 2))
    table.pass_turn().solve().next()
    assert (table.view.in_bonus, table.turn) == (True, 1)


def test_a_tie_below_the_lead_needs_no_tie_break():
    assert Table(rounds=1, totals=[100, 100, 900]).solve().view.coming is RoundKind.BONUS


def test_a_skip_shows_the_answer_and_starts_the_round_over():
    table = Table("ONE", "TWO", "THREE", totals=[500]).solve().next()
    table.spin(600).call("T").pass_turn().play("skip")
    assert table.events == [events.Skipped(2, "TWO"), events.RoundStarted(1)]
    assert (table.view.round, table.turn, table.board) == (2, 1, "_____")
    assert (table.scores, table.totals, table.view.casual) == ([0, 0, 0], [500, 0, 0], True)


def test_a_skip_drops_the_wedge_that_waits():
    table = Table().spin(600).play("skip")
    assert (table.phase, table.view.stake) == (Phase.TURN, None)


def test_a_skipped_tie_break_stays_among_the_same_players():
    seen = Table(rounds=1, totals=[0, 900, 900]).solve().next().play("skip").view
    assert (seen.round_kind, seen.contenders) == (RoundKind.TIE_BREAK, (1, 2))


def test_an_empty_deck_draws_another_puzzle_and_leaves_the_bonus_puzzle_aside():
    table = Table("ONE")
    table.draw = lambda: Puzzle("Phrase", "SPARE")
    assert table.play("skip").solve().board == "SPARE"
    assert table.to_bonus().state.round.puzzle.answer == BONUS_PHRASE


def test_finishing_after_this_round_brings_the_bonus_forward():
    table = Table(totals=[500]).solve().next().play("finish")
    assert table.refusal("finish") == "This is the last round already."
    assert (table.solve().view.coming, table.view.casual) == (RoundKind.BONUS, True)


@pytest.mark.parametrize(
    "table",
    [Table(), Table().spin(600), Table().solve(), Table(totals=[500]).to_bonus()],
    ids=["turn", "call", "round over", "bonus"],
)
def test_a_game_can_be_quit_at_any_time_and_has_no_winner(table):
    table.play("quit")
    assert (table.phase, table.view.over) == (Phase.QUIT, True)
    assert table.events == [events.GameQuit(table.turn)]


@pytest.mark.parametrize("ending", ["quit", "pass"])
def test_nothing_is_open_in_a_game_that_has_ended(ending):
    table = Table().to_bonus().play(ending)
    assert {table.refusal(action) for action in Action} == {"This game is over."}


@pytest.mark.parametrize("rules", [CLASSIC, SHOW])
def test_a_game_by_the_book_is_not_casual(rules):
    assert not Table(rules=rules).to_bonus().pass_turn().view.casual


@pytest.mark.parametrize(
    "house_rule",
    [
        {"players": 2},
        {"rounds": 8},
        {"vowel_price": 100},
        {"wheels": ()},
        {"wheels": (5,)},
        {"bonus_seconds": None},
        {"pay": Pay.ONCE},
    ],
    ids=str,
)
def test_any_house_rule_makes_a_game_casual(house_rule):
    assert Table(rules=SHOW, **house_rule).view.casual


@pytest.mark.parametrize("players", [2, 6])
def test_eight_rounds_start_round_a_table_of_any_size(players):
    table = Table(players=players, rounds=8)
    starters = [table.turn] + [table.solve().next().turn for _ in range(7)]
    assert starters == [number % players for number in range(8)]
    assert table.solve().view.coming is RoundKind.TIE_BREAK


@pytest.mark.parametrize(
    ("pay", "after_a_hit", "after_a_miss"),
    [(Pay.EACH_LETTER, 2400, 0), (Pay.ONCE, 600, 0), (Pay.ON_SPIN, 600, 600)],
)
def test_a_house_rule_sets_how_a_plain_wedge_pays(pay, after_a_hit, after_a_miss):
    assert Table(pay=pay).spin(600).call("T").scores[0] == after_a_hit
    assert Table(pay=pay).spin(600).call("S").scores[0] == after_a_miss


@pytest.mark.parametrize("pay", Pay)
def test_a_special_wedge_pays_for_each_letter_whatever_the_house_rule(pay):
    table = Table(rules=replace(SHOW, pay=pay)).spin(Kind.GIFT)
    assert (table.scores[0], table.call("T").scores[0]) == (0, 2000)

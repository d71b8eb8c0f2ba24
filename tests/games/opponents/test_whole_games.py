"""The rules refuse an illegal move by raising, so a game that ends had only legal ones."""

from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.computer_costs import PHRASES
from benchmarks.computer_games import deal, moves
from games import opponents
from games.rules import CLASSIC, SHOW, Action, Phase, Puzzle, apply, view
from games.rules.moves import PLAYER_ACTIONS
from games.rules.state import Level
from puzzles.languages import LANGUAGES
from puzzles.marking import matches
from tests.games.rules.chance import house_rules, legal_move

SPOKEN = [code for code in LANGUAGES if opponents.supports_language(code)]
MOST_MOVES = 3000
AWKWARD = (
    "A",
    "I O U",
    "RHYTHM",
    "XQZ JJKVW",
    "ROUTE 66 ROAD-TRIP",
    "SALT & PEPPER",
    "R&B",
    "CAFÉ AU LAIT",
    "'TIS ROCK 'N' ROLL, Y'ALL'",
    "THE CATS' U.F.O.?!",
    "PNEUMONOULTRAMICROSCOPIC",
    "DEAD DRUNK IDIOT",
)

levels = st.lists(st.sampled_from(Level), min_size=2, max_size=6)
# Computers do not play Everyone answers.
rule_sets = house_rules().filter(lambda rules: not rules.everyone_answers)
seeds = st.integers(0, 2**32)


def start(rules, seats, answers, code, rng):
    puzzles = [Puzzle("Phrase", answer) for answer in answers]
    return deal(rules, seats, puzzles, LANGUAGES[code], rng)


def check_move(seen, move):
    assert move.action in set(seen.actions) & set(PLAYER_ACTIONS)
    if move.action is Action.SOLVE:
        assert not any(matches(move.answer, wrong, seen.language) for wrong in seen.wrong_answers)
        assert all(tile in ("_", char) for tile, char in zip(seen.board, move.answer, strict=True))
        assert "_" not in move.answer


def play_out(state, rng):
    made = set()
    for seen, move, after in islice(moves(state, rng), MOST_MOVES):
        check_move(seen, move)
        made.add(move.action)
        state = after
    assert state.phase is Phase.WON
    return made


@pytest.mark.parametrize("rules", [CLASSIC, SHOW], ids=lambda rules: rules.name)
@pytest.mark.parametrize("code", SPOKEN)
@pytest.mark.matrix(sample=4)
def test_a_game_ends_in_every_language_with_a_list(code, rules):
    rng = Random(code)
    assert Action.SOLVE in play_out(start(rules, list(Level), PHRASES[code], code, rng), rng)


@settings(max_examples=40)
@given(rule_sets, levels, st.sampled_from(SPOKEN), seeds)
def test_a_game_ends_under_any_house_rules(rules, seats, code, seed):
    rng = Random(seed)
    play_out(start(rules, seats, PHRASES[code], code, rng), rng)


@pytest.mark.matrix(sample=6)
@pytest.mark.parametrize("answer", AWKWARD)
@pytest.mark.parametrize("code", ["en", "fr"])
@settings(max_examples=3)
@given(rule_sets, levels, seeds)
def test_a_game_ends_on_a_puzzle_that_no_list_helps_with(answer, code, rules, seats, seed):
    rng = Random(seed)
    play_out(start(rules, seats, [answer], code, rng), rng)


@settings(max_examples=30)
@given(rule_sets, st.sampled_from(Level), seeds)
def test_it_has_a_legal_move_wherever_chance_has_left_the_game(rules, level, seed):
    rng = Random(seed)
    state = start(rules, [level] * 3, PHRASES["en"] + AWKWARD, "en", rng)
    while not state.over:
        seen = view(state)
        if seen.computer_to_move and not state.paused:
            move = opponents.decide(seen, rng)
            check_move(seen, move)
            apply(state, move, rng)
        state = apply(state, legal_move(seen, state.round.puzzle.answer, rng), rng).state


def test_it_makes_every_kind_of_move_in_a_few_show_games():
    rng, made = Random(1), set()
    for _ in range(25):
        made |= play_out(start(SHOW, list(Level), PHRASES["en"], "en", rng), rng)
    of_other_games = {Action.BUZZ, Action.REVEAL, Action.TICK, Action.HELP}
    assert made >= set(PLAYER_ACTIONS) - {Action.PASS, *of_other_games}

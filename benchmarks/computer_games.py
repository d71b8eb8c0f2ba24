"""Computers playing through the real rules, with no database: alone on a board, or whole games."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from random import Random
from statistics import fmean

from games import opponents
from games.rules import (
    CLASSIC,
    SHOW,
    Action,
    Move,
    Phase,
    Player,
    Puzzle,
    State,
    View,
    apply,
    new_game,
    view,
)
from games.rules.bonus import set_aside
from games.rules.rulebook import Rulebook
from games.rules.state import Level
from games.rules.wedges import dollars
from puzzles.answers import tidy
from puzzles.board import HIDDEN
from puzzles.languages import Language

# The stage's pace, which matters only against the bonus clock.
SECONDS_A_MOVE = 3


def builtin_puzzles(language: Language) -> list[Puzzle]:
    # Read as files: importing puzzles.builtin would need Django and a database.
    paths = sorted((files("puzzles") / "builtin").iterdir(), key=str)
    banks = [json.loads(path.read_bytes()) for path in paths if path.name.endswith(".json")]
    return [
        Puzzle(puzzle["category"], tidy(puzzle["answer"], language))
        for bank in banks
        if bank["language"] == language.code
        for puzzle in bank["puzzles"]
    ]


def board_figures(
    level: Level, puzzles: Sequence[Puzzle], language: Language, rng: Random
) -> dict[str, float | None]:
    """A board finished by its last letter has nothing hidden at its solve, and has no answer."""
    hits, hidden, right = [], [], []
    for puzzle in puzzles:
        state = _alone(level, puzzle, language, rng)
        tiles, left = view(state).board.count(HIDDEN), 0
        for seen, move, after in moves(state, rng):
            if move.letter:
                hits.append(move.letter not in view(after).misses)
            if move.action is Action.SOLVE:
                left = seen.board.count(HIDDEN)
                right.append(after.round.solver is not None)
            if move.action is Action.SOLVE or after.round.solver is not None:
                break
        hidden.append(left / tiles)
    return {
        "hit_rate": fmean(hits) if hits else None,
        "hidden_at_solve": fmean(hidden),
        "right_solves": fmean(right) if right else None,
        "answered": len(right) / len(puzzles),
    }


def win_share(
    level: Level,
    rivals: Level,
    games: int,
    puzzles: Sequence[Puzzle],
    language: Language,
    rng: Random,
) -> float:
    """Against two rivals. The seat moves on each game, and Classic and Show take turns."""
    wins = 0
    for game in range(games):
        seat = game % 3
        levels = [level if place == seat else rivals for place in range(3)]
        state = deal((CLASSIC, SHOW)[game % 2], levels, puzzles, language, rng)
        # Whoever reaches the bonus round has won, whatever happens there.
        finalist = next(after.turn for _, _, after in moves(state, rng) if after.in_bonus)
        wins += finalist == seat
    return wins / games


def deal(
    rules: Rulebook,
    levels: Sequence[Level],
    puzzles: Sequence[Puzzle],
    language: Language,
    rng: Random,
) -> State:
    players = [Player(f"Player {seat}", level) for seat, level in enumerate(levels, start=1)]
    # One for each round, a tie-break and the bonus. Only a list that is too short repeats.
    wanted = rules.rounds + 2
    drawn = rng.sample(puzzles, wanted, counts=[-(-wanted // len(puzzles))] * len(puzzles))
    drawn.remove(bonus_puzzle := set_aside(drawn, rules, language))
    return new_game(rules, players, language, drawn, bonus_puzzle, rng).state


def moves(state: State, rng: Random) -> Iterator[tuple[View, Move, State]]:
    """Each move to the game's end, with what the mover saw and what came of it."""
    now = 0
    while not state.over:
        seen, now = view(state), now + SECONDS_A_MOVE
        move = opponents.decide(seen, rng) if seen.computer_to_move else _buzz_or_next(seen, rng)
        state = apply(state, move, rng, now).state
        yield seen, move, state


def _buzz_or_next(seen: View, rng: Random) -> Move:
    seats = seen.active_seats if seen.phase is Phase.TOSS_UP else ()
    ready = [seat for seat in seats if opponents.would_buzz(seen, seat)]
    return Move(Action.BUZZ, seat=rng.choice(ready)) if ready else Move(Action.NEXT)


def _alone(level: Level, puzzle: Puzzle, language: Language, rng: Random) -> State:
    """Every turn is its own, vowels are free, and the wheel neither pays nor takes."""
    players = [Player("Player 1", level), Player("Player 2")]
    state = new_game(
        replace(CLASSIC, vowel_price=0), players, language, [puzzle], puzzle, rng
    ).state
    return state.with_round(replace(state.round, contenders=(0,), wheel=(dollars(0),)))

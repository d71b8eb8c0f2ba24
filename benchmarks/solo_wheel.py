"""How the Hard computer fares in Solo, on every built-in puzzle in English.

The wheel is tuned so that it solves about four in five, at a median of four or five chances.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median
from typing import Any

from benchmarks.computer_games import builtin_puzzles
from benchmarks.reporting import finish, parser_for
from games.opponents.board_analysis import analyse
from games.opponents.levels import SKILLS
from games.rules import Action, Move, Player, Puzzle, View, apply, solo, view
from games.rules.state import Level
from puzzles.languages import LANGUAGES, Language

HARD = SKILLS[Level.HARD]
TARGETS = {"points_from_80_percent": 5, "median_from_4.5": 0.5}


def hard_move(seen: View, vowels_to_pick: int) -> Move:
    """It answers once it is sure, or can spin no more, and picks what would tell it most."""
    analysis = analyse(seen, HARD.vocabulary)
    if Action.PICK in seen.actions:
        best = sorted(seen.letters, key=lambda letter: -analysis.odds[letter].news)
        vowels = [letter for letter in best if letter in seen.language.vowels]
        consonants = [letter for letter in best if letter not in vowels]
        picks = consonants[: seen.consonants_to_pick] + vowels[:vowels_to_pick]
        return Move(Action.PICK, letters="".join(picks))
    # The last tile stays hidden even if its letter was picked.
    last = analyse(replace(seen, called=""), None).guess if seen.hidden_tiles == 1 else None
    guess, may_spin = last or analysis.guess, Action.SPIN in seen.actions
    if guess and (guess.chance >= HARD.sure_at or not may_spin):
        return Move(Action.SOLVE, answer=guess.answer)
    return Move(Action.SPIN if may_spin else Action.PASS)


def chances_used(puzzle: Puzzle, language: Language, seed: str) -> int | None:
    """None if it was missed."""
    state = solo.new_game(solo.SOLO, Player("Hard"), language, [puzzle], seed).state
    while (progress := state.round.solo) and not state.over:
        state = apply(state, hard_move(view(state), progress.vowels_to_pick), Random(0)).state
    return len(progress.used) if progress and not progress.missed else None


def measure(puzzles: Sequence[Puzzle], language: Language, seed: int) -> dict[str, Any]:
    results = [chances_used(each, language, f"{seed} {n}") for n, each in enumerate(puzzles)]
    solved = [used for used in results if used is not None]
    percent = 100 * len(solved) / len(results)
    return {
        "puzzles": len(results),
        "percent_solved": percent,
        "median_chances": median(solved),
        "solved_after_each_count": [solved.count(used) for used in range(7)],
        "points_from_80_percent": abs(percent - 80),
        "median_from_4.5": abs(median(solved) - 4.5),
    }


def main() -> None:
    parser = parser_for("solo_wheel", __doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the spins")
    options = parser.parse_args()
    english = LANGUAGES["en"]
    finish(measure(builtin_puzzles(english), english, options.seed), TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()

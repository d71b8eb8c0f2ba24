"""How early and how well computers buzz: each level alone, on built-in English puzzles."""

from random import Random
from statistics import mean, median
from typing import NamedTuple

from benchmarks.computer_games import builtin_puzzles
from benchmarks.reporting import finish, parser_for
from games import opponents, rules
from games.rules import QUICKFIRE, Action, Move, Phase, Player, Puzzle, toss_up
from games.rules.state import NO_PUZZLE, Level
from puzzles.languages import LANGUAGES

PUZZLES = 120


class Buzz(NamedTuple):
    seconds: float
    shown: float  # the share of the tiles
    right: bool


def first_buzz(level: Level, puzzle: Puzzle, rng: Random) -> Buzz | None:
    players = [Player("Computer", level), Player("Person")]
    state = rules.new_game(QUICKFIRE, players, LANGUAGES["en"], [puzzle], NO_PUZZLE, rng).state
    state, now = rules.apply(state, Move(Action.NEXT), rng).state, 0.0
    while not opponents.would_buzz(rules.view(state), 0):
        if (tile := toss_up.next_tile_at(state)) is None:
            return None
        state, now = toss_up.at(state, tile), tile
    now += opponents.reaction_seconds(level, rng)
    state = rules.apply(state, Move(Action.BUZZ, seat=0), rng, now).state
    if state.phase is not Phase.TOSS_UP_ANSWER or not (seen := rules.view(state)).toss_up:
        return None
    answered = rules.apply(state, opponents.decide(seen, rng), rng, now).state
    return Buzz(now, seen.toss_up.turned / seen.toss_up.tiles, answered.round.solver == 0)


def main() -> None:
    options = parser_for("toss_ups", __doc__).parse_args()
    figures: dict[str, float] = {}
    for level in Level:
        rng = Random(1)
        puzzles = rng.sample(builtin_puzzles(LANGUAGES["en"]), PUZZLES)
        buzzes = [buzz for puzzle in puzzles if (buzz := first_buzz(level, puzzle, rng))]
        figures |= {
            f"{level}_buzzes": len(buzzes) / PUZZLES,
            f"{level}_median_seconds": median(buzz.seconds for buzz in buzzes),
            f"{level}_median_shown": median(buzz.shown for buzz in buzzes),
            f"{level}_right": mean(buzz.right for buzz in buzzes),
        }
    finish(figures, {}, as_json=options.json)


if __name__ == "__main__":
    main()

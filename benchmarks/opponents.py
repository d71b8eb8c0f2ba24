"""How well computers play, how often they win, and what they cost a server."""

import json
import sys
import zlib
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from random import Random
from typing import Any

from django.conf import settings

from benchmarks.computer_costs import MOST_MEGABYTES, MOST_TIMES_A_MOVE, costs
from benchmarks.computer_games import board_figures, builtin_puzzles, win_share
from benchmarks.reporting import parser_for, verdict
from games import opponents
from games.rules import Puzzle
from games.rules.state import Level
from puzzles.importing import Options, Unreadable, read_list
from puzzles.languages import LANGUAGES, Language

HARD_MUST_REACH = {"hit_rate": 0.80, "hidden_at_solve": 0.18, "right_solves": 0.90}
# With no counted word pairs, it may solve later in these.
OTHER_BANKS_GOALS = {"hidden_at_solve": 0.12, "right_solves": 0.90}
OTHER_BANKS = ("es", "fr", "de")
MATCHES = ((Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY))
LEAST_WIN_SHARE = 0.5


def half_of(puzzles: list[Puzzle], *, tuning: bool) -> list[Puzzle]:
    """Split by the answer alone, so that no puzzle changes sides when a bank is edited."""
    return [puzzle for puzzle in puzzles if (zlib.crc32(puzzle.answer.encode()) % 2 == 0) == tuning]


def measure(
    puzzles: list[Puzzle], language: Language, *, sample: int, games: int, seed: int
) -> dict[str, Any]:
    drawn = Random(seed).sample(puzzles, min(sample, len(puzzles)))
    figures: dict[str, Any] = {"language": language.code, "puzzles": len(drawn), "games": games}
    for level in Level:
        figures[level] = board_figures(level, drawn, language, Random(seed))
    figures["win_shares"] = {
        f"{level}_against_{rivals}": win_share(level, rivals, games, drawn, language, Random(seed))
        for level, rivals in MATCHES
        if games
    }
    return figures


def goals_for(code: str) -> dict[str, float]:
    return OTHER_BANKS_GOALS if code in OTHER_BANKS else HARD_MUST_REACH


def meets_goals(figures: dict[str, Any]) -> bool:
    goals = goals_for(figures["language"])
    met = [(figures[Level.HARD][name] or 0) >= least for name, least in goals.items()]
    met += [share >= LEAST_WIN_SHARE for share in figures["win_shares"].values()]
    met += map(meets_goals, figures.get("other_banks", ()))
    if cost := figures.get("costs"):
        met += [ratio <= MOST_TIMES_A_MOVE for ratio in cost["times_a_move"].values()]
        met.append(cost["worker_mb"]["every_list"] < MOST_MEGABYTES)
    return all(met)


def report(figures: dict[str, Any]) -> str:
    lines = [f"{figures['puzzles']:,} puzzles in {LANGUAGES[figures['language']].name}", ""]
    lines.append(" " * 12 + "".join(f"{name:>17}" for name in figures[Level.HARD]))
    for level in Level:
        cells = ("-" if share is None else f"{share:.3f}" for share in figures[level].values())
        lines.append(f"{level:12}" + "".join(f"{cell:>17}" for cell in cells))
    goals = goals_for(figures["language"])
    verdicts = (
        f"{goals[name]:.2f} {verdict((share or 0) >= goals[name])}" if name in goals else ""
        for name, share in figures[Level.HARD].items()
    )
    lines += ["hard's goal " + "".join(f"{verdict:>17}" for verdict in verdicts).rstrip(), ""]
    for match, share in figures["win_shares"].items():
        lines.append(
            f"{match.replace('_against_', ' against two on ')}: wins {share:.3f} of "
            f"{figures['games']:,} games (goal {LEAST_WIN_SHARE}: "
            f"{verdict(share >= LEAST_WIN_SHARE)})"
        )
    lines += _cost_lines(figures["costs"]) if "costs" in figures else []
    parts = ["\n".join(lines).rstrip(), *map(report, figures.get("other_banks", ()))]
    return "\n\n".join(parts)


def _cost_lines(cost: dict[str, Any]) -> list[str]:
    lines = [""]
    for name, ratio in cost["times_a_move"].items():
        lines.append(
            f"{name.replace('_', ' ')}: a decision {cost['decision_ms'][name]:.1f} ms, an ordinary "
            f"move {cost['move_ms'][name]:.1f} ms: {ratio:.2f} times "
            f"(goal {MOST_TIMES_A_MOVE}: {verdict(ratio <= MOST_TIMES_A_MOVE)})"
        )
    waits = ", ".join(f"{code} {wait:.1f} s" for code, wait in cost["first_move_seconds"].items())
    memory = cost["worker_mb"]
    return [
        *lines,
        f"first move, with its word list to load: {waits}",
        f"a worker: {memory['no_list']:.0f} MB with no list, {memory['english']:.0f} MB with "
        f"English, {memory['every_list']:.0f} MB with all "
        f"(goal {MOST_MEGABYTES}: {verdict(memory['every_list'] < MOST_MEGABYTES)})",
    ]


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("give a whole number")
    return int(text)


def _parser() -> ArgumentParser:
    parser = parser_for("opponents", __doc__)
    add = parser.add_argument
    add("--puzzles", type=Path, metavar="FILE", help="any list that import_puzzles reads")
    add("--language", choices=LANGUAGES, help="of the list, or of the built-in banks to play")
    add("--tuning", action="store_true", help="play the half of the built-in banks kept for tuning")
    add("--sample", type=_count, default=1000, help="the most puzzles to play (1000)")
    add("--games", type=_count, default=1000, help="whole games for each win share (1000)")
    add("--seed", type=int, default=1)
    add("--no-costs", action="store_true", help="start no server, and time nothing")
    return parser


def _listed(path: Path, code: str | None) -> tuple[list[Puzzle], Language]:
    if not settings.configured:
        settings.configure(USE_I18N=False)  # for the reader's messages
    reading = read_list(path.read_bytes(), Options(language=code))
    return [Puzzle(each.category, each.answer) for each in reading.puzzles], reading.language


def main(words: list[str] | None = None) -> int:
    """Gives 1 if a goal is missed on the built-in banks, for which the goals are set."""
    parser = _parser()
    given = parser.parse_args(words)
    if given.puzzles:
        try:
            puzzles, language = _listed(given.puzzles, given.language)
        except (OSError, Unreadable) as error:
            parser.error(f"cannot read {given.puzzles}: {error}")
    else:
        language = LANGUAGES[given.language or "en"]
        puzzles = half_of(builtin_puzzles(language), tuning=given.tuning)
    if not opponents.supports_language(language.code):
        parser.error(f"computers have no {language.name} word list")
    if not (puzzles and given.sample):
        parser.error(f"there is no {language.name} puzzle to play")

    figures = measure(puzzles, language, sample=given.sample, games=given.games, seed=given.seed)
    if not given.no_costs:
        figures["costs"] = costs(puzzles, language, Random(given.seed))
    if not (given.puzzles or given.language):
        halves = {
            other: half_of(builtin_puzzles(other), tuning=given.tuning)
            for other in map(LANGUAGES.__getitem__, OTHER_BANKS)
        }
        figures["other_banks"] = [
            measure(half, other, sample=given.sample, games=0, seed=given.seed)
            for other, half in halves.items()
        ]
    print(json.dumps(figures, indent=2) if given.json else report(figures))
    return 0 if given.puzzles or meets_goals(figures) else 1


if __name__ == "__main__":
    sys.exit(main())

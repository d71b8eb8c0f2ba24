import json
from random import Random

import pytest

from benchmarks import opponents as benchmark
from benchmarks.computer_games import board_figures, builtin_puzzles
from games import opponents
from games.rules import Action, Move, Puzzle
from games.rules.state import Level
from puzzles.languages import LANGUAGES

ENGLISH = LANGUAGES["en"]


@pytest.mark.parametrize("code", ["en", *benchmark.OTHER_BANKS])
def test_the_halves_share_no_puzzle_and_leave_none_out(code):
    puzzles = builtin_puzzles(LANGUAGES[code])
    tuning, reported = (benchmark.half_of(puzzles, tuning=side) for side in (True, False))
    assert sorted(tuning + reported) == sorted(puzzles)
    assert 0.4 < len(tuning) / len(puzzles) < 0.6


def test_the_figures_count_calls_and_only_the_first_answer(monkeypatch):
    def buys(letters):
        return [Move(Action.BUY, letter=letter) for letter in letters]

    script = iter(
        [
            *(*buys("IO"), Move(Action.SOLVE, answer="BOOK")),
            *(*buys("A"), Move(Action.SOLVE, answer="LAMB")),
            *buys("AE"),
        ]
    )
    monkeypatch.setattr(opponents, "decide", lambda view, rng: next(script))
    puzzles = [Puzzle("Thing", answer) for answer in ("BOOK", "LAMP", "AE")]
    assert board_figures(Level.HARD, puzzles, ENGLISH, Random(0)) == pytest.approx(
        {
            "hit_rate": 4 / 5,
            "hidden_at_solve": (2 / 4 + 3 / 4 + 0) / 3,
            "right_solves": 1 / 2,
            "answered": 2 / 3,
        }
    )


def test_it_plays_a_list_from_a_file(tmp_path, capsys):
    listed = tmp_path / "list.csv"
    listed.write_text("category,answer\nPhrase,Better late than never\nThing,Birthday cake\n")
    words = ["--puzzles", str(listed), "--games", "3", "--no-costs"]
    benchmark.main([*words, "--json"])
    figures = json.loads(capsys.readouterr().out)
    assert figures["puzzles"] == 2
    assert figures["hard"]["hit_rate"] > 0.5
    assert list(figures["win_shares"]) == ["hard_against_normal", "normal_against_easy"]
    benchmark.main(words)
    assert f"{figures['easy']['hit_rate']:.3f}" in capsys.readouterr().out


@pytest.mark.parametrize(("right_in_french", "status"), [(0.9, 0), (0.89, 1)])
def test_a_miss_in_any_language_is_shown_and_fails(right_in_french, status, monkeypatch, capsys):
    def figures(level, puzzles, language, rng):
        hidden = 0.18 if language is ENGLISH else 0.12
        right = right_in_french if language.code == "fr" else 0.9
        return {"hit_rate": 0.8, "hidden_at_solve": hidden, "right_solves": right}

    monkeypatch.setattr(benchmark, "board_figures", figures)
    assert benchmark.main(["--games", "0", "--no-costs"]) == status
    assert capsys.readouterr().out.count("MISSED") == status


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["--puzzles", "no-such-list.csv"], "cannot read no-such-list.csv"),
        (["--language", "pl"], "no Polish word list"),
        (["--language", "ru"], "no Russian puzzle"),
        (["--games", "many"], "give a whole number"),
    ],
)
def test_it_says_why_it_cannot_run(words, reason, capsys):
    with pytest.raises(SystemExit):
        benchmark.main(words)
    assert reason in capsys.readouterr().err

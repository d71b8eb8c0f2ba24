import os
import subprocess
import sys

import pytest
from django.db import connection

from games import opponents
from games.opponents import board_analysis, vocabulary
from games.rules import SHOW
from games.rules.state import Level
from puzzles import workers
from puzzles.languages import LANGUAGES
from tests.games.opponents.seats import computer_at, move_at
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


def python(program, **env):
    done = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("called", ["", "AE", "AEMGICND"])
@pytest.mark.parametrize("spun", [False, True])
def test_two_puzzles_that_look_alike_get_the_same_move_from_the_same_seed(level, called, spun):
    tables = [
        computer_at(answer, level=level, called=called, scores=[900])
        for answer in ("MAGIC WAND", "MAGIC HAND")
    ]
    wand, hand = [table.spin(600) if spun else table for table in tables]
    assert wand.view == hand.view
    for seed in range(5):
        move = move_at(wand, seed)
        board_analysis._analyse.cache_clear()
        assert move_at(hand, seed) == move


def test_two_bonus_puzzles_that_look_alike_get_the_same_picks():
    wand, hand = [
        computer_at(rules=SHOW, rounds=1, scores=[900], bonus=answer).to_bonus().spin()
        for answer in ("MAGIC WAND", "MAGIC HAND")
    ]
    assert move_at(wand).letters
    assert move_at(wand) == move_at(hand)


def test_every_worker_plays_the_same_game_from_the_same_seed():
    program = """
from random import Random
from benchmarks.computer_games import *
from puzzles.languages import LANGUAGES
french, rng = LANGUAGES["fr"], Random(1)
state = deal(SHOW, list(Level), builtin_puzzles(french), french, rng)
print(ascii([move for _, move, _ in moves(state, rng)]))
"""
    game = python(program, PYTHONHASHSEED="1")
    assert "solve" in game
    assert python(program, PYTHONHASHSEED="2") == game


def test_a_computer_opens_only_general_word_lists_and_none_before_it_must():
    program = """
import os, sys
def note(event, details):
    if event == "open" and not isinstance(details[0], int):
        if ".py" not in (name := os.path.basename(str(details[0]))):
            print(name)
from games import opponents
sys.addaudithook(note)
opponents.supports_language("en")
print("asked")
opponents.warm_up("es")
opponents.warm_up("es")
"""
    first, *opened = python(program).split()
    assert first == "asked"
    lists = ["es.json.gz", "large_es.msgpack.gz", "spanish.json", "unkind.toml", "word_order.toml"]
    assert sorted(opened) == lists


def test_seven_languages_have_a_list():
    listed = list(filter(opponents.supports_language, LANGUAGES))
    assert listed == ["en", "es", "fr", "de", "it", "pt", "ru"]
    opponents.warm_up("pl")
    assert "pl" not in vocabulary._loaded


def test_it_will_not_move_for_a_person():
    with pytest.raises(ValueError, match="not a computer's move"):
        move_at(Table())


@pytest.mark.django_db(transaction=True)
def test_the_first_load_and_the_decision_happen_outside_any_transaction(monkeypatch):
    locked = {}

    def noting(name, function):
        def noted(*given, **options):
            locked[name] = connection.in_atomic_block
            return function(*given, **options)

        return noted

    monkeypatch.setattr(vocabulary, "_loaded", {})
    monkeypatch.setattr(workers, "run_alone", noting("load", workers.run_alone))
    monkeypatch.setattr(opponents, "decide", noting("decision", opponents.decide))
    SavedTable.of(computer_at("ДОБРОЕ УТРО", bonus="ДОМ", language="ru")).next()
    assert locked == {"load": False, "decision": False}

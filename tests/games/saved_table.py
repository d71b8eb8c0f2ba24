"""The rules' test table, with every move going through the one door and the database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from threading import Barrier
from types import SimpleNamespace
from unittest.mock import patch

from django.db import connection

from games import models, service
from games.models import PuzzleList
from games.play import game_setup, storage
from games.rules import CLASSIC, Outcome, Player
from games.rules.state import Mode
from games.visitors.browsers import Visitor
from puzzles import chance
from puzzles.models import Bank, Puzzle
from tests.games.rules.table import Rigged, Table

BROWSER = "the table"
PEOPLE = (Player("Owls"), Player("Foxes"), Player("Otters"))


class SavedTable(Table):
    """Plays as the browser that started the game, with the desk's key if there is a host."""

    def __init__(self, game_id, rng=None):
        self.game = storage.load(game_id)
        self.rng = rng or Rigged()
        self.now = 0.0
        self.visitor = Visitor(self.game.owner, self.game.desk_key)

    @classmethod
    def of(cls, table, **columns):
        """Save a table of the rules as it stands, and play on from there."""
        game = storage.create(Outcome(table.state, table.events), owner=BROWSER, **columns)
        return cls(game.pk, table.rng)

    @classmethod
    def start(cls, bank, players=PEOPLE, rules=CLASSIC, mode=Mode.HOT_SEAT, browser=BROWSER, **own):
        return cls(
            game_setup.start(
                game_setup.GameSetup(players, replace(rules, **own), bank, mode), browser
            )
        )

    @property
    def state(self):
        return self.game.state

    @property
    def events(self):
        return list(self.game.events)

    @property
    def answer(self):
        return self.state.round.puzzle.answer

    def make(self, move, version=None, visitor=None):
        version = self.game.version if version is None else version
        with self._luck_and_clock():
            self.game = service.play(self.game.id, version, move, visitor or self.visitor)
        return self

    def look(self):
        with self._luck_and_clock():
            self.game = service.load_current(self.game.id)
        return self

    def undo(self):
        return self.play("undo")

    def rows(self):
        """Every row of this game, to show that nothing has changed."""
        parts = (models.Round, models.Player, models.Move, models.LeaderboardEntry)
        return [
            list(models.Game.objects.filter(pk=self.game.id).values()),
            *(
                list(part.objects.filter(game=self.game.id).order_by("pk").values())
                for part in parts
            ),
        ]

    @contextmanager
    def _luck_and_clock(self):
        clock = SimpleNamespace(time=lambda: self.now)
        with patch.object(chance, "rng", self.rng), patch.object(service, "time", clock):
            yield


def new_bank(answers, name="Phrases", **fields):
    """A bank of these answers, or of this many."""
    if isinstance(answers, int):
        answers = [f"QUICK FOX {number}" for number in range(answers)]
    bank = Bank.objects.create(name=name, **fields)
    Puzzle.objects.bulk_create(Puzzle(bank=bank, category="Phrase", answer=a) for a in answers)
    return bank


def new_list(answers, title="Mine", **fields):
    """A visitor's list of these answers, or of this many."""
    if isinstance(answers, int):
        answers = [f"QUICK FOX {number}" for number in range(answers)]
    rows = [{"id": str(n), "answer": a, "category": "", "hint": ""} for n, a in enumerate(answers)]
    return PuzzleList.objects.create(title=title, rows=rows, puzzle_count=len(rows), **fields)


def at_once(times, act):
    """What `act` returns or raises on each of several threads that set off together."""
    line = Barrier(times)

    def run():
        line.wait()
        try:
            return act()
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        runs = [pool.submit(run) for _ in range(times)]
    return [run.exception() or run.result() for run in runs]

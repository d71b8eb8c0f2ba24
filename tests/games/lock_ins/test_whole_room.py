"""Whatever a room does, its results equal a simple tally, and never change once it has ended."""

import csv
import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from puzzles import chance
from tests.games.lock_ins.hall import Hall
from tests.games.saved_table import new_bank

pytestmark = pytest.mark.django_db

STEPS = 220
PEOPLE = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
ANSWERS = [
    f"{colour} {animal}"
    for colour in ("BLACK", "GOLDEN", "PURPLE", "SILVER", "WHITE")
    for animal in ("BADGER", "HORSE", "MONKEY", "PENGUIN", "RABBIT", "SHEEP")
]


@dataclass
class Puzzle:
    answer: str
    showing: int = 0  # the most tiles that ever showed
    given: dict = field(default_factory=dict)  # by person: their text, and its stars
    ever_there: set = field(default_factory=set)
    there_at_the_end: set = field(default_factory=set)
    ended: bool = False

    def give(self, person, text):
        tiles = len(self.answer.replace(" ", ""))
        stars = math.ceil(100 * (tiles - self.showing) / tiles)
        self.given[person] = (text, stars if text == self.answer else 0)


class Evening:
    """A person is a browser, and is called by the name that they first joined under."""

    def __init__(self, rng, **setup):
        self.rng, self.numbers, self.hall = rng, count(1), Hall(audience=[])
        fields = {"bank": new_bank(ANSWERS).pk, "teams": "on", "players": 2, "bonus": "off"}
        self.hall.go_to(self.hall.table.post("/", fields | setup).url)
        self.names, self.in_room, self.finished = {}, set(), {}
        self.begin_game()

    def begin_game(self):
        self.puzzles, self.shown, self.round = {}, set(), None
        self.look()

    def look(self):
        self.state, self.round = self.hall.state, self.hall.game.state.round
        answer, board = self.round.puzzle.answer, self.state["board"]
        self.up = self.puzzles.setdefault((self.round.position, answer), Puzzle(answer))
        for (position, _), puzzle in self.puzzles.items():
            puzzle.ended &= position < self.round.position
        self.up.ended = board == answer
        if answer not in self.shown:
            self.up.ever_there |= self.in_room
            self.up.showing = max(self.up.showing, sum(map(str.isalpha, board)))
            if self.up.ended:
                self.up.there_at_the_end = set(self.in_room)
                self.shown.add(answer)

    def step(self):
        weights = {
            self.join: 5,
            self.leave: 1,
            self.remove: 1,
            self.rename: 1,
            self.lock_in: 6,
            self.solve: 5,
            self.play_on: 8,
            self.undo: 2,
            self.skip: 0.5,
            self.quit: 0.25,
        }
        [act] = self.rng.choices(list(weights), list(weights.values()))
        act(self.rng.choice(PEOPLE))
        self.look()
        if self.state["over"]:
            if self.hall.url not in self.finished:
                self.check_results()
            elif self.rng.random() < 0.3:
                self.hall.go_to(self.hall.table.post(f"{self.hall.url}again/").url)
                self.begin_game()

    def join(self, person):
        if person not in self.in_room:
            self.names[person] = self.new_name(person)
            self.hall.join(person, self.rng.choice([0, 1, 0, 1, "audience"]), self.names[person])
            self.in_room.add(person)

    def leave(self, person):
        if person in self.in_room:
            self.hall.leave(person)
            self.in_room.remove(person)

    def remove(self, person):
        if person in self.in_room:
            self.hall.arrange("remove-guest", self.names[person])
            self.in_room.remove(person)

    def rename(self, person):
        if person in self.in_room:
            old, self.names[person] = self.names[person], self.new_name(person)
            self.hall.arrange("rename-guest", old, name=self.names[person])

    def lock_in(self, person):
        if person in self.in_room:
            text = self.guess()
            is_open = self.up.answer not in self.shown and not self.state["over"]
            assert self.hall.lock_in(person, text).status_code == (200 if is_open else 422)
            if is_open:
                self.up.give(person, text)

    def solve(self, _person):
        for person in self.rng.sample(sorted(self.in_room), len(self.in_room)):
            if self.state["phase"] == "toss_up":
                self.hall.by(person, "buzz")
            text = self.guess()
            if self.hall.by(person, "solve", answer=text).status_code == 303:
                holds_a_right_one = self.up.given.get(person, ("", 0))[1]
                if not (self.up.answer in self.shown or holds_a_right_one):
                    self.up.give(person, text)
                return

    def play_on(self, _person):
        actions, hidden = self.state["actions"], set(self.up.answer) - set(self.state["board"])
        letters = [each for each in self.state["letters"] if {each} != hidden]
        if "call" in actions and letters:
            hits = [each for each in letters if each in hidden]
            self.by_the_table("call", letter=self.rng.choice(hits or letters))
        elif action := next((each for each in ("next", "spin", "pass") if each in actions), None):
            self.by_the_table(action)

    def undo(self, _person):
        self.by_the_table("undo")

    def skip(self, _person):
        if self.by_the_table("skip"):
            self.shown.add(self.up.answer)

    def quit(self, _person=None):
        self.by_the_table("quit")

    def by_the_table(self, action, **fields):
        return self.hall.move(self.hall.table, action, **fields).status_code == 303

    def guess(self):
        return self.rng.choice([self.up.answer, f"guess {next(self.numbers)}"])

    def new_name(self, person):
        return f"{person} {next(self.numbers)}"

    def check_results(self):
        self.finished[self.hall.url] = self.results_at(self.hall.url)
        judged = [puzzle for _, puzzle in sorted(self.puzzles.items()) if puzzle.ended]
        expected = defaultdict(dict)
        for puzzle in judged:
            for person, (text, stars) in puzzle.given.items():
                expected[self.names[person]][puzzle.answer] = (text, stars)

        (_, *heads), *rows = self.hall.workbook()["Stars"].values
        words, found, graded = heads[5:], defaultdict(dict), defaultdict(set)
        _, *typed_rows = self.hall.workbook()["Answers"].values
        for (_, name, _, total, *cells), typed in zip(rows, typed_rows, strict=True):
            assert total == sum(filter(None, cells[2:]))
            for word, stars, text in zip(words, cells[2:], typed[6:], strict=True):
                if stars is not None:
                    graded[word].add(name.split()[0])
                if text or stars:
                    found[name][word] = (text, stars)
        assert found == expected
        assert len({row[1].split()[0] for row in rows}) == len(rows)
        assert set(words) <= {puzzle.answer for puzzle in judged}
        for puzzle in judged:
            if puzzle.ever_there:
                assert puzzle.there_at_the_end <= graded[puzzle.answer] <= puzzle.ever_there

    def results_at(self, url):
        table = self.hall.table.get(f"{url}results.csv").content.decode("utf-8-sig")
        self.hall.url, current = url, self.hall.url
        page = self.hall.lists(".best-solvers li, .guest-results tr", path="record/")
        self.hall.url = current
        return list(csv.reader(table.splitlines())), page


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "setup", [{"rounds": 5}, {"rules": "quickfire", "pace": "off"}], ids=["wheel", "toss-ups"]
)
@pytest.mark.matrix(sample=2)
def test_results_equal_a_tally_and_never_change_afterwards(setup, seed, monkeypatch):
    monkeypatch.setattr(chance, "rng", Random(seed))
    evening = Evening(Random(seed), **setup)
    for _ in range(STEPS):
        evening.step()
    evening.quit()
    evening.look()
    if evening.hall.url not in evening.finished:
        evening.check_results()
    evening.hall.arrange("remove-everyone")
    assert {url: evening.results_at(url) for url in evening.finished} == evening.finished
    assert sum(len(rows) - 1 for rows, _ in evening.finished.values()) >= len(PEOPLE)

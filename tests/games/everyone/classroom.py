"""A game of Everyone answers, played through its pages, with a clock that waits to be moved."""

import time
from random import Random
from statistics import correlation

from games.models import PuzzleList
from games.rules.clock import next_change
from tests.games.lock_ins.hall import Hall
from tests.games.rooms.party import browser

CLUES = {
    "COMET": "Ice with a tail",
    "PLANET": "Earth is one",
    "GALAXY": "Billions of stars together",
    "ORBIT": "The path round a star",
    "ECLIPSE": "One body hides another",
    "GRAVITY": "It keeps your feet on the ground",
    "CRATER": "A dent on the Moon",
    "TELESCOPE": "It brings far things near",
    "ASTEROID": "A rock that circles the Sun",
    "NEBULA": "A cloud where stars are born",
    "SATELLITE": "It circles a world",
    "METEOR": "A streak in the night sky",
    "ROCKET": "It lifts off",
    "EQUATOR": "The line round the middle",
    "ASTRONAUT": "Works in space",
}


def list_of(count):
    return "\n".join(
        ["answer\thint", *(f"{word}\t{clue}" for word, clue in CLUES.items())][: count + 1]
    )


class Clock:
    def __init__(self, monkeypatch):
        self.now = time.time()
        monkeypatch.setattr(time, "time", lambda: self.now)


class Classroom(Hall):
    def __init__(self, clock, guests=("Ann", "Bob"), teams=(), words=3, text="", **fields):
        """`teams` has the members' names, by seat."""
        self.clock, self.table, self.phones = clock, browser("table"), {}
        link = self.table.post("/lists/new/", {"text": text or list_of(words)})["Location"]
        self.saved = PuzzleList.objects.get(edit_key=link.split("/")[3])
        usual = {"list": self.saved.copy_key, "rules": "everyone", "order": "listed"}
        in_teams = {"teams": "on", "players": len(teams)} if teams else {}
        reply = self.table.post("/", usual | in_teams | fields)
        assert reply.status_code == 303
        self.go_to(reply["Location"].removesuffix("phones/"))
        for seat, members in enumerate(teams) if teams else [("any", guests)]:
            for name in members:
                self.join(name, seat)

    def press(self, action, **fields):
        assert self.move(self.table, action, **fields).status_code == 303
        return self

    def wait(self, seconds):
        self.clock.now += seconds
        return self.state

    def wait_for_a_change(self):
        return self.wait(next_change(self.game.at(self.clock.now).state) - self.clock.now + 0.01)

    def play_a_puzzle(self, **answers):
        """Gives its stake, and stops with its answer showing."""
        stake = self.press("spin").state["stake"]
        for name, answer in answers.items():
            assert self.lock_in(name, answer).status_code == 200
        self.press("reveal")
        return stake

    @property
    def scores(self):
        guests = self.table.get(f"{self.url}room.json").json()["guests"]
        return {guest["name"]: guest["score"] for guest in guests}

    @property
    def totals(self):
        return [player["total"] for player in self.state["players"]]


class Pupils:
    """Thirty of them in uneven teams, each of whom knows a share of the words from the clue."""

    SIZES = (9, 7, 6, 5, 3)

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        abilities = rng.sample([0.1 + 0.85 * n / 29 for n in range(30)], 30)
        self.ability = {f"Pupil {n + 1}": each for n, each in enumerate(abilities)}
        names = iter(self.ability)
        self.teams = [[next(names) for _ in range(size)] for size in self.SIZES]
        self.knows = {
            name: set(rng.sample(list(CLUES), round(ability * len(CLUES))))
            for name, ability in self.ability.items()
        }

    def plan(self, name, word):
        """The seconds after the spin or else the tiles that they wait for, and what they type."""
        rng = self.rng
        if word in self.knows[name]:
            slip = word[:-1] if rng.random() < 0.05 else word
            return 2 + rng.uniform(2, 5) + len(word) * rng.uniform(0.3, 1), 0, slip
        # The tiles help them to half of the rest.
        guess = word if rng.random() < 0.5 else "NO IDEA"
        return 0, rng.randint(len(word) // 2, len(word) - 1), guess

    def rank_correlation(self, scores):
        return correlation(
            ranks([self.ability[name] for name in scores]), ranks(list(scores.values()))
        )


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]

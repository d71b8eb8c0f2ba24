"""Plays Solo as a script would: through the moves route and state.json."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from games.models import Answer, Round
from games.solo.assignments import set_assignment
from tests.games.saved_table import new_list
from tests.puzzles.pages import soup

WORDS = ["COMET", "BLACK HOLE", "NEBULA"]


class Solo:
    def __init__(self, path="/", client=None, **fields):
        self.client = client or Client()
        started = self.client.post(path, fields)
        assert started.status_code == 303, soup(started).get_text()
        self.url = started["Location"]
        self.id = self.url.split("/")[2]

    @property
    def state(self):
        return self.client.get(f"{self.url}state.json").json()

    @property
    def page(self):
        return self.client.get(self.url)

    @property
    def answer(self):
        return Round.objects.filter(game=self.id).last().answer

    @property
    def grades(self):
        rows = Answer.objects.filter(puzzle__game=self.id).order_by("puzzle__position")
        return list(rows.values_list("puzzle__answer", "grade", "stars"))

    def send(self, action, **fields):
        fields |= {"action": action, "version": self.state["version"]}
        return self.client.post(f"{self.url}moves/", fields)

    def play(self, action, **fields):
        reply = self.send(action, **fields)
        assert reply.status_code == 303, text_of(reply)
        return self

    def spin(self):
        """With the rarest letters picked, so that most tiles stay hidden."""
        if "pick" not in (state := self.play("spin").state)["actions"]:
            return self
        rarest = sorted(state["letters"], key="QZXJVWFYPDGKUIHBNMCLTRSAOE".index)
        vowels = [letter for letter in rarest if letter in state["vowels"]]
        consonants = [letter for letter in rarest if letter not in vowels]
        picks = consonants[: state["consonants_to_pick"]] + vowels[: state["vowels_to_pick"]]
        return self.play("pick", letters="".join(picks))

    def solve(self, answer=None):
        return self.play("solve", answer=answer or self.answer)

    def finish(self):
        while not (state := self.state)["over"]:
            self.play("next") if "next" in state["actions"] else self.solve()
        return self


def assignment(words=WORDS, **options):
    """It and its link."""
    puzzles = set_assignment(new_list(words, title="Space"), "7B", **options)
    return puzzles, f"/practice/{puzzles.key}/"


def text_of(page):
    return " ".join(soup(page).get_text().split())


def go_forward(monkeypatch, days):
    now = timezone.now() + timedelta(days=days)
    monkeypatch.setattr(timezone, "now", lambda: now)

import re

from django.test import Client

from games.play import storage
from puzzles import chance
from tests.puzzles.pages import soup

HTMX = {"HX-Request": "true"}


def fields_of(reply):
    boxes = soup(reply).select("input:not([type=radio]), input[checked]")
    return {box["name"]: box.get("value", "") for box in boxes}


class Host:
    """One browser at its spinner."""

    def __init__(self):
        self.client = Client()
        self.client.get("/spinner/")

    @property
    def page(self):
        return self.client.get("/spinner/").text

    @property
    def door(self):
        return re.search(r'<form id="move" method="post" action="(.+?)"', self.page)[1]

    @property
    def game(self):
        return storage.load(self.door.split("/")[2])

    @property
    def table(self):
        return [(each.name, each.score, each.total) for each in self.game.state.players]

    def play(self, action, **fields):
        version = re.search(r'data-version="(\d+)"', self.page)[1]
        fields |= {"action": action, "version": version}
        return self.client.post(self.door, fields, headers=HTMX, follow=True)

    def spin(self, target):
        chance.rng.land_on(self.game.state.round.wheel, target)
        return self.play("spin")

    def players_form(self):
        """The fields as the page would send them untouched."""
        return fields_of(self.client.get("/spinner/players/"))

    def seat(self, **changes):
        return self.client.post("/spinner/players/", self.players_form() | changes)

import pytest

from games.play import storage
from games.rules import Outcome
from games.visitors import browsers
from tests.puzzles.pages import soup


class Screen:
    """A browser with one game open."""

    def __init__(self, client, game_id):
        self.client, self.id, self.url = client, game_id, f"/games/{game_id}/"

    @property
    def state(self):
        return self.client.get(f"{self.url}state.json").json()

    @property
    def saved(self):
        return storage.load(self.id)

    def page(self, query=""):
        return soup(self.client.get(self.url + query))

    def move(self, action, htmx=True, **fields):
        fields = {"version": self.saved.version, "action": action} | fields
        headers = {"HX-Request": "true"} if htmx else {}
        return self.client.post(f"{self.url}moves/", fields, headers=headers)


@pytest.fixture
def show(client, db):
    """Saves a `Table` of the rules as the client's own game."""
    client.cookies[browsers.COOKIE] = "a-test-browser"

    def saved(table, **columns):
        outcome = Outcome(table.state, table.events)
        game = storage.create(outcome, owner=browsers.hashed("a-test-browser"), **columns)
        return Screen(client, game.pk)

    return saved

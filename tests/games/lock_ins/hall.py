"""A game with guests who play along, each in a browser of its own."""

from datetime import timedelta
from io import BytesIO
from urllib.parse import quote

from django.db.models import F
from openpyxl import load_workbook

from games.models import Game
from tests.games.rooms.party import Party, browser
from tests.puzzles.pages import soup

FROM_A_PAGE = {"HX-Request": "true"}


def words(element):
    return " ".join(element.get_text(" ").split()) if element else ""


class Hall(Party):
    def __init__(self, table=None, audience=("Ann",), teams=(), **columns):
        """`teams` has the members' names, by seat."""
        super().__init__(table, teams=bool(teams), **columns)
        self.phones = {}
        for seat, members in [*enumerate(teams), ("audience", audience)]:
            for name in members:
                self.join(name, seat)

    def join(self, name, seat="audience", called=None):
        self.phones[name] = browser(f"{quote(name)}-phone")
        assert self.ask_for_seat(self.phones[name], seat, called or name).status_code == 303

    def leave(self, name):
        assert self.phones[name].post(f"{self.url}leave/").status_code == 303

    def lock_in(self, name, answer, headers=FROM_A_PAGE, **fields):
        fields["answer"] = answer
        return self.phones[name].post(f"{self.url}lock-in/", fields, headers=headers)

    def by(self, name, action, **fields):
        return self.move(self.phones[name], action, **fields)

    def idle_for(self, seconds):
        Game.objects.filter(pk=self.id).update(moved_at=F("moved_at") - timedelta(seconds=seconds))

    @property
    def stars(self):
        """By name, of those who have any."""
        guests = self.table.get(f"{self.url}room.json").json()["guests"]
        return {guest["name"]: guest["stars"] for guest in guests if guest["stars"]}

    def results(self):
        """Ends the game, and gives each guest's cell for each puzzle."""
        self.move(self.table, "quit")
        rows = self.page(path="record/").select(".guest-results tbody tr")
        return {row.bdi.text: list(map(words, row.select("td")[2:])) for row in rows}

    def workbook(self):
        return load_workbook(BytesIO(self.table.get(f"{self.url}results.xlsx").content))

    @property
    def state(self):
        return self.table.get(f"{self.url}state.json").json()

    def page(self, name=None, path=""):
        """The table's, or this guest's."""
        reply = (self.phones[name] if name else self.table).get(self.url + path)
        assert reply.status_code == 200
        return soup(reply)

    def says(self, selector, name=None):
        return words(self.page(name).select_one(selector))

    def lists(self, selector, name=None, path=""):
        return [words(each) for each in self.page(name, path).select(selector)]

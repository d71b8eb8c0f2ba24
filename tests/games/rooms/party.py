"""A saved game, and the browsers around it."""

from django.test import Client

from games.models import Game, Guest, Player
from games.play import storage
from games.rooms import codes
from games.rooms.seats import name_seats, seats_of
from games.rooms.services import room_of
from games.rules.state import Mode
from games.visitors import browsers
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


def browser(token, address="127.0.0.1"):
    client = Client(REMOTE_ADDR=address)
    client.cookies[browsers.COOKIE] = token
    return client


def seat_guest(game_id, seat, browser, name="Guest"):
    """Puts a browser's hash in a seat, or with None in the audience, and changes nothing else."""
    return Guest.objects.create(room=room_of(game_id), name=name, browser=browser, seat=seat)


class Party:
    def __init__(self, table=None, **columns):
        self.id = SavedTable.of(table or Table(), **columns).game.id
        Game.objects.filter(pk=self.id).update(owner=browsers.hashed("table"))
        Player.objects.filter(game=self.id, name__startswith="Player ").update(unnamed=True)
        if columns.get("teams"):
            name_seats(self.id)
        self.table = browser("table")
        self.url = f"/games/{self.id}/"

    @classmethod
    def hosted(cls, *answers, bank=None, **rules):
        return cls(Table(*answers, mode=Mode.HOSTED, **rules), bank=bank)

    @property
    def game(self):
        return storage.load(self.id)

    @property
    def code(self):
        return codes.room_with_code(self.id).code

    @property
    def desk(self):
        return f"{self.url}desk/{self.game.desk_key}/"

    @property
    def names(self):
        return [player.name for player in self.game.state.players]

    @property
    def taken(self):
        return [bool(seat.guests) for seat in seats_of(self.game)]

    def play(self):
        """For moves with rigged luck."""
        return SavedTable(self.id)

    def ask_for_seat(self, phone, seat, name=""):
        return phone.post("/join/", {"code": self.code, "seat": seat, "name": name})

    def seat(self, seat, name=""):
        phone = browser(f"phone {seat}")
        assert self.ask_for_seat(phone, seat, name).status_code == 303
        return phone

    def join(self, name, seat="audience"):
        phone = browser(f"phone of {name}")
        assert self.ask_for_seat(phone, seat, name).status_code == 303
        return phone

    @property
    def guests(self):
        """Each guest's seat, by name."""
        listed = self.table.get(f"{self.url}room.json").json()["guests"]
        return {guest["name"]: guest["seat"] for guest in listed}

    def arrange(self, action, name=None, /, **fields):
        """Press a button of the lobby, in this guest's form if one is named."""
        if name:
            pk = Guest.objects.get(room__games=self.id, name=name).pk
            fields["claimed" if action == "answer-claim" else "guest"] = pk
        return self.table.post(f"{self.url}phones/{action}/", fields)

    def go_to(self, url):
        self.url, self.id = url, url.split("/")[2]

    def role_of(self, client):
        return tuple(client.get(f"{self.url}role").json().values())

    def move(self, client, action, url=None, **fields):
        fields |= {"version": self.game.version, "action": action}
        return client.post(url or f"{self.url}moves/", fields)

"""Phones that were seated before rooms had guests keep their seats."""

import sqlite3
from contextlib import closing

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.models import Room
from games.visitors.browsers import COOKIE, hashed
from tests.durability.stored import BROWSER_COOKIE, FOLDER, unpack
from tests.games.rooms.party import Party, browser
from tests.site.visitor import Visitor

BEFORE_GUESTS = ("games", "0008_toss_ups")


def test_a_phone_seated_under_the_first_release_plays_on(new_server):
    server = new_server(database_url="")
    games = unpack(FOLDER / "1.0.0.sql", server)
    stored = next(game for game in games if (game["mode"], game["phase"]) == ("hot_seat", "turn"))
    game, seat = f"/games/{stored['id']}/", stored["turn"]
    with closing(sqlite3.connect(server.data_dir / "wof.sqlite3")) as database, database:
        database.execute(
            "UPDATE games_player SET holder = ?, name = 'Ann' WHERE game_id = ? AND seat = ?",
            [hashed("phone"), stored["id"], seat],
        )
    with server, Visitor(server) as phone, Visitor(server) as table:
        phone.cookies.set(COOKIE, "phone")
        table.cookies.set(*BROWSER_COOKIE.split("="))
        listed = table.get(f"{game}room.json").json()["guests"]
        assert listed == [{"name": "Ann", "seat": seat, "stars": 0}]
        assert phone.get(f"{game}role").json() == {"role": "seat", "seat": seat}
        phone.get(game)
        phone.move(game, "pass", stored["version"]).raise_for_status()


@pytest.mark.django_db(transaction=True)
def test_a_chain_of_rooms_becomes_one_room_with_its_code_and_its_guests():
    first, second, third = Party(), Party(), Party()
    try:
        apps = MigrationExecutor(connection).migrate([BEFORE_GUESTS]).apps
        rooms, players = (apps.get_model("games", name).objects for name in ("Room", "Player"))
        rooms.create(game_id=first.id, sequel_id=second.id)
        rooms.create(game_id=second.id, sequel_id=third.id)
        rooms.create(game_id=third.id, code="BCDFG", locked=True, carry_key="key")
        seat = players.filter(game_id=third.id, seat=1)
        seat.update(holder=hashed("phone"), name="Ann", unnamed=False)
    finally:
        call_command("migrate", verbosity=0)

    room, phone = Room.objects.get(), browser("phone")
    assert (room.game_id, room.games.count()) == (third.id, 3)
    assert (room.code, room.locked, room.carry_key) == ("BCDFG", True, "key")
    assert (third.guests, third.role_of(phone)) == ({"Ann": 1}, ("seat", 1))
    assert phone.get(first.url).url == third.url
    third.arrange("remove-guest", "Ann")
    assert third.names[1] == "Player 2"

"""Phones that were seated before rooms had guests keep their seats."""

import sqlite3
from contextlib import closing

from games.visitors.browsers import COOKIE, hashed
from tests.durability.stored import BROWSER_COOKIE, FOLDER, unpack
from tests.site.visitor import Visitor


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


def test_a_chain_of_rooms_becomes_one_room_with_its_code_and_its_guests(new_server):
    server = new_server(database_url="")
    unpack(FOLDER / "1.0.0.sql", server)
    with closing(sqlite3.connect(server.data_dir / "wof.sqlite3")) as database, database:
        playing = "SELECT id FROM games_game JOIN games_room ON id = game_id WHERE phase != 'won'"
        first, second, third = [game for (game,) in database.execute(f"{playing} LIMIT 3")]
        update = "UPDATE games_room SET {} WHERE game_id = ?".format
        database.execute(update("sequel_id = ?"), [second, first])
        database.execute(update("sequel_id = ?"), [third, second])
        database.execute(update("code = 'BCDFG', locked = 1, carry_key = 'key'"), [third])
        database.execute(
            "UPDATE games_player SET holder = ?, name = 'Ann' WHERE game_id = ? AND seat = 1",
            [hashed("phone"), third],
        )
    game = f"/games/{third}/"
    with server, Visitor(server) as phone, Visitor(server) as table, Visitor(server) as other:
        phone.cookies.set(COOKIE, "phone")
        table.cookies.set(*BROWSER_COOKIE.split("="))
        guests = [{"name": "Ann", "seat": 1, "stars": 0}]
        assert table.get(f"{game}room.json").json() == {"code": "BCDFG", "guests": guests}
        assert phone.get(f"/games/{first}/role").json()["next"] == game
        assert phone.get(f"{game}role").json() == {"role": "seat", "seat": 1}
        assert other.get("/join/?code=BCDFG").status_code == 403
        assert other.get(f"{game}carry-on/key/").status_code == 200

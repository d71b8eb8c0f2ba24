"""Faces: chosen, drawn, reacting, and kept for the next game."""

from xml.etree import ElementTree

import pytest
from django.test import Client

from benchmarks.server import CHECKOUT
from games.rules.rulebook import PLAYERS
from games.rules.wedges import Kind
from games.stage.faces import FACES, Mood, robot_for
from games.visitors import browsers
from tests.games.pages.conftest import Screen
from tests.games.rooms.party import seat_guest
from tests.games.rules.table import Table
from tests.games.saved_table import new_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def drawn(game, layer):
    uses = game.page().select(f".podium .face use:nth-child({layer})")
    return [use["href"].partition("#")[2] for use in uses]


def opened(client, reply):
    return Screen(client, reply.url.split("/")[2])


def start(client, **fields):
    return opened(client, client.post("/", {"bank": new_bank(20).pk, **fields}))


def phone_in(game, seat):
    phone = Client()
    phone.cookies[browsers.COOKIE] = "a-phone"
    seat_guest(game.id, seat, browsers.hashed("a-phone"))
    return phone


def test_every_face_and_mood_is_drawn():
    drawings = {
        each.get("id") for each in ElementTree.parse(CHECKOUT / "static/img/faces.svg").iter()
    }
    assert {*FACES, *Mood, *map(robot_for, range(max(PLAYERS)))} <= drawings


def test_people_have_the_face_they_chose_or_their_seats_and_computers_their_own(client):
    game = start(client, players=4, face1="lion", face3="bear", seat3="easy", seat4="easy")
    assert drawn(game, 1) == ["lion", "fox", "robot-2", "robot-3"]
    assert soup(client.get("/")).select_one("[name=face1][checked]")["value"] == "lion"


def test_a_face_that_we_do_not_have_is_refused_beside_its_seat(client):
    reply = client.post("/", {"bank": new_bank(20).pk, "face2": "dragon"})
    assert reply.status_code == 422
    assert soup(reply).select_one(".seat.seat-1 .errorlist").text == "Choose one of the faces."


@pytest.mark.parametrize(
    ("table", "moods"),
    [
        (Table().spin(600), "calm calm calm"),
        (Table().spin(600).call("T"), "glad calm calm"),
        (Table().spin(600).call("Z"), "sad calm calm"),
        (Table().pass_turn().spin(Kind.BANKRUPT), "calm ruined calm"),
        (Table(scores=[100, 0, 50]).solve(), "winning calm sad"),
        (Table(totals=[0, 900], rounds=1).to_bonus().pick("JZQU").pass_turn(), "calm crowned calm"),
    ],
)
def test_a_face_reacts_to_its_own_luck(show, table, moods):
    assert drawn(show(table), 2) == moods.split()


def test_a_phone_changes_its_own_face_which_outlasts_undo_and_play_again(client):
    game = start(client, face1="lion")
    phone = phone_in(game, 1)
    game.move("pass")
    version = game.saved.version
    assert phone.post(f"{game.url}face/", {"face": "alien"}).status_code == 303
    assert game.saved.version == version
    game.move("undo")
    game.move("quit")
    again = opened(client, client.post(f"{game.url}again/"))
    assert again.id != game.id
    assert drawn(game, 1) == drawn(again, 1) == ["lion", "alien", "pig"]


def test_only_a_seat_changes_a_face_and_only_to_one_of_ours(client):
    game = start(client)
    assert Client().post(f"{game.url}face/", {"face": "alien"}).status_code == 403
    assert phone_in(game, 1).post(f"{game.url}face/", {"face": "robot-1"}).status_code == 422
    assert drawn(game, 1) == ["owl", "fox", "pig"]

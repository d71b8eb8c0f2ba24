"""A crowd's pages are rendered once, and yet each guest gets a true one of their own."""

import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.games.lock_ins.hall import Hall
from tests.games.rooms.party import browser
from tests.puzzles.pages import soup

# Nothing is kept within a transaction, so these tests commit.
pytestmark = pytest.mark.django_db(transaction=True)

TOKENS = re.compile(r'name="csrfmiddlewaretoken" value="\w{64}"|data-(cursor|seconds)="[\d.]+"')
TEAMS = [["Ann", "<b>Abe</b>"], ["Bob", "O'Neil & 1"]]


def test_a_shared_page_is_the_one_that_its_guest_would_have_had():
    hall = Hall(audience=["Cy", "Di"], teams=TEAMS)
    for name, phone in hall.phones.items():
        shared = phone.get(hall.url).text
        with transaction.atomic():
            own = phone.get(hall.url, {"open": ""}).text
        assert TOKENS.sub("", shared) == TOKENS.sub("", own), name
        assert 'data-cursor="0.' in shared


def test_the_pages_follow_the_room_at_once():
    hall, late = Hall(audience=["Cy"], teams=TEAMS), browser("late")

    def teams_offered():
        page = soup(late.get("/join/", {"code": hall.code}))
        return [" ".join(team.get_text(" ").split()) for team in page.select(".place[value='0']")]

    assert teams_offered() == ["Team 1 2 members"]
    hall.join("Ava", 0)
    assert teams_offered() == ["Team 1 3 members"]
    hall.page("Cy")
    hall.arrange("rename-seat", seat=0, name="Owls")
    assert teams_offered() == ["Owls 3 members"]
    assert "Owls" in hall.says("#scoreboard", "Cy")
    hall.lock_in("Cy", "a guess")
    assert "Locked in" in hall.says("#own-note", "Cy")
    hall.arrange("lock", on="1")
    assert hall.ask_for_seat(late, 0, "Late").status_code == 403
    hall.arrange("remove-everyone")
    hall.lock_in("Cy", "too late")
    form = soup(late.get("/join/", {"code": hall.code})).select_one("form.seats")
    assert form.select_one("[name=code]")["value"] == hall.code


def test_neither_an_arrival_nor_a_lock_in_loads_the_game():
    hall = Hall(audience=["Cy"], teams=TEAMS)
    code, phone = hall.code, browser("late")
    hall.lock_in("Ann", "a guess")
    hall.page("Cy")
    with CaptureQueriesContext(connection) as queries:
        phone.get("/join/", {"code": code})
        phone.post("/join/", {"code": code, "seat": "audience", "name": "Di"}, follow=True)
        assert hall.lock_in("Bob", "a guess").status_code == 200
    assert [query["sql"] for query in queries if "games_round" in query["sql"]] == []

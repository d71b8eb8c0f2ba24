from itertools import count

import pytest
from django.test import Client

from games.models import BlockedWord, Player
from games.rooms import guests
from games.visitors.browsers import Visitor
from tests.games.rooms.party import Party, browser
from tests.games.saved_table import at_once
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    return Party()


def test_a_guest_with_no_cookie_types_the_code_names_a_seat_and_plays(party):
    phone = Client()
    form = soup(phone.get("/join/", {"code": party.code.lower()})).select_one("form.seats")
    fields = {
        field["name"]: field["value"] for field in [*form("input"), form.select_one(".place")]
    }
    controller = phone.post("/join/", fields | {"name": " Owls "}, follow=True)
    assert soup(controller).select_one("#stage.controller #hands:not([disabled])")
    assert party.names == ["Owls", "Player 2", "Player 3"]
    assert party.move(phone, "pass").status_code == 303
    assert soup(phone.get(party.url)).select_one("#hands[disabled]")


def test_taking_a_seat_spoils_no_move_in_flight(party):
    table = party.play()
    party.seat(0, "Owls")
    table.spin(600).call("T")
    assert (party.names[0], party.taken[0], party.game.state.player.score) == ("Owls", True, 2400)


def test_undo_leaves_the_phones_in_their_seats(party):
    party.play().spin(600).call("T")
    party.seat(0, "Owls")
    party.play().undo()
    assert (party.names[0], party.taken[0]) == ("Owls", True)


def test_asking_twice_takes_one_seat(party):
    phone = party.seat(1)
    assert party.ask_for_seat(phone, 1).url == party.ask_for_seat(phone, 2).url == party.url
    assert party.taken == [False, True, False]


@pytest.mark.django_db(transaction=True)
def test_one_phone_pressing_every_seat_at_once_gets_one(party):
    seats = count()
    at_once(3, lambda: guests.join(party.id, str(next(seats)), "", Visitor("phone")))
    assert sum(party.taken) == 1


@pytest.mark.django_db(transaction=True)
def test_of_many_phones_at_one_seat_one_gets_it_and_the_rest_are_told(party):
    phones = count()
    results = at_once(6, lambda: guests.join(party.id, "0", "", Visitor(f"p{next(phones)}")))
    assert sorted(map(str, results)) == ["None"] + ["Someone has just taken that seat."] * 5


def test_the_code_leads_back_to_the_same_seat_even_in_a_locked_room(party):
    phone = party.seat(2)
    party.table.post(f"{party.url}phones/lock/", {"on": "1"})
    assert phone.get("/join/", {"code": party.code}).url == party.url
    assert party.role_of(phone) == ("seat", 2)


def test_a_locked_room_seats_nobody_until_it_is_unlocked(party):
    party.table.post(f"{party.url}phones/lock/", {"on": "1"})
    refused = party.ask_for_seat(browser("late"), 0)
    assert (refused.status_code, party.taken[0]) == (403, False)
    assert "locked" in refused.text
    assert party.id not in refused.text
    party.table.post(f"{party.url}phones/lock/", {"on": "0"})
    party.seat(0)


def test_a_freed_phone_only_watches_and_its_seat_can_be_taken(party):
    phone = party.seat(0)
    party.arrange("remove-guest", "Player 1")
    assert party.role_of(phone) == ("watcher", None)
    assert party.move(phone, "pass").status_code == 403
    assert party.ask_for_seat(browser("next"), 0).status_code == 303


def test_a_phone_leaves_its_own_seat_and_no_other(party):
    phone, _ = party.seat(0), party.seat(1)
    for leaver in (phone, phone, browser("watcher"), party.table):
        leaver.post(f"{party.url}leave/")
    assert party.taken == [False, True, False]


def test_the_table_still_plays_for_a_seat_that_a_phone_holds(party):
    party.seat(0)
    assert party.move(party.table, "pass").status_code == 303


def test_the_table_is_told_that_it_needs_no_seat(party):
    party.ask_for_seat(party.table, 0)
    assert "your own game" in party.table.get("/join/", {"code": party.code}).text
    assert not any(party.taken)


@pytest.mark.parametrize("seat", ["1", "3", "-1", "", "x"])
def test_only_a_persons_seat_can_be_taken(party, seat):
    Player.objects.filter(seat=1).update(computer="easy")
    reply = party.ask_for_seat(browser("guest"), seat)
    assert (reply.status_code, any(party.taken)) == (422, False)


def test_a_full_room_offers_to_watch(party):
    for seat in range(3):
        party.seat(seat)
    page = soup(browser("late").get("/join/", {"code": party.code}))
    assert page.h1.text == "Every seat is taken"
    assert page.find("a", string="Just watch")["href"] == party.url


@pytest.mark.parametrize("name", ["Zoë", "李", "O'Neil", "<b>x</b>", "=1+1", "🦉"])
def test_a_name_is_shown_as_it_was_typed(party, name):
    party.seat(0, name)
    for path in (party.url, f"{party.url}phones/"):
        assert soup(party.table.get(path)).select_one("bdi").text == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("x" * 500, "at most 20"),
        ("a\0b", "control characters"),
        ("player 3", "cannot both"),
        ("Badger", "does not allow"),
    ],
)
def test_a_bad_name_gets_its_reason_and_stays_in_its_field(party, name, reason):
    BlockedWord.objects.create(word="badger")
    page = soup(party.ask_for_seat(browser("guest"), 1, name))
    assert reason in page.select_one(".problem").text
    assert [field["value"] for field in page.select("[name=name]")] == [name]
    assert not any(party.taken)


def test_a_guest_cannot_rename_a_team_that_the_table_named(party):
    Player.objects.filter(seat=0).update(name="Owls", unnamed=False)
    party.seat(0, "Weasels")
    assert party.names[0] == "Owls"


def test_only_the_flag_says_that_a_seat_can_be_named(party):
    Player.objects.filter(seat=0).update(name="Spieler 1")
    Player.objects.filter(seat=1).update(unnamed=False)
    party.seat(0, "Owls")
    party.seat(1, "Foxes")
    party.seat(2)
    assert party.names == ["Owls", "Player 2", "Player 3"]
    assert [player.unnamed for player in party.game.state.players] == [False, False, True]


@pytest.mark.parametrize("typed", ["Night   Owls", "Night\u3164Owls\u200b", "\u00adNight Owls"])
def test_a_name_is_stored_without_what_cannot_be_seen(party, typed):
    party.seat(0, typed)
    assert party.names[0] == "Night Owls"

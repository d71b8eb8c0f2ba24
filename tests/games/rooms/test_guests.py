"""Joining a team or the audience, and coming back."""

from collections import Counter
from itertools import count

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import BlockedWord, Guest, Player
from games.rooms import guest_names, guests
from games.rooms.services import room_of
from games.rules.rulebook import LONGEST_NAME
from games.visitors.browsers import Visitor
from tests.games.rooms.party import Party, browser
from tests.games.saved_table import at_once, new_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    return Party(teams=True)


def fill(party, size):
    room = room_of(party.id)
    Guest.objects.bulk_create(
        Guest(room=room, name=f"Guest {n}", browser=f"b{n}", seat=n % 3 or None)
        for n in range(size)
    )


def test_with_teams_on_any_number_join_a_seat_and_room_json_lists_them():
    party = Party()
    party.go_to(
        party.table.post("/", {"bank": new_bank(10).pk, "teams": "on", "player1": "Owls"}).url
    )
    phones = [party.join("Ann", 0), party.join("Bob", 0), party.join("Cy", 1), party.join("Di")]
    roles = [("seat", 0), ("seat", 0), ("seat", 1), ("audience", None)]
    assert list(map(party.role_of, phones)) == roles
    assert (party.names, party.game.version) == (["Owls", "Team 2", "Team 3"], 1)
    assert party.table.get(f"{party.url}room.json").json() == {
        "code": party.code,
        "guests": [
            {"name": name, "seat": seat, "stars": 0}
            for name, seat in [("Ann", 0), ("Bob", 0), ("Cy", 1), ("Di", None)]
        ],
    }


def test_without_teams_a_seat_takes_one_guest_and_the_loser_keeps_the_typed_name():
    party, bob = Party(), browser("bob")
    party.join("Ann", 0)
    page = soup(party.ask_for_seat(bob, 0, "Bob"))
    assert "just taken" in page.select_one(".problem").text
    assert page.select_one("#name")["value"] == "Bob"
    party.ask_for_seat(bob, "audience", "Bob")
    assert party.guests == {"Ann": 0, "Bob": None}


def test_a_guest_who_names_a_seat_is_in_the_prompt_that_open_screens_are_sent():
    party = Party()
    party.join("Ann", 0)
    news = soup(party.table.get(f"{party.url}news", {"seen": "1.0"}))
    assert "Ann: spin" in news.select_one("#status").text


def test_any_team_is_the_smallest_and_never_a_computers(party):
    Player.objects.filter(seat=2).update(computer="easy")
    party.join("Ann", 0)
    for name in ("Bob", "Cy", "Di"):
        party.join(name, "any")
    assert Counter(party.guests.values()) == {0: 2, 1: 2}


def test_a_latecomer_joins_mid_game_or_between_games(party):
    party.play().spin(600).call("T").play("pass")
    assert party.move(party.join("Late", 1), "pass").status_code == 303
    party.play().play("quit")
    assert party.role_of(party.join("Later")) == ("audience", None)


def test_the_2000th_guest_gets_in_and_the_next_is_told_why_not(party):
    fill(party, 1999)
    last, late = party.join("Last"), browser("late")
    refused = party.ask_for_seat(late, 0, "Late")
    assert (refused.status_code, Guest.objects.count()) == (422, 2000)
    for page in (refused, late.get("/join/", {"code": party.code})):
        assert "This room is full: it holds 2000 guests" in page.text
    assert last.get("/join/", {"code": party.code}).url == party.url
    last.post(f"{party.url}leave/")
    assert party.ask_for_seat(late, 0, "Late").status_code == 303


@pytest.mark.django_db(transaction=True)
def test_guests_who_join_at_once_never_overfill_the_room(party):
    fill(party, 1998)
    phones = count()
    at_once(6, lambda: guests.join(party.id, "0", "", Visitor(f"p{next(phones)}")))
    assert Guest.objects.count() == 2000


def test_a_join_takes_as_many_queries_in_a_crowd_and_reads_no_other_guest(party, monkeypatch):
    def queries(name):
        with CaptureQueriesContext(connection) as captured:
            party.join(name, 0)
        return len(captured)

    party.join("First", 0)
    few = queries("Second")
    fill(party, 400)
    monkeypatch.setattr(Guest, "from_db", lambda *args: pytest.fail("A guest was read."))
    assert queries("Third") == few


@pytest.mark.parametrize("seat", [0, "audience"])
@pytest.mark.parametrize(
    ("name", "reason"),
    [("B4dger", "does not allow"), ("ANN", "already called Ann"), ("\u3164", "can be seen")],
)
def test_a_guests_name_is_checked(party, seat, name, reason):
    BlockedWord.objects.create(word="badger")
    party.join("Ann", 1)
    refused = party.ask_for_seat(browser("guest"), seat, name)
    assert reason in soup(refused).select_one(".problem").text
    assert (refused.status_code, party.guests) == (422, {"Ann": 1})


def test_two_of_one_name_may_each_take_a_seat_that_the_table_named():
    party = Party()
    Player.objects.update(unnamed=False)
    party.seat(0, "Sam")
    party.seat(1, "Sam")
    assert party.taken == [True, True, False]


def test_the_table_can_have_names_made_up(party):
    party.arrange("make-up-names", on="1")
    assert not soup(browser("x").get("/join/", {"code": party.code})).select("#name")
    party.join("Rude", 0)
    party.join("Ruder")
    assert len(party.guests) == 2
    assert not {"Rude", "Ruder"} & set(party.guests)


def test_made_up_names_are_distinct_and_allowed_even_when_the_words_run_out(party, monkeypatch):
    monkeypatch.setattr(guest_names, "_any_of", lambda words: words.split(",")[0])
    for n in range(3):
        guests.join(party.id, "audience", "", Visitor(f"p{n}"))
    assert len(party.guests) == 3
    monkeypatch.undo()
    for word in ("badger", "otter", "owl", "fox"):
        BlockedWord.objects.create(word=word)
    names = [guest_names.made_up_name(party.game.room_id) for _ in range(100)]
    assert max(map(len, names)) <= LONGEST_NAME
    assert not {"Badger", "Otter", "Owl", "Fox"} & set(" ".join(names).split())


def test_leaving_asks_first(party):
    phone = party.join("Ann", 0)
    assert soup(phone.get(party.url)).select_one("a.leaving")["href"] == f"{party.url}leave/"
    assert "Leave this game?" in phone.get(f"{party.url}leave/").text
    assert party.guests == {"Ann": 0}
    phone.post(f"{party.url}leave/")
    assert (party.guests, party.taken[0]) == ({}, False)


@pytest.mark.parametrize("path", ["/", "/join/"])
def test_a_guest_who_taps_the_logo_has_a_link_back(party, path):
    phone = party.join("Ann")
    assert phone.get(soup(phone.get(path)).select_one("#way-back")["href"]).url == party.url
    assert not soup(browser("stranger").get(path)).select("#way-back")


def say_thats_me(party, phone, name):
    guest = Guest.objects.get(name=name)
    page = phone.post("/join/again/", {"code": party.code, "guest": guest.pk}, follow=True)
    return page.redirect_chain[-1][0], soup(page).select_one("#claim-number").text


def test_a_phone_that_lost_its_cookie_is_let_back_in_by_the_table_even_when_locked():
    party, new = Party(), browser("new")
    old = party.join("Ann", 1)
    party.arrange("lock", on="1")
    assert "/join/again/" in new.get("/join/", {"code": party.code}).text
    waiting, number = say_thats_me(party, new, "Ann")
    assert party.role_of(new) == ("watcher", None)
    assert number in soup(party.table.get(f"{party.url}phones/")).select_one("#claims").text
    assert "Ann" in party.table.get(f"{party.url}phones/?claims").text
    assert "Ann asks to come back" in soup(party.table.get(party.url)).select_one("#claim").text

    party.arrange("answer-claim", "Ann", let_in="1", number=number)
    assert new.get(waiting).url == party.url
    assert (party.role_of(new), party.role_of(old)) == (("seat", 1), ("watcher", None))
    assert party.names[1] == "Ann"
    new.post(f"{party.url}leave/")
    assert party.names[1] == "Player 2"


def test_the_table_lets_in_only_the_phone_whose_number_it_saw(party):
    ann, impostor = party.join("Ann", 0), browser("impostor")
    _, seen = say_thats_me(party, browser("new"), "Ann")
    waiting, other = say_thats_me(party, impostor, "Ann")
    assert party.arrange("answer-claim", "Ann", let_in="1", number=seen).status_code == 422
    party.arrange("answer-claim", "Ann", let_in="0", number=other)
    assert "not let in" in impostor.get(waiting).text
    assert (party.role_of(ann)[0], party.role_of(impostor)[0]) == ("seat", "watcher")


def test_a_name_that_is_taken_offers_thats_me(party):
    party.join("Ann", 0)
    offer = soup(party.ask_for_seat(browser("new"), 0, "ann")).select_one("[name=guest]")
    assert offer["value"] == str(Guest.objects.get().pk)


def test_a_guest_of_another_room_cannot_be_claimed_or_arranged(party):
    other = Party()
    other.join("Ann")
    pk = Guest.objects.get().pk
    browser("new").post("/join/again/", {"code": party.code, "guest": pk})
    party.arrange("remove-guest", guest=pk)
    assert "Ann" not in party.table.get(f"{party.url}phones/", {"guest": pk}).text
    assert Guest.objects.get().claimed_by == ""


def test_a_phone_that_lost_its_cookie_is_offered_both_ways_in(party):
    party.join("Ann", 0)
    phone = browser("new")
    links = [link["href"] for link in soup(phone.get(party.url)).select(".watching a")]
    assert links == ["/join/", "/join/again/"]
    action = soup(phone.get(links[1])).select_one("main form")["action"]
    assert "Which is you?" in phone.get(action, {"code": party.code}).text


def test_two_guests_of_one_name_are_told_apart_by_their_seats():
    party, phone = Party(), browser("new")
    for seat, name in enumerate(("Owls", "Foxes")):
        party.arrange("rename-seat", seat=seat, name=name)
        party.seat(seat, "Sam")
    options = soup(phone.get("/join/again/", {"code": party.code})).select("option")[1:]
    assert [each.text for each in options] == ["Sam (Owls)", "Sam (Foxes)"]
    phone.post("/join/again/", {"code": party.code, "guest": options[1]["value"]})
    assert "Sam (Foxes)" in soup(party.table.get(f"{party.url}phones/")).select_one("#claims").text

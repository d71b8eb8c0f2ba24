"""Every screen of a room follows it from game to game."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.models import Game, Guest, Room
from tests.games.leaderboard.winners import Match
from tests.games.live.screens import screen
from tests.games.rooms.party import Party, browser
from tests.games.rooms.test_handover import any_bank, link_from, play_again
from tests.games.saved_table import new_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def new_game(party, people="same", **fields):
    url = party.table.post("/", {"bank": any_bank().pk, **fields}).url
    if people:
        party.table.post(f"{url}who-plays/", {"people": people})
    return url


def press_new_game(party):
    party.table.get(soup(party.table.get(party.url)).select_one("#ask-new a")["href"])


def age(**time):
    Game.objects.update(moved_at=timezone.now() - timedelta(**time))


def test_teams_and_the_audience_keep_their_places_however_long_play_again_takes():
    party = Party(teams=True)
    phones, code = [party.join("Ann", 0), party.join("Bob", 0), party.join("Cy")], party.code
    Game.objects.update(setup={"bank": str(new_bank(10).pk), "teams": "on"})
    party.play().play("quit")
    age(days=3)
    party.go_to(party.table.post(f"{party.url}again/").url)
    assert list(map(party.role_of, phones)) == [("seat", 0), ("seat", 0), ("audience", None)]
    assert party.code == code


@pytest.mark.parametrize("teams", [True, False])
def test_the_next_game_is_in_teams_or_not_as_the_lobby_left_it(teams):
    party = Party(teams=not teams)
    ticked = {} if teams else {"teams": "on"}
    Game.objects.update(setup={"bank": str(new_bank(10).pk), **ticked})
    party.arrange("teams", on=str(int(teams)))
    party.play().play("quit")
    party.go_to(party.table.post(f"{party.url}again/").url)
    assert party.game.teams is teams


def test_a_phone_that_was_away_for_two_games_finds_the_third():
    party = Party()
    phone, first = party.join("Ann", 1), party.url
    for _ in range(2):
        party.go_to(play_again(party))
    assert phone.get(first).url == phone.get(f"{first}role").json()["next"] == party.url
    assert (party.role_of(phone), party.names[1]) == (("seat", 1), "Ann")


def test_play_again_on_an_older_page_never_splits_the_room():
    party = Party()
    phone, first = party.join("Ann", 1), party.url
    party.go_to(play_again(party))
    party.move(party.table, "pass")
    assert party.table.post(f"{first}again/").url == party.url
    party.play().play("quit")
    party.go_to(party.table.post(f"{first}again/").url)
    assert (party.role_of(phone), Game.objects.count()) == (("seat", 1), 3)


def test_a_new_game_after_the_end_takes_the_room_and_its_own_names():
    party = Party()
    ann, bob, first = party.join("Ann", 0), party.join("Bob", 1), party.url
    party.play().play("quit")
    party.go_to(new_game(party, player1="Owls"))
    assert ann.get(first).url == browser("watcher").get(first).url == party.url
    assert (party.names, party.role_of(bob)) == (["Owls", "Bob", "Player 3"], ("seat", 1))


def test_guests_whose_seats_the_new_game_lacks_join_its_audience():
    party = Party(teams=True)
    for name, seat in [("Ann", 0), ("Bob", 0), ("Cy", 1), ("Di", 2)]:
        party.join(name, seat)
    party.play().play("quit")
    party.go_to(new_game(party, players="2", seat2="easy"))
    assert party.guests == {"Ann": 0, "Bob": None, "Cy": None, "Di": None}


def test_new_game_takes_the_room_from_an_unfinished_game_and_the_lobby_brings_it_back():
    party = Party()
    phone, first = party.join("Ann", 0), party.url
    press_new_game(party)
    second = new_game(party)
    assert phone.get(first).url == second
    assert party.move(phone, "pass").status_code == 403
    assert "gone on to another game" in party.table.get(f"{first}phones/").text
    party.arrange("bring-back")
    assert phone.get(second).url == first
    assert party.move(phone, "pass").status_code == 303


def test_a_second_game_leaves_an_unfinished_one_its_room_and_so_does_another_browser():
    party, stranger = Party(), Party()
    phone = party.join("Ann", 0)
    new_game(party, people="")
    stranger.table = browser("stranger")
    stranger.table.get("/", {"after": party.id})
    new_game(stranger)
    assert party.role_of(phone) == ("seat", 0)


def test_last_weeks_room_stays_out_of_todays_game():
    party = Party()
    party.join("Ann", 0)
    party.play().play("quit")
    age(days=7)
    party.go_to(new_game(party))
    assert party.guests == {}


def test_a_name_that_the_host_corrected_is_the_guests_in_the_next_game():
    party = Party.hosted()
    party.join("Rude", 0)
    party.play().play("rename", seat=0, name="Ann")
    assert party.guests == {"Ann": 0}
    party.go_to(play_again(party, hosted="on"))
    assert (party.names[0], party.guests) == ("Ann", {"Ann": 0})


def test_a_name_that_a_winning_phone_gives_is_its_guests():
    party = Party()
    party.go_to(new_game(party, rounds="1"))
    phone = party.seat(0)
    Match.of_saved(party.id).win(seat=0)
    phone.post(f"{party.url}winner/", {"name": "Ann"})
    party.go_to(play_again(party))
    assert (party.names[0], party.guests) == ("Ann", {"Ann": 0})
    phone.post(f"{party.url}leave/")
    assert party.names[0] == "Player 1"


def test_a_desk_closes_when_its_room_goes_on_to_another_kind_of_game():
    party, host = Party.hosted(), browser("host")
    host.get(party.desk)
    party.play().play("quit")
    desk = party.desk
    new_game(party)
    assert host.get(desk).status_code == 403


def test_a_finished_games_stream_stays_open_until_its_room_goes_on(site):
    party = Party()
    party.join("Ann", 0)
    Game.objects.update(setup={"bank": str(new_bank(10).pk)})
    party.play().play("quit")
    with screen(site, party.id) as watching:
        assert "data-final" not in watching.next_frame().html
        party.table.post(f"{party.url}again/")
        while "data-next" not in (html := watching.next_frame().html):
            pass
    assert "data-final" in html


def test_carrying_on_from_a_guests_phone_says_that_its_place_is_given_up():
    party = Party()
    phone, link = party.join("Ann", 0), link_from(party)
    assert "gives up its own place" in phone.get(link).text
    assert "gives up" not in browser("laptop").get(link).text
    phone.post(link)
    assert (Guest.objects.exists(), party.names[0]) == (False, "Player 1")


def test_the_old_table_of_a_finished_game_is_told_that_it_was_carried_on():
    party = Party()
    party.play().play("quit")
    link = link_from(party)
    assert not party.game.is_final
    assert "This game is over" in browser("laptop").get(link).text
    browser("laptop").post(link)
    assert 'data-role="watcher"' in party.table.get(f"{party.url}news?wait=0").text
    assert party.table.post(f"{party.url}again/").status_code == 403


def test_an_earlier_game_gives_its_old_table_no_hold_on_a_room_that_was_handed_on():
    party = Party()
    party.join("Ann", 0)
    first = party.url
    party.go_to(play_again(party))
    browser("laptop").post(link_from(party))
    for path in ("phones/", "room.json", "carry-on/"):
        assert party.table.get(first + path).status_code == 403
    assert party.table.get(first).url == party.url


def test_a_room_and_its_guests_go_with_its_last_game():
    party = Party()
    party.join("Ann", 0)
    first = party.url
    party.go_to(play_again(party))
    age(days=100)
    call_command("prune", verbosity=0)
    assert (Game.objects.count(), Guest.objects.count()) == (1, 1)
    assert party.table.get(first).status_code == 200
    party.table.post(f"{first}remove/")
    Room.objects.update(code_shown_at=timezone.now() - timedelta(hours=7))
    call_command("prune", verbosity=0)
    assert not Room.objects.exists()
    assert not Guest.objects.exists()


@pytest.mark.parametrize("page", ["", "phones/"])
@pytest.mark.parametrize(("people", "guests"), [("same", {"Ann": 0}), ("new", {}), ("none", {})])
def test_a_different_game_asks_whether_the_same_people_play(page, people, guests):
    party = Party()
    phone, first = party.join("Ann", 0), party.url
    party.play().play("quit")
    party.go_to(new_game(party, people=""))
    form = soup(party.table.get(party.url + page)).select_one("#who-plays")
    assert ("Ann" in form.text, phone.get(first).status_code) == (True, 200)
    party.table.post(form["action"], {"people": people})
    assert not soup(party.table.get(party.url + page)).select("#who-plays")
    assert party.guests == guests


def test_a_finished_game_cannot_be_undone_once_its_room_has_gone_on():
    party = Party.hosted()
    party.join("Ann", 0)
    party.play().play("quit")
    new_game(party)
    assert party.move(party.table, "undo").status_code == 422


def test_the_guests_of_a_removed_game_are_told_and_follow_the_next():
    party = Party()
    phone = party.join("Ann", 0)
    party.table.post(f"{party.url}remove/")
    assert soup(phone.get(party.url)).select_one("#way-back")["href"] == "/room/"
    assert "That game was removed" in phone.get("/room/").text
    party.go_to(new_game(party))
    assert (phone.get("/room/").url, party.role_of(phone)) == (party.url, ("seat", 0))

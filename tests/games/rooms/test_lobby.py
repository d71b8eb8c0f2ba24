"""The table arranges its guests."""

from collections import Counter

import pytest

from games.models import BlockedWord, Game, Player
from games.rooms import codes
from tests.games.rooms.party import Party, browser
from tests.games.rooms.test_guests import fill
from tests.games.rooms.test_handover import play_again
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    return Party(teams=True, title="Year 8 quiz")


def test_the_lobby_shows_the_title_and_each_guest_in_a_team_or_the_audience(party):
    for name, seat in [("Ann", 0), ("<b>Bob", 0), ("Cy", 2), ("Di", "audience")]:
        party.join(name, seat)
    page = soup(party.table.get(f"{party.url}phones/"))
    names = [[name.text for name in group("button")] for group in page.select(".names")]
    assert names == [["<b>Bob", "Ann"], [], ["Cy"], ["Di"]]
    assert (page.h1.text, page.select_one("#count").text) == ("Year 8 quiz", "4 guests")


@pytest.mark.parametrize("teams", [True, False])
def test_a_shuffle_makes_even_teams_of_the_peoples_seats(teams):
    party = Party(teams=teams)
    Player.objects.filter(seat=1).update(computer="easy")
    for n in range(9):
        party.join(f"Guest {n}")
    party.arrange("shuffle", who="all")
    first = party.guests
    assert Counter(first.values()) == {0: 5, 2: 4}
    assert (party.game.teams, party.taken, party.game.version) == (True, [True, False, True], 1)
    assert any(party.arrange("shuffle", who="all") and party.guests != first for _ in range(5))


def test_a_shuffle_can_leave_the_audience_be(party):
    for name, seat in [("Ann", 0), ("Bob", 0), ("Cy", 0), ("Di", "audience")]:
        party.join(name, seat)
    party.arrange("shuffle", who="seated")
    assert (set(party.guests.values()), party.guests["Di"]) == ({0, 1, 2, None}, None)


def test_a_guest_is_moved_renamed_and_removed_in_the_middle_of_a_turn(party):
    ann, table = party.join("Ann", 0), party.play().spin(600)
    party.arrange("move-guest", "Ann", to="2")
    assert (party.role_of(ann), party.taken) == (("seat", 2), [False, False, True])
    party.arrange("rename-guest", "Ann", name="Anne")
    party.arrange("move-guest", "Anne", to="audience")
    assert (party.guests, party.role_of(ann)) == ({"Anne": None}, ("audience", None))
    party.arrange("remove-guest", "Anne")
    assert (party.guests, party.role_of(ann)) == ({}, ("watcher", None))
    assert table.call("T").game.state.player.score == 2400


def test_a_moved_guest_is_told_their_new_seat(party):
    ann = party.join("Ann", 0)
    party.arrange("move-guest", "Ann", to="1")
    standing = soup(ann.get(f"{party.url}news?wait=0")).select_one("#standing")
    assert (standing["data-role"], standing["data-seat"]) == ("seat", "1")


def test_without_teams_a_move_to_a_taken_seat_swaps_the_two_and_their_names():
    party = Party()
    party.join("Ann", 0)
    party.join("Bob", 1)
    party.arrange("move-guest", "Ann", to="1")
    assert (party.guests, party.names) == ({"Ann": 1, "Bob": 0}, ["Bob", "Ann", "Player 3"])


def test_with_teams_off_again_each_seat_keeps_its_first_guest(party):
    for name in ("Ann", "Bob"):
        party.join(name, 0)
    party.arrange("teams", on="0")
    assert (party.guests, party.names[0]) == ({"Ann": 0, "Bob": None}, "Ann")


@pytest.mark.parametrize("when", ["playing", "over"])
def test_a_guests_name_leaves_with_them_and_is_not_in_the_next_game(when):
    party = Party()
    party.join("Rude", 0)
    if when == "over":
        party.play().play("quit")
    party.arrange("remove-guest", "Rude")
    assert party.names[0] == ("Rude" if when == "over" else "Player 1")
    party.go_to(play_again(party))
    assert party.names[0] == "Player 1"
    party.join("Kind", 0)
    assert party.names[0] == "Kind"


def test_renaming_a_guest_renames_the_seat_that_has_their_name_and_no_other():
    party = Party()
    Player.objects.filter(seat=1).update(name="Owls", unnamed=False)
    party.join("Rude", 0)
    party.join("Ruder", 1)
    party.arrange("rename-seat", seat="0", name="Ann")
    party.arrange("rename-guest", "Ruder", name="Bob")
    assert (party.names[:2], party.guests) == (["Ann", "Owls"], {"Ann": 0, "Bob": 1})


def test_a_team_keeps_the_name_that_the_table_gives_it(party):
    party.join("Ann", 0)
    party.arrange("rename-seat", seat="0", name="Owls")
    party.arrange("remove-guest", "Ann")
    assert (party.names[0], Game.objects.get().setup["player1"]) == ("Owls", "Owls")


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("rename-guest", {"name": "bob"}, "already called Bob"),
        ("rename-guest", {"name": "Badger"}, "does not allow"),
        ("rename-seat", {"seat": "0", "name": "team 2"}, "cannot both"),
        ("move-guest", {"to": "7", "name": "Ann"}, "person’s seat"),
    ],
)
def test_a_refused_change_says_why_and_keeps_what_was_typed(party, action, fields, reason):
    BlockedWord.objects.create(word="badger")
    party.join("Ann", 0)
    party.join("Bob")
    reply = party.arrange(action, None if "seat" in fields else "Ann", **fields)
    editor = soup(reply).select_one("#editor")
    assert (reply.status_code, editor.select_one(".field")["value"]) == (422, fields["name"])
    assert reason in editor.text
    assert party.guests == {"Ann": 0, "Bob": None}


@pytest.mark.parametrize("who", ["", "x", "9" * 30, "٣", "12345"])
def test_a_guest_who_is_not_there_is_said_to_have_left(party, who):
    assert "That guest has left" in party.arrange("move-guest", guest=who, to="0").text


def test_removing_everyone_changes_the_code(party):
    ann, code = party.join("Ann", 0), party.code
    party.arrange("remove-everyone")
    assert (party.guests, party.role_of(ann)[0]) == ({}, "watcher")
    assert browser("late").get("/join/", {"code": code}).status_code == 404


@pytest.mark.parametrize("step", ["room_of", "new_code"])
def test_a_game_that_is_pruned_while_its_lobby_opens_is_a_404(party, monkeypatch, step):
    real = getattr(codes, step)

    def after_a_prune(*args):
        Game.objects.all().delete()
        return real(*args)

    monkeypatch.setattr(codes, step, after_a_prune)
    assert party.table.get(f"{party.url}phones/").status_code == 404


def test_the_table_may_give_a_guest_a_name_that_the_guest_could_not(party):
    assert party.ask_for_seat(browser("joker"), 0, "Wanker").status_code == 422
    party.join("Ann")
    party.arrange("rename-guest", "Ann", name="Wanker")
    assert party.guests == {"Wanker": None}


def test_a_finished_game_keeps_its_seats_names():
    party = Party()
    party.join("Ann", 0)
    party.play().play("quit")
    party.arrange("rename-guest", "Ann", name="Anne")
    assert party.arrange("rename-seat", seat=1, name="Owls").status_code == 422
    assert party.names == ["Ann", "Player 2", "Player 3"]
    party.go_to(play_again(party))
    assert party.names[0] == "Anne"


def test_a_flood_is_removed_and_locked_out_with_one_press(party):
    party.join("Ann", 0)
    fill(party, 480)
    assert party.arrange("remove-latest", count=482).status_code == 422
    party.arrange("remove-latest", count=480)
    assert party.guests == {"Ann": 0}
    assert party.ask_for_seat(browser("script"), 0).status_code == 403


def test_a_full_lobby_draws_the_latest_and_finds_anyone_by_name(party):
    party.join("Zoë", 0)
    fill(party, 1999)
    page = soup(party.table.get(f"{party.url}phones/"))
    assert (len(page.select(".names button")), page.select_one("#count b").text) == (300, "2000")
    for typed in ("ZOË", "zoe"):
        found = soup(party.table.get(f"{party.url}phones/", {"find": typed}))
        assert [name.text for name in found.select(".names button")] == ["Zoë"]


@pytest.mark.parametrize("way_out", ["the stage", "the dialog", "a move"])
def test_phones_wait_until_the_table_has_left_the_first_lobby(party, way_out):
    party.table.get(f"{party.url}phones/")
    ann = party.join("Ann", 0)
    refused = party.move(ann, "pass")
    assert (refused.status_code, party.game.version) == (403, 1)
    assert "has not begun" in refused.text
    assert soup(ann.get(party.url)).select("#hands[disabled]")
    if way_out == "the stage":
        party.table.get(party.url)
    elif way_out == "the dialog":
        party.arrange("close")
    else:
        party.play().spin(600).call("T")
    party.table.get(f"{party.url}phones/")
    assert party.move(ann, "pass").status_code == 303

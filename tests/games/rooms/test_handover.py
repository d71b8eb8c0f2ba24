from itertools import count

import pytest
from django.test import Client

from games.models import Game, Room
from games.play import storage
from games.rooms import private_links
from games.rooms.services import room_of
from puzzles.models import Bank
from tests.games.rooms.party import Party, browser
from tests.games.saved_table import at_once, new_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def link_from(party, table=None):
    page = soup((table or party.table).get(f"{party.url}carry-on/"))
    return page.select_one(".address").text


def any_bank():
    return Bank.objects.first() or new_bank(10)


def play_again(party, **setup):
    Game.objects.filter(pk=party.id).update(setup={"bank": str(any_bank().pk), **setup})
    if not party.game.state.over:
        party.play().play("quit")
    return party.table.post(f"{party.url}again/").url


def test_the_link_moves_the_game_to_another_device_and_phones_stay():
    party, laptop = Party(), Client()
    phone, link = party.seat(1), link_from(party)
    assert "Carry on here?" in laptop.get(link).text
    assert laptop.post(link).url == party.url
    roles = [party.role_of(each)[0] for each in (laptop, party.table, phone)]
    assert roles == ["table", "watcher", "seat"]
    assert party.move(party.table, "pass").status_code == 403
    assert party.url in laptop.get("/").text
    assert party.url not in party.table.get("/").text


def test_opening_the_link_changes_nothing_so_a_chats_preview_cannot_use_it():
    party = Party()
    link = link_from(party)
    Client().get(link)
    Client().head(link)
    assert (party.role_of(party.table)[0], link_from(party)) == ("table", link)


def test_the_link_works_once_but_a_double_click_is_no_error():
    party, laptop = Party(), browser("laptop")
    link = link_from(party)
    assert laptop.post(link).url == laptop.post(link).url == party.url
    assert browser("thief").post(link).status_code == party.table.post(link).status_code == 403
    assert party.role_of(laptop)[0] == "table"


def test_a_used_link_stays_dead_when_the_game_comes_back():
    party, laptop = Party(), browser("laptop")
    there = link_from(party)
    laptop.post(there)
    party.table.post(link_from(party, laptop))
    assert party.role_of(party.table)[0] == "table"
    assert laptop.post(there).status_code == 403


@pytest.mark.django_db(transaction=True)
def test_of_many_devices_at_once_one_gets_the_game():
    party, devices = Party(), count()
    key = room_of(party.id).carry_key
    results = at_once(5, lambda: private_links.carry_on(party.id, key, f"device {next(devices)}"))
    assert sorted(results) == [False] * 4 + [True]


def test_a_new_link_ends_the_old_one():
    party = Party()
    old = link_from(party)
    party.table.post(f"{party.url}carry-on/")
    assert browser("laptop").post(old).status_code == 403
    assert browser("laptop").post(link_from(party)).status_code == 303


def test_a_phone_that_carries_on_gives_up_its_seat():
    party = Party()
    party.seat(0).post(link_from(party))
    assert not any(party.taken)


def test_a_new_desk_link_shuts_out_the_old_desk():
    party = Party.hosted()
    old, key = party.desk, party.game.desk_key
    party.table.post(f"{party.url}desk-link/")
    assert browser("host").get(old).status_code == 403
    assert party.move(browser("host"), "next", desk=key).status_code == 403
    assert browser("host").get(party.desk).status_code == 200


def test_play_again_keeps_the_code_the_seats_and_their_names():
    party = Party()
    phone, code = party.seat(1, "Foxes"), party.code
    sequel = play_again(party)
    assert party.table.post(f"{party.url}again/").url == sequel
    assert phone.get(party.url).url == phone.get("/join/", {"code": code}).url == sequel
    assert phone.get(f"{sequel}role").json() == {"role": "seat", "seat": 1}
    assert storage.load(sequel.split("/")[2]).state.players[1].name == "Foxes"


def test_play_again_takes_a_watcher_along_though_no_phone_ever_joined():
    party, watcher = Party(), browser("watcher")
    watcher.get(party.url)
    sequel = play_again(party)
    assert watcher.get(party.url).url == watcher.get(f"{party.url}role").json()["next"] == sequel


def test_play_again_takes_the_desk_along():
    party = Party.hosted()
    sequel = play_again(party, hosted="on")
    desk = browser("host").get(party.desk, follow=True)
    assert desk.request["PATH_INFO"].startswith(f"{sequel}desk/")
    assert "Choose a puzzle" in desk.text


def test_a_game_on_one_screen_never_gets_a_room():
    party = Party()
    party.table.get(play_again(party))
    assert not Room.objects.exists()


def test_play_again_remembers_which_seats_have_been_named():
    party = Party()
    party.seat(1, "Foxes")
    sequel = storage.load(play_again(party).split("/")[2])
    assert [player.unnamed for player in sequel.state.players] == [True, False, True]


@pytest.mark.parametrize("kind", [{"mode": "hosted"}, {"pasted": True}], ids=str)
def test_phones_and_the_code_work_again_when_the_end_is_undone(kind):
    party = Party()
    Game.objects.filter(pk=party.id).update(**kind)
    phone, code = party.seat(0, "Owls"), party.code
    party.move(party.table, "quit")
    assert party.move(party.table, "undo").status_code == 303
    assert party.move(phone, "pass").status_code == 303
    assert browser("late").post("/join/", {"code": code, "seat": "1"}).url == party.url
    assert soup(party.table.get(f"{party.url}phones/")).select_one("#room-code").text == code


def test_a_replaced_link_is_not_said_to_have_been_used():
    party = Party()
    old = link_from(party)
    party.table.post(f"{party.url}carry-on/")
    page = soup(browser("laptop").get(old))
    assert page.h1.text == "This link no longer works"
    assert "replaced" in page.select_one(".lead").text


@pytest.mark.parametrize("next_class", ["same people", "new room", "remove everyone"])
def test_private_links_last_only_through_play_again_with_the_same_people(next_class):
    party, pupil = Party.hosted(), browser("pupil")
    party.join("Ann")
    desk, key, carry = party.desk, party.game.desk_key, link_from(party)
    party.go_to(play_again(party, hosted="on"))
    assert "Choose a puzzle" in pupil.get(desk, follow=True).text
    if next_class == "remove everyone":
        party.arrange("remove-everyone")
    else:
        party.play().play("quit")
        party.go_to(party.table.post("/", {"bank": any_bank().pk, "hosted": "on"}).url)
        party.table.post(f"{party.url}who-plays/", {"people": next_class.split()[0]})
    assert "Choose a puzzle" not in pupil.get(desk, follow=True).text
    assert party.move(pupil, "next", desk=key).status_code == 403
    pupil.post(carry)
    assert (party.role_of(pupil)[0], party.role_of(party.table)[0]) == ("watcher", "table")


def test_a_host_who_removes_everyone_keeps_the_desk_under_its_new_link():
    party, host = Party.hosted(), browser("host")
    party.join("Ann")
    old = party.game.desk_key
    lobby = host.post(f"{party.url}phones/remove-everyone/?desk={old}", follow=True)
    assert soup(lobby).select_one(".lobby-tools > a")["href"] == party.desk
    assert old not in party.desk

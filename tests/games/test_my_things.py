"""A private link makes another browser the same owner."""

import pytest
from django.test import Client

from games.models import Guest
from games.start import my_things_views
from games.visitors import browsers
from games.visitors.throttle import Limit
from tests.games.lists.teacher import Teacher
from tests.games.rooms.party import Party, browser
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db
PAGE = "/my-things/"


def link_of(client):
    return soup(client.get(PAGE)).select_one("details:not([open]) #my-link")["href"]


def linked_to(owner, client=None):
    client = client or Client()
    assert client.post(link_of(owner)).status_code == 303
    return client


def lists_and_games(client):
    found = soup(client.get("/")).select("#own-lists li > a, #games li a")
    return {link["href"] for link in found}


def with_a_list():
    client = Client()
    Teacher(client=client)
    return client


def test_a_browser_that_lost_its_cookies_gets_its_lists_games_and_results_back():
    party = Party()
    party.join("Ann")
    Teacher(client=party.table)
    party.move(party.table, "quit")
    had, link = lists_and_games(party.table), link_of(party.table)
    party.table.cookies.clear()
    assert party.table.get(f"{party.url}results.csv").status_code == 403
    party.table.post(link)
    assert len(had) == 2
    assert lists_and_games(party.table) == had
    assert party.table.get(f"{party.url}results.csv").status_code == 200


def test_the_link_is_only_on_its_own_page_and_opening_it_changes_nothing():
    owner, other = with_a_list(), Client()
    link = link_of(owner)
    start_page = owner.get("/")
    assert soup(start_page).select_one(f"a[href='{PAGE}']")
    assert link.split("/")[-2] not in start_page.text
    assert soup(other.get(link)).select_one("main form[method=post] button")
    assert lists_and_games(other) == set()
    assert "This browser has your things" in owner.get(link).text


def test_the_laptop_gets_a_link_that_outlasts_a_tunnel_and_one_for_other_devices(settings):
    settings.WOF_PHONE_URL = "https://tunnel.example"
    page = soup(Client().get(PAGE))
    path = page.select_one("#my-link").text.removeprefix("http://testserver")
    assert page.select_one("details .address").text.endswith(f"https://tunnel.example{path}")
    assert page.select_one("details .qr svg")


def test_both_browsers_keep_what_they_had_and_share_what_either_makes_later():
    first, second = with_a_list(), with_a_list()
    third = linked_to(second)
    linked_to(first, second)
    Teacher(client=first)
    Teacher(client=third)
    assert len(lists_and_games(first)) == 4
    assert lists_and_games(first) == lists_and_games(second) == lists_and_games(third)
    assert lists_and_games(Client()) == set()


def test_either_browser_plays_an_unfinished_game_and_removes_it():
    party = Party()
    second = linked_to(party.table)
    assert party.move(second, "pass").status_code == 303
    assert party.move(party.table, "pass").status_code == 303
    assert party.move(linked_to(Client()), "pass").status_code == 403
    assert second.post(f"{party.url}remove/").status_code == 303
    assert lists_and_games(party.table) == set()


def test_the_owners_phone_can_be_a_guest_at_the_owners_table():
    party = Party()
    phone = linked_to(party.table)
    assert party.ask_for_seat(phone, 1, "Ann").status_code == 303
    assert (party.role_of(party.table)[0], party.role_of(phone)) == ("table", ("seat", 1))
    assert party.move(phone, "pass").status_code == 403
    party.move(party.table, "quit")
    assert phone.get(f"{party.url}results.csv").status_code == 200


def test_a_guest_who_uses_a_link_keeps_their_seat_and_shares_it_with_nobody():
    party, laptop = Party(), browser("laptop")
    phone = linked_to(laptop, party.join("Ann", 0))
    assert (party.role_of(phone), party.role_of(laptop)[0]) == (("seat", 0), "watcher")
    assert Guest.objects.count() == 1


def test_renewing_ends_every_link_of_the_owner_and_keeps_their_browsers():
    first = with_a_list()
    second = linked_to(first)
    old = [link_of(first), link_of(second)]
    assert "This is a new link" in second.post(f"{PAGE}renew/", follow=True).text
    assert [Client().post(link).status_code for link in old] == [404, 404]
    assert lists_and_games(second) == lists_and_games(linked_to(first)) != set()


def test_a_stranger_who_used_the_link_can_be_disconnected():
    party = Party()
    link, stranger = link_of(party.table), linked_to(party.table)
    action = soup(party.table.get(PAGE)).select_one(".other form")["action"]
    linked_to(Client()).post(action)
    assert party.role_of(stranger)[0] == "table"
    party.table.post(action)
    assert (lists_and_games(stranger), party.role_of(stranger)[0]) == (set(), "watcher")
    assert stranger.post(link).status_code == 404


def test_a_browser_with_no_link_costs_no_query(rf, django_assert_num_queries):
    request = rf.get("/", headers={"Cookie": f"{browsers.COOKIE}=phone"})
    with django_assert_num_queries(0):
        assert not browsers.visitor_of(request).owns("another")


def test_an_address_gets_only_so_many_new_links(monkeypatch):
    limit = my_things_views.NEW_LINKS
    monkeypatch.setattr(my_things_views, "NEW_LINKS", Limit(limit.name, 1, limit.window))
    first = Client()
    assert [each.get(PAGE).status_code for each in (first, Client(), first)] == [200, 429, 200]

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client

from games.models import BlockedWord
from puzzles.admin import actions, double_submit
from puzzles.models import Bank, Puzzle, Submission
from tests.games.leaderboard.winners import listed
from tests.puzzles.banks import answers_in, bank_of
from tests.puzzles.pages import soup

BANKS = "/admin/puzzles/bank/"
PUZZLES = "/admin/puzzles/puzzle/"
PAGE = {"csrfmiddlewaretoken": "t" * 64}


def messages_of(page):
    return [(item["class"][0], item.text) for item in soup(page).select(".messagelist li")]


def forms():
    bank = bank_of("KITE")
    puzzle, [entry] = bank.puzzles.get(), listed(500)
    selected = {"_selected_action": puzzle.pk, "confirm": 1}
    return {
        "add a bank": (f"{BANKS}add/", {"name": "Toys", "language": "en", "position": 5}),
        "add a puzzle": (f"{PUZZLES}add/", {"bank": bank.pk, "category": "Toy", "answer": "sled"}),
        "add a word": ("/admin/games/blockedword/add/", {"word": "twit"}),
        "delete": (f"{PUZZLES}{puzzle.pk}/delete/", {"post": "yes"}),
        "delete an entry": (f"/admin/games/leaderboardentry/{entry.pk}/delete/", {"post": "yes"}),
        "switch": (PUZZLES, selected | {"action": "switch_off"}),
        "move": (PUZZLES, selected | {"action": "move", "name": "Toys"}),
    }


@pytest.mark.parametrize("first_reply_arrives", [True, False])
@pytest.mark.parametrize(
    "form",
    ["add a bank", "add a puzzle", "add a word", "delete", "delete an entry", "switch", "move"],
)
def test_a_form_sent_twice_gives_one_success(admin_client, form, first_reply_arrives):
    path, fields = forms()[form]
    admin_client.post(path, fields | PAGE)
    if not first_reply_arrives:
        del admin_client.cookies["messages"]
    page = admin_client.post(path, fields | PAGE, follow=True)
    [(level, text)] = messages_of(page)
    assert level == "success"
    assert " 0 " not in text
    assert not soup(page).select(".errorlist")


def test_a_form_sent_again_later_or_after_another_is_carried_out_again(admin_client):
    bank = bank_of()

    def switch(action):
        admin_client.post(BANKS, PAGE | {"action": action, "_selected_action": bank.pk})
        return Bank.objects.get().is_active

    assert [switch(each) for each in ("switch_off", "switch_on", "switch_off")] == [0, 1, 0]
    Bank.objects.update(is_active=True)
    Submission.objects.update(updated_at=F("updated_at") - timedelta(minutes=1))
    assert not switch("switch_off")


def test_a_refused_form_is_judged_anew(admin_client):
    BlockedWord.objects.create(word="twit")
    path, fields = "/admin/games/blockedword/add/", PAGE | {"word": "twit"}
    assert "blocked already" in admin_client.post(path, fields).text
    BlockedWord.objects.all().delete()
    assert admin_client.post(path, fields).status_code == 302


@pytest.mark.django_db(transaction=True)
def test_a_second_click_waits_for_the_first_to_end(admin_client, monkeypatch):
    bank_of("KITE")
    fields = {"action": "move", "_selected_action": Puzzle.objects.get().pk, "name": "Toys"}
    begun, waiting, transfer = Event(), Event(), actions.transfer

    def slow_transfer(*args, **kwargs):
        begun.set()
        assert waiting.wait(30)
        return transfer(*args, **kwargs)

    def click():
        client = Client()
        client.cookies.update(admin_client.cookies)
        try:
            return messages_of(client.post(PUZZLES, fields | PAGE | {"confirm": 1}, follow=True))
        finally:
            connection.close()

    monkeypatch.setattr(actions, "transfer", slow_transfer)
    monkeypatch.setattr(double_submit, "sleep", lambda seconds: waiting.set())
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(click)
        assert begun.wait(30)
        assert click() == first.result() == [("success", 'Moved 1 puzzle to "Toys".')]
    assert answers_in("Toys") == ["KITE"]

"""A script cannot fill the disk through moves or lock-ins, and nobody else pays for its try."""

import json

import pytest

from games.models import Move
from games.visitors import move_limits
from tests.games.rooms.party import Party, browser

pytestmark = pytest.mark.django_db


def test_a_thousand_long_wrong_answers_store_little_and_are_refused_without_a_query(
    django_assert_num_queries,
):
    party = Party()

    def answer(number):
        fields = {"version": number + 1, "action": "solve", "answer": f"{number} " + "no " * 95}
        return party.table.post(f"{party.url}moves/", fields).status_code

    allowed = move_limits.ANSWERS.times
    assert {answer(number) for number in range(allowed)} == {303}
    with django_assert_num_queries(0):
        assert {answer(allowed) for _ in range(1000 - allowed)} == {429}
    assert len(json.dumps(list(Move.objects.values_list("arguments", "before")))) < 300_000
    assert party.move(party.table, "pass").status_code == 303


def test_the_limit_is_one_browsers_in_one_game_and_passes(monkeypatch):
    monkeypatch.setattr(move_limits, "MOVES", move_limits.MoveLimit(2))
    party, next_door, stranger = Party(), Party(), browser("stranger")
    assert [party.move(stranger, "pass").status_code for _ in range(3)] == [403, 403, 429]
    assert [party.move(party.table, "pass").status_code for _ in range(3)] == [303, 303, 429]
    assert "Wait ten minutes" in party.move(party.table, "pass").text
    assert next_door.move(next_door.table, "pass").status_code == 303
    monkeypatch.setattr(move_limits, "WINDOW", 0)
    assert party.move(party.table, "pass").status_code == 303


def test_a_desk_key_is_counted_whatever_cookie_comes_with_it(monkeypatch):
    monkeypatch.setattr(move_limits, "MOVES", move_limits.MoveLimit(2))
    party = Party.hosted()
    replies = [party.move(browser(f"n{n}"), "pass", desk=party.game.desk_key) for n in range(3)]
    assert [reply.status_code == 429 for reply in replies] == [False, False, True]


def test_the_desks_moves_without_javascript_are_counted_too(monkeypatch):
    monkeypatch.setattr(move_limits, "MOVES", move_limits.MoveLimit(2))
    party, host = Party.hosted(), browser("host")
    replies = [host.post(party.desk, {"version": 1, "action": "pass"}) for _ in range(3)]
    assert [reply.status_code == 429 for reply in replies] == [False, False, True]


def test_one_guests_lock_ins_are_limited_and_not_those_of_others_at_the_address(monkeypatch):
    monkeypatch.setattr(move_limits, "LOCK_INS", move_limits.MoveLimit(2))
    party = Party()
    ann, bob = party.join("Ann"), party.join("Bob")
    replies = [each.post(f"{party.url}lock-in/", {"answer": "no"}) for each in (ann, ann, ann, bob)]
    assert [reply.status_code for reply in replies] == [303, 303, 429, 303]

from types import SimpleNamespace

import pytest

from games.live import limits
from games.play import notices
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


@pytest.fixture
def table(db):
    return SavedTable.of(Table())


def poll(client, table, seen):
    return client.get(f"/games/{table.game.id}/news", {"seen": seen})


def test_no_news_is_one_query_and_no_body(client, table, django_assert_num_queries):
    with django_assert_num_queries(1):
        reply = poll(client, table, "1.0")
    assert (reply.status_code, reply["Cache-Control"]) == (204, "no-store")


def test_a_poll_gets_what_it_lacks(client, table):
    table.pass_turn().pass_turn()
    next_one, far_behind = poll(client, table, "2.0"), poll(client, table, "1.0")
    assert next_one["Mark"] == far_behind["Mark"] == "3.0"
    assert 'id="wheel"' not in next_one.text
    assert 'id="wheel"' in far_behind.text


def test_a_change_to_the_room_is_news(client, table):
    notices.room_changed(table.game.id)
    assert poll(client, table, "1.0")["Mark"] == "1.1"
    assert poll(client, table, "1.1").status_code == 204


def test_there_is_no_news_of_a_game_that_does_not_exist(client, db):
    assert client.get("/games/no-such-game/news").status_code == 404


def test_a_full_server_spaces_out_the_polls_of_the_screens_that_it_refuses(
    client, table, settings, monkeypatch
):
    assert "Retry-After" not in poll(client, table, "1.0")
    settings.WOF_MOST_SCREENS = 0
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0.0))
    monkeypatch.setattr(limits, "_booked_until", 0.0)
    assert poll(client, table, "1.0")["Retry-After"] == "1"
    waits = [limits.poll_headers()["Retry-After"] for _ in range(5000)]
    assert (waits[20], waits[310], waits[-1]) == ("1", "11", "120")

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from games.models import RateLimitCounter
from games.visitors import throttle
from games.visitors.throttle import Limit, address_of
from tests.games.saved_table import at_once

HOUR = timedelta(hours=1)
GUESSES = Limit("guesses", times=3, window=HOUR)
ADDRESS = "192.0.2.1"


def later(by):
    return patch.object(timezone, "now", return_value=timezone.now() + by)


def spend(limit, who):
    return [limit.take(who) for _ in range(limit.times + 1)]


def test_a_limit_allows_so_many_turns_and_no_more(db):
    assert spend(GUESSES, ADDRESS) == [True, True, True, False]


def test_a_turn_costs_one_query_whether_it_is_given_or_refused(db, django_assert_num_queries):
    with django_assert_num_queries(GUESSES.times + 1):
        spend(GUESSES, ADDRESS)


def test_a_limit_of_none_allows_none(db):
    assert not Limit("lists", times=0, window=HOUR).take(ADDRESS)


def test_asking_whether_a_limit_is_spent_uses_no_turn(db):
    for _ in range(GUESSES.times):
        assert not GUESSES.is_spent(ADDRESS)
        assert GUESSES.take(ADDRESS)
    assert GUESSES.is_spent(ADDRESS)


def test_each_address_and_each_limit_is_counted_apart(db):
    spend(GUESSES, ADDRESS)
    assert GUESSES.take("192.0.2.2")
    assert Limit("lists", times=1, window=HOUR).take(ADDRESS)


def test_the_turns_come_back_after_the_window_however_often_they_were_refused(db):
    spend(GUESSES, ADDRESS)
    with later(HOUR * 0.9):
        assert not GUESSES.take(ADDRESS)
    with later(HOUR):
        assert not GUESSES.is_spent(ADDRESS)
        assert spend(GUESSES, ADDRESS) == [True, True, True, False]


def test_no_address_is_stored_and_old_counts_are_cleared_away(db, monkeypatch):
    monkeypatch.setattr(throttle, "_cleared_at", timezone.now())
    GUESSES.take("192.0.2.2")
    with later(HOUR):
        GUESSES.take(ADDRESS)
    assert ADDRESS not in RateLimitCounter.objects.get().key


def test_turns_taken_at_once_never_pass_the_limit(transactional_db):
    assert sorted(at_once(6, lambda: GUESSES.take(ADDRESS))) == [False] * 3 + [True] * 3


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        ("2001:db8:1:2:bbbb::2", "2001:db8:1:2::/64"),
        ("fe80::1%eth0", "fe80::/64"),
        ("", ""),
    ],
)
def test_one_home_is_one_address(rf, remote, address):
    assert address_of(rf.get("/", REMOTE_ADDR=remote, HTTP_X_FORWARDED_FOR="192.0.2.9")) == address

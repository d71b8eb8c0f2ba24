import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from games.leaderboard import moderation, pagination
from games.leaderboard.listings import Listing
from games.leaderboard.pagination import PAGE_SIZE, Cursor
from games.models import LeaderboardEntry
from tests.games.leaderboard.winners import entry, listed

pytestmark = pytest.mark.django_db


@pytest.fixture
def classic():
    return Listing("classic", timezone.localdate())


def places(page):
    return [(line.rank, line.entry.pk) for line in page.lines]


def test_equal_scores_share_a_rank_and_the_earlier_is_listed_first(classic):
    listed(entry(500, "Early"), entry(900, "Best"), entry(500, "Late"), entry(0, "Last"))
    ranked = [(line.rank, line.entry.name) for line in pagination.first(classic).lines]
    assert ranked == [(1, "Best"), (2, "Early"), (2, "Late"), (4, "Last")]


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(1, 25)), min_size=1, max_size=6))
def test_every_way_to_a_page_gives_the_same_order_and_ranks(runs):
    classic = Listing("classic", timezone.localdate())
    with transaction.atomic():
        entries = listed(*(score * 700 for score, times in runs for _ in range(times)))
        entries.sort(key=lambda each: (-each.score, each.pk))
        scores = [each.score for each in entries]
        right = [(scores.index(each.score) + 1, each.pk) for each in entries]

        down = places(page := pagination.first(classic))
        while page.later:
            down += places(page := pagination.at(classic, page.later))
        assert down == right

        up = places(page := pagination.last(classic))
        while page.earlier:
            up += places(page := pagination.at(classic, page.earlier, above=PAGE_SIZE))
        assert set(up) == set(right)

        for place in right[::13]:
            shown = places(pagination.around(classic, place[1]))
            start = right.index(shown[0])
            assert place in shown
            assert shown == right[start : start + PAGE_SIZE]
        transaction.set_rollback(True)


def test_a_full_page_with_nothing_after_it_has_no_next(classic):
    listed(*range(PAGE_SIZE))
    page = pagination.first(classic)
    assert (len(page.lines), page.earlier, page.later) == (PAGE_SIZE, None, None)


def test_a_link_to_the_next_page_outlives_the_entry_that_began_it(classic):
    listed(*range(1, 31))
    mark = pagination.first(classic).later
    moderation.delete(LeaderboardEntry.objects.filter(pk=mark.id))
    rank, next_best = pagination.at(classic, mark).lines[0]
    assert (rank, next_best.score) == (21, 9)


def test_a_mark_beyond_either_end_gives_the_page_at_that_end(classic):
    listed(*range(1, 31))
    assert pagination.at(classic, Cursor(0, 1)) == pagination.last(classic)
    assert pagination.at(classic, Cursor(99, 1)) == pagination.first(classic)
    assert pagination.at(classic, Cursor(99, 1), above=PAGE_SIZE) == pagination.first(classic)


def test_a_link_to_a_hidden_entry_does_not_give_away_its_place(classic):
    [hidden, *_] = listed(entry(3, hidden=True), *range(1, 60))
    assert pagination.around(classic, hidden.pk) == pagination.first(classic)
